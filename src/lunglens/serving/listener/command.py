"""`lunglens listen`: a DICOM node that classifies what it is sent."""

import time
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from lunglens.console import say
from lunglens.errors import UsageError
from lunglens.inference.classifier import Classifier
from lunglens.inference.shipped import SHIPPED_NAMES
from lunglens.scans.values import check_window
from lunglens.serving.listener.classifying import Reporter
from lunglens.serving.listener.peers import Archive, Caller, ae_title
from lunglens.serving.listener.receiving import receiving
from lunglens.serving.listener.sending import sending
from lunglens.serving.listener.spool import open_spool

POLL_SECONDS = 0.2
DISK_RETRY_SECONDS = 10


def listen(
    *models: Path | str,
    callers: Sequence[str],
    archive: str | None = None,
    spool: Path | str = "lunglens-spool",
    host: str = "127.0.0.1",
    port: int = 11112,
    title: str = "LUNGLENS",
    quiet_seconds: float = 10,
    keep_hours: float = 24,
    window: tuple[float, float] | None = None,
) -> None:
    """Receive scans over DICOM, classify each finished series, and store the results. Runs until stopped.

    Args:
        models: Model folders or shipped names. By default, the shipped models.
        callers: Who may send, separated by commas: an AE title on this machine, or TITLE@IP elsewhere.
        archive: Where to store results, as TITLE@HOST:PORT. Without it they stay in the spool's outbox.
        spool: The folder for images and results in transit. Give the same one after a restart.
        host: The address to listen on. By default, only this machine can connect.
        port: The port to listen on.
        title: This node's AE title.
        quiet_seconds: A series is finished when no image of it has come for this long.
        keep_hours: Keep classified images this long, so that a late slice can join its series.
        window: Centre and width for CT, in Hounsfield units. By default, each model's own.
    """
    check_window(window)
    names = [callers] if isinstance(callers, str) else callers
    admitted = [Caller.parse(each) for name in names for each in name.split(",")]
    title, destination = ae_title(title, "--title"), None if archive is None else Archive.parse(archive)
    if not admitted:
        raise UsageError("Name who may send, as in --callers STORESCU or --callers CT1@10.0.4.17.")
    if not 0 <= port < 2**16:
        raise UsageError(f"--port {port} is not between 0 and 65535.")
    if not (quiet_seconds > 0 and keep_hours >= 0):
        raise UsageError("--quiet-seconds must be above 0, and --keep-hours 0 or more.")
    if destination and (destination.title, destination.port) == (title, port):
        raise UsageError(f"--archive {destination} has this listener's own title and port. Name the archive.")
    classifiers = [Classifier(model) for model in models or SHIPPED_NAMES]
    with (
        open_spool(Path(spool)) as state,
        receiving(state, host, port, title, admitted) as bound,
        sending(state, destination, title) if destination else nullcontext(lambda: None) as send,
    ):
        say(f"Listening as {title} on {host}:{bound}. Results go to {destination or state.outbox}.")
        reporter = Reporter(state, classifiers, window)
        while True:
            state.expire(keep_hours * 3600)
            if (series := state.take_finished(quiet_seconds)) is None:
                time.sleep(POLL_SECONDS)
                continue
            try:
                reporter.classify(series)
            except OSError as error:
                say(f"Series {series} must wait, since the spool cannot be written: {error.strerror}.")
                state.put_back(series)
                time.sleep(DISK_RETRY_SECONDS)
            send()
