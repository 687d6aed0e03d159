"""A data set decoded once, into a file that is mapped into memory."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from lunglens.arrays import Bytes, Integers
from lunglens.console import progress
from lunglens.files import atomic_file, fingerprint
from lunglens.scans.loading import load_each
from lunglens.scans.preprocessing import prepare
from lunglens.scans.scan import Source, Window


@dataclass(frozen=True)
class Entry:
    """One scan's place in the cache. An unreadable scan has an `error` and no slices."""

    start: int
    stop: int
    patient: str | None
    properties: dict[str, str | float]
    error: str | None
    shows_lung: bool = True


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


def map_pixels(path: Path, size: int) -> Bytes:
    if path.stat().st_size == 0:
        return np.empty((0, size, size), np.uint8)
    return np.memmap(path, np.uint8, "r").reshape(-1, size, size)


def _stamp(path: Path) -> tuple[str, int, int] | None:
    if not path.exists():
        return None
    status = path.stat()
    return str(path.resolve()), status.st_size, status.st_mtime_ns


def stamps(sources: Sequence[Source]) -> list[list[tuple[str, int, int] | None]]:
    """Changes whenever one of the sources' files does."""
    return [[_stamp(file) for file in source.files] for source in sources]


def decode(sources: Sequence[Source], size: int, folder: Path, window: Window | None = None) -> Images:
    """Prepare every source at `size`, or reopen the result in `folder` if no file has changed."""
    key = fingerprint(stamps(sources), size, window)
    pixels_path, index_path = folder / f"{key}.pixels", folder / f"{key}.json"
    if not (index_path.exists() and pixels_path.exists()):
        entries, start = [], 0
        with (
            atomic_file(pixels_path) as draft,
            draft.open("wb") as stream,
            progress("Reading scans", len(sources)) as advance,
        ):
            for loaded in load_each(sources, partial(prepare, size=size), window=window):
                stream.write(loaded.slices.tobytes())
                stop = start + len(loaded.slices)
                entries.append(
                    (start, stop, loaded.patient, loaded.properties, loaded.error, loaded.shows_lung)
                )
                start = stop
                advance()
        with atomic_file(index_path) as draft:
            draft.write_text(json.dumps(entries))
    index = json.loads(index_path.read_text())
    return Images(map_pixels(pixels_path, size), tuple(Entry(*entry) for entry in index), key)
