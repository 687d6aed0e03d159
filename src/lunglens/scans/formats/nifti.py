"""NIfTI volumes, read a few slices at a time."""

import gzip
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import IO

import nibabel as nib
import numpy as np
from nibabel.arrayproxy import ArrayProxy

from lunglens.errors import ScanError
from lunglens.scans.formats.signatures import GZIP
from lunglens.scans.limits import CHUNK_VOXELS, check_size, slices_per_chunk
from lunglens.scans.orientation import Pose, find_pose
from lunglens.scans.values import Plane, Stack, describe, infer_levels, numbered

RAS_TO_LPS = np.diag([-1.0, -1.0, 1.0])
MAX_HEADER_BYTES = 2**26
# A volume this much coarser along one axis was acquired, or reformatted, across it.
THICK_SLICES = 1.5


def open_bytes(path: Path) -> IO[bytes]:
    with path.open("rb") as stream:
        zipped = stream.read(len(GZIP)) == GZIP
    return gzip.open(path) if zipped else path.open("rb")  # type: ignore[return-value]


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

    @contextmanager
    def voxels(self) -> Iterator[ArrayProxy]:
        """The scaled values, of which only the parts that are indexed get read."""
        dtype, offset = self.header.get_data_dtype(), self.header.get_data_offset()
        slope, intercept = self.header.get_slope_inter()
        length = offset + int(np.prod(self.shape)) * dtype.itemsize
        with open_bytes(self.path) as source, tempfile.SpooledTemporaryFile(4 * CHUNK_VOXELS) as unpacked:
            stream = source
            if isinstance(source, gzip.GzipFile):
                # Seeking backward in gzip starts over. The byte past the end makes it verify its checksum.
                while block := source.read(min(2**22, length + 1 - unpacked.tell())):
                    unpacked.write(block)
                stream = unpacked
            if stream.seek(0, 2) < length:
                raise ScanError("its voxel data is cut short. Copy or export it again.")
            yield ArrayProxy(stream, (self.shape, dtype, offset, slope or 1.0, intercept or 0.0), mmap=False)

    def slices(self, voxels: ArrayProxy, *, backward: bool = False) -> Iterator[np.ndarray]:
        """Each slice as stored, not yet upright."""
        step, direction = slices_per_chunk(*self.plane_shape), -1 if backward else 1
        for start in range(0, self.shape[self.axis], step)[::direction]:
            chunk = np.moveaxis(
                voxels[(slice(None),) * self.axis + (slice(start, start + step),)], self.axis, 0
            )
            yield from chunk[::direction]


def read_volume(path: Path) -> Volume:
    with open_bytes(path) as stream:
        head = stream.read(nib.Nifti2Header.sizeof_hdr)
    kind = next((k for k in (nib.Nifti1Header, nib.Nifti2Header) if k.may_contain_header(head)), None)
    if kind is None:
        raise ScanError("its NIfTI header is damaged or cut short. Export it again.")
    # Extensions are left unread: they can be of any size, and say nothing about the voxels.
    header = kind.from_fileobj(BytesIO(head[: kind.sizeof_hdr]), check=False)
    shape, dtype = (*map(int, header.get_data_shape()), 1, 1, 1), header.get_data_dtype()
    if any(size != 1 for size in shape[3:]):
        raise ScanError(f"its shape, {shape[:-3]}, holds several volumes. Save each as a file of its own.")
    if dtype.kind not in "uif":
        raise ScanError("its voxels are colours or complex numbers. Save it with one real value each.")
    if not kind.single_vox_offset <= header["vox_offset"] <= MAX_HEADER_BYTES:
        raise ScanError("its header does not say where the voxels are. Save it as one .nii or .nii.gz file.")
    directions = RAS_TO_LPS @ header.get_best_affine()[:3, :3]
    if not np.isfinite(directions).all() or np.linalg.matrix_rank(directions) < 3:
        raise ScanError("its affine is degenerate, so the way up is unknown. Export it again.")
    axis = _slice_axis(shape[:3], directions)
    down, right = (way / np.linalg.norm(way) for way in np.delete(directions, axis, axis=1).T)
    pose = find_pose(down, right)
    assert pose is not None
    volume = Volume(path, header, shape[:3], axis, pose, bool(directions[:, axis] @ pose.normal < 0))
    check_size(shape[axis], *volume.plane_shape, dtype.itemsize)
    return volume


def open_nifti(path: Path) -> Stack:
    volume = read_volume(path)

    def planes() -> Iterator[Plane]:
        with volume.voxels() as voxels:
            levels = infer_levels(volume.slices(voxels))
            for values in volume.slices(voxels, backward=volume.backward):
                yield Plane(volume.pose.upright(values), levels)

    count = volume.shape[volume.axis]
    height, width = volume.plane_shape[:: -1 if volume.pose.transposed else 1]
    mode = volume.header.get_data_dtype().name
    # Numbered as stored, which is how a viewer counts them.
    names = numbered(path.name, count)[:: -1 if volume.backward else 1]
    return Stack(names, planes(), describe(width, height, "NIfTI", mode, path.stat().st_size, count))
