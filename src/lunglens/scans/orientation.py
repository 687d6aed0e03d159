"""The way up, and the order, in which slices are viewed.

Directions are in DICOM's patient axes: x to the patient's left, y to the back, z to the head.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

LEFT, BACK, FEET = np.array([1.0, 0, 0]), np.array([0, 1.0, 0]), np.array([0, 0, -1.0])


class View(NamedTuple):
    """Where slices advance to, and where the picture's bottom and right edge lie."""

    onward: np.ndarray
    down: np.ndarray
    right: np.ndarray


SAGITTAL, CORONAL, AXIAL = range(3)
VIEWS = (View(LEFT, FEET, BACK), View(BACK, FEET, LEFT), View(FEET, BACK, LEFT))


class Pose(NamedTuple):
    """How a stored slice lies, and so what turns it upright."""

    view: int
    normal: np.ndarray
    """Across the slice, pointing onward."""
    transposed: bool
    row_step: int
    column_step: int

    def upright(self, values: np.ndarray) -> np.ndarray:
        return (values.T if self.transposed else values)[:: self.row_step, :: self.column_step]


def find_pose(down: Sequence[float], right: Sequence[float]) -> Pose | None:
    """The pose of a slice whose row and column numbers grow along these. None if they span no plane."""
    rows, columns = np.array(down), np.array(right)
    normal = np.cross(rows, columns)
    if not np.isfinite(normal).all() or not normal.any():
        return None
    nearest = int(np.abs(normal).argmax())
    view = VIEWS[nearest]
    transposed = bool(abs(rows @ view.right) > abs(columns @ view.right))
    if transposed:
        rows, columns = columns, rows
    normal *= np.sign(normal @ view.onward) / np.linalg.norm(normal)
    row_step, column_step = (1 if along >= 0 else -1 for along in (rows @ view.down, columns @ view.right))
    return Pose(nearest, normal, transposed, row_step, column_step)
