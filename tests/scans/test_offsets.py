"""Values that would pass for something else."""

import numpy as np
import pytest

import lunglens
from lunglens.datasets.phantoms import phantom
from lunglens.errors import ScanError


@pytest.mark.parametrize("offset", [1024, 32768])
def test_hounsfield_units_with_an_unstated_offset_are_refused(offset):
    rng = np.random.default_rng(0)
    hounsfield = rng.choice([-1000, -800, 40, 700], (64, 64), p=[0.3, 0.2, 0.46, 0.04]) + rng.integers(
        20, size=(64, 64)
    )
    assert lunglens.read(hounsfield.astype(np.int16)).pixels.max() == 1
    with pytest.raises(ScanError, match=f"plus {offset}"):
        lunglens.read((hounsfield + offset).astype(np.uint16))


def test_an_xray_scaled_to_plus_and_minus_1024_is_not_taken_for_ct():
    pixels = phantom(np.random.default_rng(0), lesion=False, kind="xray").pixels
    pixels = (pixels - pixels.min()) / np.ptp(pixels)
    np.testing.assert_allclose(lunglens.read(2048 * pixels - 1024).pixels[0], pixels, atol=1e-5)
