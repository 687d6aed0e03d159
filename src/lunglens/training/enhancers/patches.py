"""Sharp training images, and the patches drawn from them."""

from collections.abc import Sequence

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.scans.preprocessing import to_levels
from lunglens.training.enhancers.degrading import resize

CELL = 16
DETAIL_SHARE = 0.6
"""How many patches are drawn where bicubic enlargement errs. The rest lie anywhere."""
SMALLEST_ZOOM = 0.7


def _cumulative(weights: Floats) -> Floats:
    sums = np.cumsum(weights, dtype=np.float64)
    return sums / sums[-1]


def _cell_odds(image: Bytes) -> Floats:
    """The cumulative chance of each cell, row by row."""
    height, width = image.shape
    blurred = resize(resize(image, -(-height // 4), -(-width // 4)), height, width)
    error = np.square(image.astype(np.float32) - blurred)
    cells = cv2.resize(error, (-(-width // CELL), -(-height // CELL)), interpolation=cv2.INTER_AREA) + 1e-3
    return _cumulative(DETAIL_SHARE * cells / cells.mean() + 1 - DETAIL_SHARE)


def _augment(patch: Bytes, rng: np.random.Generator) -> Bytes:
    if rng.random() < 0.6:
        patch = np.rot90(patch, int(rng.integers(4)))[:, :: rng.choice((-1, 1))]
    patch = np.ascontiguousarray(patch)
    if rng.random() < 0.25:
        # Other windows and exposures, and now and then an inverted film.
        gain = rng.uniform(0.45, 1.25)
        levels = np.linspace(0, gain, 256) + (1 - gain) * rng.random()
        table = to_levels(1 - levels if rng.random() < 0.15 else levels)
        patch = np.asarray(cv2.LUT(patch, table), np.uint8)
    return patch


class Patches:
    """Draws square patches from images of any sizes.

    Args:
        images: Each (height, width), in grey levels.
        weights: How often each image is drawn, relative to the others.
    """

    def __init__(self, images: Sequence[Bytes], weights: Floats) -> None:
        self._images = images
        self._image_odds = _cumulative(weights)
        self._cell_odds = [_cell_odds(image) for image in images]

    def draw(self, size: int, rng: np.random.Generator) -> Bytes:
        """One augmented patch, (size, size). An image that is too small is mirrored outwards."""
        index = int(np.searchsorted(self._image_odds, rng.random()))
        image = self._images[index]
        height, width = image.shape
        span = round(size / rng.uniform(SMALLEST_ZOOM, 1)) if rng.random() < 0.3 else size
        span = max(size, min(span, height, width))
        cell = divmod(int(np.searchsorted(self._cell_odds[index], rng.random())), -(-width // CELL))
        top, left = (
            max(0, min(place * CELL + CELL // 2 - int(rng.integers(span)), length - span))
            for place, length in zip(cell, image.shape, strict=True)
        )
        patch = image[top : top + span, left : left + span]
        if min(patch.shape) < span:
            patch = np.pad(patch, [(0, span - length) for length in patch.shape], "symmetric")
        return _augment(patch if span == size else resize(patch, size, size, "lanczos"), rng)
