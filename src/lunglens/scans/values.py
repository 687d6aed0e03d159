"""From a file's values to pixels in [0, 1]."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lunglens.arrays import Floats
from lunglens.errors import UsageError
from lunglens.scans.geometry import Geometry
from lunglens.scans.scan import NO_STUDY, Study, Window

LUNG_WINDOW: Window = (-600.0, 1500.0)
AIR = -1000.0
TISSUE = -300
"""Denser than this, in Hounsfield units, is neither air nor aerated lung."""
LUMA = np.array([0.299, 0.587, 0.114])
# A strip this large stays in the processor's cache from one operation to the next.
STRIP_PIXELS = 2**17


class Levels(NamedTuple):
    """The values shown as black and as white. Black is the higher one in a negative."""

    black: float
    white: float
    hounsfield: bool = False
    offset: int = 0
    """What a file has added to Hounsfield units without saying so. `open_scan` takes it off."""

    def shifted(self, by: int) -> "Levels":
        return Levels(self.black + by, self.white + by, self.hounsfield, self.offset + by)

    def inverted(self) -> "Levels":
        return self._replace(black=self.white, white=self.black)

    def to_unit(self, values: np.ndarray, out: Floats | None = None) -> Floats:
        """float32 with black at 0 and white at 1, not clipped."""
        # Converting first is quicker than letting the arithmetic do it.
        unit = np.empty(values.shape, np.float32) if out is None else out
        unit[...] = values
        if self.black:
            unit -= np.float32(self.black)
        unit /= np.float32(self.white - self.black)
        return unit


def window_levels(window: Window) -> Levels:
    centre, width = window
    return Levels(centre - width / 2, centre + width / 2, hounsfield=True)


HOUNSFIELD = window_levels(LUNG_WINDOW)


class Plane(NamedTuple):
    """One upright slice, shaped (height, width). Padding is NaN."""

    values: np.ndarray
    levels: Levels

    @property
    def is_grey_levels(self) -> bool:
        """Whether its values are shown just as they are."""
        return self.values.dtype == np.uint8 and self.levels == Levels(0, 255)

    def shown(self, window: Window | None) -> Floats:
        levels = self.levels
        if window is not None and levels.hounsfield:
            named = window_levels(window)
            levels = named if levels.black < levels.white else named.inverted()
        pixels = np.empty(self.values.shape, np.float32)
        if self.is_grey_levels:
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
    study: Study = NO_STUDY
    notes: list[str] = field(default_factory=list)
    """What reading had to assume. Whole once `planes` is used up."""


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
