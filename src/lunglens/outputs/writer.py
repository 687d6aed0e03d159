"""What one scan gives, and the protocol by which tables, pictures and DICOM objects are written from it."""

import os
import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, BinaryIO, Generic, NamedTuple, Protocol, TypeVar

from lunglens.arrays import Floats
from lunglens.inference.predictions import Record

RecordType = TypeVar("RecordType", bound=Record)

LONGEST_STEM = 50


class Draft(NamedTuple):
    """A finished file that is not yet in its place."""

    file: Path
    folder: Path
    origin: str | None
    """What it was made from, where two files that mean the same can differ in their bytes."""


@dataclass
class ScanOutput(Generic[RecordType]):
    records: list[RecordType] = field(default_factory=list)
    """The scan's own row, then any for its slices."""
    result: Any = None
    """What the model found, for the writers of files. It holds pixels, so it is dropped after them."""
    stem: str = ""
    """How the names of the scan's files begin."""
    draft_folders: Mapping[Path, Path] = field(default_factory=dict)
    drafts: dict[str, Draft] = field(default_factory=dict)
    """By the path that each should have. A record's field that holds one follows if the name is taken."""
    files: list[str] = field(default_factory=list)
    """Where the drafts ended up."""
    lacks: list[str] = field(default_factory=list)
    """What was asked for and cannot be made for this scan, such as "DICOM report"."""
    departure: Floats | None = None
    """For `Drift`."""

    @property
    def failed(self) -> bool:
        return self.records[0].status == "error"

    def draft(self, folder: Path, name: Path | str, origin: str | None = None) -> Path:
        """Where to write the file that is to become `folder / name`."""
        # Random, because a worker may still be writing for a run that was killed. The end tells the format.
        file = self.draft_folders[folder] / f"{os.urandom(8).hex()}-{Path(name).name[-LONGEST_STEM:]}"
        self.drafts[str(folder / name)] = Draft(file, folder, origin)
        return file

    def place(self, wanted: str, path: str) -> None:
        """Note where a draft ended up, in every field that names it or is a dict that does."""

        def moved(value: Any) -> Any:
            if isinstance(value, dict):
                return {name: moved(each) for name, each in value.items()}
            return path if value == wanted else value

        self.files.append(path)
        if path != wanted:
            self.records = [replace(record, **moved(vars(record))) for record in self.records]


class Writer(Protocol):
    """A writer of files runs beside the model, on any thread or worker. A table gets the scans in order."""

    def write(self, output: ScanOutput[Any]) -> None: ...


Opener = Callable[[BinaryIO], AbstractContextManager[Writer]]
"""Starts a file of rows in a stream, and ends it."""


def safe_stem(name: str) -> str:
    """A scan's name as the start of a file name, on any file system."""
    return re.sub(r"[^\w%+=.-]+", "_", Path(name).stem).strip("._")[:LONGEST_STEM] or "scan"


def numbered(name: str, uses: Counter[str], suffix: str = "") -> str:
    """NAME at its first use, then NAME~2 and so on. Case is folded for the file systems that ignore it."""
    uses[key := (name + suffix).casefold()] += 1
    return name + suffix if uses[key] == 1 else f"{name}~{uses[key]}{suffix}"
