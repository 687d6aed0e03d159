"""Vectors as rows of a table, and as a NumPy archive."""

import shutil
import tempfile
import zipfile
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, BinaryIO, Self

import numpy as np

from lunglens.arrays import Floats
from lunglens.inference.predictions import Record, Status
from lunglens.outputs.tables import Layout
from lunglens.outputs.writer import ScanOutput

NUMBER = np.dtype("<f4")


def _columns(length: int) -> list[str]:
    return [f"e_{place}" for place in range(length)]


@dataclass(frozen=True)
class Embedding(Record):
    reason: str = ""
    packed: str = field(default="", repr=False)
    """The vector's bytes as text, which a journal can hold at a quarter of the size of its digits."""

    @classmethod
    def of(cls, path: str, status: Status, reason: str, vector: Floats) -> Self:
        return cls(path, status, reason, b64encode(vector.astype(NUMBER).tobytes()).decode())

    @property
    def vector(self) -> Floats:
        """Shape (length,), or (0,) after an error."""
        return np.frombuffer(b64decode(self.packed), NUMBER)

    def by_column(self) -> dict[str, object]:
        vector = self.vector
        numbers = dict(zip(_columns(len(vector)), vector, strict=True))
        return {"path": self.path, "status": self.status, "reason": self.reason, **numbers}


def embedding_layout(length: int) -> Layout:
    return Layout(["path", "status", "reason", *_columns(length)], {})


class ArchiveWriter:
    """The vectors wait on disk, since an array's header must state its length."""

    def __init__(self, waiting: IO[bytes], length: int) -> None:
        self._waiting, self._length = waiting, length
        self._texts: dict[str, list[str]] = {
            name: [] for name in ("paths", "statuses", "reasons", "error_paths", "error_reasons")
        }

    def write(self, output: ScanOutput[Embedding]) -> None:
        for row in output.records:
            self._waiting.write(row.vector.tobytes())
            cells = (
                {"error_paths": row.path, "error_reasons": row.reason}
                if row.status == "error"
                else {"paths": row.path, "statuses": row.status, "reasons": row.reason}
            )
            for name, text in cells.items():
                self._texts[name].append(text)

    def save(self, stream: BinaryIO) -> None:
        with zipfile.ZipFile(stream, "w") as archive:
            for name, texts in self._texts.items():
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.save(member, np.array(texts, dtype=str))
            with archive.open("embeddings.npy", "w", force_zip64=True) as member:
                shape = len(self._texts["paths"]), self._length
                header = {"descr": NUMBER.str, "fortran_order": False, "shape": shape}
                np.lib.format.write_array_header_1_0(member, header)
                self._waiting.seek(0)
                shutil.copyfileobj(self._waiting, member)


@contextmanager
def archive_writer(folder: Path, length: int, stream: BinaryIO) -> Iterator[ArchiveWriter]:
    """Fills `stream`, a file in `folder`, once the block has ended without error."""
    # Not the system's temporary folder, which may be small or held in memory.
    with tempfile.TemporaryFile(dir=folder) as waiting:
        yield (writer := ArchiveWriter(waiting, length))
        writer.save(stream)
