"""Messages and progress. Both go to standard error, which leaves standard output to results."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LOG_INTERVAL_SECONDS = 20


def printable(text: str) -> str:
    """Escape control characters, so that a file name or label cannot steer the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


@contextmanager
def progress(title: str, total: int, done: int = 0) -> Iterator[Callable[[], None]]:
    """Yield a function to call once per unit of work: a bar on a terminal, occasional lines in a log."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(escape(printable(title)), total=total, completed=done)
            yield lambda: bar.advance(task)
        return

    first, started = done, time.monotonic()
    logged = started

    def advance() -> None:
        nonlocal done, logged
        done += 1
        now = time.monotonic()
        if now - logged >= LOG_INTERVAL_SECONDS:
            logged = now
            minutes, seconds = divmod(round((now - started) / (done - first) * (total - done)), 60)
            say(f"{title}: {done} of {total}, {minutes}:{seconds:02} left")

    yield advance
