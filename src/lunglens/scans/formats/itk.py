"""NRRD and MetaImage. SimpleITK runs in a spare process, since it prints, and can crash on a damaged file."""

import shutil
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nibabel as nib
import numpy as np

from lunglens.arrays import Floats
from lunglens.errors import ScanError
from lunglens.scans.formats.archives import is_file, is_packed, open_stream
from lunglens.scans.formats.isolation import isolated
from lunglens.scans.formats.itk_headers import Storage, find_storage
from lunglens.scans.formats.nifti import MAX_TRAILER, Volume, placed
from lunglens.scans.geometry import LPS_TO_RAS
from lunglens.scans.limits import check_size

READERS = {"NRRD": "NrrdImageIO", "MetaImage": "MetaImageIO"}
BLOCK_BYTES = 2**16


@dataclass(frozen=True)
class ItkVolume(Volume):
    """Its header is the one that it would have as NIfTI, so that both are sliced and placed alike."""

    values: np.ndarray

    @contextmanager
    def voxels(self) -> Iterator[Any]:
        yield self.values


def _check_stream(storage: Storage, length: int) -> None:
    """ITK does not verify the checksum, and gives damaged data as voxels."""
    unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
    with open_stream(storage.file) as stream:
        stream.seek(storage.start)
        while not unpacker.eof and length > -MAX_TRAILER and (block := stream.read(BLOCK_BYTES)):
            length -= len(unpacker.decompress(block))
    if not unpacker.eof:
        raise ScanError("its compressed data is damaged or cut short. Copy or export it again.")


def _read(path: Path, kind: str) -> tuple[np.ndarray, Floats]:
    """The voxels, shaped (x, y) or (x, y, z), and their RAS affine."""
    import SimpleITK as sitk

    reader = sitk.ImageFileReader()
    reader.SetImageIO(READERS[kind])
    reader.SetFileName(str(path))
    try:
        reader.ReadImageInformation()
        width, height, slices, *others = [*map(int, reader.GetSize()), 1, 1]
        if max(others, default=1) > 1 or reader.GetNumberOfComponents() > 1:
            raise ScanError("it holds several volumes, or colours. Save it with one real value a voxel.")
        check_size(slices, height, width, sitk.Image(1, 1, reader.GetPixelID()).GetSizeOfPixelComponent())
        image = reader.Execute()
    except RuntimeError:
        # Its message is a page of paths in ITK's source.
        raise ScanError(f"its {kind} header or data is damaged or cut short. Export it again.") from None
    while image.GetDimension() > 3:
        image = image[..., 0]
    axes, affine = image.GetDimension(), np.eye(4)
    affine[:axes, :axes] = np.reshape(image.GetDirection(), (axes, axes)) * image.GetSpacing()
    affine[:axes, 3] = image.GetOrigin()
    return sitk.GetArrayFromImage(image).T, LPS_TO_RAS @ affine


def read_itk(path: Path, kind: str) -> ItkVolume:
    storage = find_storage(path)
    if not is_file(storage.file):
        raise ScanError(f"its data file, {storage.file.name}, is missing. Put it beside the header.")
    # ITK reads only files that have a name.
    with tempfile.TemporaryDirectory() if is_packed(path) else nullcontext() as private:
        for file in {path, storage.file} if private else ():
            with open_stream(file) as member, Path(str(private), file.name).open("xb") as copy:
                shutil.copyfileobj(member, copy)
        values, affine = isolated(_read, Path(private, path.name) if private else path.absolute(), kind)
    if storage.compressed:
        _check_stream(storage, values.nbytes)
    header = nib.Nifti2Header()
    header.set_data_shape(values.shape)
    header.set_data_dtype(values.dtype)
    header.set_sform(affine, "scanner")
    return ItkVolume(path, kind, header, *placed(header), np.atleast_3d(values))


def _write(
    raw: Path, shape: tuple[int, ...], dtype: np.dtype, affine: Floats, target: Path, packed: bool
) -> None:
    import SimpleITK as sitk

    image = sitk.GetImageFromArray(np.memmap(raw, dtype, "r", shape=shape[::-1]), isVector=False)
    lps, axes = LPS_TO_RAS @ affine, len(shape)
    spacing = np.linalg.norm(lps[:axes, :axes], axis=0)
    image.SetSpacing(spacing.tolist())
    image.SetDirection((lps[:axes, :axes] / spacing).ravel().tolist())
    image.SetOrigin(lps[:axes, 3].tolist())
    sitk.WriteImage(image, str(target), packed)


def write_itk(
    pieces: Iterable[np.ndarray], header: nib.Nifti1Header, suffix: str, target: Path, *, packed: bool
) -> None:
    """Header and voxels in one file, of the format of `suffix`. `pieces` follow along the last axis."""
    dtype = header.get_data_dtype()
    with tempfile.TemporaryDirectory(dir=target.parent) as private:
        raw, whole = Path(private, "voxels").absolute(), Path(private, f"whole{suffix}").absolute()
        with raw.open("wb") as stream:
            stream.writelines(piece.astype(dtype, copy=False).tobytes("F") for piece in pieces)
        isolated(_write, raw, header.get_data_shape(), dtype, header.get_sform(), whole, packed)
        whole.replace(target)
