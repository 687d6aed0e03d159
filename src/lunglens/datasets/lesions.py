"""Synthetic lesions, for phantoms, for training and for checking that an enhancer keeps them."""

from collections.abc import Sequence

import cv2
import numpy as np

from lunglens.arrays import Bytes, Flags, Floats
from lunglens.scans.preprocessing import to_levels, to_unit

# Lengths are in pixels, and contrasts are shares of the grey scale.
SITE = 48
"""The side of the square in which `nodule` and `ground_glass` draw."""
NODULE_DIAMETER, NODULE_CONTRAST = (5, 12), (0.08, 0.16)
GLASS_DIAMETER, GLASS_CONTRAST = (18, 30), (0.04, 0.08)
BLOB_RADIUS, BLOB_CONTRAST = (2, 14), (0.05, 0.2)

SMALLEST_LUNG, SMALLEST_LUNGS = 0.02, 0.08
"""As shares of the picture."""
RIM, RADII = 0.06, (0.03, 0.09)
"""As shares of its side."""
MOST_PATCHES = 6
DENSITIES = (0.25, 0.65)
"""Of the way from the lung's grey to that of tissue."""


def texture(rng: np.random.Generator, side: int, cells: int) -> Floats:
    """Smooth noise of about unit spread, with `cells` bumps across. Shape (side, side)."""
    coarse = rng.standard_normal((cells, cells), np.float32)
    return np.asarray(cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC), np.float32)


def soft_edge(depth: Floats, width: float) -> Floats:
    """1 inside a shape and 0 outside, given each pixel's depth below its outline."""
    return np.clip(0.5 + depth / width, 0, 1)


def paint(image: Bytes, lesion: Floats) -> Bytes:
    """A copy, brightened by `lesion`."""
    return to_levels(to_unit(image) + lesion)


def disc(diameter: float, softness: float, centre: Sequence[float] | Floats = (0, 0)) -> Floats:
    rows, columns = np.mgrid[:SITE, :SITE] - (SITE - 1) / 2
    depth = diameter / 2 - np.hypot(rows - centre[0], columns - centre[1])
    return soft_edge(depth, softness).astype(np.float32)


def nodule(rng: np.random.Generator) -> Floats:
    return rng.uniform(*NODULE_CONTRAST) * disc(rng.uniform(*NODULE_DIAMETER), 1.5, rng.uniform(-4, 4, 2))


def ground_glass(rng: np.random.Generator) -> Floats:
    mottle = cv2.GaussianBlur(rng.standard_normal((SITE, SITE), np.float32), (0, 0), 3)
    patch = disc(rng.uniform(*GLASS_DIAMETER), 8, rng.uniform(-4, 4, 2))
    return rng.uniform(*GLASS_CONTRAST) * patch * np.clip(1 + 0.2 * mottle / mottle.std(), 0.5, 1.5)


def add_opacities(patch: Bytes, count: int, rng: np.random.Generator) -> Bytes:
    """A copy with faint, bright blobs of many sizes and shapes.

    Lesions are rare, so a network that never meets one learns to smooth them away as noise.
    These differ on purpose from `nodule` and `ground_glass`, on which it is then tested.
    """
    patch = patch.copy()
    for _ in range(count):
        radius = np.exp(rng.uniform(*np.log(BLOB_RADIUS)))
        centre = rng.uniform(0, patch.shape)
        site = tuple(slice(max(0, int(at - 3 * radius)), int(at + 3 * radius) + 1) for at in centre)
        down, across = (np.arange(len(patch))[span] - at for span, at in zip(site, centre, strict=True))
        offsets = (down[:, None] + 1j * across) * np.exp(1j * rng.uniform(0, np.pi)) / radius
        stretch = rng.uniform(1, 1.3)
        squared = (offsets.real * stretch) ** 2 + (offsets.imag / stretch) ** 2
        # From a Gaussian to nearly a disc, at half its height at the radius.
        blob = 0.5 ** (squared ** rng.uniform(1, 3))
        contrast = rng.uniform(*BLOB_CONTRAST) * min(1, 6 / radius)
        patch[site] = paint(patch[site], contrast * blob)
    return patch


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
    odds = ((np.abs(sites[:, 1] - 0.5) + 0.02) * (sites[:, 0] + 0.01)) ** 1.5
    down, across = np.mgrid[:side, :side] / side
    patches = [
        np.exp(-((down - row) ** 2 + (across - column) ** 2) / 2 / rng.uniform(*RADII) ** 2)
        for row, column in rng.choice(sites, rng.integers(MOST_PATCHES) + 1, p=odds / odds.sum())
    ]
    ragged = np.max(patches, axis=0) * (1 + 0.25 * texture(rng, side, 14) + 0.15 * texture(rng, side, 36))
    shape = np.clip((ragged - 0.35) / rng.uniform(0.15, 0.5), 0, 1)
    grain = np.clip(1 + 0.2 * texture(rng, side, 30) + rng.uniform(0.05, 0.22) * texture(rng, side, 90), 0, 2)
    within = cv2.GaussianBlur(cv2.dilate(lungs.astype(np.float32), np.ones((3, 3), np.uint8)), (0, 0), 1)
    density = np.minimum(shape * grain * rng.uniform(*DENSITIES), 0.95)
    return paint(image, density * within * np.maximum(tissue - to_unit(image), 0))
