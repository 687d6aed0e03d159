"""Writing files so that a kill leaves nothing half done, and a spreadsheet runs nothing."""

import csv
import errno
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from lunglens.console import say

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
ARCHIVE_SUFFIX = ".zip"
RESULT_SUFFIXES = (
    ".heat.png",
    ".overlay.png",
    ".mask.png",
    ".mask.nii.gz",
    ".mask.nrrd",
    ".mask.mha",
    ".mask.npy",
    ".heat.dcm",
    ".report.dcm",
    ".seg.dcm",
)
"""How the names of our results end when they are not scans. A search of a folder passes over them."""


def cores() -> int:
    """The processors that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def fingerprint(*parts: object) -> str:
    """A short name for everything that a cached result depends on."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:16]


def digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@lru_cache(maxsize=256)
def _digest_while(path: Path, _unchanged: tuple[int, ...]) -> str:
    return digest(path)


def remembered_digest(path: Path) -> str:
    """`digest`, read once while the file stays as it is. Checking a model and compiling it both need it."""
    return _digest_while(path.absolute(), stamp(path))


def identity(path: Path | str) -> int | None:
    """The same for every name that a file has. None if there is no such file."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    # On Windows, some network and cloud drives number no file.
    return status.st_dev << 128 | status.st_ino if status.st_ino else hash(os.path.realpath(path).casefold())


def on_disk(path: Path) -> Path:
    """The archive that a path such as `export.zip/P1/IM1` leads into. Any other path is returned itself."""
    for parent in reversed(path.parents) if ARCHIVE_SUFFIX in str(path).lower() else ():
        if parent.suffix.lower() == ARCHIVE_SUFFIX and os.path.isfile(parent):  # noqa: PTH113
            return parent
    return path


def stamp(path: Path) -> tuple[int, ...]:
    """A file's size, then when its content and its inode last changed, in nanoseconds. Empty if it is gone.

    The first two survive a rename. The third shows a replacement that kept both, as `cp -p` can.
    A file in an archive has the archive's.
    """
    try:
        status = on_disk(path).stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def sync(path: Path) -> None:
    """Wait until a file's content, or a folder's list of names, would survive a power cut."""
    if os.name == "nt" and path.is_dir():
        # Windows cannot open a folder, and journals its names by itself.
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There fsync stops at the drive's own cache. Network disks do not offer more.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


def _hidden_sibling(path: Path, role: str) -> Path:
    # The name ends as the target's does, because writers choose a format by suffix.
    return path.with_name(f".{role}-{path.name}")


@contextmanager
def atomic_file(path: Path, *, durable: bool = False) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` once the block has ended without error.

    If `durable`, the block is left only when the file is on the disk itself.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    # Random, because threads, and processes on different machines, can share a process id.
    draft = _hidden_sibling(path, f"draft-{os.urandom(4).hex()}")
    try:
        yield draft
        if durable:
            sync(draft)
        draft.replace(path)
        if durable:
            sync(path.parent)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yield an empty folder that replaces `path` once the block has ended without error."""
    path = path.resolve()
    draft, previous = _hidden_sibling(path, "draft"), _hidden_sibling(path, "previous")
    # A killed run may have left one.
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    try:
        yield draft
        if path.exists():
            shutil.rmtree(previous, ignore_errors=True)
            path.rename(previous)
        draft.rename(path)
        shutil.rmtree(previous, ignore_errors=True)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def move(source: Path, target: Path) -> None:
    """Put a file in place in one step, even from another disk."""
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        source.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        with atomic_file(target) as copy:
            shutil.copy2(source, copy)


def remove_folder(folder: Path) -> None:
    """Remove a working folder of ours, and say so if that fails, since it may hold decoded scans."""
    shutil.rmtree(folder, ignore_errors=True)
    if folder.exists():
        say(f"{folder} could not be removed, and may hold decoded scans. Delete it when this run has ended.")


def spreadsheet_row(cells: Iterable[object]) -> list[object]:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    return [f"'{c}" if isinstance(c, str) and c.startswith(FORMULA_STARTS) else c for c in cells]


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    # Without the byte order mark, Excel misreads accents.
    with (
        atomic_file(path) as draft,
        draft.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as stream,
    ):
        writer = csv.writer(stream)
        writer.writerow(spreadsheet_row(header))
        writer.writerows(map(spreadsheet_row, rows))
