"""Black, white and Hounsfield units, for values that come with no word of their units."""

import math
from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from lunglens.errors import ScanError
from lunglens.scans.values import AIR, HOUNSFIELD, TISSUE, Levels

DEPTHS = (8, 10, 12, 14, 16)
# Resampling and super-resolution overshoot [0, 1] by less than this.
OVERSHOOT = 0.25
# So small a share of the pixels, such as a faulty one or a letter, says nothing of the units.
STRAY_SHARE = 0.002
OFFSETS = ((1000, 1024), (2000, 2048), (3024,), (8192,), (32768,))
"""What exports add to Hounsfield units. Those in one group can be told apart only by a closer look."""
BANDS = np.array([-1300, -650, -200, 200, 4096])
"""Between them lie air with lung, the few values between, soft tissue, and bone."""
FAT, MUSCLE, TOLERANCE = -103, 45, 50
SLICES_KEPT, SIDE_KEPT = 16, 256


def _sample(values: np.ndarray) -> np.ndarray:
    """A few thousand finite values, sorted, without strays."""
    some = values.flat[:: values.size // 4096 | 1]
    some = np.sort(some[np.isfinite(some)])
    strays = int(STRAY_SHARE * len(some))
    return some[strays : len(some) - strays]


def _widened_from_bytes(values: np.ndarray, depth: int) -> bool:
    """Whether these are 8-bit levels, shifted or multiplied up to `depth` bits."""
    steps = (2 ** (depth - 8), (2**depth - 1) / 255)
    return any(bool(np.all(np.abs(values - np.rint(values / step) * step) < 1)) for step in steps)


def _is_normalised_radiograph(values: np.ndarray) -> bool:
    """Scaled to within ±1024, as TorchXRayVision does. In CT, bone never outnumbers soft tissue."""
    return bool(values.max() <= 1024 and np.sum(values > 150) > np.sum(np.abs(values) <= 150))


def _has_no_offset(sample: np.ndarray) -> bool:
    """Whether CT shows lung or skin below zero, where with an offset there could only be padding."""
    return bool(np.mean((sample > -950) & (sample < TISSUE)) > 0.01)


def _is_ct(hounsfield: np.ndarray) -> bool:
    """Mostly air and soft tissue, with little between them and a little bone."""
    padding = (hounsfield == hounsfield.min()) & (hounsfield < BANDS[0])
    air, between, tissue, bone = np.histogram(hounsfield, BANDS)[0] / max(np.sum(~padding), 1)
    return bool(min(air, tissue) > max(0.08, 2 * between) and air + tissue > 0.7 and 0 < bone < tissue / 2)


def _peak(values: np.ndarray, low: float, high: float) -> float | None:
    """The commonest value, if a peak of them lies inside this range."""
    counts, edges = np.histogram(values, np.arange(low, high, 4))
    top = int(np.convolve(counts, np.hanning(7), "same").argmax())
    return float(edges[top] + 2) if counts.sum() > 0.005 * values.size and 2 < top < len(counts) - 3 else None


def _without_padding(values: np.ndarray, lowest: float) -> np.ndarray:
    """With less noise. Air that was clipped has the lowest value too, but only padding has it all over."""
    values = np.nan_to_num(values, nan=lowest)
    padding = cv2.morphologyEx((values == lowest).view(np.uint8), cv2.MORPH_OPEN, np.ones((9, 9), np.uint8))
    return cv2.medianBlur(values, 3)[padding == 0]


def _measured_offset(slices: Sequence[np.ndarray], guess: float) -> float:
    """By air and fat, which unlike muscle and blood take up no contrast medium. NaN if there is no peak."""
    lowest = min(np.nanmin(each, initial=np.inf) for each in slices)
    values = np.concatenate([_without_padding(each, lowest) for each in slices])
    air = values[np.abs(values - (guess + AIR)) < 50]
    found = [float(np.quantile(air, 0.35)) - AIR] if len(air) >= 20 else []
    fat, muscle = _peak(values, guess - 170, guess - 40), _peak(values, guess - 40, guess + 140)
    if fat is not None:
        return float(np.mean([*found, fat - FAT]))
    return math.nan if muscle is None else [*found, muscle - MUSCLE][0]


class _Slices:
    """A few small slices, spread evenly over however many are added."""

    def __init__(self) -> None:
        self._kept: list[np.ndarray] = []
        self._seen, self._stride = 0, 1

    def add(self, values: np.ndarray) -> None:
        if self._seen % self._stride == 0:
            step = max(1, min(values.shape) // SIDE_KEPT)
            self._kept.append(values[::step, ::step].astype(np.float32))
        self._seen += 1
        if len(self._kept) > SLICES_KEPT:
            self._kept, self._stride = self._kept[::2], 2 * self._stride

    def offset(self) -> int:
        """What was added to their Hounsfield units. 0 if nothing was, or they are not CT."""
        sample = np.concatenate([np.empty(0), *map(_sample, self._kept)])
        for group in OFFSETS if sample.size else ():
            if _is_ct(sample - (guess := sum(group) / len(group))):
                measured = _measured_offset(self._kept, guess)
                nearest = min(group, key=lambda offset: abs(offset - measured))
                return nearest if abs(nearest - measured) < TOLERANCE else 0
        return 0


def find_offset(slices: Iterable[np.ndarray]) -> int:
    """What was added to CT's Hounsfield units. A slice that shows none ends the search."""
    seen = _Slices()
    for values in slices:
        if _has_no_offset(_sample(values)):
            return 0
        seen.add(values)
    return seen.offset()


def infer_levels(chunks: Iterable[np.ndarray], *, may_be_hounsfield: bool = True) -> Levels:
    """Levels that hold for all the chunks of one scan. If it `may_be_hounsfield`, each is a slice."""
    low, high, sample, fractional = math.inf, -math.inf, np.zeros(1), False
    least, most, seen, is_ct = low, high, _Slices(), False
    for chunk in chunks:
        if chunk.dtype == np.uint8:
            return Levels(0, 255)
        fractional = chunk.dtype.kind == "f"
        finite = chunk[np.isfinite(chunk)] if fractional else chunk
        if finite.size == 0:
            continue
        usual = _sample(finite)
        low = min(low, float(usual[0]))
        if may_be_hounsfield:
            # Nothing but CT has values this far below zero.
            if usual[0] <= TISSUE and not _is_normalised_radiograph(finite):
                if _has_no_offset(usual):
                    return HOUNSFIELD
                is_ct = True
            seen.add(chunk)
        least, most = min(least, float(finite.min())), max(most, float(finite.max()))
        if float(usual[-1]) > high:
            high, sample = float(usual[-1]), usual
    if low > high:
        raise ScanError("none of its values is a finite number. Export it again.")
    if (offset := seen.offset()) or is_ct:
        return HOUNSFIELD.shifted(offset)
    if low >= -OVERSHOOT and high <= 1 + OVERSHOOT:
        return Levels(0, 1)
    # Small or negative values are normalised ones, whose own range is all there is to go by.
    if high < 16 or low < -OVERSHOOT * high or high > 2**16:
        spread = high - low
        low, high = (least if low - least <= spread else low), (most if most - high <= spread else high)
        return Levels(low, high if high > low else low + max(1, abs(low)))
    slack = 1 + OVERSHOOT / 2 if fractional else 1
    depth = next(bits for bits in DEPTHS if high <= slack * 2**bits)
    # A dim picture would otherwise pass for a bright one of fewer bits.
    depth = next((bits for bits in (16, 12) if bits > depth and _widened_from_bytes(sample, bits)), depth)
    return Levels(0, 2**depth - 1)
