"""Work spread over this machine's cores, by one pool of threads that every call shares."""

import atexit
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from lunglens.files import cores

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(eq=False)
class _Call:
    """The jobs of one `ahead`. They begin in order, and at most `limit` run at once."""

    limit: int
    running: int = 0
    waiting: deque[tuple[Callable[[], Any], Future[Any]]] = field(default_factory=deque)

    @property
    def is_ready(self) -> bool:
        return bool(self.waiting) and self.running < self.limit


class _Pool:
    """A thread that needs a result runs the job itself if no other is free to, so nesting cannot deadlock.

    `ThreadPoolExecutor` cannot give a queued job back, nor limit one caller's share.
    """

    def __init__(self) -> None:
        self.size = cores()
        self.calls: list[_Call] = []
        self._threads: list[threading.Thread] = []
        self._busy: set[threading.Thread] = set()
        self._changed, self._closed = threading.Condition(), False

    def submit(self, call: _Call, job: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        with self._changed:
            call.waiting.append((job, future))
            if len(self._threads) < self.size and not self._closed:
                thread = threading.Thread(target=self._work, name="lunglens-pool", daemon=True)
                thread.start()
                self._threads.append(thread)
            self._changed.notify()
        return future

    def _run_next(self, call: _Call) -> None:
        """Call it with the lock held. It lets go of the lock while the job runs."""
        (job, future), thread = call.waiting.popleft(), threading.current_thread()
        outermost = thread in self._threads and thread not in self._busy
        if outermost:
            self._busy.add(thread)
        call.running += 1
        future.set_running_or_notify_cancel()
        self._changed.release()
        try:
            settle = partial(future.set_result, job())
        except BaseException as error:
            settle = partial(future.set_exception, error)
        self._changed.acquire()
        call.running -= 1
        if outermost:
            self._busy.remove(thread)
        settle()
        if call.is_ready:
            self._changed.notify()

    def _work(self) -> None:
        with self._changed:
            while not self._closed:
                # The newest call first: finishing an open scan takes less memory than opening another.
                if call := next((each for each in self.calls[::-1] if each.is_ready), None):
                    self._run_next(call)
                else:
                    self._changed.wait()

    def result(self, call: _Call, future: Future[Result]) -> Result:
        """That of the call's oldest job. The pool's own threads work on later jobs rather than wait."""
        with self._changed:
            is_ours = threading.current_thread() in self._threads
            while call.is_ready and not future.done():
                is_stuck = not future.running() and (self._closed or len(self._busy) == len(self._threads))
                if not (is_ours or is_stuck):
                    break
                self._run_next(call)
        return future.result()

    def close(self) -> None:
        """Begin no more jobs, and wait for those begun: native code may crash if Python ends under it."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()


# By process id, because a forked child has none of its parent's threads.
_pools: dict[int, _Pool] = {}


@atexit.register
def _close_pool() -> None:
    if pool := _pools.get(os.getpid()):
        pool.close()


def ahead(
    function: Callable[[Item], Result], items: Iterable[Item], threads: int | None = None
) -> Iterator[Result]:
    """Like `map`, with every core, or at most so many `threads`, working on the next few items.

    Any thread may call it, and so may `function`. Items not yet begun are dropped with the iterator.
    """
    pool = _pools.get(os.getpid()) or _pools.setdefault(os.getpid(), _Pool())
    call = _Call(min(threads or pool.size, pool.size))
    pending: deque[Future[Result]] = deque()
    pool.calls.append(call)
    try:
        for item in items:
            pending.append(pool.submit(call, partial(function, item)))
            if len(pending) > 2 * call.limit:
                yield pool.result(call, pending.popleft())
        while pending:
            yield pool.result(call, pending.popleft())
    finally:
        # Without the lock, since the garbage collector may run this on any thread at any moment.
        pool.calls.remove(call)
