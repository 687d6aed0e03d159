"""From a file's values to pixels in [0, 1]."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lunglens.arrays import Floats
from lunglens.errors import ScanError, UsageError
from lunglens.scans.geometry import Geometry
from lunglens.scans.scan import Window

LUNG_WINDOW: Window = (-600.0, 1500.0)
AIR = -1000.0
TISSUE = -300
"""Denser than this, in Hounsfield units, is neither air nor aerated lung."""
DEPTHS = (8, 10, 12, 14, 16)
LUMA = np.array([0.299, 0.587, 0.114])
HOUNSFIELD_OFFSETS = (1024, 32768)
# Resampling and super-resolution overshoot [0, 1] by less than this.
OVERSHOOT = 0.25
# So small a share of the pixels, such as a faulty one or a letter, says nothing of the units.
STRAY_SHARE = 0.002
# A strip this large stays in the processor's cache from one operation to the next.
STRIP_PIXELS = 2**17


class Levels(NamedTuple):
    """The values shown as black and as white. Black is the higher one in a negative."""

    black: float
    white: float
    hounsfield: bool = False

    def inverted(self) -> "Levels":
        return self._replace(black=self.white, white=self.black)

    def to_unit(self, values: np.ndarray, out: Floats | None = None) -> Floats:
        """float32 with black at 0 and white at 1, not clipped."""
        if self.black == 0:
            return np.divide(values, self.white, out=out, dtype=np.float32)
        unit = np.subtract(values, self.black, out=out, dtype=np.float32)
        unit /= self.white - self.black
        return unit


def window_levels(window: Window) -> Levels:
    centre, width = window
    return Levels(centre - width / 2, centre + width / 2, hounsfield=True)


HOUNSFIELD = window_levels(LUNG_WINDOW)


class Plane(NamedTuple):
    """One upright slice, shaped (height, width). Padding is NaN."""

    values: np.ndarray
    levels: Levels

    def shown(self, window: Window | None) -> Floats:
        levels = self.levels
        if window is not None and levels.hounsfield:
            named = window_levels(window)
            levels = named if levels.black < levels.white else named.inverted()
        pixels = np.empty(self.values.shape, np.float32)
        if self.values.dtype == np.uint8 and levels == (0, 255, False):
            return levels.to_unit(self.values, pixels)
        step = max(1, STRIP_PIXELS // self.values.shape[1])
        for top in range(0, len(pixels), step):
            strip = levels.to_unit(self.values[top : top + step], pixels[top : top + step])
            np.clip(strip, 0, 1, out=strip)
            if self.values.dtype.kind == "f":
                np.copyto(strip, 0, where=np.isnan(strip))
        return pixels


@dataclass(frozen=True)
class Stack:
    """A scan whose header has been read. Its slices are decoded as `planes` is consumed."""

    slice_names: tuple[str, ...]
    planes: Iterator[Plane]
    geometry: Geometry
    properties: dict[str, str | float] = field(default_factory=dict)
    patient: str | None = None
    incomplete: str | None = None
    """The slices that its headers show to be missing, as a clause."""


def describe(width: int, height: int, kind: str, mode: str, size: int, slices: int) -> dict[str, str | float]:
    """A scan's properties, given its `size` in bytes."""
    density = size / (slices * height * width)
    return {"width": width, "height": height, "format": kind, "mode": mode, "bytes_per_pixel": density}


def numbered(name: str, count: int) -> tuple[str, ...]:
    """Names for the slices that share one file."""
    return (name,) if count == 1 else tuple(f"{name}#{number}" for number in range(1, count + 1))


def check_window(window: Window | None) -> None:
    if window is not None and not (len(window) == 2 and all(map(math.isfinite, window)) and window[1] > 0):
        raise UsageError(f"A window is a centre and a positive width, such as -600 1500, not {window}.")


def to_grey(colour: np.ndarray) -> np.ndarray:
    """Drop the last axis (grey or RGB, either with alpha), keeping the type.

    What is wholly transparent is black, as on a viewer's background. Alpha is otherwise ignored.
    """
    channels = colour.shape[-1]
    grey = colour[..., 0]
    if channels >= 3 and not (np.array_equal(grey, colour[..., 1]) and np.array_equal(grey, colour[..., 2])):
        luma = colour[..., :3] @ LUMA.astype(np.result_type(colour.dtype, np.float32))
        grey = (luma if colour.dtype.kind == "f" else np.rint(luma)).astype(colour.dtype)
    if channels in (2, 4) and colour[..., -1].any():
        grey = grey * (colour[..., -1] != 0)
    return grey


def _widened_from_bytes(values: np.ndarray, depth: int) -> bool:
    """Whether these are 8-bit levels, shifted or multiplied up to `depth` bits."""
    steps = (2 ** (depth - 8), (2**depth - 1) / 255)
    return any(bool(np.all(np.abs(values - np.rint(values / step) * step) < 1)) for step in steps)


def _is_normalised_radiograph(values: np.ndarray) -> bool:
    """Scaled to within ±1024, as TorchXRayVision does. In CT, bone never outnumbers soft tissue."""
    return bool(values.max() <= 1024 and np.sum(values > 150) > np.sum(np.abs(values) <= 150))


def _hounsfield_offset(values: np.ndarray) -> int | None:
    """The usual offset under which these values are mostly air and soft tissue, with a little bone."""
    for offset in HOUNSFIELD_OFFSETS:
        air, between, tissue, bone = np.histogram(values, offset + np.array([-2048, -650, -200, 200, 4096]))[
            0
        ]
        peaks = min(air, tissue) > max(0.1 * len(values), 2 * between) and air + tissue > 0.8 * len(values)
        if peaks and 0 < bone < tissue / 2:
            return offset
    return None


def infer_levels(chunks: Iterable[np.ndarray], *, may_be_hounsfield: bool = True) -> Levels:
    """Levels for values that come with no units. They hold for all the chunks, which make one scan."""
    low, high, sample, fractional = math.inf, -math.inf, np.zeros(1), False
    least, most = low, high
    for chunk in chunks:
        if chunk.dtype == np.uint8:
            return Levels(0, 255)
        fractional = chunk.dtype.kind == "f"
        finite = chunk[np.isfinite(chunk)] if fractional else chunk
        if finite.size == 0:
            continue
        usual = np.sort(finite.flat[:: finite.size // 4096 | 1])
        strays = int(STRAY_SHARE * len(usual))
        usual = usual[strays : len(usual) - strays]
        low = min(low, float(usual[0]))
        # Nothing but CT has values this far below zero.
        if may_be_hounsfield and low <= TISSUE and not _is_normalised_radiograph(finite):
            return HOUNSFIELD
        least, most = min(least, float(finite.min())), max(most, float(finite.max()))
        if float(usual[-1]) > high:
            high, sample = float(usual[-1]), usual
    if low > high:
        raise ScanError("none of its values is a finite number. Export it again.")
    if may_be_hounsfield and (offset := _hounsfield_offset(sample)):
        raise ScanError(
            f"its values look like Hounsfield units plus {offset}, which the file does not say. "
            "Subtract that and save it as NIfTI or TIFF, or export it in the lung window."
        )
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
