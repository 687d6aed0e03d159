"""The one way from a slice to a network's input, in training and in prediction."""

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats


def stretch(pixels: np.ndarray, size: int) -> np.ndarray:
    """To (size, size). Stretching keeps all of the picture, and unlike padding draws no bars."""
    height, width = pixels.shape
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
    return np.clip(np.rint(pixels * 255), 0, 255).astype(np.uint8)


def to_unit(images: Bytes) -> Floats:
    """Grey levels as float32 in [0, 1]."""
    return images.astype(np.float32) / 255
