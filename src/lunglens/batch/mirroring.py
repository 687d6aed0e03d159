"""Outputs that keep their inputs' names and folders."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from lunglens.batch.task import Item
from lunglens.console import say
from lunglens.destinations import Destination
from lunglens.errors import UsageError
from lunglens.files import identity
from lunglens.scans.finding import find_scans, passed_over_sentence
from lunglens.scans.formats.archives import is_folder
from lunglens.scans.scan import Source

# Not resolved, so that a link's output has the link's name.
_absolute = os.path.abspath


class MirroredItems:
    """Each output lies under `out` as its input does under the folder named, or else their common folder.

    It must know every scan before the first is written, so it holds text, which is far smaller than paths.
    """

    def __init__(self, paths: Sequence[Path | str], out: Destination) -> None:
        self._found = list(_find(paths, out))
        if self._collide():
            try:
                common = os.path.commonpath([base for _, _, base in self._found])
            except ValueError:
                raise UsageError("Scans on two drives share a name. Give each drive its own --out.") from None
            self._found = [(name, files, common) for name, files, _ in self._found]
        files = (file for _, files, _ in self._found for file in files)
        inputs = {identity(file) for file in files if not os.path.isdir(file)} - {None}  # noqa: PTH112
        for target in (out.folder / name for item in self for name in item.targets):
            if identity(target) in inputs:
                raise UsageError(
                    f"{target} is one of the inputs. Give --out a folder that lies outside them."
                )

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Item]:
        for name, files, base in self._found:
            targets = tuple(Path(os.path.relpath(file, base)) for file in files)
            yield Item(Source(name, tuple(map(Path, files))), targets=targets)

    def _collide(self) -> bool:
        # Case is folded for the file systems that ignore it.
        names = [os.path.relpath(file, base).casefold() for _, files, base in self._found for file in files]
        taken = set(names)
        return len(taken) < len(names) or any(str(p) in taken for name in names for p in Path(name).parents)


def _find(paths: Sequence[Path | str], out: Destination) -> Iterator[tuple[str, tuple[str, ...], str]]:
    """Each scan's name, its files, and the folder that `out` stands for."""
    seen: set[str] = set()
    passed_over = Counter[str]()
    real_out = Path(os.path.realpath(out.folder))
    # Folders first, so that a slice which is also named alone is left to its series.
    for path in sorted(map(Path, paths), key=lambda path: not is_folder(path)):
        holds_out = Path(os.path.realpath(path)) in real_out.parents
        for source in find_scans([path], passed_over):
            if holds_out and (real := Path(os.path.realpath(source.files[0]))).is_relative_to(real_out):  # noqa: SIM102
                if out.owns(real.relative_to(real_out)):
                    continue
            if _absolute(source.files[0]) not in seen:
                seen.update(map(_absolute, source.files))
                base = _absolute(path if is_folder(path) and source.files != (path,) else path.parent)
                yield source.name, tuple(map(str, source.files)), base
    if passed_over:
        say(passed_over_sentence(passed_over))
