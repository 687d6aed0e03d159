"""The one way from a slice to a network's input, in training and in prediction."""

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats


def prepare(pixels: Floats, size: int) -> Bytes:
    """Stretch a slice in [0, 1] to (size, size) grey levels.

    Stretching keeps all of the picture, and unlike padding draws no bars that show its shape.
    """
    # One axis may shrink while the other grows, and only area averaging shrinks without aliasing.
    for axis in (0, 1):
        height, width = pixels.shape
        if pixels.shape[axis] != size:
            method = cv2.INTER_AREA if pixels.shape[axis] > size else cv2.INTER_CUBIC
            shape = (width, size) if axis == 0 else (size, height)
            pixels = np.asarray(cv2.resize(pixels, shape, interpolation=method), np.float32)
    return to_levels(pixels)


def to_levels(pixels: Floats) -> Bytes:
    """Values in about [0, 1] as grey levels."""
    return np.clip(np.rint(pixels * 255), 0, 255).astype(np.uint8)


def to_unit(images: Bytes) -> Floats:
    """Grey levels as float32 in [0, 1]."""
    return images.astype(np.float32) / 255
