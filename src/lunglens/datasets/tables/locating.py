"""From a file name as a table spells it to the scan that it means."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Self

from lunglens.errors import DataError, ScanError
from lunglens.files import identity
from lunglens.scans.finding import SCAN_SUFFIXES, find_scans, holds_scans
from lunglens.scans.formats import archives
from lunglens.scans.scan import Source

SERIES_MARK = " (series)"
"""After the name of a DICOM file, this means the whole series that the file belongs to."""
IN_SUBFOLDER = ("**",)

Parts = tuple[str, ...]


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _parts(name: str | Path) -> Parts:
    parts = unicodedata.normalize("NFC", str(name)).casefold().replace("\\", "/").split("/")
    return tuple(part for part in parts if part not in ("", "."))


def _is_foreign(name: str) -> bool:
    """Whether a path starts outside the data's folder, perhaps on another machine."""
    return bool(PureWindowsPath(name).root) or ".." in _parts(name)


def _without_suffix(name: str) -> str:
    suffix = max((suffix for suffix in SCAN_SUFFIXES if name.endswith(suffix)), key=len, default="")
    return name.removesuffix(suffix)


class NameIndex:
    """Paths under a folder, looked up by how they end: in any case, with either slash, extension or none."""

    def __init__(self, folder: Path, paths: Iterable[Path]) -> None:
        self._parts = {path: _parts(os.path.abspath(path)) for path in paths}  # noqa: PTH100
        self._above = len(_parts(os.path.abspath(folder)))  # noqa: PTH100
        self._by_length: dict[int, dict[tuple[bool, Parts], list[Path]]] = {}

    def depth(self, path: Path) -> int:
        """1 for a file in the folder itself."""
        return len(self._parts[path]) - self._above

    def _ending(self, end: Parts) -> list[Path]:
        """The paths with this end or, failing that, with this end and an extension."""
        length = len(end)
        if length not in self._by_length:
            ends = self._by_length[length] = defaultdict(list)
            for path, parts in self._parts.items():
                ends[True, parts[-length:]].append(path)
                ends[False, (*parts[-length:-1], _without_suffix(parts[-1]))].append(path)
        return self._by_length[length].get((True, end)) or self._by_length[length].get((False, end), [])

    def matches(self, name: str) -> list[Path]:
        """The paths that end in `name` or, if it starts outside the folder, that it ends in."""
        parts = _parts(name)
        if not _is_foreign(name):
            return self._ending(parts)
        # The file's own folder must fit, and every other that it lies in: P001/ct/7.png is not P002/ct/7.png.
        for length in range(len(parts), 1, -1):
            if found := [path for path in self._ending(parts[-length:]) if self.depth(path) <= length]:
                return found
        return []


def ambiguity(name: str, found: list[Path]) -> DataError:
    return DataError(f"{name!r} could be {found[0]} or {found[1]}")


class Locator:
    """Finds the files that one column of a table names, under one folder.

    Names of one form must all be found in one way, so that a missing file is not replaced by a namesake.
    """

    def __init__(self, folder: Path, names: Iterable[str]) -> None:
        self.folder = folder
        self._scans_in: dict[Path, list[Source]] = {}
        self._found = {name: self._search(name) for name in {n.removesuffix(SERIES_MARK) for n in names}}
        self._ways: dict[tuple[bool, bool], Counter[Parts]] = defaultdict(Counter)
        for name, found in sorted(self._found.items()):
            self._ways[self._form(name)].update(found.values())

    @staticmethod
    def _form(name: str) -> tuple[bool, bool]:
        return _is_foreign(name), len(_parts(name)) > 1

    def _walk(self) -> Iterator[Path]:
        """Every file, in archives too, and each archive itself, which may be one scan."""
        seen, folders = set(), [self.folder]
        for folder in folders:
            if (real := os.path.realpath(folder)) in seen:
                continue
            seen.add(real)
            with suppress(OSError, ScanError):
                for name, path in archives.entries(folder).items():
                    if not _is_hidden(name):
                        folders += [path] * archives.is_folder(path)
                        yield from [path] * archives.is_file(path)

    @cached_property
    def _index(self) -> NameIndex:
        return NameIndex(self.folder, self._walk())

    def _as_written(self, path: Path) -> Path | None:
        return path if archives.exists(path) else None

    def _search(self, name: str) -> dict[Path, Parts]:
        """The files that a name could mean, each with the way to it.

        A way is () for a file that lies as written, IN_SUBFOLDER, or the start that a path
        from another machine must lose.
        """
        for spelling in (name, name.replace("\\", "/")):
            if found := self._as_written(path := self.folder / spelling):
                return {found: ()}
        parts, depths = _parts(name), {path: self._index.depth(path) for path in self._index.matches(name)}
        if not _is_foreign(name):
            return {path: IN_SUBFOLDER * (depth > len(parts)) for path, depth in depths.items()}
        if os.path.isdir(path.parent):  # noqa: PTH112
            # The path is of this machine, so only the file's own name can be spelt otherwise.
            return {found: () for found in depths if identity(found.parent) == identity(path.parent)}
        return {path: parts[:-depth] for path, depth in depths.items()}

    def path(self, name: str) -> Path:
        """The one file or folder that `name` means. Raises DataError if there is none, or more than one."""
        ways = self._ways[self._form(name)]
        usual = () if () in ways else max(ways, key=ways.__getitem__, default=())
        found = [path for path, way in self._found[name].items() if way == usual]
        if len(found) > 1:
            raise ambiguity(name, found)
        if not found:
            hints = [f" ({path} lies apart from the table's other files)" for path in self._found[name]]
            raise DataError(f"no file {name!r} in {self.folder}{''.join(hints[:1])}")
        return found[0]

    def finds_all(self, names: Iterable[str]) -> bool:
        try:
            return all(self.path(name.removesuffix(SERIES_MARK)) for name in names)
        except DataError:
            return False

    def was_searched(self, name: str) -> bool:
        """Whether the file lies in a subfolder that its name leaves out."""
        name = name.removesuffix(SERIES_MARK)
        return self._found[name][self.path(name)] == IN_SUBFOLDER

    def check_unpadded(self, name: str) -> None:
        """Refuse a number that the user may see with leading zeros, if a file is so named."""
        for zeros in range(1, 12) if name.isdecimal() else ():
            if found := self._index.matches("0" * zeros + name):
                raise DataError(f"{name!r} may be shown as {found[0].stem}, which only .xlsx and CSV tell")

    def _scans(self, folder: Path) -> list[Source]:
        if folder not in self._scans_in:
            self._scans_in[folder] = [scan for scan in find_scans([folder]) if scan.files != (folder,)]
        return self._scans_in[folder]

    def source(self, name: str) -> Source:
        """The one scan that `name` means. Raises DataError if there is none, or more than one."""
        path = self.path(name.removesuffix(SERIES_MARK))
        if name.endswith(SERIES_MARK):
            scans = [scan for scan in self._scans(path.parent) if path in scan.files]
        elif holds_scans(path):
            scans = self._scans(path)
        else:
            return Source(str(path), (path,))
        if len(scans) != 1:
            raise DataError(f"{name!r} holds {len(scans)} scans, and a row names one file or one series")
        return scans[0]


class ListLocator(Locator):
    """Finds names by the same rules among the scans of a list, whose files need not exist."""

    def __init__(self, folder: Path, names: Iterable[str], sources: Iterable[Source]) -> None:
        self._owners: dict[Path, set[Source]] = defaultdict(set)
        for source in sources:
            # A series goes by its own name, its folder's, or any of its files'.
            folders = [source.files[0].parent] if len(source.files) > 1 else []
            for path in (Path(source.name), *folders, *source.files):
                self._owners[self._whole(path)].add(source)
        super().__init__(folder, names)

    @classmethod
    def as_written(cls, folder: Path, names: list[str]) -> Self:
        paths = (folder / name.removesuffix(SERIES_MARK).replace("\\", "/") for name in names)
        return cls(
            folder, names, (Source(str(path), (path,)) for path in map(Path, map(os.path.normpath, paths)))
        )

    @staticmethod
    def _whole(path: Path) -> Path:
        return Path(os.path.abspath(path))  # noqa: PTH100

    def _walk(self) -> Iterator[Path]:
        return iter(self._owners)

    def _as_written(self, path: Path) -> Path | None:
        return whole if (whole := self._whole(path)) in self._owners else None

    def _search(self, name: str) -> dict[Path, Parts]:
        found = super()._search(name)
        # A name that leads to a file means that file, even if the list holds only a namesake.
        if file := identity(self.folder / name.replace("\\", "/")):
            return {path: way for path, way in found.items() if identity(path) == file}
        return found

    def lists(self, name: str) -> bool:
        """Whether any scan could be meant."""
        return bool(self._found[name.removesuffix(SERIES_MARK)])

    def source(self, name: str) -> Source:
        scans = self._owners[self.path(name.removesuffix(SERIES_MARK))]
        if len(scans) > 1:
            raise DataError(f"{name!r} holds {len(scans)} scans, and a row names one file or one series")
        return next(iter(scans))
