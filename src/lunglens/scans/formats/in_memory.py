"""Scans that the caller already holds: NumPy arrays and Pillow images."""

import numpy as np
from PIL import Image

from lunglens.errors import ScanError
from lunglens.scans.formats.pictures import grey_values
from lunglens.scans.geometry import Geometry
from lunglens.scans.limits import check_size
from lunglens.scans.values import Plane, Stack, describe, infer_levels, numbered, to_grey

MAX_CHANNELS = 4
SHAPES = "(height, width) or (slices, height, width), either with a last axis of up to 4 channels"


def _with_all_axes(array: np.ndarray) -> np.ndarray:
    """Shape (slices, height, width, channels)."""
    while array.ndim > 3 and len(array) == 1 and array.shape[-1] > MAX_CHANNELS:
        array = array[0]
    if array.ndim == 2:
        return array[None, ..., None]
    if array.ndim in (3, 4) and 0 < array.shape[-1] <= MAX_CHANNELS:
        return array if array.ndim == 4 else array[None]
    if array.ndim != 3:
        raise ScanError(f"its shape is {array.shape}. Give {SHAPES}.")
    if array.shape[0] == array.shape[1] != array.shape[2]:
        raise ScanError(
            f"in the shape {array.shape} the slices seem to come last. Move them first with "
            "numpy.moveaxis(array, -1, 0), or if they are first already, pass array[..., None]."
        )
    return array[..., None]


def open_array(array: np.ndarray, name: str) -> Stack:
    if array.dtype.kind not in "buif":
        raise ScanError(f"its type is {array.dtype}. Give integers or real numbers.")
    if isinstance(array, np.ma.MaskedArray):
        array = np.ma.filled(array.astype(np.float32), np.nan)
    volume = _with_all_axes(np.asarray(array))
    count, height, width, _ = volume.shape
    check_size(count, height, width, array.itemsize)
    levels = infer_levels(map(to_grey, volume))
    return Stack(
        numbered(name, count),
        (Plane(to_grey(colour), levels) for colour in volume),
        Geometry((count, height, width)),
        describe(width, height, "array", array.dtype.name, array.nbytes, count),
    )


def open_image(image: Image.Image, name: str) -> Stack:
    check_size(1, image.height, image.width, 1)
    return open_array(grey_values(image), name)
