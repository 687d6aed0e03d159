"""Finding the scans among files and folders."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from lunglens.files import RESULT_SUFFIXES
from lunglens.scans.formats.signatures import (
    DICOM_SUFFIXES,
    NIFTI_SUFFIXES,
    PICTURE_SUFFIXES,
    name_pattern,
    sniff,
)
from lunglens.scans.scan import Source

if TYPE_CHECKING:
    from lunglens.scans.dicom.header import Header

SCAN_SUFFIXES = PICTURE_SUFFIXES + NIFTI_SUFFIXES + DICOM_SUFFIXES

Found = tuple[Source, "list[Header]"]
"""A scan, with the DICOM headers that were read to find it."""


def find_scans(paths: Iterable[Path | str]) -> Iterator[Source]:
    """The scans at these paths. Folders are searched recursively, in order of name.

    A file that is named is a scan of its own, even if it belongs to a series. In a folder, a series is one
    scan and other files are passed over. A damaged scan, a missing path and a named folder with no scan are
    each yielded, and give their error when read.
    """
    for path in map(Path, paths):
        if os.path.isdir(path):  # noqa: PTH112  (Path.is_dir raises on a path that may not be searched)
            yield from (source for source, _ in survey(path))
        else:
            yield _alone(path)[0]


def survey(folder: Path) -> Iterator[Found]:
    """Every scan under a folder, or the folder itself if there is none."""
    found = _walk(folder, set())
    yield next(found, _alone(folder))
    yield from found


def _alone(path: Path) -> Found:
    return Source(str(path), (path,)), []


def _role(entry: os.DirEntry[str]) -> str | None:
    """A "folder", a "scan" by itself, "dicom" that may join a series, an "unknown" file, or None."""
    name = entry.name.lower()
    if name.startswith(".") or name.endswith(RESULT_SUFFIXES) or name in ("__macosx", "dicomdir"):
        return None
    try:
        if entry.is_dir():
            return "folder"
        if entry.is_file() and not name.endswith(PICTURE_SUFFIXES + NIFTI_SUFFIXES):
            kind = sniff(Path(entry.path))
            if kind is not None:
                return "dicom" if kind == "DICOM" else "scan"
            return "dicom" if name.endswith(DICOM_SUFFIXES) else "unknown"
    except PermissionError:
        # It may be a slice with no suffix, and losing one must not go unnoticed.
        return "scan"
    except OSError:
        pass
    return "scan" if name.endswith(SCAN_SUFFIXES) else None


def _walk(folder: Path, visited: set[str]) -> Iterator[Found]:
    # Links can lead to one folder twice, or round in a circle.
    real = os.path.realpath(folder)
    if real in visited:
        return
    visited.add(real)
    try:
        with os.scandir(folder) as entries:
            roles = {entry.name: _role(entry) for entry in entries}
    except OSError:
        yield _alone(folder)
        return
    # A file that has lost its content still has a name like those of the scans beside it.
    kinds = {name_pattern(name): role for name, role in roles.items() if role in ("scan", "dicom")}
    roles |= {name: kinds.get(name_pattern(name)) for name, role in roles.items() if role == "unknown"}
    names = sorted(roles)
    dicom_scans: dict[str, Found] = {}
    if dicom_files := [folder / name for name in names if roles[name] == "dicom"]:
        from lunglens.scans.dicom.series import group_series

        dicom_scans = {min(source.files).name: (source, h) for source, h in group_series(dicom_files)}
    for name in names:
        if roles[name] == "scan":
            yield _alone(folder / name)
        elif name in dicom_scans:
            yield dicom_scans.pop(name)
        elif roles[name] == "folder" and not Path(real).is_relative_to((folder / name).resolve()):
            yield from _walk(folder / name, visited)
