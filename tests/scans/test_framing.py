import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lunglens.datasets.phantoms import phantom
from lunglens.inference.card import Preprocessing
from lunglens.inference.heat_maps import placed
from lunglens.inference.pipeline import present
from lunglens.scans.framing import find_frame, framed
from lunglens.scans.preprocessing import to_levels

seeds, kinds = st.integers(0, 1000), st.sampled_from(["ct", "xray"])


def picture(seed, kind="ct"):
    return to_levels(phantom(np.random.default_rng(seed), size=192, lesion=True, kind=kind).pixels)


@given(seeds, kinds, st.integers(0, 255), st.lists(st.integers(0, 80), min_size=4, max_size=4))
def test_a_border_changes_nothing(seed, kind, level, widths):
    image = picture(seed, kind)
    bordered = np.pad(image, np.reshape(widths, (2, 2)), constant_values=level)
    np.testing.assert_array_equal(framed(bordered, 96), framed(image, 96))


@given(seeds)
def test_a_wide_window_is_undone(seed):
    image = picture(seed)
    faint = np.rint(80 + image / 2.5).astype(np.uint8)
    found, expected = (np.percentile(framed(each, 96), [10, 90]) for each in (faint, image))
    assert found == pytest.approx(expected, abs=6)


@given(seeds, kinds)
def test_the_frame_holds_the_whole_opacity(seed, kind):
    drawn = phantom(np.random.default_rng(seed), size=192, lesion=True, kind=kind)
    assert drawn.mask[find_frame(to_levels(drawn.pixels))].sum() == drawn.mask.sum()


@given(arrays(np.uint8, st.tuples(st.integers(1, 70), st.integers(1, 70))))
def test_any_picture_has_a_frame(image):
    assert framed(image, 32).shape == (32, 32)


def test_heat_returns_to_the_place_that_it_came_from():
    image = np.pad(picture(0), ((100, 8), (8, 100)))
    image[190:196, 70:76] = 255
    marked = framed(image, 150) - framed(np.pad(picture(0), ((100, 8), (8, 100))), 150).astype(np.float32)
    heat = placed(
        marked / marked.max(), present(image, Preprocessing(input_size=300, size=150, framing=True)).box, None
    )
    assert np.argwhere(heat > 0.5).mean(axis=0) * 2 == pytest.approx([193, 73], abs=3)


@pytest.mark.parametrize("turns", range(4))
def test_the_panels_of_a_screenshot_are_cut_off(turns):
    screen = np.zeros((336, 336), np.uint8)
    screen[60:300, 80:320] = to_levels(phantom(np.random.default_rng(0), size=240, lesion=False).pixels)
    plain = find_frame(np.rot90(screen, turns).copy())
    screen[:, :50], screen[:20] = 70, 200
    cv2.putText(screen, "File View", (5, 14), cv2.FONT_HERSHEY_PLAIN, 1, 0)
    assert find_frame(np.rot90(screen, turns).copy()) == plain
