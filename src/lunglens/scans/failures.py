"""One kind of error, whatever went wrong inside a file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lunglens.errors import ScanError


@contextmanager
def blaming(name: str, *, when: bool = True) -> Iterator[None]:
    """Turn whatever a decoder raises into a ScanError that names the scan or slice."""
    if not when:
        yield
        return
    try:
        yield
    except ScanError as error:
        raise ScanError(f"{name}: {error}") from error
    except MemoryError as error:
        raise ScanError(f"{name}: it does not fit in this machine's free memory.") from error
    except Exception as error:
        if isinstance(error, OSError) and error.filename and error.strerror:
            where = "" if Path(error.filename) == Path(name) else f" ({error.filename})"
            raise ScanError(f"{name}: {error.strerror.lower()}{where}. Check the path.") from error
        # Parsers meet damage with exceptions of every type.
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise ScanError(f"{name}: it is damaged or cut short ({cause}). Export it again.") from error
