"""Values that would pass for something else."""

import numpy as np
import pytest
import tifffile
from numpy.testing import assert_allclose
from scan_files import lung_window, whole_chest, write_series

import lunglens
from lunglens.datasets.phantoms import phantom
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import to_levels


def noisy_chest():
    """With a spine, a layer of fat, a windpipe, and noise that a scanner clips at -1024."""
    volume = whole_chest(9)
    volume[:, 88:100, 58:70], volume[:, 26:36, 40:88], volume[:, 50:58, 60:68] = 600, -105, -1000
    return np.maximum(volume + np.random.default_rng(0).normal(0, 12, volume.shape), -1024).astype(np.int16)


CT = noisy_chest()


@pytest.mark.parametrize("crop", [np.s_[:], np.s_[2:7, 28:102, 22:106], np.s_[4:5]], ids=str)
@pytest.mark.parametrize("offset", [0, 1000, 1024, 2048, 8192, 32768])
def test_an_unstated_offset_is_found_and_noted(offset, crop):
    stored = np.maximum(CT[crop].astype(np.int32) + offset, 0 if offset else -1024)
    scan = lunglens.read(stored.astype(np.uint16 if offset else np.int16))
    assert_allclose(scan.hounsfield, stored - offset)
    assert_allclose(scan.pixels, lung_window(stored - offset), atol=1e-6)
    assert [f"plus {offset:,}," in note for note in scan.notes] == [True] * bool(offset)


@pytest.mark.parametrize("dtype", [np.uint16, np.int16])
@pytest.mark.parametrize("intercept", [None, 0])
def test_a_series_that_has_lost_its_rescale(tmp_path, dtype, intercept):
    stored = (CT + 1024).astype(dtype)
    stored[:, :9, :9] = 0 if dtype == np.uint16 else -2000
    rescale = {"RescaleSlope": None if intercept is None else 1, "RescaleIntercept": intercept}
    write_series(tmp_path / "lost", stored, WindowCenter=1064, WindowWidth=400, **rescale)
    write_series(tmp_path / "kept", stored, RescaleIntercept=-1024)
    tifffile.imwrite(tmp_path / "stack.tif", stored)
    kept = load(tmp_path / "kept", to_levels, window=(40, 400))
    for name in ("lost", "stack.tif"):
        lost = load(tmp_path / name, to_levels, window=(40, 400))
        assert (lost.positions, len(lost.notes), kept.notes) == (kept.positions, 1, ())
        assert_allclose(lost.slices, kept.slices)


@pytest.mark.parametrize("bits", [10, 12, 14, 16])
def test_deep_xrays_and_windowed_ct_are_given_no_offset(bits):
    films = [phantom(np.random.default_rng(seed), lesion=False, kind="xray").pixels for seed in range(3)]
    for pixels in (*films, lung_window(CT[4])):
        assert lunglens.read((pixels * (2**bits - 1)).astype(np.uint16)).hounsfield is None


def test_an_xray_scaled_to_plus_and_minus_1024_is_not_taken_for_ct():
    pixels = phantom(np.random.default_rng(0), lesion=False, kind="xray").pixels
    pixels = (pixels - pixels.min()) / np.ptp(pixels)
    np.testing.assert_allclose(lunglens.read(2048 * pixels - 1024).pixels[0], pixels, atol=1e-5)
