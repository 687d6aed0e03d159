import numpy as np
import pytest
from PIL import Image

from lunglens.datasets import cache
from lunglens.datasets.loading import find_images


@pytest.fixture
def sources(tmp_path):
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (32, 32), np.uint8)).save(tmp_path / "1.png")
    return find_images(tmp_path / "1.png").sources


def test_decoded_scans_need_no_cleaning_up(sources, tmp_path):
    assert cache.decode(sources, 32, tmp_path / "out").pixels.shape == (1, 32, 32)
    assert not any((tmp_path / "out").iterdir())


def test_a_kept_result_is_reopened_and_is_not_the_mapped_file(sources, tmp_path, monkeypatch):
    first = cache.decode(sources, 32, tmp_path / "out", keep=True)
    monkeypatch.delattr(cache, "load_each")
    second = cache.decode(sources, 32, tmp_path / "out", keep=True)
    (tmp_path / "out" / f"{first.key}.pixels").write_bytes(bytes(32 * 32))
    assert second.entries == first.entries
    assert first.pixels.any()
    np.testing.assert_array_equal(second.pixels, first.pixels)
