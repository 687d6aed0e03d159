"""Ground-glass patches painted into CT slices: a sign of disease that no source's habits can imitate."""

import cv2
import numpy as np

from lunglens.arrays import Bytes, Flags, Floats
from lunglens.scans.preprocessing import to_levels, to_unit

SMALLEST_LUNG = 0.02
SMALLEST_LUNGS = 0.08
"""As shares of the picture."""
RIM = 0.06
RADII = (0.03, 0.09)
"""As shares of its side."""
MOST_PATCHES = 6
DENSITIES = (0.25, 0.65)
"""Of the way from the lung's grey to that of tissue."""


def _lungs(image: Bytes) -> tuple[Flags, float]:
    """Large dark regions that reach well into the middle, and the grey of the tissue around them."""
    side = len(image)
    middle = (slice(side // 4, -side // 4), slice(side // 5, -side // 5))
    threshold, _ = cv2.threshold(np.ascontiguousarray(image[middle]), 0, 1, cv2.THRESH_OTSU)
    air = cv2.GaussianBlur(image, (0, 0), 1) < threshold
    count, regions = cv2.connectedComponents(air.view(np.uint8), connectivity=4)
    areas, central = (np.bincount(part.ravel(), minlength=count) for part in (regions, regions[middle]))
    lungs = air & ((areas > SMALLEST_LUNG * image.size) & (4 * central > areas))[regions.astype(int)]
    # Closing takes in the vessels.
    closed = cv2.morphologyEx(lungs.view(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    return closed > 0, float(np.median(image[~air])) / 255


def plant_opacities(image: Bytes, rng: np.random.Generator) -> Bytes | None:
    """A square slice with ragged, hazy patches, mostly at the back and sides. None if it has no lung."""
    (lungs, tissue), side = _lungs(image), len(image)
    depth = cv2.distanceTransform(lungs.view(np.uint8), cv2.DIST_L2, 3)
    sites = np.argwhere((depth > 1) & (depth < RIM * side)) / side
    if lungs.mean() < SMALLEST_LUNGS or not len(sites):
        return None

    def texture(cells: int) -> Floats:
        coarse = rng.standard_normal((cells, cells), np.float32)
        return np.asarray(cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)

    odds = ((np.abs(sites[:, 1] - 0.5) + 0.02) * (sites[:, 0] + 0.01)) ** 1.5
    down, across = np.mgrid[:side, :side] / side
    patches = [
        np.exp(-((down - row) ** 2 + (across - column) ** 2) / 2 / rng.uniform(*RADII) ** 2)
        for row, column in rng.choice(sites, rng.integers(MOST_PATCHES) + 1, p=odds / odds.sum())
    ]
    ragged = np.max(patches, axis=0) * (1 + 0.25 * texture(14) + 0.15 * texture(36))
    shape = np.clip((ragged - 0.35) / rng.uniform(0.15, 0.5), 0, 1)
    grain = np.clip(1 + 0.2 * texture(30) + rng.uniform(0.05, 0.22) * texture(90), 0, 2)
    within = cv2.GaussianBlur(cv2.dilate(lungs.astype(np.float32), np.ones((3, 3), np.uint8)), (0, 0), 1)
    density, pixels = np.minimum(shape * grain * rng.uniform(*DENSITIES), 0.95), to_unit(image)
    return to_levels(pixels + density * within * np.maximum(tissue - pixels, 0))
