"""The private folder in which uploads lie while they are being answered."""

import shutil
import tempfile
import threading
import uuid
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock

from lunglens.files import identity

PREFIX, LOCK_FILE = "lunglens-uploads-", "lock"


class Spool(ExitStack):
    """Only this user can read it. Opening it removes those of servers that were killed."""

    def __init__(self) -> None:
        super().__init__()
        for lock in Path(tempfile.gettempdir()).glob(f"{PREFIX}*/{LOCK_FILE}"):
            # A living server holds its lock, and the timeout is an OSError.
            with suppress(OSError), FileLock(lock, timeout=0):
                shutil.rmtree(lock.parent)
        self._checking = threading.Lock()
        self._open()

    def _open(self) -> None:
        Path(tempfile.gettempdir()).mkdir(0o700, parents=True, exist_ok=True)
        self._lock = Path(self.enter_context(tempfile.TemporaryDirectory(prefix=PREFIX))) / LOCK_FILE
        self.enter_context(FileLock(self._lock, thread_local=False))
        self._identity = identity(self._lock)

    def new_folder(self) -> Path:
        with self._checking:
            # Systems clean their temporary folder. The old name is known by now, and may be another user's.
            if identity(self._lock) != self._identity:
                self._open()
            folder = self._lock.with_name(uuid.uuid4().hex)
        folder.mkdir()
        return folder
