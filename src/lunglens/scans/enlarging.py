"""Passing a file's own values through an enhancer, and back into the file's type."""

from typing import Protocol

import numpy as np
from numpy.typing import DTypeLike

from lunglens.arrays import Floats
from lunglens.scans.values import AIR, Plane


class Enlarger(Protocol):
    """What the writers need of an enhancer."""

    scale: int

    def __call__(self, pixels: Floats) -> Floats: ...

    def hounsfield(self, values: Floats) -> Floats: ...


def repeated(values: np.ndarray, scale: int) -> np.ndarray:
    return values.repeat(scale, axis=0).repeat(scale, axis=1)


def enlarge(plane: Plane, enlarger: Enlarger) -> Floats:
    """A slice `enlarger.scale` times as large, in the same units and not clipped. Padding stays NaN."""
    levels = plane.levels
    if levels.hounsfield:
        values = np.subtract(plane.values, levels.offset, dtype=np.float32)
    else:
        values = levels.to_unit(plane.values)
    padding = ~np.isfinite(values)
    values[padding] = AIR if levels.hounsfield else 0
    if levels.hounsfield:
        output = enlarger.hounsfield(values)
        output += levels.offset
    else:
        output = enlarger(values)
        output *= levels.white - levels.black
        output += levels.black
    if padding.any():
        output[repeated(padding, enlarger.scale)] = np.nan
    return output


def enlarge_in_range(plane: Plane, enlarger: Enlarger) -> Floats:
    """`enlarge` for a file with no units, whose range tells a reader what they are and so must not grow."""
    output = enlarge(plane, enlarger)
    if not plane.levels.hounsfield:
        ends = (*plane.levels[:2], np.fmin.reduce(plane.values, None), np.fmax.reduce(plane.values, None))
        np.clip(output, float(np.nanmin(ends)), float(np.nanmax(ends)), out=output)
    return output


def to_type(values: Floats, dtype: DTypeLike, bits: int | None = None) -> np.ndarray:
    """Round, and saturate instead of wrapping, within `bits` of the type. `values` is overwritten."""
    dtype = np.dtype(dtype)
    if dtype.kind != "f":
        # A bound that a float cannot hold exactly would be rounded past the type's own.
        bits = min(bits or 8 * dtype.itemsize, 52)
        values = values.astype(np.float64) if bits > 24 else values
        low = -(2 ** (bits - 1)) if dtype.kind == "i" else 0
        np.rint(values, out=values)
        np.minimum(np.fmax(values, low, out=values), low + 2**bits - 1, out=values)
    return values.astype(dtype, copy=False)


def first_centre(scale: int) -> float:
    """Where the first enlarged pixel's centre lies, in source pixels. The outer edges stay in place."""
    return (1 / scale - 1) / 2
