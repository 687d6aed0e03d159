"""Writing the enlargement of any scan."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from lunglens.errors import ScanError
from lunglens.files import atomic_file
from lunglens.scans.enlarging import Enlarger, enlarge_in_range, to_type
from lunglens.scans.failures import blaming
from lunglens.scans.formats.npy import open_npy, write_npy
from lunglens.scans.formats.picture_writing import write_picture
from lunglens.scans.formats.signatures import VOLUMES
from lunglens.scans.reading import format_of, read_volume
from lunglens.scans.scan import Source


def _write_file(source: Path, kind: str, target: Path, enlarger: Enlarger, run: str) -> None:
    if kind == "DICOM":
        from lunglens.scans.dicom.writing import write_dicom

        write_dicom(source, target, enlarger, run)
    elif kind in VOLUMES:
        from lunglens.scans.formats.nifti_writing import write_volume

        write_volume(read_volume(source, kind), target, enlarger)
    elif kind == "NumPy":
        stack = open_npy(source)
        planes = (to_type(enlarge_in_range(plane, enlarger), plane.values.dtype) for plane in stack.planes)
        write_npy(planes, len(stack.slice_names), target)
    else:
        write_picture(source, kind, target, enlarger)


def write_enlarged(source: Source, targets: Sequence[Path], enlarger: Enlarger, run: str) -> None:
    """Write each of a scan's files to its target, or none: a series is never left with slices missing.

    Args:
        source: The scan.
        targets: One path for each of its files.
        enlarger: The enhancer.
        run: Any text unique to this run, from which DICOM series get their new UIDs.
    """
    with blaming(source.name), ExitStack() as drafts:
        for file, target in zip(source.files, targets, strict=True):
            with blaming(file.name, when=len(targets) > 1):
                kind = format_of(file)
                try:
                    _write_file(file, kind, drafts.enter_context(atomic_file(target)), enlarger, run)
                except OSError as error:
                    # The source has just been opened, so a fault of the system's lies with the target.
                    if error.strerror:
                        raise ScanError(f"{target} cannot be written: {error.strerror.lower()}.") from error
                    raise
