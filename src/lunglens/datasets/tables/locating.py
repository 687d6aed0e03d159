"""From a file name as a table spells it to the scan that it means."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path, PureWindowsPath

from lunglens.errors import DataError
from lunglens.scans.finding import SCAN_SUFFIXES, find_scans
from lunglens.scans.scan import Source

SERIES_MARK = " (series)"
"""After the name of a DICOM file, this means the whole series that the file belongs to."""


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _parts(name: str) -> tuple[str, ...]:
    parts = unicodedata.normalize("NFC", name).casefold().replace("\\", "/").split("/")
    return tuple(part for part in parts if part not in ("", ".", ".."))


def _without_suffix(name: str) -> str:
    suffix = max((suffix for suffix in SCAN_SUFFIXES if name.endswith(suffix)), key=len, default="")
    return name.removesuffix(suffix)


class NameIndex:
    """Paths, looked up by how they end: in any case, with either slash, with or without an extension."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._parts = {path: _parts(path) for path in paths}
        self._by_depth: dict[int, dict[tuple[bool, tuple[str, ...]], list[str]]] = {}

    def _ending(self, end: tuple[str, ...]) -> list[str]:
        """The paths with this end or, failing that, with this end and an extension."""
        depth = len(end)
        if depth not in self._by_depth:
            ends = self._by_depth[depth] = defaultdict(list)
            for path, parts in self._parts.items():
                ends[True, parts[-depth:]].append(path)
                ends[False, (*parts[-depth:-1], _without_suffix(parts[-1]))].append(path)
        return self._by_depth[depth].get((True, end)) or self._by_depth[depth].get((False, end), [])

    def matches(self, name: str) -> list[str]:
        """The paths that end in `name`. Of a path from another machine, the longest end that fits counts."""
        parts = _parts(name)
        # The file's own folder must still fit, or `covid/1.png` could turn into `normal/1.png`.
        starts = range(max(1, len(parts) - 1)) if PureWindowsPath(name).root else range(1)
        for start in starts:
            if found := self._ending(parts[start:]):
                return found
        return []


def ambiguity(name: str, found: list[str]) -> DataError:
    return DataError(f"{name!r} could be {found[0]} or {found[1]}")


class Locator:
    """Finds the scans that a table names, under one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._scans_in: dict[Path, list[Source]] = {}

    def _walk(self) -> Iterator[str]:
        seen = set()
        for parent, folders, files in os.walk(self.folder, followlinks=True):
            real = os.path.realpath(parent)
            folders[:] = [] if real in seen else sorted(name for name in folders if not _is_hidden(name))
            if real not in seen:
                yield from (f"{parent}{os.sep}{name}" for name in sorted(files) if not _is_hidden(name))
            seen.add(real)

    @cached_property
    def _index(self) -> NameIndex:
        # The folder's own name comes first, since tables often begin their paths with it.
        own = self.folder.resolve().name or "root"
        return NameIndex(f"{own}/{os.path.relpath(path, self.folder)}" for path in self._walk())

    def _path(self, name: str) -> Path:
        for spelling in (name, name.replace("\\", "/")):
            # Unlike Path.exists, this never raises, whatever the cell holds.
            if os.path.exists(path := self.folder / spelling):  # noqa: PTH110
                return path
        found = self._index.matches(name)
        if len(found) > 1:
            raise ambiguity(name, found)
        if not found:
            raise DataError(f"no file {name!r} in {self.folder}")
        return self.folder.joinpath(*Path(found[0]).parts[1:])

    def _scans(self, folder: Path) -> list[Source]:
        if folder not in self._scans_in:
            self._scans_in[folder] = [scan for scan in find_scans([folder]) if scan.files != (folder,)]
        return self._scans_in[folder]

    def source(self, name: str) -> Source:
        """The one scan that `name` means. Raises DataError if there is none, or more than one."""
        path = self._path(name.removesuffix(SERIES_MARK))
        if name.endswith(SERIES_MARK):
            scans = [scan for scan in self._scans(path.parent) if path in scan.files]
        elif path.is_dir():
            scans = self._scans(path)
        else:
            return Source(str(path), (path,))
        if len(scans) != 1:
            raise DataError(f"{name!r} holds {len(scans)} scans, and a row names one file or one series")
        return scans[0]
