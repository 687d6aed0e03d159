"""A data set decoded once, into a file that is mapped into memory.

The mapped file is always a temporary one, which the system removes when its last array is gone or the
process is killed. So decoded scans are never left behind, even on Windows, which cannot delete a mapped file.
"""

import json
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, field, fields, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

import numpy as np

from lunglens.arrays import Bytes, Integers
from lunglens.console import progress
from lunglens.files import atomic_file, fingerprint
from lunglens.scans.geometry import Geometry
from lunglens.scans.loading import load_each
from lunglens.scans.preprocessing import prepare
from lunglens.scans.scan import NO_GEOMETRY, Source, Window

STATED = [
    "shape",
    "plane",
    "orientation_known",
    "same_position",
    "hounsfield",
    "modality",
    "body_part",
    "view_position",
    "intent",
    "spacing",
]


@dataclass(frozen=True)
class Entry:
    """One scan's place in the cache. Between `stop` and `stated`, the fields are those of `Loaded`."""

    start: int
    stop: int
    patient: str | None
    properties: dict[str, str | float]
    error: str | None
    """An unreadable scan has one, and no slices."""
    shows_lung: bool = True
    incomplete: str | None = None
    """What is missing from a volume, if anything."""
    stated: dict[str, Any] = field(default_factory=dict)
    """Its size, and what its header says that it shows."""

    @property
    def geometry(self) -> Geometry:
        return replace(NO_GEOMETRY, **self.stated)


@dataclass(frozen=True)
class Images:
    """Prepared slices, with one entry per source in the order given."""

    pixels: Bytes
    """Shape (slices, size, size), read-only. Reach it through `slices` or `slice_rows`."""
    entries: tuple[Entry, ...]
    key: str
    """Changes whenever `pixels` does."""

    def slices(self, row: int) -> Bytes:
        entry = self.entries[row]
        return self.pixels[entry.start : entry.stop]

    def slice_rows(self, rows: Iterable[int]) -> tuple[Integers, Integers]:
        """For every slice of these scans: its place in `pixels`, and its scan's row."""
        pairs = [(at, row) for row in rows for at in range(self.entries[row].start, self.entries[row].stop)]
        places, owners = np.array(pairs, dtype=np.int64).reshape(-1, 2).T
        return places, owners

    def subset(self, rows: Iterable[int]) -> "Images":
        return replace(self, entries=tuple(self.entries[row] for row in rows))


def _mapped(stream: IO[bytes], size: int) -> Bytes:
    stream.flush()
    if not stream.tell():
        return np.empty((0, size, size), np.uint8)
    return np.memmap(stream, np.uint8, "r").reshape(-1, size, size)


def map_pixels(path: Path, size: int) -> Bytes:
    """The slices in a file, which stays closed and free to be removed. Shape (slices, size, size)."""
    with path.open("rb") as kept, TemporaryFile(dir=path.parent) as stream:
        shutil.copyfileobj(kept, stream)
        return _mapped(stream, size)


def _stamp(path: Path) -> tuple[str, int, int] | None:
    if not path.exists():
        return None
    status = path.stat()
    return str(path.resolve()), status.st_size, status.st_mtime_ns


def stamps(sources: Sequence[Source]) -> list[list[tuple[str, int, int] | None]]:
    """Changes whenever one of the sources' files does."""
    return [[_stamp(file) for file in source.files] for source in sources]


def decode(
    sources: Sequence[Source],
    size: int,
    folder: Path | str | None,
    window: Window | None = None,
    *,
    keep: bool = False,
) -> Images:
    """Prepare every source at `size`.

    Args:
        folder: Where the user lets patient data lie. None is the system's temporary folder.
        keep: Leave the result in `folder`, and reopen one left there if no source has changed since.
    """
    # An entry's fields are part of the key, so that a result left by another release is not misread.
    names = [each.name for each in fields(Entry)]
    key = fingerprint(stamps(sources), size, window, names, STATED)
    pixels_path, index_path = (Path(folder or "", key + suffix) for suffix in (".pixels", ".json"))
    if keep and index_path.exists() and pixels_path.exists():
        index = json.loads(index_path.read_text())
        return Images(map_pixels(pixels_path, size), tuple(Entry(*entry) for entry in index), key)
    pixels_path.parent.mkdir(parents=True, exist_ok=True)
    entries, start = [], 0
    with TemporaryFile(dir=folder) as stream, progress("Reading scans", len(sources)) as advance:
        for loaded in load_each(sources, partial(prepare, size=size), window=window):
            stream.write(loaded.slices.tobytes())
            # As it will be once reopened, with lists for tuples.
            stated = json.loads(json.dumps({name: getattr(loaded.geometry, name) for name in STATED}))
            facts = {name: getattr(loaded, name) for name in names[2:-1]}
            entries.append(Entry(start, start + len(loaded.slices), **facts, stated=stated))
            start += len(loaded.slices)
            advance()
        images = Images(_mapped(stream, size), tuple(entries), key)
    if keep:
        with atomic_file(pixels_path) as draft:
            images.pixels.tofile(draft)
        with atomic_file(index_path) as draft:
            draft.write_text(json.dumps(list(map(astuple, entries))))
    return images
