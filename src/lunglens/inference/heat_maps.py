"""Where in an image the evidence for a class lies."""

from collections.abc import Callable

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.scans.preprocessing import to_levels

OPACITY = 0.55
SMOOTHING = 0.05
"""A share of the image's side."""


def evidence(features: Floats, lead: Callable[[Floats], Floats], size: int) -> Floats:
    """How far `lead`, a class's score from a feature map, falls when each cell is made average.

    For a pooled linear head this is the class activation map, less its mean. It needs no gradients, so
    it serves every head alike. Shape (size, size), scaled to [0, 1].
    """
    whole, silenced = lead(features), features.copy()
    average = features.mean(axis=(1, 2))
    falls = np.zeros(features.shape[1:], np.float32)
    for row, column in np.ndindex(falls.shape):
        silenced[:, row, column] = average
        falls[row, column] = whole - lead(silenced)
        silenced[:, row, column] = features[:, row, column]
    # Fine maps respond to a lesion's rim, and smoothing moves their peak inside it.
    heat = cv2.GaussianBlur(
        cv2.resize(falls, (size, size), interpolation=cv2.INTER_CUBIC), (0, 0), SMOOTHING * size
    )
    positive = np.asarray(heat, np.float32).clip(min=0)
    return positive / (positive.max() or 1)


def overlay(pixels: Floats, heat: Floats) -> Bytes:
    """The heat stretched over a slice (height, width) in [0, 1], as RGB. Red is hottest."""
    heat = np.asarray(cv2.resize(heat, pixels.shape[::-1]), np.float32)
    colours = cv2.applyColorMap(to_levels(1 - heat), cv2.COLORMAP_AUTUMN)[..., ::-1]
    weight = OPACITY * heat[..., None] ** 2
    return np.rint((1 - weight) * 255 * pixels.clip(0, 1)[..., None] + weight * colours).astype(np.uint8)
