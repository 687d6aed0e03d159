"""Writing NIfTI piece by piece, and any volume with its slices enlarged, in the same space as its source."""

import gzip
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import nibabel as nib
import numpy as np
from nibabel.arrayproxy import ArrayProxy

from lunglens.scans.enlarging import Enlarger, enlarge_in_range, first_centre, to_type
from lunglens.scans.formats.itk import write_itk
from lunglens.scans.formats.nifti import SUFFIXES, Volume
from lunglens.scans.limits import slices_per_chunk
from lunglens.scans.values import Plane


def _enlarged_header(volume: Volume, scale: int) -> nib.Nifti1Header:
    source, header = volume.header, volume.header.copy()
    factors = [1 if axis == volume.axis else scale for axis in range(3)]
    to_source = nib.affines.from_matvec(np.diag(1 / np.array(factors)), list(map(first_centre, factors)))
    header.set_data_shape(
        [size * k for size, k in zip(source.get_data_shape(), [*factors, 1, 1, 1, 1], strict=False)]
    )
    header["pixdim"] = source["pixdim"] / [1, *factors, 1, 1, 1, 1]
    # Programs differ on which of the two they believe.
    if source["sform_code"]:
        header.set_sform(source.get_sform() @ to_source, int(source["sform_code"]))
    if source["qform_code"]:
        header.set_qform(source.get_qform() @ to_source, int(source["qform_code"]))
    return header


def _enlarged_slices(volume: Volume, enlarger: Enlarger) -> Iterator[np.ndarray]:
    slope, intercept = volume.header.get_slope_inter()
    with volume.voxels() as voxels:
        levels = volume.levels(voxels)
        for values in volume.slices(voxels):
            stored = (enlarge_in_range(Plane(values, levels), enlarger) - (intercept or 0)) / (slope or 1)
            yield to_type(stored, volume.header.get_data_dtype())


def _in_file_order(volume: Volume, enlarger: Enlarger, folder: Path) -> Iterator[np.ndarray]:
    """The enlarged volume in pieces along its last axis."""
    slices = _enlarged_slices(volume, enlarger)
    if volume.axis == 2:
        yield from slices
        return
    # Each slice then runs through the whole file, so they are gathered on disk and read back crosswise.
    (rows, columns), count = (side * enlarger.scale for side in volume.plane_shape), volume.shape[volume.axis]
    with tempfile.TemporaryFile(dir=folder) as spool:
        spool.writelines(values.tobytes("F") for values in slices)
        gathered = ArrayProxy(spool, ((rows, columns, count), volume.header.get_data_dtype()), mmap=False)
        step = slices_per_chunk(rows, count)
        for start in range(0, columns, step):
            yield np.moveaxis(gathered[:, start : start + step], 2, volume.axis)


def write_nifti(
    pieces: Iterable[np.ndarray], header: nib.Nifti1Header, target: Path, *, zipped: bool
) -> None:
    """From pieces along the last axis, so that the volume is never held whole."""
    header.set_data_offset(header.single_vox_offset)
    with target.open("wb") as file, gzip.GzipFile("", "wb", 1, file, mtime=0) if zipped else file as stream:
        header.write_to(stream)
        for piece in pieces:
            stream.write(piece.astype(header.get_data_dtype(), copy=False).tobytes("F"))


def write_volume(volume: Volume, target: Path, enlarger: Enlarger) -> None:
    header, pieces = _enlarged_header(volume, enlarger.scale), _in_file_order(volume, enlarger, target.parent)
    if volume.kind in SUFFIXES:
        write_itk(pieces, header, SUFFIXES[volume.kind], target, packed=False)
        return
    write_nifti(pieces, header, target, zipped=volume.path.name.lower().endswith(".gz"))
