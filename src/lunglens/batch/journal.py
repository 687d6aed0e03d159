"""What a long run has finished, kept on disk until the run ends so that it can be taken up again."""

import json
import os
import sqlite3
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from lunglens.batch.task import Item
from lunglens.console import say
from lunglens.errors import LungLensError
from lunglens.files import fingerprint, stamp
from lunglens.outputs.writer import RecordType, ScanOutput

# With an exclusive lock the write-ahead log needs no shared memory, so it also works on network disks.
SETUP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value TEXT);
"""
# Thousands of numbers a scan, which only feed the warning that a batch differs.
DEPARTURE_TYPE = np.float16


def _key(item: Item) -> str:
    return fingerprint([file.absolute() for file in item.source.files[:1]], item.stem, item.targets[:1])


def _stamps(files: list[str]) -> str:
    return fingerprint([stamp(Path(file))[:2] for file in files])


class Journal:
    """Each scan's output. An entry is whole or absent after a kill, and none is held in memory."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        if run := self._get("run"):
            say("Resuming an interrupted run. Its results are kept, unless scan, model or options differ.")
        self.run: str = run or os.urandom(16).hex()
        self._put("run", self.run)

    def _get(self, key: str) -> Any:
        found = self._database.execute("SELECT value FROM entries WHERE key = ?", (key,)).fetchone()
        return found and json.loads(found[0])

    def _put(self, key: str, value: object) -> None:
        self._database.execute("REPLACE INTO entries VALUES (?, ?)", (key, json.dumps(value)))

    def begin(self, item: Item) -> None:
        """Note that the scan's files are about to be moved into place."""
        self._put(_key(item), {"version": None})

    def began(self, item: Item) -> bool:
        return self._get(_key(item)) is not None

    def finish(self, item: Item, output: ScanOutput[Any]) -> None:
        departure = b"" if output.departure is None else output.departure.astype(DEPARTURE_TYPE).tobytes()
        entry = {
            "version": fingerprint(item.version, _stamps(output.files)),
            "records": list(map(vars, output.records)),
            "files": output.files,
            "lacks": output.lacks,
            "departure": b64encode(departure).decode(),
        }
        self._put(_key(item), entry)

    def recall(self, item: Item, record: Callable[..., RecordType]) -> ScanOutput[RecordType] | None:
        """The output, if the scan was finished in this version and its files are untouched."""
        entry = self._get(_key(item))
        if not entry or entry["version"] != fingerprint(item.version, _stamps(entry.get("files", []))):
            return None
        departure = np.frombuffer(b64decode(entry["departure"]), DEPARTURE_TYPE).astype(np.float32)
        return ScanOutput(
            [record(**fields) for fields in entry["records"]],
            files=entry["files"],
            lacks=entry["lacks"],
            departure=departure if departure.size else None,
        )


@contextmanager
def open_journal(path: Path) -> Iterator[Journal]:
    try:
        with closing(sqlite3.connect(path, 0, isolation_level=None, check_same_thread=False)) as database:
            database.executescript(SETUP)
            yield Journal(database)
    except sqlite3.Error as error:
        damaged = getattr(error, "sqlite_errorcode", 0) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        advice = "Delete it to start afresh" if damaged else "Check the folder's space and permissions"
        raise LungLensError(f"Progress cannot be kept in {path}: {error}. {advice}.") from error
