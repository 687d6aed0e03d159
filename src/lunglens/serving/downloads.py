"""Answers too large to hold in memory."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO
from urllib.parse import quote

from fastapi.responses import StreamingResponse

CHUNK_BYTES = 2**20
BINARY = "application/octet-stream"


def download(write: Callable[[IO[bytes]], object], kind: str = BINARY, name: str = "") -> StreamingResponse:
    """Send what `write` writes. It waits in a file with no name, which not even a kill leaves behind."""
    stream = tempfile.TemporaryFile()  # noqa: SIM115
    try:
        write(stream)
    except BaseException:
        stream.close()
        raise
    headers = {"Content-Length": str(stream.tell())}
    if name:
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"

    def chunks() -> Iterator[bytes]:
        with stream:
            stream.seek(0)
            yield from iter(partial(stream.read, CHUNK_BYTES), b"")

    return StreamingResponse(chunks(), headers=headers, media_type=kind)
