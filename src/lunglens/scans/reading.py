"""Any scan to pixels."""

from collections.abc import Iterator
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from lunglens.errors import ScanError, UsageError
from lunglens.files import ARCHIVE_SUFFIX
from lunglens.scans.failures import blaming
from lunglens.scans.finding import holds_scans, survey
from lunglens.scans.formats.archives import entries, exists, is_file, is_folder, size_of
from lunglens.scans.formats.in_memory import open_array, open_image, open_read
from lunglens.scans.formats.itk_headers import data_files
from lunglens.scans.formats.npy import open_npy
from lunglens.scans.formats.pictures import open_picture
from lunglens.scans.formats.signatures import VOLUMES, sniff
from lunglens.scans.scan import Scan, Source, Window
from lunglens.scans.values import Plane, Stack, check_window

if TYPE_CHECKING:
    from lunglens.scans.formats.nifti import Volume

Readable = Path | str | Source | Scan | np.ndarray | Image.Image

FORMATS = "PNG, JPEG, TIFF, BMP, WebP, DICOM, NIfTI, NRRD, MetaImage or .npy"
IN_MEMORY = {np.ndarray: "array", Image.Image: "image", Scan: "scan"}
OFFSET = "read as Hounsfield units plus {:,}, by its air and soft tissue"


def as_source(scan: Readable) -> Source:
    """Where a scan lies. One in memory has a name and no files."""
    if isinstance(scan, Source):
        return scan
    if isinstance(scan, str | PathLike):
        return Source(str(scan), (Path(scan),))
    for kind, name in IN_MEMORY.items():
        if isinstance(scan, kind):
            return Source(name, ())
    raise UsageError(f"A scan is a path, a NumPy array or a Pillow image, not a {type(scan).__name__}.")


def every_file(source: Source) -> tuple[Path, ...]:
    """Its files, and the data file that an .mhd or .nhdr header names."""
    return (*source.files, *(part for file in source.files[:1] for part in data_files(file)))


def format_of(path: Path) -> str:
    if holds_scans(path) or (exists(path) and not is_file(path)):
        # What kept it from being searched says more.
        if is_folder(path):
            entries(path)
        elif holds_scans(path):
            from lunglens.scans.dicom.directory import listed_files

            listed_files(path)
        raise ScanError(f"it holds no scan. Give {FORMATS} files, or folders of them.")
    if (kind := sniff(path)) is not None:
        return kind
    if size_of(path) == 0:
        raise ScanError("the file is empty. Copy or export it again.")
    if path.suffix.lower() == ARCHIVE_SUFFIX:
        raise ScanError("it is an archive inside another. Unpack the outer one, and give the folder.")
    raise ScanError(f"its content is not {FORMATS}. Export it as one of these.")


def read_volume(path: Path, kind: str) -> "Volume":
    """Of any format in `VOLUMES`."""
    from lunglens.scans.formats import itk, nifti

    return nifti.read_nifti(path) if kind == "NIfTI" else itk.read_itk(path, kind)


def _open_folder(folder: Path) -> Stack:
    found = list(survey(folder))
    if len(found) > 1:
        # A slice too damaged to tell its series looks like a second scan. Its own error says more.
        for source, headers in found:
            if not headers and any(headers for _, headers in found):
                with blaming(source.files[0].name):
                    _open_files(source.files)
                break
        names = ", ".join(source.name for source, _ in found[:3]) + (", ..." if len(found) > 3 else "")
        raise ScanError(f"it holds {len(found)} scans ({names}). Name one file, or the folder of one series.")
    source, headers = found[0]
    if headers:
        from lunglens.scans.dicom.reading import open_dicom

        return open_dicom(headers)
    return _open_files(source.files)


def _open_files(files: tuple[Path, ...]) -> Stack:
    kind = format_of(files[0]) if len(files) == 1 else "DICOM"
    if kind == "DICOM":
        from lunglens.scans.dicom.header import read_headers
        from lunglens.scans.dicom.reading import open_dicom

        return open_dicom(read_headers(files))
    if kind in VOLUMES:
        from lunglens.scans.formats.nifti import open_volume

        return open_volume(read_volume(files[0], kind))
    return open_npy(files[0]) if kind == "NumPy" else open_picture(files[0], kind)


def _open(scan: Readable) -> Stack:
    source = as_source(scan)
    if isinstance(scan, Scan):
        return open_read(scan)
    if isinstance(scan, np.ndarray):
        return open_array(scan, source.name)
    if isinstance(scan, Image.Image):
        return open_image(scan, source.name)
    return _open_folder(source.files[0]) if holds_scans(source.files[0]) else _open_files(source.files)


def _without_offset(stack: Stack) -> Iterator[Plane]:
    for values, levels in stack.planes:
        if offset := levels.offset:
            values, levels = np.subtract(values, offset, dtype=np.float32), levels.shifted(-offset)
            if (note := OFFSET.format(offset)) not in stack.notes:
                stack.notes.append(note)
        yield Plane(values, levels)


def open_scan(scan: Readable) -> Stack:
    """Read a scan's header and check its size. Call it, and consume the planes, under `blaming`."""
    stack = _open(scan)
    return replace(stack, planes=_without_offset(stack))


def read(source: Readable, *, window: Window | None = None) -> Scan:
    """Read one scan as a radiologist would view it.

    Args:
        source: A file, the folder, ZIP archive or DICOMDIR of one series, a NumPy array or a Pillow image.
        window: Centre and width for CT in Hounsfield units, in place of the lung window.

    Raises:
        ScanError: It is missing, damaged, too large or not a scan.
    """
    check_window(window)
    with blaming(as_source(source).name):
        stack = open_scan(source)
        pixels, hounsfield = np.empty(stack.geometry.shape, np.float32), None
        for position, plane in enumerate(stack.planes):
            pixels[position] = plane.shown(window)
            if plane.levels.hounsfield:
                hounsfield = np.full_like(pixels, np.nan) if hounsfield is None else hounsfield
                hounsfield[position] = plane.values
    geometry = stack.geometry
    facts = stack.patient, geometry.modality or None, stack.incomplete, geometry.spacing, geometry.affine
    return Scan(pixels, stack.slice_names, *facts, hounsfield, tuple(stack.notes), geometry)
