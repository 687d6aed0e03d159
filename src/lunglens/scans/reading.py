"""Any scan to pixels."""

from os import PathLike
from pathlib import Path

import numpy as np
from PIL import Image

from lunglens.errors import ScanError, UsageError
from lunglens.scans.failures import blaming
from lunglens.scans.finding import survey
from lunglens.scans.formats.in_memory import open_array, open_image
from lunglens.scans.formats.pictures import open_picture
from lunglens.scans.formats.signatures import sniff
from lunglens.scans.scan import Scan, Source, Window
from lunglens.scans.values import Stack, check_window

Readable = Path | str | Source | np.ndarray | Image.Image

FORMATS = "PNG, JPEG, TIFF, BMP, WebP, DICOM or NIfTI"


def as_source(scan: Readable) -> Source:
    """Where a scan lies. One in memory has a name and no files."""
    if isinstance(scan, Source):
        return scan
    if isinstance(scan, np.ndarray | Image.Image):
        return Source("array" if isinstance(scan, np.ndarray) else "image", ())
    if isinstance(scan, str | PathLike):
        return Source(str(scan), (Path(scan),))
    raise UsageError(f"A scan is a path, a NumPy array or a Pillow image, not a {type(scan).__name__}.")


def format_of(path: Path) -> str:
    if path.exists() and not path.is_file():
        raise ScanError(f"it holds no scan. Give {FORMATS} files, or folders of them.")
    if (kind := sniff(path)) is not None:
        return kind
    if path.stat().st_size == 0:
        raise ScanError("the file is empty. Copy or export it again.")
    raise ScanError(f"its content is not {FORMATS}. Export it as one of these.")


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
    if kind == "NIfTI":
        from lunglens.scans.formats.nifti import open_nifti

        return open_nifti(files[0])
    return open_picture(files[0], kind)


def open_scan(scan: Readable) -> Stack:
    """Read a scan's header and check its size. Call it, and consume the planes, under `blaming`."""
    source = as_source(scan)
    if isinstance(scan, np.ndarray):
        return open_array(scan, source.name)
    if isinstance(scan, Image.Image):
        return open_image(scan, source.name)
    if source.files[0].is_dir():
        return _open_folder(source.files[0])
    return _open_files(source.files)


def read(source: Readable, *, window: Window | None = None) -> Scan:
    """Read one scan as a radiologist would view it.

    Args:
        source: A file, the folder of one DICOM series, a NumPy array or a Pillow image.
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
    return Scan(pixels, stack.slice_names, *facts, hounsfield)
