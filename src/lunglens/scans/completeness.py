"""Whether a scan is whole: slices missing from a series, and data that a failed copy left as zeros."""

from collections.abc import Sequence

import numpy as np

from lunglens.errors import ScanError
from lunglens.scans.values import TISSUE

ZEROED = "part of its pixel data is damaged: it has been replaced by zeros. Copy or export it again."
JUMP = 1.5
"""A step this many times as long as the steps around it has lost a slice."""
NUMBERED_JUMP = 3.0
"""The same where no instance number is skipped. Blocks of one acquisition seldom meet exactly."""
END_OF_IMAGE = b"\xff\xd9"


def _usual_steps(steps: np.ndarray) -> np.ndarray:
    """For each step, the spacing on its wider side. Where the spacing changes, that is its own."""
    sides = ((steps[max(at - 3, 0) : at], steps[at + 1 : at + 4]) for at in range(len(steps)))
    return np.array([max(sorted(side)[len(side) // 2] for side in both if len(side)) for both in sides])


def _is_periodic(jumps: np.ndarray, steps: np.ndarray) -> bool:
    """Whether slices come in evenly spaced groups, as some thin-slice protocols take them."""
    return len(jumps) >= 3 and np.ptp(np.diff(jumps)) == 0 and np.ptp(steps[jumps]) < 0.1 * steps[jumps[0]]


def find_gaps(names: Sequence[str], depths: Sequence[float] | None, numbers: Sequence[float]) -> str | None:
    """A clause on the slices missing between these, which are in order. None if there is no gap.

    Args:
        names: Of the slices.
        depths: Their places across the plane in mm, if known.
        numbers: Their instance numbers.
    """
    counted = np.diff(numbers)
    is_numbered = bool((counted > 0).all() or (counted < 0).all())
    counted = np.abs(counted)
    steps = np.diff(depths) if depths is not None else np.zeros(len(counted))
    if is_numbered and not steps.any():
        steps = counted
    places = np.flatnonzero(steps > 0)
    if len(places) < 2:
        return None
    steps, counted = steps[places], counted[places]
    usual = _usual_steps(steps)
    gaps = steps > (NUMBERED_JUMP if is_numbered else JUMP) * usual
    if _is_periodic(np.flatnonzero(gaps), steps):
        gaps[:] = False
    missing = np.where(gaps, np.rint(steps / usual) - 1, 0)
    if is_numbered:
        skipped = (counted > JUMP * counted.min()) & (steps > JUMP * steps.min())
        missing = np.where(skipped, np.rint(counted / counted.min()) - 1, missing)
    if not missing.any():
        return None
    widest, total, count = places[missing.argmax()], int(missing.sum()), np.count_nonzero(missing)
    what = "a slice is missing" if total == 1 else f"about {total} slices are missing"
    where = "" if count == 1 else f" in {count} gaps, the widest"
    return f"{what}{where} between {names[widest]} and {names[widest + 1]}"


def _extents(marked: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each row, its first marked column and the one after its last."""
    return marked.argmax(axis=1), marked.shape[1] - marked[:, ::-1].argmax(axis=1)


def check_last_row(stored: np.ndarray) -> None:
    """Refuse rows, in file order, whose data turns to zeros for good in the middle of a row.

    A margin or a collimator's shadow ends with a whole row, or narrows from one row to the next.
    """
    if stored.ndim != 2 or stored[-2:].any():
        return
    filled = np.flatnonzero(stored.any(axis=1))
    if len(filled) >= 3:
        starts, ends = _extents(stored[filled[-3:]] != 0)
        width = stored.shape[1]
        if np.ptp(starts) == 0 and ends[0] == ends[1] > max(ends[2] + width / 50, starts[0] + width / 2):
            raise ScanError(ZEROED)


def check_ct_rows(stored: np.ndarray, slope: float, intercept: float) -> None:
    """Refuse a CT slice in which rows of zeros cut straight through the body. Shape (rows, columns)."""
    filled = np.any(stored, axis=1)
    # Zeros both above and below are a margin, added to make a crop square.
    if filled.mean() > 0.97 or not (filled[0] or filled[-1] or _is_lopsided(filled)):
        return
    tissue = (stored * float(slope) + intercept > TISSUE) & (stored != 0)
    starts, ends = _extents(tissue)
    widths = (ends - starts) * (tissue.mean(axis=1) > 0.05)
    if not widths.any():
        return
    # Two rows, because the one in which the zeros begin is itself cut short.
    beside_zeros = np.convolve(~filled, np.ones(5), "same")[: len(filled)] > 0
    if widths[beside_zeros].max() > 0.75 * np.quantile(widths[widths > 0], 0.8):
        raise ScanError(ZEROED)


def _is_lopsided(filled: np.ndarray) -> bool:
    above, below = sorted((filled.argmax(), filled[::-1].argmax()))
    return bool(below > 4 * above)


def check_jpeg_end(data: bytes) -> None:
    """Refuse a JPEG of any kind that ends in zeros before its end marker. Decoders turn them into streaks."""
    if data.endswith(bytes(16)) and END_OF_IMAGE not in data[max(data.rfind(b"\xff\xda"), 0) :]:
        raise ScanError(ZEROED)
