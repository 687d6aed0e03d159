"""How closely a found mask matches a drawn one. Both are shaped (slices, height, width)."""

from collections.abc import Sequence

import cv2
import numpy as np

from lunglens.arrays import Flags, Floats

MOST_QUERIES = 20_000
"""Surface points of one mask whose distance to the other is measured, evenly spread."""
CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))


def dice(found: Flags, drawn: Flags) -> float:
    """1 where both are empty."""
    either = np.count_nonzero(found) + np.count_nonzero(drawn)
    return 2 * np.count_nonzero(found & drawn) / either if either else 1.0


def _surface(mask: Flags) -> Floats:
    """Where the voxels lie that have a face on the outside, other than at the scan's two ends."""
    points = []
    for position in np.flatnonzero(mask.any(axis=(1, 2))):
        plane = np.ascontiguousarray(mask[position])
        inner = cv2.erode(plane.view(np.uint8), CROSS, borderValue=0) > 0
        edge = np.argwhere(plane & ~(inner & mask[max(position - 1, 0) : position + 2].all(axis=0)))
        points.append(np.column_stack([np.full(len(edge), position), edge]))
    return np.concatenate(points).astype(float)


def surface_distances(found: Flags, drawn: Flags, spacing: Sequence[float]) -> tuple[float, float] | None:
    """The mean and 95th percentile of the distances between the surfaces, both ways. None if one is empty."""
    from scipy.spatial import KDTree

    if not (found.any() and drawn.any()):
        return None
    first, second = (_surface(mask) * spacing for mask in (found, drawn))
    step = -(-max(len(first), len(second)) // MOST_QUERIES)
    distances = np.concatenate(
        [
            KDTree(to, balanced_tree=False).query(of[::step])[0]
            for of, to in ((first, second), (second, first))
        ]
    )
    return float(distances.mean()), float(np.quantile(distances, 0.95))
