"""A spare process for decoders that can crash.

The processes are started afresh, not forked and not through multiprocessing, so they need no `__main__`
guard in the caller's script and inherit none of its threads.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from lunglens.errors import ScanError
from lunglens.files import cores
from lunglens.heap import reuse_memory

Result = TypeVar("Result")

DECODER_SECONDS = 300


class _Worker:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )

    def call(self, request: object) -> tuple[Any, Exception | None]:
        assert self.process.stdin and self.process.stdout
        watchdog = threading.Timer(DECODER_SECONDS, self.process.kill)
        watchdog.start()
        try:
            pickle.dump(request, self.process.stdin, pickle.HIGHEST_PROTOCOL)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        finally:
            watchdog.cancel()

    def close(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass


class _Pool:
    def __init__(self) -> None:
        self.idle: list[_Worker] = []
        self.places = threading.Semaphore(cores())

    def take(self) -> _Worker:
        with suppress(IndexError):
            while (worker := self.idle.pop()).process.poll() is not None:
                worker.close()
            return worker
        return _Worker()


# By process id, because a forked child must not share its parent's pipes.
_pools: dict[int, _Pool] = {}


@atexit.register
def _close_workers() -> None:
    for worker in _pools.pop(os.getpid(), _Pool()).idle:
        worker.close()


def isolated(function: Callable[..., Result], *arguments: object) -> Result:
    """Call `function` in another process, so that a crash or hang in native code costs only this call."""
    pool = _pools.setdefault(os.getpid(), _Pool())
    with pool.places:
        worker = pool.take()
        try:
            result, error = worker.call((function, arguments))
        except BaseException as failure:
            worker.close()
            if isinstance(failure, EOFError | OSError | pickle.UnpicklingError):
                raise ScanError("its damaged pixel data crashed the decoder. Export it again.") from None
            raise
        pool.idle.append(worker)
    if error is not None:
        raise error
    return result


def _serve() -> None:
    reuse_memory()
    # Decoders print, which must not end up among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests = os.fdopen(0, "rb")
    while requests.peek(1):
        function, arguments = pickle.load(requests)
        reply: tuple[object, Exception | None]
        try:
            reply = function(*arguments), None
        except Exception as error:
            # A library's own exception may not survive pickling.
            reply = None, error if isinstance(error, ScanError) else RuntimeError(str(error))
        pickle.dump(reply, replies, pickle.HIGHEST_PROTOCOL)
        replies.flush()
        del arguments, reply


if __name__ == "__main__":
    _serve()
