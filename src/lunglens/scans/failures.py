"""One kind of error, whatever went wrong inside a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lunglens.errors import ScanError


def _cause(name: str, error: Exception) -> str:
    if isinstance(error, ScanError):
        return str(error)
    if isinstance(error, MemoryError):
        return "it does not fit in this machine's free memory."
    if isinstance(error, OSError) and error.filename and error.strerror:
        where = "" if Path(error.filename) == Path(name) else f" ({error.filename})"
        return f"{error.strerror.lower()}{where}. Check the path."
    # Parsers meet damage with exceptions of every type.
    detail = " ".join(str(error).split())[:200] or type(error).__name__
    return f"it is damaged or cut short ({detail}). Export it again."


@contextmanager
def blaming(name: str, *, when: bool = True) -> Iterator[None]:
    """Turn whatever a decoder raises into a ScanError that names the scan or slice."""
    if not when:
        yield
        return
    try:
        yield
    except Exception as error:
        named = ScanError(f"{name}: {(cause := _cause(name, error))}")
        named.cause = cause
        raise named from error
