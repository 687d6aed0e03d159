"""Finding the scans among files, folders and archives, and counting the files that are none."""

import errno
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from lunglens.errors import ScanError
from lunglens.files import ARCHIVE_SUFFIX, RESULT_SUFFIXES
from lunglens.scans.failures import blaming
from lunglens.scans.formats.archives import entries, exists, is_file, is_folder
from lunglens.scans.formats.itk_headers import data_files
from lunglens.scans.formats.signatures import DICOM_SUFFIXES, HEADERLESS_SUFFIXES, name_pattern, sniff
from lunglens.scans.scan import Source

if TYPE_CHECKING:
    from lunglens.scans.dicom.header import Header

SCAN_SUFFIXES = HEADERLESS_SUFFIXES + DICOM_SUFFIXES
FOLDER, SCAN, DICOM, UNKNOWN = ROLES = "folder", "scan", "dicom", "unknown"
KINDS_NAMED = 12

Found = tuple[Source, "list[Header]"]
"""A scan, with the DICOM headers that were read to find it."""


def find_scans(paths: Iterable[Path | str], passed_over: Counter[str] | None = None) -> Iterator[Source]:
    """The scans at these paths. Folders and ZIP archives are searched recursively, in order of name.

    A file that is named is a scan of its own, even if it belongs to a series. In a folder, a series is one
    scan and other files are counted by kind in `passed_over`. A damaged scan, a missing path and a named
    folder with no scan are each yielded, and give their error when read.
    """
    for path in map(Path, paths):
        found = survey(path, passed_over) if holds_scans(path) else [_alone(path)]
        yield from (source for source, _ in found)


def passed_over_sentence(counts: Counter[str]) -> str:
    """Empty if nothing was passed over."""
    kinds = [f"{kind} {count:,}" for kind, count in counts.most_common(KINDS_NAMED)]
    rest = sum(count for _, count in counts.most_common()[KINDS_NAMED:])
    listed = ", ".join(kinds + [f"others {rest:,}"] * bool(rest))
    return listed and f"Files passed over, since they are not scans of their own: {listed}."


def _is_index(path: Path) -> bool:
    return path.name.lower() == "dicomdir"


def holds_scans(path: Path) -> bool:
    """True of a folder, an archive and a DICOMDIR."""
    return _is_index(path) or is_folder(path)


def survey(path: Path, passed_over: Counter[str] | None = None) -> Iterator[Found]:
    """Every scan of something that `holds_scans`, or the thing itself if there is none."""
    counts = Counter[str]() if passed_over is None else passed_over
    found = _walk(path, set(), counts) if is_folder(path) else _indexed(path, counts)
    yield next(found, _alone(path))
    yield from found


def _alone(path: Path) -> Found:
    return Source(str(path), (path,)), []


def _indexed(index: Path, passed_over: Counter[str]) -> Iterator[Found]:
    from lunglens.scans.dicom.directory import listed_files
    from lunglens.scans.dicom.series import group_series

    try:
        with blaming(index.name):
            folders = listed_files(index)
    except ScanError:
        return
    for files in folders:
        yield from sorted(group_series(files, passed_over), key=lambda found: min(found[0].files))


def _role(path: Path) -> str:
    """One of `ROLES`, where DICOM may join a series, or else the kind of file that is passed over."""
    name = path.name.lower()
    if name.startswith(".") or name == "__macosx":
        return "hidden"
    if is_folder(path):
        return FOLDER
    if name.endswith(RESULT_SUFFIXES):
        return "LungLens result"
    if _is_index(path):
        return "DICOMDIR"
    # An archive gets this far only inside another, and its error says so.
    if name.endswith((*HEADERLESS_SUFFIXES, ARCHIVE_SUFFIX)):
        return SCAN
    try:
        kind = sniff(path) if is_file(path) or not exists(path) else None
    except Exception as error:
        # It may be a slice with no suffix, and losing one must not go unnoticed. A broken link holds nothing.
        kind = None if getattr(error, "errno", 0) in (errno.ENOENT, errno.ELOOP) else "DICOM"
    if kind is None:
        return DICOM if name.endswith(DICOM_SUFFIXES) else UNKNOWN
    return DICOM if kind == "DICOM" else SCAN


def _suffix(path: Path) -> str:
    """Not what follows the last dot of a name or UID, which could tell of a patient."""
    suffix = path.suffix.lower()
    return suffix if suffix[1:].isalnum() and len(suffix) <= 5 and not suffix[1:].isdigit() else "no suffix"


def _roles(paths: Iterable[Path]) -> dict[Path, str]:
    roles = {path: _role(path) for path in paths}
    for header in [path for path, role in roles.items() if role == SCAN]:
        for part in data_files(header):
            roles.pop(part, None)
    # A file that has lost its content still has a name like those of the scans beside it.
    alike = {name_pattern(path.name): role for path, role in roles.items() if role in (SCAN, DICOM)}
    unknown = [path for path, role in roles.items() if role == UNKNOWN]
    return roles | {path: alike.get(name_pattern(path.name)) or _suffix(path) for path in unknown}


def _walk(folder: Path, visited: set[str], passed_over: Counter[str]) -> Iterator[Found]:
    # Links can lead to one folder twice, or round in a circle.
    real = os.path.realpath(folder)
    if real in visited:
        return
    visited.add(real)
    try:
        roles = _roles(entries(folder).values())
    except (OSError, ScanError):
        yield _alone(folder)
        return
    dicom_scans: dict[Path, Found] = {}
    if dicom_files := [path for path, role in roles.items() if role == DICOM]:
        from lunglens.scans.dicom.series import group_series

        dicom_scans = {min(source.files): (source, h) for source, h in group_series(dicom_files, passed_over)}
    for path, role in roles.items():
        if role not in ROLES:
            passed_over[role] += 1
        elif role == SCAN:
            yield _alone(path)
        elif path in dicom_scans:
            yield dicom_scans.pop(path)
        elif role == FOLDER and not Path(real).is_relative_to(os.path.realpath(path)):
            yield from _walk(path, visited, passed_over)
