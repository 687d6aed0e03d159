"""Answers that are files."""

import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO
from urllib.parse import quote

from fastapi.responses import StreamingResponse
from PIL import Image

from lunglens.arrays import Bytes

CHUNK_BYTES = 2**20
BINARY, ZIP = "application/octet-stream", "application/zip"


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


def zipped(files: Mapping[str, Path], name: str) -> StreamingResponse:
    """Send files as one archive, each under its key."""

    def write(stream: IO[bytes]) -> None:
        with zipfile.ZipFile(stream, "w") as archive:
            for member, file in files.items():
                archive.write(file, member)

    return download(write, ZIP, name)


def png(picture: Bytes) -> bytes:
    Image.fromarray(picture).save(stream := BytesIO(), "PNG", compress_level=1)
    return stream.getvalue()
