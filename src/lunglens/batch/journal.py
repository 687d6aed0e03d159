"""What a long run has finished, kept on disk until the run ends so that it can be taken up again."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby, tee
from pathlib import Path
from typing import Any, TypeVar

from lunglens import __version__
from lunglens.errors import LungLensError, UsageError
from lunglens.files import fingerprint, folder_stamp
from lunglens.inference.runtime.precision import DEVICE_VARIABLE, Precision

Item = TypeVar("Item")
Result = TypeVar("Result")

# With an exclusive lock the write-ahead log needs no shared memory, so it also works on network disks.
SETUP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT);
"""


def model_version(folder: Path | None, precision: Precision) -> str:
    """What a result depends on besides its scan and options. `folder` is None for the shipped enhancer."""
    return fingerprint(
        __version__, folder and folder_stamp(folder), precision, os.environ.get(DEVICE_VARIABLE)
    )


class Journal:
    """JSON values by key. An entry is whole or absent after a kill, and none is held in memory."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def __bool__(self) -> bool:
        return bool(self._database.execute("SELECT 1 FROM entries LIMIT 1").fetchone())

    def get(self, key: str) -> Any:
        found = self._database.execute("SELECT value FROM entries WHERE key = ?", (key,)).fetchone()
        return found and json.loads(found[0])

    def put(self, key: str, value: object) -> None:
        self._database.execute("REPLACE INTO entries VALUES (?, ?)", (key, json.dumps(value)))


@contextmanager
def open_journal(path: Path) -> Iterator[Journal]:
    """One run at a time may hold it. It is deleted once the block has ended without error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, 0, isolation_level=None, check_same_thread=False)) as database:
            database.executescript(SETUP)
            yield Journal(database)
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            raise UsageError(f"Another run holds {path}. Wait for it, or choose another --out.") from error
        damaged = name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))
        advice = "Delete it to start afresh" if damaged else "Check the folder's space and permissions"
        raise LungLensError(f"Progress cannot be kept in {path}: {error}. {advice}.") from error
    path.unlink(missing_ok=True)


def unless_known(
    run: Callable[[Iterable[Item]], Iterator[Result]], items: Iterable[tuple[Item, Result | None]]
) -> Iterator[tuple[Item, Result, bool]]:
    """Each item in order, with its result and whether `run` had to work it out because none came with it."""
    for fresh, stretch in groupby(items, key=lambda pair: pair[1] is None):
        if fresh:
            asked, echoed = tee(item for item, _ in stretch)
            yield from ((item, result, True) for result, item in zip(run(asked), echoed, strict=True))
        else:
            yield from ((item, known, False) for item, known in stretch if known is not None)
