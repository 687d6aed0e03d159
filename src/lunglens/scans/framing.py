"""A slice without what its export added: panels, borders, empty field of view, and the choice of window."""

import cv2
import numpy as np

from lunglens.arrays import Bytes
from lunglens.scans.preprocessing import level_counts, stretch

Frame = tuple[slice, slice]

RIPPLE = 1 / 30
"""A line is blank if it spans no more than this share of the widest span. JPEG leaves that much."""
FLAT_LEVELS = 4
TISSUE_LEVEL = 0.15
"""Of the way from darkest to brightest. It is low so that the dim shoulders of an X-ray count as body."""
THICKNESS = 0.04
"""As a share of the side. Thinner things, such as the table and lettering, are not the body."""
SMALLEST_PART = 0.01
ALWAYS_KEPT = 0.5
SMALLEST_FRAME = 0.25
"""A smaller frame means that this is no chest, and the whole picture is left for the gate to judge."""
DARK, BRIGHT = 20, 242
FAINTEST_RANGE = 8
SMALLEST_LUNG = 0.15
"""Of the larger lung."""


def _span(kept: np.ndarray) -> slice:
    places = np.flatnonzero(kept)
    enough = len(places) and places[-1] - places[0] >= SMALLEST_FRAME * len(kept)
    return slice(int(places[0]), int(places[-1]) + 1) if enough else slice(0, len(kept))


def _inside(outer: Frame, inner: Frame, step: int = 1) -> Frame:
    rows, columns = (
        slice(whole.start + step * part.start, min(whole.stop, whole.start + step * part.stop))
        for whole, part in zip(outer, inner, strict=True)
    )
    return rows, columns


def _grey_range(image: Bytes) -> tuple[int, int]:
    """The darkest and brightest levels of the middle, but for a hundredth at each end."""
    down, across = (side // 8 for side in image.shape)
    middle = image[down : len(image) - down : 2, across : image.shape[1] - across : 2]
    counts = level_counts(middle).cumsum()
    low, high = np.searchsorted(counts, [0.01 * middle.size, 0.99 * middle.size])
    return int(low), int(high)


def _unbordered(image: Bytes) -> Frame:
    rows, columns = (np.ptp(image, axis=axis) for axis in (1, 0))
    return _span(rows > RIPPLE * rows.max()), _span(columns > RIPPLE * columns.max())


def _panel(lines: Bytes) -> int:
    """How many of the first lines are a viewer's panel: flat but for lettering, beside a darker canvas."""
    # Most pictures begin with black.
    if 2 * np.count_nonzero(lines[0] >= 4 * FLAT_LEVELS) < lines.shape[1]:
        return 0
    ranked = np.sort(lines[: len(lines) // 3 + 1, ::8].astype(np.int32, order="C"))
    low, level, high = (ranked[:, round(share * (ranked.shape[1] - 1))] for share in (0.15, 0.5, 0.85))
    flat, end = high - low <= FLAT_LEVELS, int(np.argmax(np.abs(level - level[0]) > FLAT_LEVELS))
    # Resizing blurs its edge over a line or two.
    canvas = min(end + 2, len(level) - 1)
    if end < 3 or flat[:end].mean() < 0.5 or not flat[canvas] or level[0] - level[canvas] < 4 * FLAT_LEVELS:
        return 0
    return canvas if np.ptp(lines[: end - 1]) > 4 * FLAT_LEVELS else 0


def _without_panels(image: Bytes) -> Frame:
    rows, columns = (slice(_panel(lines), len(lines) - _panel(lines[::-1])) for lines in (image, image.T))
    if (rest := image[rows, columns]).shape == image.shape:
        return rows, columns
    # One panel can hide the canvas beside another.
    return _inside((rows, columns), _without_panels(rest))


def _body(image: Bytes) -> Frame:
    """The box around all thick tissue. Lung lies inside it, whether it holds air or not."""
    low, high = _grey_range(image)
    threshold = low + TISSUE_LEVEL * (high - low)
    kernel = np.ones([2 * round(THICKNESS * side / 2) + 1 for side in image.shape], np.uint8)
    tissue = cv2.morphologyEx(
        (image > threshold).view(np.uint8),
        cv2.MORPH_OPEN,
        kernel,
        borderType=cv2.BORDER_CONSTANT,
        borderValue=0,
    )
    # The middle is never cut, whatever lies there.
    rows, columns = (np.abs(np.linspace(-1, 1, side)) <= ALWAYS_KEPT for side in image.shape)
    for left, top, width, height, area in cv2.connectedComponentsWithStats(tissue)[2][1:]:
        if area >= SMALLEST_PART * image.size:
            rows[top : top + height] = columns[left : left + width] = True
    return _span(rows), _span(columns)


def find_frame(image: Bytes, panels: bool = True) -> Frame:
    """The rows and columns that hold the body. With `panels`, those of a screenshot are cut off first."""
    frame = _without_panels(image) if panels else (slice(0, image.shape[0]), slice(0, image.shape[1]))
    frame = _inside(frame, _unbordered(image[frame]))
    # A border may lie around a picture that has a blank margin of another colour.
    frame = _inside(frame, _unbordered(image[frame]))
    return _inside(frame, _body(np.ascontiguousarray(image[frame][::2, ::2])), step=2)


def framed(image: Bytes, size: int) -> Bytes:
    return stretch(levelled(image[find_frame(image)]), size)


def levelled(body: Bytes) -> Bytes:
    low, high = _grey_range(body)
    gain = (BRIGHT - DARK) / max(high - low, FAINTEST_RANGE)
    # Before resizing, which would otherwise round a wide window's few levels once more.
    levels = np.rint(DARK + gain * (np.arange(256) - low)).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(body, levels), np.uint8)


def lung_frame(lung: Bytes, side: int) -> Frame:
    """The box around the lungs in a picture of this side, from their chances (0 to 255) on any grid."""
    _, _, pieces, _ = cv2.connectedComponentsWithStats((lung > 127).view(np.uint8))
    left, top, width, height, area = pieces[1:].T / len(lung)
    if not len(area):
        return slice(0, side), slice(0, side)
    large = area >= SMALLEST_LUNG * area.max()
    (start, end), (upper, lower) = (
        (first[large].min(), (first + extent)[large].max())
        for first, extent in ((left, width), (top, height))
    )
    if not (start < 0.45 and end > 0.55):
        # A lung with no air in it may not be found, and it is the one that matters.
        start, end = min(start, 1 - end), max(end, 1 - start)
    across, down = end - start, lower - upper
    ends = [(upper - 0.04 * down, lower + 0.08 * down), (start - 0.05 * across, end + 0.05 * across)]
    places = (np.arange(side) + 0.5) / side
    rows, columns = (_span((first <= places) & (places <= last)) for first, last in ends)
    return rows, columns
