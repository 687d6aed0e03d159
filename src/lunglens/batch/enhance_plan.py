"""Where `enhance` puts each output."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from lunglens.errors import UsageError
from lunglens.scans.finding import find_scans
from lunglens.scans.scan import Source


def _absolute(path: Path | str) -> str:
    # Not resolved, so that a link's output has the link's name.
    return os.path.abspath(path)  # noqa: PTH100


def _identity(path: Path | str) -> int | None:
    """The same for every name that a file has."""
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return None
    return status.st_dev << 128 | status.st_ino


class Plan:
    """Each output lies under `out` as its input does under the folder named, or else their common folder.

    It must know every scan before the first is written, so it holds text, which is far smaller than paths.
    """

    def __init__(self, paths: Sequence[Path | str], out: Path, passed_over: Callable[[Source], bool]) -> None:
        self._out = out
        self._found: list[tuple[str, tuple[str, ...], str]] = []
        self._find(paths, passed_over)
        if self._collide():
            common = os.path.commonpath([base for _, _, base in self._found])
            self._found = [(name, files, common) for name, files, _ in self._found]
        self._protect_inputs()

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[tuple[Source, list[Path]]]:
        """Each scan, with a target for each of its files."""
        for name, files, base in self._found:
            targets = [self._out / os.path.relpath(file, base) for file in files]
            yield Source(name, tuple(map(Path, files))), targets

    def _find(self, paths: Sequence[Path | str], passed_over: Callable[[Source], bool]) -> None:
        seen: set[str] = set()
        # Folders first, so that a slice which is also named alone is left to its series.
        for path in sorted(map(Path, paths), key=lambda path: not os.path.isdir(path)):  # noqa: PTH112
            inside, beside = _absolute(path), _absolute(path.parent)
            for source in find_scans([path]):
                if _absolute(source.files[0]) not in seen and not passed_over(source):
                    seen.update(map(_absolute, source.files))
                    base = beside if source.files == (path,) else inside
                    self._found.append((source.name, tuple(map(str, source.files)), base))

    def _collide(self) -> bool:
        # Case is folded for the file systems that ignore it.
        names = [os.path.relpath(file, base).casefold() for _, files, base in self._found for file in files]
        taken = set(names)
        return len(taken) < len(names) or any(str(p) in taken for name in names for p in Path(name).parents)

    def _protect_inputs(self) -> None:
        files = (file for _, files, _ in self._found for file in files)
        inputs = {_identity(file) for file in files if not os.path.isdir(file)} - {None}  # noqa: PTH112
        for target in (target for _, targets in self for target in targets):
            if _identity(target) in inputs:
                raise UsageError(
                    f"{target} is one of the inputs. Give --out a folder that lies outside them."
                )
