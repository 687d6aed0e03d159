"""From a request to a worker thread. The event loop only passes bytes on, so it can always answer."""

import asyncio
import errno
from collections.abc import Callable
from concurrent.futures import Executor

from fastapi import HTTPException, Request, Response

from lunglens.errors import LungLensError
from lunglens.serving.spool import Spool
from lunglens.serving.uploads import Upload

MEBIBYTE = 2**20
HELD_BYTES = MEBIBYTE
"""How much of a body gathers in memory before a thread writes it out."""
STALL_SECONDS = 60
RETRY = {"Retry-After": "1"}

Handler = Callable[[Upload], Response]


class Intake:
    """Admits up to `places` requests, whether they are uploading, waiting or being answered."""

    def __init__(self, workers: Executor, spool: Spool, places: int, max_mebibytes: int) -> None:
        self.max_bytes = max_mebibytes * MEBIBYTE
        self._workers, self._spool = workers, spool
        # Only the event loop touches it, so it needs no lock.
        self._free = places

    def _check_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise HTTPException(
                413,
                f"The upload is over this server's limit of {self.max_bytes // MEBIBYTE:,} MiB. "
                "Send fewer files at a time, or raise --max-upload.",
            )

    async def _receive(self, request: Request, upload: Upload) -> list[bytes]:
        """Feed the body to `upload`, except for its end, which is returned. A small body is all end."""
        chunks: list[bytes] = []
        size = written = 0
        while True:
            try:
                async with asyncio.timeout(STALL_SECONDS):
                    message = await request.receive()
            except TimeoutError:
                raise HTTPException(408, f"Nothing came for {STALL_SECONDS} s. Send it again.") from None
            if message["type"] != "http.request":
                raise HTTPException(400, "The connection closed during the upload.")
            chunks.append(message["body"])
            size += len(message["body"])
            self._check_size(size)
            if not message.get("more_body"):
                return chunks
            if size - written >= HELD_BYTES:
                await asyncio.to_thread(upload.feed, chunks, last=False)
                chunks, written = [], size

    async def _respond(self, request: Request, upload: Upload, handle: Handler) -> Response:
        try:
            end = await self._receive(request, upload)
        except Exception:
            await asyncio.to_thread(upload.close)
            raise

        def work() -> Response:
            try:
                upload.feed(end, last=True)
                response = handle(upload)
                upload.check_whole()
                return response
            finally:
                upload.close()

        return await asyncio.get_running_loop().run_in_executor(self._workers, work)

    async def respond(self, request: Request, handle: Handler) -> Response:
        """Run `handle` on the request's files, and remove them before the response is sent."""
        self._check_size(int(request.headers.get("content-length", 0)))
        upload = Upload(self._spool, request.headers.get("content-type", ""))
        if not self._free:
            raise HTTPException(503, "The server is busy. Try again.", RETRY)
        self._free -= 1
        try:
            return await self._respond(request, upload, handle)
        except LungLensError as error:
            raise HTTPException(422, upload.without_spool(str(error))) from None
        except FileNotFoundError:
            raise HTTPException(503, "The server's temporary folder was emptied. Try again.", RETRY) from None
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            raise HTTPException(507, "The server's temporary folder is full. Make room in it.") from None
        finally:
            self._free += 1
