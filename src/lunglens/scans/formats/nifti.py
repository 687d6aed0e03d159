"""NIfTI volumes, read a few slices at a time."""

import gzip
import logging
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import nibabel as nib
import numpy as np
from nibabel.arrayproxy import ArrayProxy

from lunglens.errors import ScanError
from lunglens.scans.completeness import check_last_row
from lunglens.scans.formats.archives import open_file, open_stream, size_of
from lunglens.scans.formats.signatures import GZIP
from lunglens.scans.formats.units import infer_levels
from lunglens.scans.geometry import LPS_TO_RAS, PLANES, Geometry, Grid, Pose, find_pose, index_map
from lunglens.scans.limits import CHUNK_VOXELS, check_size, slices_per_chunk
from lunglens.scans.values import Levels, Plane, Stack, describe, numbered

SILENT = logging.Logger("nifti", logging.CRITICAL)
SUFFIXES = {"NRRD": ".nrrd", "MetaImage": ".mha"}
MILLIMETRES = {1: 1000, 3: 0.001}
"""In a metre and a micron, by their codes."""
MAX_HEADER_BYTES = 2**26
MAX_TRAILER = 2**20
# A volume this much coarser along one axis was acquired, or reformatted, across it.
THICK_SLICES = 1.5


def _is_zipped(path: Path) -> bool:
    with open_stream(path) as stream:
        return stream.read(len(GZIP)) == GZIP


def _slice_axis(shape: tuple[int, ...], directions: np.ndarray) -> int:
    """The axis that runs from head to feet, unless the volume is flat or thick-sliced along another."""
    if 1 in shape:
        return 2 - shape[::-1].index(1)
    spacings = np.linalg.norm(directions, axis=0)
    _, second, coarsest = np.argsort(spacings)
    if spacings[coarsest] >= THICK_SLICES * spacings[second]:
        return int(coarsest)
    return int(np.abs(directions[2] / spacings).argmax())


@dataclass(frozen=True)
class Volume:
    path: Path
    kind: str
    header: nib.Nifti1Header
    shape: tuple[int, ...]
    """Three axes, as stored."""
    axis: int
    """The one that slices are taken across."""
    pose: Pose
    backward: bool
    """Whether slices are viewed against their stored order."""

    @property
    def plane_shape(self) -> tuple[int, int]:
        rows, columns = (size for axis, size in enumerate(self.shape) if axis != self.axis)
        return rows, columns

    @property
    def grid(self) -> Grid:
        affine = self.header.get_best_affine()
        affine[:3] *= MILLIMETRES.get(int(self.header["xyzt_units"]) & 7, 1)
        return Grid(self.shape, affine, self.header)

    @property
    def geometry(self) -> Geometry:
        grid, pose = self.grid, self.pose
        across = [axis for axis in range(3) if axis != self.axis][:: -1 if pose.transposed else 1]
        axes, steps = (self.axis, *across), (-1 if self.backward else 1, pose.row_step, pose.column_step)
        (count, height, width), sizes = (
            (self.shape[axis] for axis in axes),
            np.linalg.norm(grid.affine[:3, :3], axis=0),
        )
        # A converter that knows no better leaves the origin at zero, and the axes or the sizes as they were.
        unset = not (self.header["sform_code"] or self.header["qform_code"])
        careless, unit = unset or not grid.affine[:3, 3].any(), bool((sizes == 1).all())
        unturned = np.allclose(grid.affine[:3, :3], np.diag(sizes))
        thickness, down, along = sizes[list(axes)].tolist()
        return Geometry(
            (count, height, width),
            grid,
            index_map(axes, steps, self.shape),
            spacing=None if careless and unit and not self.header["xyzt_units"] else (thickness, down, along),
            plane=PLANES[pose.view],
            orientation_known=not (unset or (careless and (unit or unturned))),
            suffix=SUFFIXES.get(self.kind, ""),
        )

    @contextmanager
    def voxels(self) -> Iterator[ArrayProxy]:
        """The scaled values, of which only the parts that are indexed get read."""
        dtype, offset = self.header.get_data_dtype(), self.header.get_data_offset()
        slope, intercept = self.header.get_slope_inter()
        length = offset + int(np.prod(self.shape)) * dtype.itemsize
        with ExitStack() as stack:
            stream: IO[bytes] = stack.enter_context(open_file(self.path))
            if _is_zipped(self.path):
                source = gzip.GzipFile(fileobj=stream)
                stream = stack.enter_context(tempfile.SpooledTemporaryFile(4 * CHUNK_VOXELS))
                # Seeking backward in gzip starts over. Its checksum is verified only at the very end.
                while block := source.read(min(2**22, length + MAX_TRAILER - stream.tell())):
                    stream.write(block)
                if source.read(1):
                    raise ScanError("it is damaged: it unpacks to more than its header says. Copy it again.")
            if stream.seek(0, 2) < length:
                raise ScanError("its voxel data is cut short. Copy or export it again.")
            yield ArrayProxy(stream, (self.shape, dtype, offset, slope or 1.0, intercept or 0.0), mmap=False)

    def levels(self, voxels: ArrayProxy) -> Levels:
        """Black and white for the whole volume, once its data is seen to reach the end of the file."""
        following = np.zeros((2, self.shape[0]), bool)
        for index in reversed(range(self.shape[2])):
            if (filled := getattr(voxels, "inter", 0) != voxels[:, :, index].T).any():
                check_last_row(filled if index == self.shape[2] - 1 else np.vstack([filled, following]))
                break
        return infer_levels(self.slices(voxels))

    def slices(self, voxels: ArrayProxy, *, backward: bool = False) -> Iterator[np.ndarray]:
        """Each slice as stored, not yet upright."""
        step, direction = slices_per_chunk(*self.plane_shape), -1 if backward else 1
        for start in range(0, self.shape[self.axis], step)[::direction]:
            chunk = np.moveaxis(
                voxels[(slice(None),) * self.axis + (slice(start, start + step),)], self.axis, 0
            )
            yield from chunk[::direction]


def placed(header: nib.Nifti1Header) -> tuple[tuple[int, ...], int, Pose, bool]:
    """A `Volume`'s shape, axis, pose and direction, once it is seen to be one and within the limits."""
    shape, dtype = (*map(int, header.get_data_shape()), 1, 1, 1), header.get_data_dtype()
    if any(size != 1 for size in shape[3:]):
        raise ScanError(f"its shape, {shape[:-3]}, holds several volumes. Save each as a file of its own.")
    if dtype.kind not in "uif":
        raise ScanError("its voxels are colours or complex numbers. Save it with one real value each.")
    directions = (LPS_TO_RAS @ header.get_best_affine())[:3, :3]
    if not np.isfinite(directions).all() or np.linalg.matrix_rank(directions) < 3:
        raise ScanError("its affine is degenerate, so the way up is unknown. Export it again.")
    axis = _slice_axis(shape[:3], directions)
    down, right = (way / np.linalg.norm(way) for way in np.delete(directions, axis, axis=1).T)
    pose = find_pose(down, right)
    assert pose is not None
    rows, columns = shape[:axis] + shape[axis + 1 : 3]
    check_size(shape[axis], rows, columns, dtype.itemsize)
    return shape[:3], axis, pose, bool(directions[:, axis] @ pose.normal < 0)


def read_nifti(path: Path) -> Volume:
    with open_stream(path) as file:
        head = (gzip.GzipFile(fileobj=file) if _is_zipped(path) else file).read(nib.Nifti2Header.sizeof_hdr)
    kind = next((k for k in (nib.Nifti1Header, nib.Nifti2Header) if k.may_contain_header(head)), None)
    if kind is None:
        raise ScanError("its NIfTI header is damaged or cut short. Export it again.")
    # Extensions are left unread: they can be of any size, and say nothing about the voxels.
    header = kind(head[: kind.sizeof_hdr], check=False)
    if header["magic"] != kind.single_magic or not 0 <= header["vox_offset"] <= MAX_HEADER_BYTES:
        raise ScanError("its header does not say where the voxels are. Save it as one .nii or .nii.gz file.")
    # The slips that the standard forgives, such as a sign of 0 and voxels said to begin inside the header.
    header["vox_offset"] = max(header["vox_offset"], kind.single_vox_offset)
    header.check_fix(logger=SILENT, error_level=sys.maxsize)
    return Volume(path, "NIfTI", header, *placed(header))


def open_volume(volume: Volume) -> Stack:
    def planes() -> Iterator[Plane]:
        with volume.voxels() as voxels:
            levels = volume.levels(voxels)
            for values in volume.slices(voxels, backward=volume.backward):
                yield Plane(volume.pose.upright(values), levels)

    count, height, width = (geometry := volume.geometry).shape
    mode, size = volume.header.get_data_dtype().name, size_of(volume.path)
    # Numbered as stored, which is how a viewer counts them.
    names = numbered(volume.path.name, count)[:: -1 if volume.backward else 1]
    return Stack(names, planes(), geometry, describe(width, height, volume.kind, mode, size, count))
