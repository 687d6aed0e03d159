"""Where in an image the evidence for a class lies."""

from collections.abc import Callable

import cv2
import numpy as np
from PIL import Image

from lunglens.arrays import Bytes, Floats
from lunglens.console import printable
from lunglens.scans.preprocessing import stretch, to_levels, to_unit

OPACITY = 0.55
OUTSIDE_LUNGS = 0.3
"""Not nothing, since a large heart or an effusion lies beside the lungs."""
SMALLEST_EM, STRIP_ROWS = 9, 256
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


def placed(heat: Floats, box: tuple[float, float, float, float], lung: Bytes | None) -> Floats:
    """A square map over a box of the slice as one over all of it, dimmed outside any lungs given."""
    top, bottom, left, right = np.rint(np.multiply(box, len(heat))).astype(int)
    whole = np.zeros_like(heat)
    whole[top:bottom, left:right] = cv2.resize(heat, (right - left, bottom - top))
    if lung is not None:
        whole *= OUTSIDE_LUNGS + (1 - OUTSIDE_LUNGS) * to_unit(stretch(lung, len(heat)))
    return whole / (whole.max() or 1)


def with_legend(picture: Bytes, title: str) -> Bytes:
    """An overlay with its scale, from none to most, and what it shows. They take its bottom edge."""
    from PIL import ImageDraw, ImageFont

    em = max(min(picture.shape[:2]) // 36, SMALLEST_EM)
    if picture.shape[1] < 12 * em or len(picture) < 8 * em:
        return picture
    band = Image.new("RGB", (picture.shape[1], round(1.5 * em)))
    ramp = np.tile(np.linspace(0, 1, 4 * em, dtype=np.float32), (em // 2 + 1, 1))
    band.paste(Image.fromarray(overlay(np.full_like(ramp, 0.25), ramp)), (em // 2, em // 2))
    ImageDraw.Draw(band).text(
        (5 * em, em // 8), printable(title).replace("\n", " "), "white", ImageFont.load_default(em)
    )
    picture[-band.height :] = np.asarray(band)
    return picture


def overlay(pixels: Floats | Bytes, heat: Floats) -> Bytes:
    """The heat stretched over a slice (height, width) in [0, 1] or in grey levels, as RGB. Red is hottest."""
    (height, width), picture = pixels.shape, np.empty((*pixels.shape, 3), np.uint8)
    # In strips, since a film can have a hundred million pixels.
    for top in range(0, height, STRIP_ROWS):
        rows, (down, across) = slice(top, top + STRIP_ROWS), np.divide(heat.shape, pixels.shape)
        matrix = np.array([[across, 0, (across - 1) / 2], [0, down, top * down + (down - 1) / 2]])
        flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (width, len(pixels[rows]))
        strip = np.asarray(cv2.warpAffine(heat, matrix, size, None, flags, cv2.BORDER_REPLICATE), np.float32)
        colours = cv2.applyColorMap(to_levels(1 - strip), cv2.COLORMAP_AUTUMN)[..., ::-1]
        grey = pixels[rows] if pixels.dtype == np.uint8 else 255 * pixels[rows].clip(0, 1)
        weight = OPACITY * strip[..., None] ** 2
        picture[rows] = np.rint((1 - weight) * grey[..., None] + weight * colours)
    return picture
