"""Labelled scans, however the user listed them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

import numpy as np

from lunglens.arrays import Integers
from lunglens.scans.scan import Source

SPLITS = ("train", "val", "test")
EXCLUDED = "excluded"
"""The split of a sample that is used for nothing, such as a training copy of a test image."""


@dataclass(frozen=True)
class Sample:
    source: Source
    label: str
    patient: str | None = None
    split: str | None = None
    extra: dict[str, str] = field(default_factory=dict)
    """The table's other columns."""
    origin: str = ""
    """Where the user listed it, for messages: `labels.csv, row 14`."""


@dataclass(frozen=True)
class Dataset:
    name: str
    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
    notes: tuple[str, ...] = ()
    """Sentences that belong beside any result. They name no file and no patient."""

    def __len__(self) -> int:
        return len(self.samples)

    @property
    def sources(self) -> list[Source]:
        return [sample.source for sample in self.samples]

    @property
    def targets(self) -> Integers:
        """Each sample's place in `classes`."""
        places = {name: place for place, name in enumerate(self.classes)}
        return np.array([places[sample.label] for sample in self.samples], dtype=np.int64)

    @property
    def has_patients(self) -> bool:
        return any(sample.patient is not None for sample in self.samples)

    @property
    def groups(self) -> Integers:
        """One number per patient. A sample with no patient id is a group of its own."""
        numbers: dict[str | int, int] = {}
        keys = (row if sample.patient is None else sample.patient for row, sample in enumerate(self.samples))
        return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.int64)

    def rows(self, split: str) -> Integers:
        return np.flatnonzero([sample.split == split for sample in self.samples])

    def subset(self, rows: Iterable[int]) -> "Dataset":
        return replace(self, samples=tuple(self.samples[row] for row in rows))
