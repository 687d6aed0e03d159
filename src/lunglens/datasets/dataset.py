"""Labelled scans, however the user listed them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from lunglens.arrays import Flags, Integers
from lunglens.labelling import CLASSES, NO_FINDING, UNKNOWN, Labelling
from lunglens.scans.scan import Source

SPLITS = ("train", "val", "test")
EXCLUDED = "excluded"
"""The split of a sample that is used for nothing, such as a training copy of a test image."""


@dataclass(frozen=True)
class Sample:
    source: Source
    label: str
    """One of the classes or, in a multi-label data set, what `join_findings` makes of any number."""
    patient: str | None = None
    split: str | None = None
    extra: dict[str, str] = field(default_factory=dict)
    """The table's other columns, each value in its commonest spelling."""
    origin: str = ""
    """Where the user listed it, for messages: `labels.csv, row 14`."""
    cohort: str = ""
    """Which of several data sets it came from: what users call its source."""
    masks: dict[str, Path] = field(default_factory=dict)
    """The masks drawn on it, by name: `lung` for the column `lung_mask`."""
    identifying: dict[str, str] = field(default_factory=dict)
    """The table's columns that identify people. They are not in `extra`, and no report may show them."""
    unknown: frozenset[str] = frozenset()
    """The findings that it may have or lack: nobody looked, or the reader was unsure."""
    asked: tuple[str, ...] = ()
    """The findings on which its table has a verdict for every row, even if no row has them."""

    @property
    def site(self) -> str:
        """Its cohort where several were given, and what its `source` column says."""
        column = next((value for key, value in self.extra.items() if key.casefold() == "source"), "")
        return " ".join(filter(None, [self.cohort, column.strip().casefold()]))

    @property
    def caption(self) -> str:
        """What a report calls it: its row and file name, with no folder and no person's name."""
        file = self.source.files[0]
        words = re.findall(r"[^\W_]{3,}", " ".join(self.identifying.values()).casefold())
        name = "" if any(word in file.stem.casefold() for word in words) else file.name
        # A scan in a class folder has its whole path for an origin.
        place = self.label if self.origin == self.source.name else self.origin
        return ": ".join(filter(None, [place, name])) or "a scan"


@dataclass(frozen=True)
class Dataset:
    name: str
    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
    notes: tuple[str, ...] = ()
    """Sentences that belong beside any result. They name no file and no patient."""
    labelling: Labelling = CLASSES
    age_bands: tuple[float, ...] = ()
    """The ages, in years, at which a report starts a new subgroup. With none, it takes quartiles."""

    @property
    def multi_label(self) -> bool:
        return self.labelling.multi_label

    def __len__(self) -> int:
        return len(self.samples)

    @property
    def sources(self) -> list[Source]:
        return [sample.source for sample in self.samples]

    @property
    def indicators(self) -> Flags:
        """Whether each sample is of each class. Shape (samples, classes)."""
        places = {name: place for place, name in enumerate(self.classes)}
        flags = np.zeros((len(self), len(self.classes)), bool)
        for row, sample in enumerate(self.samples):
            flags[row, [places[name] for name in self.labelling.names(sample.label)]] = True
        return flags

    @property
    def targets(self) -> Integers:
        """Each sample's place in `classes`; if multi-label, 1, 0 or UNKNOWN, shape (samples, classes)."""
        targets = self.labelling.targets(self.indicators)
        for row, sample in enumerate(self.samples):
            if sample.unknown:
                targets[row, [name in sample.unknown for name in self.classes]] = UNKNOWN
        return targets

    @property
    def members(self) -> dict[str, Flags]:
        """Which samples are of each class and, if multi-label, which have no finding."""
        flags = self.indicators
        members = dict(zip(self.classes, flags.T, strict=True))
        return members | {NO_FINDING: ~np.any(flags, axis=1)} if self.multi_label else members

    def class_counts(self) -> dict[str, int]:
        """The scans under each name in `members` that has any."""
        return {name: int(own.sum()) for name, own in self.members.items() if own.any()}

    @property
    def cohort_names(self) -> list[str]:
        return sorted({sample.cohort for sample in self.samples})

    @property
    def cohorts(self) -> Integers:
        """Each sample's place in `cohort_names`."""
        return np.unique([sample.cohort for sample in self.samples], return_inverse=True)[1]

    @property
    def sites(self) -> Integers:
        """Each sample's `site`, as a number."""
        return np.unique([sample.site for sample in self.samples], return_inverse=True)[1]

    @property
    def strata(self) -> Flags:
        """What a split should divide evenly: each class within each cohort. Shape (samples, strata)."""
        flags, cohorts = np.column_stack(list(self.members.values())), self.cohorts
        return np.hstack([flags & (cohorts == cohort)[:, None] for cohort in np.unique(cohorts)])

    @property
    def has_patients(self) -> bool:
        return any(sample.patient is not None for sample in self.samples)

    @property
    def groups(self) -> Integers:
        """One number per patient of each cohort. A sample with no patient id is a group of its own."""
        numbers: dict[tuple[str, str] | int, int] = {}
        keys = (row if s.patient is None else (s.cohort, s.patient) for row, s in enumerate(self.samples))
        return np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.int64)

    def conflicting_labels(self, rows: Iterable[int]) -> list[str]:
        """The labels of these samples if they disagree on something that all of them know, else none."""
        samples = [self.samples[row] for row in rows]
        unknown = frozenset[str]().union(*(sample.unknown for sample in samples))
        said = {frozenset(self.labelling.names(sample.label)) - unknown for sample in samples}
        return sorted({sample.label for sample in samples}) if len(said) > 1 else []

    def rows(self, split: str) -> Integers:
        return np.flatnonzero([sample.split == split for sample in self.samples])

    def subset(self, rows: Iterable[int]) -> "Dataset":
        return replace(self, samples=tuple(self.samples[row] for row in rows))
