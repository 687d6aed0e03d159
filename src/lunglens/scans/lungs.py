"""Which slices of a CT volume show lung."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from lunglens.scans.values import AIR, TISSUE

GRID = 128
NEIGHBOURS = np.ones((3, 3), np.uint8)
# Air around the patient and in the bowel is emptier than this, and lung is denser.
LUNG_FLOOR = -950
BOWEL_SHARE_OF_BODY = 0.1
MIN_SHARE_OF_BODY = 0.05
EDGE_SHARE_OF_PEAK = 0.05
RUN_SHARE_OF_PEAK = 0.3
CUT_SHARE_OF_PEAK = 0.5


class Areas(NamedTuple):
    """In pixels of a coarse grid. The body includes the lung."""

    lung: int
    body: int
    outlined: int
    """The lung within the body's convex outline, which leaves out blankets and the table's foam."""


def _coarse(hounsfield: np.ndarray) -> np.ndarray:
    """From one to two times `GRID` pixels a side, with less noise and with padding as air."""
    step = max(1, min(hounsfield.shape) // (2 * GRID))
    values = np.fmax(hounsfield[::step, ::step], AIR, dtype=np.float32)
    if min(values.shape) < 2 * GRID:
        return values
    return cv2.resize(values, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def measure_areas(hounsfield: np.ndarray) -> Areas:
    """Lung is any region of its density in the body, and air there too if a bowel could not hold so much."""
    values = _coarse(hounsfield)
    tissue: np.ndarray = (values > TISSUE).astype(np.uint8)
    # The table encloses air and foam. Its thin shell is taken away, and a thick one is not the largest piece.
    if min(values.shape) >= GRID:
        tissue = cv2.morphologyEx(tissue, cv2.MORPH_OPEN, NEIGHBOURS)
    if not tissue.any():
        return Areas(0, 0, 0)
    _, pieces = cv2.connectedComponents(tissue)
    body = (pieces == 1 + np.bincount(pieces.ravel())[1:].argmax()).astype(np.uint8)
    count, regions = cv2.connectedComponents(1 - tissue, connectivity=4)

    def area_of_each(where: np.ndarray) -> np.ndarray:
        return np.bincount(regions[where], minlength=count)

    sizes = area_of_each(tissue == 0) * (area_of_each(cv2.dilate(body, NEIGHBOURS) > 0) > 0)
    # A region's rim is blurred into tissue, which would make any gas look dense.
    inner = cv2.dilate(tissue, NEIGHBOURS) == 0
    is_lung = 2 * area_of_each(inner & (values > LUNG_FLOOR)) > area_of_each(inner)
    enclosed_gas = ~is_lung
    enclosed_gas[np.concatenate([regions[0], regions[-1], regions[:, 0], regions[:, -1]])] = False
    solid = np.count_nonzero(body)
    if sizes[enclosed_gas].sum() > BOWEL_SHARE_OF_BODY * solid:
        is_lung |= enclosed_gas
    lung = int(sizes[is_lung].sum())
    outline = cv2.convexHull(
        np.concatenate(cv2.findContours(body, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])
    )
    inside = area_of_each(cv2.fillConvexPoly(np.zeros_like(body), outline, 1) > 0)
    return Areas(lung, lung + int(solid), int(sizes[is_lung & (2 * inside > sizes)].sum()))


def lung_positions(areas: Sequence[Areas]) -> list[int]:
    """The slices from apex to base, or none if the volume shows no lung.

    Gas in the bowel and sinuses is left out, because it makes runs of slices that never hold much air.
    """
    lung, body, _ = np.array(areas).T
    peak = lung.max()
    if peak == 0 or peak < MIN_SHARE_OF_BODY * body[lung.argmax()]:
        return []
    candidates = np.flatnonzero(lung >= EDGE_SHARE_OF_PEAK * peak)
    runs = np.split(candidates, np.flatnonzero(np.diff(candidates) > 1) + 1)
    return [int(at) for run in runs if lung[run].max() >= RUN_SHARE_OF_PEAK * peak for at in run]


def find_cut(areas: Sequence[Areas]) -> str | None:
    """A clause if the slices taper to one end of the lungs, but stop where the other is still wide."""
    lung = np.array([each.outlined for each in areas])
    first, last = lung[[0, -1]] / max(lung.max(), 1)
    if min(first, last) < RUN_SHARE_OF_PEAK and max(first, last) >= CUT_SHARE_OF_PEAK:
        end = "first" if first > last else "last"
        return f"it holds only part of the lungs: its {end} slice cuts through them"
    return None
