"""Storing the outbox to the archive, for as long as it takes."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydicom import uid
from pynetdicom import AE, Association
from pynetdicom.status import code_to_category

from lunglens.console import say
from lunglens.serving.listener.peers import Archive
from lunglens.serving.listener.spool import Spool

FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 1, 60
CONNECT_SECONDS = 10


def _store(association: Association, result: Path) -> str | None:
    try:
        status = association.send_c_store(result).get("Status")
    except Exception as error:
        # The archive does not take this class of object, or the file was damaged on the disk.
        return f"{result.name} cannot be sent ({error})"
    if status is None:
        return "it broke off"
    if code_to_category(status) not in ("Success", "Warning"):
        return f"it declined {result.name} with status 0x{status:04X}"
    result.unlink(missing_ok=True)
    return None


def send_results(spool: Spool, archive: Archive, title: str) -> str | None:
    """Try each result once, and delete those that the archive confirms. Returns any problem."""
    if not (results := spool.results()):
        return None
    entity = AE(title)
    entity.connection_timeout = CONNECT_SECONDS
    for kind in (uid.ComprehensiveSRStorage, uid.SecondaryCaptureImageStorage):
        entity.add_requested_context(kind, [uid.ExplicitVRLittleEndian, uid.ImplicitVRLittleEndian])
    association = entity.associate(archive.host, archive.port, ae_title=archive.title)
    if association.is_rejected:
        return f"it turned {title} away"
    if not association.is_established:
        return (
            "it takes neither reports nor pictures" if association.rejected_contexts else "it does not answer"
        )
    try:
        problems = [_store(association, result) for result in results if association.is_established]
    finally:
        association.release()
    if stored := problems.count(None):
        say(f"Results stored to {archive}: {stored}.")
    return next(filter(None, problems), None if stored == len(results) else "it broke off")


@contextmanager
def sending(spool: Spool, archive: Archive, title: str) -> Iterator[Callable[[], None]]:
    """Send on another thread while the block runs. Yields a function to call when there is a new result."""
    wake, stopped = threading.Event(), threading.Event()

    def run() -> None:
        pause, told = FIRST_RETRY_SECONDS, None
        while not stopped.is_set():
            wake.clear()
            try:
                problem = send_results(spool, archive, title)
            except OSError as error:
                problem = str(error)
            if problem and problem != told:
                say(f"Results wait in {spool.outbox} for {archive}: {problem}. Trying again until it works.")
            wake.wait(pause if problem else LAST_RETRY_SECONDS)
            pause, told = min(2 * pause, LAST_RETRY_SECONDS) if problem else FIRST_RETRY_SECONDS, problem

    threading.Thread(target=run, name="sending", daemon=True).start()
    try:
        yield wake.set
    finally:
        stopped.set()
        wake.set()
