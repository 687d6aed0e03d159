import cv2
import numpy as np
import pytest
from PIL import Image

from lunglens.datasets.loading import load_dataset
from lunglens.datasets.phantoms import phantom, write_phantoms


@pytest.mark.parametrize("kind", ["ct", "xray"])
def test_the_opacity_is_the_only_difference_and_lies_in_either_lung(kind):
    sides = set()
    for seed in range(10):
        ill, well = (
            phantom(np.random.default_rng(seed), size=96, lesion=on, kind=kind) for on in (True, False)
        )
        assert (ill.pixels.shape, ill.pixels.dtype) == ((96, 96), np.float32)
        assert 0 <= ill.pixels.min() < ill.pixels.max() <= 1
        assert not well.mask.any()
        gain = ill.pixels - well.pixels
        assert gain[ill.mask].mean() > 0.12
        assert well.pixels[ill.mask].mean() < 0.5
        assert np.abs(gain[cv2.dilate(ill.mask.astype(np.uint8), np.ones((5, 5))) == 0]).max() < 0.04
        sides.add(np.nonzero(ill.mask)[1].mean() > 48)
    assert sides == {False, True}


def test_written_phantoms_are_a_seeded_data_set_with_masks(tmp_path):
    first, second = (load_dataset(write_phantoms(tmp_path / name, patients=4, size=64)) for name in "ab")
    assert (first.classes, len(first), len(set(first.groups))) == (("clear", "opacity"), 8, 4)
    for sample, twin in zip(first.samples, second.samples, strict=True):
        file = sample.source.files[0]
        assert file.read_bytes() == twin.source.files[0].read_bytes()
        assert np.any(Image.open(tmp_path / "a/masks" / file.name)) == (sample.label == "opacity")


def test_phantoms_are_known_to_be_synthetic_wherever_they_are_moved(tmp_path):
    write_phantoms(tmp_path, patients=1, size=32)
    (tmp_path / "moved").mkdir()
    moved = (tmp_path / "images").rename(tmp_path / "moved/a")
    assert "synthetic" in load_dataset(moved.parent).name
    assert "synthetic" in load_dataset(moved.parent).notes[0]
    for file in moved.iterdir():
        Image.new("L", (8, 8)).save(file)
    assert load_dataset(moved.parent).notes == ()
