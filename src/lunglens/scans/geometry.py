"""Where a scan's voxels lie in the patient, and what its header says that it shows.

Directions are in DICOM's patient axes: x to the patient's left, y to the back, z to the head.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from lunglens.arrays import Floats

PLANES = ("sagittal", "coronal", "axial")
LPS_TO_RAS = np.diag([-1.0, -1, 1, 1])
REVERSED_AXES = np.eye(4)[[2, 1, 0, 3]]
LEFT, BACK, FEET = np.array([1.0, 0, 0]), np.array([0, 1.0, 0]), np.array([0, 0, -1.0])


class View(NamedTuple):
    """Where slices advance to, and where the picture's bottom and right edge lie."""

    onward: np.ndarray
    down: np.ndarray
    right: np.ndarray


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


def index_map(axes: tuple[int, ...], steps: tuple[int, ...], shape: tuple[int, ...]) -> Floats:
    """From upright indices to stored ones. Upright axis k runs along stored `axes[k]`, by `steps[k]`."""
    matrix = np.diag([0.0, 0, 0, 1])
    for upright, (axis, step) in enumerate(zip(axes, steps, strict=True)):
        matrix[axis, upright], matrix[axis, 3] = step, 0 if step > 0 else shape[axis] - 1
    return matrix


@dataclass(frozen=True, eq=False)
class Grid:
    """Voxels in the order in which a file stores them."""

    shape: tuple[int, ...]
    affine: Floats
    """From their indices to millimetres towards the patient's right, front and head, as in NIfTI."""
    header: Any = None
    """The file's own, if it is NIfTI, or the same made from NRRD or MetaImage."""


@dataclass(frozen=True, eq=False)
class Geometry:
    shape: tuple[int, int, int]
    """Slices, height and width, upright."""
    grid: Grid | None = None
    """None for pictures, which have no place in the patient."""
    to_grid: Floats = field(default_factory=lambda: REVERSED_AXES)
    """From upright indices to those of `grid`."""
    pose: Pose | None = None
    """What turned a DICOM frame upright."""
    spacing: tuple[float, float, float] | None = None
    """In mm, in the order of `shape`."""
    thicknesses: Floats | None = None
    """The mm that each slice stands for, where they differ."""
    plane: str = "axial"
    orientation_known: bool = False
    same_position: bool = False
    hounsfield: bool = False
    modality: str = ""
    body_part: str = ""
    view_position: str = ""
    intent: str = ""
    suffix: str = ""
    """Of its masks, where they are neither NIfTI nor PNG."""

    @property
    def affine(self) -> Floats | None:
        """From upright indices (slice, row, column) to RAS millimetres."""
        return None if self.grid is None else self.grid.affine @ self.to_grid

    @property
    def voxel_ml(self) -> Floats | None:
        """The volume of one voxel in each slice. Shape (slices,)."""
        if self.spacing is None:
            return None
        thickness, down, across = self.spacing
        each = np.full(self.shape[0], thickness) if self.thicknesses is None else self.thicknesses
        return each * down * across / 1000

    def as_stored(self, plane: np.ndarray) -> np.ndarray:
        """An upright slice as its DICOM frame lies."""
        if (pose := self.pose) is None:
            return plane
        plane = plane[:: pose.row_step, :: pose.column_step]
        return plane.T if pose.transposed else plane
