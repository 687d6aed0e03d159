"""Which slices of a CT volume show lung."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from lunglens.scans.values import AIR

GRID = 128
TISSUE = -300
# Air around the patient and in the bowel is emptier than this, and lung is denser.
LUNG_FLOOR = -950
BOWEL_SHARE_OF_BODY = 0.1
MIN_SHARE_OF_BODY = 0.05
EDGE_SHARE_OF_PEAK = 0.05
RUN_SHARE_OF_PEAK = 0.3


class Areas(NamedTuple):
    """In pixels of a coarse grid. The body includes the lung."""

    lung: int
    body: int


def measure_areas(hounsfield: np.ndarray) -> Areas:
    """Lung is any region of its density, and air inside the body if there is more than a bowel holds."""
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
    # A region's rim is blurred into tissue, which would make any gas look dense.
    inner = cv2.dilate(tissue, np.ones((3, 3), np.uint8)) == 0
    dense = np.bincount(regions[inner & (values > LUNG_FLOOR)], minlength=count)
    is_lung = 2 * dense > np.bincount(regions[inner], minlength=count)
    gas = ~is_lung
    gas[np.concatenate([[0], regions[0], regions[-1], regions[:, 0], regions[:, -1]])] = False
    if sizes[gas].sum() > BOWEL_SHARE_OF_BODY * sizes[0]:
        is_lung |= gas
    lung = int(sizes[is_lung].sum()) if sizes[0] else 0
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
