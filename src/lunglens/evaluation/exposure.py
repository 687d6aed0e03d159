"""What a model, and any model that it was adapted from, saw in training, and whether a scan was among it."""

import csv
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from lunglens.arrays import Bytes
from lunglens.auditing import copies
from lunglens.datasets.cache import Entry, Images
from lunglens.datasets.cohorts import COHORT_COLUMN
from lunglens.datasets.dataset import EXCLUDED, Dataset
from lunglens.datasets.labels import patient_key
from lunglens.datasets.splits import listed_path, write_split
from lunglens.destinations import Destination
from lunglens.errors import ModelError
from lunglens.files import spreadsheet_row
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import SPLIT_FILE, run_folder
from lunglens.inference.segmentation.segmenter import Segmenter
from lunglens.inference.shipped import MODELS, model_name

THUMBNAILS_FILE = "thumbnails.npz"
LEAST_SEEN_FIRST = (None, EXCLUDED, "test", "val", "train")
NOT_INDEPENDENT = "Not an independent test, so the figures may be too good: {}."
USES = {
    "train": "were in the model's training set",
    "val": "were in the validation set, on which the model was tuned and calibrated",
}
REFITTED = "were in the validation set, which the saved model was then trained on too"
UNKNOWN_PARENT = "The model may have trained on these scans before it was adapted: no record of that is left."

SavedModel = Classifier | Segmenter


def _most_seen(splits: Iterable[str | None]) -> str | None:
    return max(splits, key=LEAST_SEEN_FIRST.index, default=None)


@dataclass(frozen=True)
class Exposure:
    """For each scan, the split that it or its patient was in when the model was trained, if any."""

    by_scan: tuple[str | None, ...]
    by_patient: tuple[str | None, ...]
    unchecked: tuple[str, ...] = ()
    """A sentence on any training of which there is no record to check."""
    refitted: bool = False

    def seen(self, rows: Iterable[int]) -> int:
        """How many of these scans are not held out, by themselves or through their patients."""
        return sum(self.by_scan[row] in USES or self.by_patient[row] in USES for row in rows)

    def warnings(self, rows: Sequence[int]) -> list[str]:
        """What must be said before any result on these rows."""
        seen = Counter(self.by_scan[row] for row in rows if self.by_scan[row] in USES)
        facts = [
            f"{seen[split]} of these {len(rows)} scans, or copies of them, {use}"
            for split, use in (USES | {"val": REFITTED} if self.refitted else USES).items()
            if seen[split]
        ]
        if related := self.seen(rows) - seen.total():
            share = f"another {related}" if facts else f"{related} of these {len(rows)} scans"
            facts.append(f"{share} have the id of a patient in the training or validation set")
        return [NOT_INDEPENDENT.format("; ".join(facts))] * bool(facts) + list(self.unchecked)


def _as_saved(text: str) -> str:
    """Text in the form that `write_csv` gives it."""
    return str(spreadsheet_row([text])[0]).encode(errors="backslashreplace").decode()


@dataclass(frozen=True)
class _Record:
    """The scans of one or more trainings, by file and by thumbnail."""

    listed: np.ndarray
    """Each scan's whole path, cohort, patient and split. Shape (scans, 4)."""
    pictures: Bytes
    splits: np.ndarray
    """Each picture's."""

    def _by_likeness(self, pictures: Bytes) -> list[str | None]:
        """For each picture, the split of the same saved thumbnail, or else of one that it nearly copies."""
        splits = self.splits.tolist()
        order = sorted(range(len(splits)), key=lambda row: LEAST_SEEN_FIRST.index(splits[row]))
        same = {self.pictures[row].tobytes(): splits[row] for row in order}
        found = [same.get(picture.tobytes()) for picture in pictures]
        if not (left := [place for place, split in enumerate(found) if split is None]):
            return found
        together = np.concatenate([self.pictures, pictures[left]])
        entries = tuple(Entry(row, row + 1, None, {}, None) for row in range(len(together)))
        for group in copies.find_copies(Images(together, entries, ""), together, np.arange(len(together))):
            known = [splits[row] for row in group.rows if row < len(splits)]
            for row in group.rows[len(known) :]:
                found[left[row - len(splits)]] = _most_seen(known)
        return found

    def look_up(self, run: Path, dataset: Dataset, images: Images) -> Exposure:
        listed = sorted(self.listed.tolist(), key=lambda row: LEAST_SEEN_FIRST.index(row[-1]))
        paths = {path: (split, cohort) for path, cohort, _, split in listed}
        # A listed scan is of its own cohort's patient. Any other may be of a namesake in any cohort.
        patients = {
            (scope, patient_key(patient)): split
            for _, cohort, patient, split in listed
            for scope in (cohort, None)
            if patient
        }
        files = (os.path.normpath(run / _as_saved(listed_path(sample, run))) for sample in dataset.samples)
        saved = [paths.get(file, (None, None)) for file in files]
        by_scan = [split for split, _ in saved]
        unknown = [row for row, entry in enumerate(images.entries) if not (by_scan[row] or entry.error)]
        if unknown and len(self.pictures):
            alike = self._by_likeness(copies.middle_slices(images.subset(unknown), copies.SIZE))
            for row, split in zip(unknown, alike, strict=True):
                by_scan[row] = split
        by_patient = [
            patients.get((cohort or None, patient_key(_as_saved(sample.patient or ""))))
            for sample, (_, cohort) in zip(dataset.samples, saved, strict=True)
        ]
        return Exposure(tuple(by_scan), tuple(by_patient))


def _read_records(model: SavedModel) -> tuple[list[_Record], list[str]]:
    """The model's own record and its forebears', and a sentence on any training that left none."""
    run, name = run_folder(model.folder), model_name(model.folder)
    if MODELS in model.folder.parents:
        return [], [
            f"The model trained on the public data that `lunglens models {name}` names. "
            "Of those data, only the test split is an independent test."
        ]
    if not (run / SPLIT_FILE).is_file():
        missing = f"{run.name}/{SPLIT_FILE}, which would tell, is not beside {name}"
        return [], [f"The model may have trained on these scans: {missing}."]
    try:
        with (run / SPLIT_FILE).open(encoding="utf-8-sig", newline="") as stream:
            listed = [
                (
                    os.path.normpath(run / row["path"]),
                    row.get(COHORT_COLUMN, ""),
                    row["patient"],
                    row["split"],
                )
                for row in csv.DictReader(stream)
            ]
        if unknown := {row[-1] for row in listed} - set(LEAST_SEEN_FIRST[1:]):
            raise ValueError(f"no split is called {unknown.pop()}")
        saved = dict(np.load(run / THUMBNAILS_FILE)) if (run / THUMBNAILS_FILE).is_file() else {}
    except (ValueError, KeyError, EOFError, csv.Error, BadZipFile) as error:
        raise ModelError(f"The saved split in {run} is damaged ({error!r}). Restore or remove it.") from error
    pictures = saved.get("pictures", np.empty((0, copies.SIZE, copies.SIZE), np.uint8))
    records = [_Record(np.array(listed, str).reshape(-1, 4), pictures, saved.get("splits", np.empty(0, str)))]
    if "parent_listed" in saved:
        records.append(_Record(*(saved[f"parent_{field}"] for field in vars(records[0]))))
    adapted = isinstance(model, Classifier) and model.card.adaptation is not None
    return records, list(map(str, saved.get("unchecked", [UNKNOWN_PARENT] * adapted)))


def save_split(dataset: Dataset, images: Images, run: Destination, parent: SavedModel | None = None) -> None:
    """Record the split by file, and by thumbnail so that moved or converted scans are still known.

    Args:
        parent: The model that this one was made from, whose scans it has seen too.
    """
    write_split(dataset, run.draft / SPLIT_FILE, run.folder)
    records, unchecked = _read_records(parent) if parent else ([], [])
    arrays = {
        "pictures": copies.middle_slices(images, copies.SIZE),
        "splits": np.array([sample.split for sample in dataset.samples], str),
        "unchecked": np.array(unchecked, str),
    }
    for field in vars(records[0]) if records else ():
        arrays[f"parent_{field}"] = np.concatenate([getattr(record, field) for record in records])
    np.savez(run.draft / THUMBNAILS_FILE, **arrays)  # type: ignore[arg-type]


def find_exposure(model: SavedModel, dataset: Dataset, images: Images) -> Exposure:
    """Look these scans up in the model's saved split, and in those that it inherited."""
    records, unchecked = _read_records(model)
    found = [record.look_up(run_folder(model.folder), dataset, images) for record in records]
    rows = range(len(dataset))
    return Exposure(
        tuple(_most_seen(each.by_scan[row] for each in found) for row in rows),
        tuple(_most_seen(each.by_patient[row] for each in found) for row in rows),
        tuple(unchecked),
        refitted=model.card.recipe.get("schedule", {}).get("refit", False),
    )
