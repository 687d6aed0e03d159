"""Scans that the caller already holds: NumPy arrays, Pillow images and what `read` gave."""

import numpy as np
from PIL import Image

from lunglens.errors import ScanError
from lunglens.scans.formats.pictures import grey_values
from lunglens.scans.formats.units import infer_levels
from lunglens.scans.geometry import Geometry
from lunglens.scans.limits import check_size
from lunglens.scans.scan import Scan
from lunglens.scans.values import HOUNSFIELD, Levels, Plane, Stack, describe, numbered, to_grey

MAX_CHANNELS = 4
SHAPES = "(height, width) or (slices, height, width), either with a last axis of up to 4 channels"
ONE_VOLUME = "its {} pictures were taken as one volume: for a row each, give them one by one"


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


def check_array(array: np.ndarray) -> np.ndarray:
    """A view shaped (slices, height, width, channels), if it is a scan within the limits."""
    if array.dtype.kind not in "buif":
        raise ScanError(f"its type is {array.dtype}. Give integers or real numbers.")
    volume = _with_all_axes(array)
    count, height, width, channels = volume.shape
    check_size(count, height, width, channels * array.itemsize)
    return volume


def open_array(array: np.ndarray, name: str) -> Stack:
    if isinstance(array, np.ma.MaskedArray):
        array = np.ma.filled(array.astype(np.float32), np.nan)
    volume = check_array(np.asarray(array))
    count, height, width, _ = volume.shape
    levels = infer_levels(map(to_grey, volume))
    return Stack(
        numbered(name, count),
        (Plane(to_grey(colour), levels) for colour in volume),
        Geometry((count, height, width)),
        describe(width, height, "array", array.dtype.name, array.nbytes, count),
        notes=[ONE_VOLUME.format(count)] if count > 1 and not levels.hounsfield else [],
    )


def open_read(scan: Scan) -> Stack:
    """CT goes by its Hounsfield units, so that it can be given another window."""
    values, levels = (scan.pixels, Levels(0, 1)) if scan.hounsfield is None else (scan.hounsfield, HOUNSFIELD)
    if values.shape != scan.pixels.shape or values.ndim != 3 or len(values) != len(scan.slice_names):
        raise ScanError("its pixels, hounsfield and slice_names differ in shape. Give an array instead.")
    count, height, width = values.shape
    return Stack(
        scan.slice_names,
        (Plane(each, levels) for each in values),
        scan.geometry if scan.geometry.shape == values.shape else Geometry((count, height, width)),
        describe(width, height, "array", values.dtype.name, values.nbytes, count),
        scan.patient,
        scan.incomplete,
        notes=list(scan.notes),
    )


def open_image(image: Image.Image, name: str) -> Stack:
    check_size(1, image.height, image.width, 1)
    return open_array(grey_values(image), name)
