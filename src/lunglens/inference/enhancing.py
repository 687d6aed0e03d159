"""The enhance command: super-resolution from files to files."""

import os
import uuid
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lunglens.arrays import Floats
from lunglens.console import progress, say
from lunglens.errors import ScanError, UsageError
from lunglens.files import cores
from lunglens.inference.enhancer import Enhancer
from lunglens.scans.finding import find_scans
from lunglens.scans.scan import Source
from lunglens.scans.workers import ahead
from lunglens.scans.writing import write_enlarged

DEFAULT_SCALE = 2
# The network uses every core by itself. A few scans at once keep it busy while files are read and written.
SCANS_AT_ONCE = 4


@dataclass(frozen=True)
class Enhanced:
    """What `enhance` wrote, and why it could not write the rest."""

    out: Path
    scale: int
    scans: int
    files: tuple[Path, ...]
    errors: tuple[str, ...]

    @property
    def failed(self) -> bool:
        return bool(self.errors)

    def __str__(self) -> str:
        summary = f"Enhanced {self.scans} scan{'' if self.scans == 1 else 's'} x{self.scale} into {self.out}."
        return f"{summary} {len(self.errors)} failed." if self.errors else summary


class _Stoppable:
    """An enhancer that lets threads in the middle of a volume give up once the user has interrupted."""

    def __init__(self, enhancer: Enhancer) -> None:
        self.scale, self.stopped, self._enhancer = enhancer.scale, False, enhancer

    def _running(self) -> Enhancer:
        if self.stopped:
            raise KeyboardInterrupt
        return self._enhancer

    def __call__(self, pixels: Floats) -> Floats:
        return self._running()(pixels)

    def hounsfield(self, values: Floats) -> Floats:
        return self._running().hounsfield(values)

    def close(self) -> None:
        self.stopped = True


class _Job(NamedTuple):
    source: Source
    targets: list[Path]


def _absolute(path: Path | str) -> Path:
    # Not resolved, so that a link's output has the link's name.
    return Path(os.path.abspath(path))  # noqa: PTH100


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name that a file has."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _names(source: Source, base: Path) -> list[Path]:
    return [_absolute(file).relative_to(base) for file in source.files]


def _collide(names: Sequence[Path]) -> bool:
    # Case is folded for the file systems that ignore it.
    files = {str(name).casefold() for name in names}
    return len(files) < len(names) or any(str(p).casefold() in files for name in names for p in name.parents)


def _plan(paths: Sequence[Path | str], out: Path) -> list[_Job]:
    """Each output lies under `out` as its input does under the folder named, or else their common folder."""
    found: list[tuple[Source, Path]] = []
    seen: set[Path] = set()
    # Folders first, so that a slice which is also named alone is left to its series.
    for path in sorted(map(Path, paths), key=lambda path: not os.path.isdir(path)):  # noqa: PTH112
        for source in find_scans([path]):
            if _absolute(source.files[0]) not in seen:
                seen.update(map(_absolute, source.files))
                found.append((source, _absolute(path.parent if source.files == (path,) else path)))
    if _collide([name for source, base in found for name in _names(source, base)]):
        common = Path(os.path.commonpath([base for _, base in found]))
        found = [(source, common) for source, _ in found]
    jobs = [_Job(source, [out / name for name in _names(source, base)]) for source, base in found]
    inputs = {_identity(file) for file in seen if not os.path.isdir(file)} - {None}  # noqa: PTH112
    for target in (target for job in jobs for target in job.targets):
        if _identity(target) in inputs:
            raise UsageError(f"{target} is one of the inputs. Give --out a folder that lies outside them.")
    return jobs


def enhance(
    *paths: Path | str,
    out: Path | str,
    scale: int | None = None,
    model: Path | str | None = None,
    overwrite: bool = False,
) -> Enhanced:
    """Enlarge and restore scans by super-resolution. Each output keeps its input's name and format.

    Args:
        paths: Pictures, DICOM or NIfTI files, or folders of them.
        out: The folder to write to.
        scale: 2 or 4. By default 2, or with --model the largest that it was trained for.
        model: A folder from train-enhancer. By default, the model that comes with LungLens.
        overwrite: Replace earlier outputs. An input is never replaced.
    """
    out = Path(out)
    if not paths:
        raise UsageError("Name at least one scan, or a folder of scans, to enhance.")
    if out.exists() and not out.is_dir():
        raise UsageError(f"{out} is a file. Give --out a folder.")
    enhancer = _Stoppable(Enhancer(model, DEFAULT_SCALE if scale is None and model is None else scale))
    jobs, run = _plan(paths, out), uuid.uuid4().hex

    def attempt(job: _Job) -> str | None:
        taken = next(filter(os.path.lexists, job.targets), None)
        if taken and not overwrite:
            return f"{job.source.name}: {taken} already exists. Pass --overwrite to replace it."
        try:
            write_enlarged(job.source, job.targets, enhancer, run)
        except ScanError as error:
            return str(error)
        return None

    files, errors = [], []
    with closing(enhancer), progress("Enhancing", len(jobs)) as advance:
        for job, error in zip(jobs, ahead(attempt, jobs, min(cores(), SCANS_AT_ONCE)), strict=True):
            if error is None:
                files += job.targets
            else:
                errors.append(error)
                say(error)
            advance()
    return Enhanced(out, enhancer.scale, len(jobs) - len(errors), tuple(files), tuple(errors))
