"""Which slices of a CT volume show lung."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from lunglens.scans.values import AIR

GRID = 128
TISSUE = -300
# Air around the patient is emptier than this, and lung is denser.
LUNG_FLOOR = -950
MIN_SHARE_OF_BODY = 0.05
EDGE_SHARE_OF_PEAK = 0.05
RUN_SHARE_OF_PEAK = 0.3


class Areas(NamedTuple):
    """In pixels of a coarse grid. The body includes the lung."""

    lung: int
    body: int


def measure_areas(hounsfield: np.ndarray) -> Areas:
    """Lung is air inside the body, or a region of lung density that the picture's edge cuts open."""
    step = max(1, min(hounsfield.shape) // (2 * GRID))
    values = np.fmax(hounsfield[::step, ::step], AIR, dtype=np.float32)
    if min(values.shape) >= 2 * GRID:
        values = cv2.resize(values, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    tissue = (values > TISSUE).astype(np.uint8)
    if min(values.shape) >= GRID:
        # The table's thin shell encloses air too.
        tissue = cv2.morphologyEx(tissue, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    count, regions = cv2.connectedComponents(1 - tissue, connectivity=4)
    sizes = np.bincount(regions.ravel(), minlength=count)
    is_lung = 2 * np.bincount(regions[values > LUNG_FLOOR], minlength=count) > sizes
    enclosed = np.ones(count, bool)
    enclosed[np.concatenate([regions[0], regions[-1], regions[:, 0], regions[:, -1]])] = False
    lung = int(sizes[1:][(is_lung | enclosed)[1:]].sum()) if sizes[0] else 0
    return Areas(lung, lung + int(sizes[0]))


def lung_positions(areas: Sequence[Areas]) -> list[int]:
    """The slices from apex to base, or none if the volume shows no lung.

    Gas in the bowel and sinuses is left out, because it makes runs of slices that never hold much air.
    """
    lung, body = np.array(areas).T
    peak = lung.max()
    if peak == 0 or peak < MIN_SHARE_OF_BODY * body[lung.argmax()]:
        return []
    candidates = np.flatnonzero(lung >= EDGE_SHARE_OF_PEAK * peak)
    runs = np.split(candidates, np.flatnonzero(np.diff(candidates) > 1) + 1)
    return [int(at) for run in runs if lung[run].max() >= RUN_SHARE_OF_PEAK * peak for at in run]
