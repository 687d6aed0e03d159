"""The one way from a slice to a network's input, in training and in prediction."""

import math
from functools import lru_cache
from itertools import pairwise

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats

STEEP_REDUCTION = 5.5
"""From this factor up, averaging the rows first is quicker than leaving all to OpenCV."""


@lru_cache(maxsize=16)
def _bands(height: int, count: int) -> list[tuple[slice, Floats]]:
    """For each of `count` equal bands, the rows that it touches and the share of it that each fills."""
    edges, bands = np.linspace(0, height, count + 1), []
    for top, bottom in pairwise(edges):
        lines = np.arange(math.floor(top), math.ceil(bottom) + 1)
        shares = np.diff(lines.clip(top, bottom)) / (bottom - top)
        bands.append((slice(lines[0], lines[-1]), shares.astype(np.float32)))
    return bands


def _fewer_rows(pixels: Floats, count: int) -> Floats:
    """Area averaging down the columns. OpenCV gives the same, but begins along the rows, which is slower."""
    reduced = np.empty((count, pixels.shape[1]), np.float32)
    for row, (rows, shares) in zip(reduced, _bands(len(pixels), count), strict=True):
        # einsum, because a BLAS call would wake threads that compete with inference.
        np.einsum("r,rc->c", shares, pixels[rows], out=row)
    return reduced


def stretch(pixels: np.ndarray, size: int) -> np.ndarray:
    """To (size, size). Stretching keeps all of the picture, and unlike padding draws no bars."""
    height, width = pixels.shape
    if height >= STEEP_REDUCTION * size and pixels.dtype == np.float32:
        pixels = _fewer_rows(pixels, size)
    # One axis may shrink while the other grows, and only area averaging shrinks without aliasing.
    if max(height, width) > size:
        pixels = cv2.resize(pixels, (min(width, size), min(height, size)), interpolation=cv2.INTER_AREA)
    if min(height, width) < size:
        pixels = cv2.resize(pixels, (size, size), interpolation=cv2.INTER_CUBIC)
    return pixels


def prepare(pixels: Floats, size: int) -> Bytes:
    """A slice in [0, 1] as (size, size) grey levels."""
    return to_levels(stretch(pixels, size))


def to_levels(pixels: Floats) -> Bytes:
    """Values in about [0, 1] as grey levels."""
    scaled = pixels * 255
    return np.rint(scaled, out=scaled).clip(0, 255, out=scaled).astype(np.uint8)


def to_unit(images: Bytes) -> Floats:
    """Grey levels as float32 in [0, 1]."""
    unit = images.astype(np.float32)
    unit /= 255
    return unit


def level_counts(image: Bytes) -> Floats:
    """How many pixels have each grey level. Shape (256,)."""
    return cv2.calcHist([image], [0], None, [256], [0, 256]).ravel().astype(float)
