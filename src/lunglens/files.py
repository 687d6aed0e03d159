"""Writing files so that a kill leaves nothing half done, and a spreadsheet runs nothing."""

import csv
import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def cores() -> int:
    """The processors that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def fingerprint(*parts: object) -> str:
    """A short name for everything that a cached result depends on."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:16]


def stamp(path: Path) -> tuple[int, ...]:
    """A file's size, then when its content and its inode last changed, in nanoseconds. Empty if it is gone.

    The first two survive a rename. The third shows a replacement that kept both, as `cp -p` can.
    """
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def folder_stamp(folder: Path) -> list[tuple[Path, tuple[int, ...]]]:
    """The stamps of the files under a small folder, such as a model's."""
    return [(file, stamp(file)) for file in sorted(folder.resolve().rglob("*")) if file.is_file()]


def sync(path: Path) -> None:
    """Wait until a file's content, or a folder's list of names, would survive a power cut."""
    if os.name == "nt" and path.is_dir():
        # Windows cannot open a folder, and journals its names by itself.
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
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


def spreadsheet_row(cells: Iterable[object]) -> list[object]:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    return [f"'{c}" if isinstance(c, str) and c.startswith(FORMULA_STARTS) else c for c in cells]


def open_csv(path: Path) -> TextIO:
    # Without the byte order mark, Excel misreads accents.
    return path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="")


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    with atomic_file(path) as draft, open_csv(draft) as stream:
        writer = csv.writer(stream)
        writer.writerow(spreadsheet_row(header))
        writer.writerows(map(spreadsheet_row, rows))
