"""What an audit found, in sentences for a reader and as `audit.json` for a script."""

import json
import os
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field

from lunglens.arrays import Integers
from lunglens.auditing.copies import CopyGroup
from lunglens.auditing.probes import THUMBNAIL, Probe
from lunglens.datasets.cohorts import crossing_namesakes
from lunglens.datasets.dataset import SPLITS, Dataset
from lunglens.datasets.splits import Copies, crossing_patients, missing_patients, sharing_people
from lunglens.settings import Settings

MIN_PATIENTS = 10
"""A class with fewer cannot put even two patients in each of validation and test."""

Kind = Literal[
    "patient-leak",
    "label-conflict",
    "shortcut",
    "duplicate",
    "linked-patients",
    "unreadable",
    "incomplete",
    "blank",
    "tiny-class",
    "no-patients",
    "shared-ids",
]

# Kinds that can be many are counted in a summary, under these words.
_COUNTED: dict[Kind, str] = {
    "patient-leak": "Patients in more than one split",
    "label-conflict": "Pictures that appear under different labels",
    "duplicate": "Pictures that appear more than once",
    "linked-patients": "Groups of patients who share a picture across splits",
    "unreadable": "Files that cannot be read",
    "incomplete": "Volumes with slices missing",
    "blank": "Blank pictures",
}


class Finding(Settings):
    kind: Kind
    sentence: str
    files: tuple[str, ...] = ()
    leak: bool = False
    """Whether it puts one patient or picture on both sides of the given split."""
    drop: tuple[str, ...] = ()
    """Those of `files` that are best left out."""
    remark: str = Field(default="", exclude=True)
    captions: tuple[tuple[str, bool], ...] = Field(default=(), exclude=True)
    """What a report shows in place of `sentence` and `files`, which hold patient ids and whole paths.

    Each caption comes with whether its scan is dropped.
    """


@dataclass(frozen=True)
class Audit:
    scans: int
    """How many could be read."""
    findings: tuple[Finding, ...]
    probes: tuple[Probe, ...]
    copies: tuple[tuple[int, ...], ...]
    """Groups of rows that show one picture."""
    dropped: tuple[int, ...]
    """The rows that are best left out."""

    @property
    def headlines(self) -> list[str]:
        """The findings in a few sentences, gravest first. They name no file and no patient."""
        counts = Counter(finding.kind for finding in self.findings)
        leaks = sum(finding.leak for finding in self.findings if finding.kind == "duplicate")
        lines = []
        for finding in self.findings:
            if finding.kind not in _COUNTED:
                lines.append(finding.sentence)
            elif count := counts.pop(finding.kind, 0):
                across = f", {leaks} of them across splits" if leaks and finding.kind == "duplicate" else ""
                lines.append(f"{_COUNTED[finding.kind]}: {count}{across}.")
        return lines

    def __str__(self) -> str:
        lines = [f"- {line}" for line in self.headlines] or ["- No leak, copy or shortcut was found."]
        if not self.probes:
            lines.append("- Shortcuts were not probed: that needs two classes of a few patients each.")
        return "\n".join([f"Audit of {self.scans} scans:", *lines])

    def write(self, path: Path) -> None:
        record = {
            "scans": self.scans,
            "findings": [finding.model_dump() for finding in self.findings],
            "probes": [probe.model_dump() for probe in self.probes],
        }
        path.write_text(json.dumps(record, indent=2) + "\n")


def _finding(
    kind: Kind,
    sentence: str,
    dataset: Dataset,
    rows: Sequence[int],
    dropped: Collection[int],
    remark: str = "",
) -> Finding:
    samples = [(row, dataset.samples[row]) for row in rows]
    return Finding(
        kind=kind,
        sentence=sentence,
        files=tuple(s.source.name for _, s in samples),
        leak=kind != "tiny-class" and len(_splits(dataset, rows)) > 1,
        drop=tuple(s.source.name for row, s in samples if row in dropped),
        remark=remark or sentence,
        captions=tuple((s.caption + f" ({s.split})" * bool(s.split), row in dropped) for row, s in samples),
    )


def scan_finding(kind: Kind, sentence: str, dataset: Dataset, row: int) -> Finding:
    """A fault of one scan, in a sentence that may name its files and folder."""
    remark, (file, *others) = sentence, dataset.samples[row].source.files
    if not others:
        remark = remark.replace(str(file), "The file")
    if file.parent.name:
        remark = remark.replace(f"{file.parent}{os.sep}", "").replace(str(file.parent), "The series")
    return _finding(kind, sentence, dataset, [row], [row], remark)


def _splits(dataset: Dataset, rows: Iterable[int]) -> list[str]:
    present = {dataset.samples[row].split for row in rows}
    return [split for split in SPLITS if split in present]


def patient_findings(dataset: Dataset, dropped: Collection[int]) -> Iterator[Finding]:
    for patient, rows in crossing_patients(dataset).items():
        fact = f"is in {' and '.join(_splits(dataset, rows))}."
        yield _finding(
            "patient-leak", f"Patient {patient} {fact}", dataset, rows, dropped, f"One patient {fact}"
        )
    if warning := missing_patients(dataset):
        yield Finding(kind="no-patients", sentence=warning)
    if warning := crossing_namesakes(dataset):
        yield Finding(kind="shared-ids", sentence=warning)


def copy_findings(
    dataset: Dataset, copies: Iterable[CopyGroup], dropped: Collection[int]
) -> Iterator[Finding]:
    for group in copies:
        rows, splits = group.rows, _splits(dataset, group.rows)
        where = f", in {' and '.join(splits)}" if len(splits) > 1 else ""
        sentence = f"{len(rows)} files are {'exact' if group.exact else 'near'} copies of one picture{where}."
        yield _finding("duplicate", sentence, dataset, rows, dropped)
        if labels := dataset.conflicting_labels(rows):
            sentence = f"One picture is labelled {' and '.join(labels)}{where}."
            yield _finding("label-conflict", sentence, dataset, rows, dropped)


def link_findings(dataset: Dataset, copies: Copies, dropped: Collection[int]) -> Iterator[Finding]:
    """Where a copy crosses the split, so do its patients' other scans."""
    copied = {row for rows in copies for row in rows}
    for rows in sharing_people(dataset, copies):
        if len(splits := _splits(dataset, rows)) > 1 and any(r in dropped and r not in copied for r in rows):
            sentence = f"These patients share a picture, and are in {' and '.join(splits)}."
            yield _finding("linked-patients", sentence, dataset, rows, dropped)


def class_findings(dataset: Dataset, groups: Integers) -> Iterator[Finding]:
    for name, own in zip(dataset.classes, dataset.indicators.T, strict=True):
        rows = np.flatnonzero(own)
        # A model's class may be absent from the data that it is evaluated on.
        if 0 < (patients := len(np.unique(groups[rows]))) < MIN_PATIENTS:
            sentence = f"Class {name} has too few patients to learn or measure well: {patients}."
            yield _finding("tiny-class", sentence, dataset, rows.tolist(), ())


def shortcut_finding(probe: Probe, dataset: Dataset) -> Finding:
    subject = {
        "file properties": f"File properties alone, above all the {probe.strongest}, predict",
        "border": "The picture's border alone predicts",
        "thumbnail": f"A thumbnail of {THUMBNAIL} by {THUMBNAIL} pixels predicts",
        "column": f"The column {probe.name!r} alone predicts",
    }[probe.sees]
    sentence = f"{subject} the label with AUC {probe.auc}"
    if not dataset.labelling.binary(dataset.classes):
        name, area = next(iter(probe.classes.items()))
        sentence += f", and {name} with {area}"
    if probe.sees == "thumbnail":
        sentence += ", from framing, brightness or extensive disease"
    return Finding(kind="shortcut", sentence=f"{sentence}.")
