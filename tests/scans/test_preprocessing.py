import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lunglens.scans.preprocessing import level_counts, stretch


@given(st.integers(1, 24), st.integers(6, 40), st.integers(0, 23), st.integers(24, 200))
def test_a_steep_reduction_is_opencvs_area_average(size, times, extra, width):
    pixels = np.random.default_rng(extra).random((times * size + extra, width), np.float32)
    expected = cv2.resize(pixels, (size, size), interpolation=cv2.INTER_AREA)
    np.testing.assert_allclose(stretch(pixels, size), expected, atol=2e-4)


@given(st.integers(1, 60), st.integers(1, 3))
def test_levels_are_counted_in_any_view_of_a_picture(side, step):
    image = np.random.default_rng(side).integers(256, size=(side, 70), dtype=np.uint8)[::step, ::-step]
    assert level_counts(image).tolist() == np.bincount(image.ravel(), minlength=256).tolist()
