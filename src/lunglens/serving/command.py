"""`lunglens serve`: the viewer and the HTTP API."""

import logging
import os
import signal
import socket
import threading
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import uvicorn

from lunglens.console import say
from lunglens.errors import LungLensError, UsageError
from lunglens.files import cores
from lunglens.heap import share_one_heap
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window
from lunglens.serving.app import create_app
from lunglens.serving.guard import TOKEN_VARIABLE, Access, is_loopback
from lunglens.serving.intake import Intake
from lunglens.serving.service import Models, Service, load_models
from lunglens.serving.spool import Spool

QUEUE, MAX_UPLOAD = 64, 2048
# While one waits for the network another decodes, and a long volume does not hold up the short requests.
WORKERS_PER_CORE = 2
# A client that sends on an idle connection just as it closes gets an error, so outlast the clients' pools.
KEEP_ALIVE_SECONDS = 120


def _bind(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        bound = socket.create_server(address, family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise LungLensError(
            f"Cannot serve on {host}, port {port}: {cause}. Change --port or --host."
        ) from None
    # Unless it names its protocol, asyncio leaves Nagle's algorithm on, and each answer waits 40 ms.
    return socket.socket(family, kind, protocol, bound.detach())


@contextmanager
def prepared_server(
    models: Models,
    access: Access,
    *,
    window: Window | None = None,
    queue: int = QUEUE,
    max_upload: int = MAX_UPLOAD,
) -> Iterator[uvicorn.Server]:
    """Yield a server that is ready to run on a socket."""
    with Spool() as spool, ThreadPoolExecutor(WORKERS_PER_CORE * cores()) as workers:
        service = Service(models, window, Intake(workers, spool, queue, max_upload))
        config = uvicorn.Config(
            create_app(service, access),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
        )
        yield uvicorn.Server(config)


@contextmanager
def _serving_process() -> Iterator[None]:
    """Silence the libraries, whose warnings quote DICOM values, and let SIGTERM clean up as Ctrl-C does."""
    with ExitStack() as stack:
        stack.enter_context(warnings.catch_warnings(action="ignore"))
        stack.callback(logging.disable, logging.root.manager.disable)
        logging.disable()
        if threading.current_thread() is threading.main_thread():
            previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, previous)
        try:
            yield
        except KeyboardInterrupt:
            say("Stopped.")


def serve(
    *models: Path | str,
    port: int = 8000,
    host: str = "127.0.0.1",
    allow_host: Sequence[str] = (),
    max_upload: int = MAX_UPLOAD,
    queue: int = QUEUE,
    window: tuple[float, float] | None = None,
) -> None:
    """Start the viewer and the HTTP API, and serve until interrupted.

    Args:
        models: Folders or names of classifiers and segmenters. By default, the shipped ones. Unless a
            request names a classifier, each scan goes to the one that fits it.
        port: 0 takes any free port.
        host: The address to listen on. Any but loopback needs a token in LUNGLENS_TOKEN.
        allow_host: A further name by which clients reach this server, as through a proxy. Needs a token.
        max_upload: The largest request, in MiB.
        queue: How many requests may be in hand at once. Further ones are told to try again.
        window: Centre and width for CT, in Hounsfield units. By default, the one each model was trained on.
    """
    check_window(window)
    if not 0 <= port < 2**16:
        raise UsageError(f"--port must be from 0 to 65535, not {port}.")
    if min(max_upload, queue) < 1:
        raise UsageError("--max-upload and --queue must be at least 1.")
    access = Access(host, tuple(name.lower() for name in allow_host), os.environ.get(TOKEN_VARIABLE) or None)
    share_one_heap()
    loaded = load_models(models)
    with (
        _bind(host, port) as listener,
        _serving_process(),
        prepared_server(loaded, access, window=window, queue=queue, max_upload=max_upload) as server,
    ):
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        if not is_loopback(host):
            say("Traffic to this address is not encrypted. Beyond a trusted network, use a TLS proxy.")
        say(f"Serving {', '.join(loaded)} at {address} For research, not diagnosis. Ctrl-C stops it.")
        server.run([listener])
