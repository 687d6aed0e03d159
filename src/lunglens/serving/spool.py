"""The private folder in which uploads lie while they are being answered."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

PREFIX, LOCK_FILE = "lunglens-uploads-", "lock"


@contextmanager
def spool_folder() -> Iterator[Path]:
    """Yield a folder that only this user can read, having removed those of servers that were killed."""
    for lock in Path(tempfile.gettempdir()).glob(f"{PREFIX}*/{LOCK_FILE}"):
        # A living server holds its lock, and the timeout is an OSError.
        with suppress(OSError), FileLock(lock, timeout=0):
            shutil.rmtree(lock.parent)
    with tempfile.TemporaryDirectory(prefix=PREFIX) as folder, FileLock(Path(folder) / LOCK_FILE):
        yield Path(folder)
