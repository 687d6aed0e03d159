"""What is known of lungs beyond any one slice: they are two large pieces, with a septum between them."""

import numpy as np

from lunglens.arrays import Flags, Floats, Integers

SMALLEST_PIECE = 0.03
"""Of the largest piece."""
CUT_SHARE = 0.5
"""A volume whose first or last slice has this share of the fullest one's lung stops short."""
PULL = 0.25
"""How strongly the septum keeps to the middle where no lung constrains it."""
SEPTUM_STEPS = (0, -1, 1, -2, 2)


def large_pieces(lung: Flags) -> Flags:
    """Shape (slices, height, width), without the specks that bowel gas and the table give."""
    from scipy import ndimage

    pieces, large = ndimage.label(lung)[0][lung], np.zeros_like(lung)
    sizes = np.bincount(pieces, minlength=1)
    large[lung] = (sizes >= SMALLEST_PIECE * sizes.max())[pieces]
    return large


def is_cut(lung_shares: Floats) -> bool:
    """Whether a volume with this much lung in each slice holds only part of the lungs."""
    return len(lung_shares) > 1 and bool(max(lung_shares[0], lung_shares[-1]) > CUT_SHARE * lung_shares.max())


def septum(lung: Floats, middle: float) -> Integers:
    """For each row of each slice, the first column of the picture's right half. Shape (slices, height).

    It is the path from top to bottom that crosses the least lung, so it follows a shifted mediastinum.

    Args:
        lung: The chance of lung, (slices, height, width).
        middle: The column of the body's midline.
    """
    count, height, width = lung.shape
    away = np.abs(np.arange(width) - middle) / width
    # Beyond a fifth of the width, it would be cheaper to go round a lung than between two that touch.
    pull = (PULL * away + 10 * np.maximum(away - 0.2, 0)).astype(np.float32)
    reach, steps = max(SEPTUM_STEPS), np.array(SEPTUM_STEPS)
    totals = np.full((count, width + 2 * reach), np.inf, np.float32)
    totals[:, reach:-reach] = 0
    came = np.empty((height, count, width), np.int8)
    for row in range(height):
        before = np.stack([totals[:, reach + step :][:, :width] + 0.01 * abs(step) for step in SEPTUM_STEPS])
        came[row] = steps[before.argmin(axis=0)]
        totals[:, reach:-reach] = before.min(axis=0) + lung[:, row] + pull
    columns, path = totals[:, reach:-reach].argmin(axis=1), np.empty((count, height), np.int64)
    for row in reversed(range(height)):
        path[:, row] = columns
        columns = columns + came[row, np.arange(count), columns]
    return path
