"""What a model saw in training, and whether the scans being scored were among it."""

import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from lunglens.arrays import Bytes
from lunglens.auditing import copies
from lunglens.datasets.cache import Entry, Images
from lunglens.datasets.cohorts import COHORT_COLUMN
from lunglens.datasets.dataset import EXCLUDED, Dataset
from lunglens.datasets.labels import text_key
from lunglens.datasets.splits import listed_path, write_split
from lunglens.errors import ModelError
from lunglens.files import atomic_file, spreadsheet_row
from lunglens.inference.folder import SPLIT_FILE, run_folder

THUMBNAILS_FILE = "thumbnails.npz"
LEAST_SEEN_FIRST = (EXCLUDED, "test", "val", "train")
NOT_INDEPENDENT = "Not an independent test, so the figures may be too good: {}."
USES = {
    "train": "were in the model's training set",
    "val": "were in the validation set, on which the model was tuned and calibrated",
}


def save_split(dataset: Dataset, images: Images, run: Path, earlier: Path | None = None) -> None:
    """Record the split by file, and by thumbnail so that moved or converted scans are still known.

    Args:
        earlier: The run folder of a model that this one was made from, whose scans it has seen too.
    """
    write_split(dataset, run / SPLIT_FILE)
    splits = np.array([sample.split for sample in dataset.samples], str)
    pictures = copies.middle_slices(images, copies.SIZE)
    if earlier and (earlier / THUMBNAILS_FILE).is_file():
        with np.load(earlier / THUMBNAILS_FILE) as seen:
            pictures, splits = np.concatenate([pictures, seen["pictures"]]), np.append(splits, seen["splits"])
    with atomic_file(run / THUMBNAILS_FILE) as draft:
        np.savez(draft, pictures=pictures, splits=splits)


def _as_saved(text: str) -> str:
    """Text in the form that `write_csv` gives it."""
    return str(spreadsheet_row([text])[0]).encode(errors="backslashreplace").decode()


@dataclass(frozen=True)
class Exposure:
    """For each scan, the split that it or its patient was in when the model was trained, if any."""

    by_scan: tuple[str | None, ...]
    by_patient: tuple[str | None, ...]

    def warnings(self, rows: list[int]) -> list[str]:
        """What must be said before any result on these rows."""
        seen = Counter(self.by_scan[row] for row in rows)
        facts = [
            f"{seen[split]} of these {len(rows)} scans, or copies of them, {use}"
            for split, use in USES.items()
            if seen[split]
        ]
        if related := sum(self.by_scan[row] not in USES and self.by_patient[row] in USES for row in rows):
            share = f"another {related}" if facts else f"{related} of these {len(rows)} scans"
            facts.append(f"{share} have the id of a patient in the training or validation set")
        return [NOT_INDEPENDENT.format("; ".join(facts))] if facts else []


def _by_likeness(pictures: Bytes, saved: Bytes, splits: list[str]) -> list[str | None]:
    """For each picture, the split of the same saved thumbnail, or else of one that it is a near copy of."""
    order = sorted(range(len(splits)), key=lambda row: LEAST_SEEN_FIRST.index(splits[row]))
    same = {saved[row].tobytes(): splits[row] for row in order}
    found = [same.get(picture.tobytes()) for picture in pictures]
    if not (left := [place for place, split in enumerate(found) if split is None]):
        return found
    together = np.concatenate([saved, pictures[left]])
    entries = tuple(Entry(row, row + 1, None, {}, None) for row in range(len(together)))
    for group in copies.find_copies(Images(together, entries, ""), together, np.arange(len(together))):
        known = [splits[row] for row in group.rows if row < len(saved)]
        for row in group.rows[len(known) :]:
            found[left[row - len(saved)]] = max(known, key=LEAST_SEEN_FIRST.index, default=None)
    return found


def find_exposure(model: Path, dataset: Dataset, images: Images) -> Exposure | None:
    """Look these scans up in the model's saved split. None if the model has come without it."""
    run = run_folder(model)
    if not (run / SPLIT_FILE).is_file():
        return None
    try:
        with (run / SPLIT_FILE).open(encoding="utf-8-sig", newline="") as stream:
            listed = sorted(csv.DictReader(stream), key=lambda row: LEAST_SEEN_FIRST.index(row["split"]))
        paths = {row["path"]: (row["split"], row.get(COHORT_COLUMN)) for row in listed}
        # A listed scan is of its own cohort's patient. Any other may be of a namesake in any cohort.
        patients = {
            (cohort, text_key(row["patient"])): row["split"]
            for row in listed
            for cohort in (row.get(COHORT_COLUMN), None)
            if row["patient"]
        }
        thumbnails = dict(np.load(run / THUMBNAILS_FILE)) if (run / THUMBNAILS_FILE).is_file() else None
    except (ValueError, KeyError, EOFError, csv.Error, BadZipFile) as error:
        raise ModelError(f"The saved split in {run} is damaged ({error!r}). Restore or remove it.") from error

    saved = [paths.get(_as_saved(listed_path(sample, run)), (None, None)) for sample in dataset.samples]
    by_scan = [split for split, _ in saved]
    unknown = [row for row, entry in enumerate(images.entries) if not (by_scan[row] or entry.error)]
    if unknown and thumbnails:
        pictures = copies.middle_slices(images.subset(unknown), copies.SIZE)
        alike = _by_likeness(pictures, thumbnails["pictures"], thumbnails["splits"].tolist())
        for row, split in zip(unknown, alike, strict=True):
            by_scan[row] = split
    by_patient = [
        patients.get((cohort, text_key(_as_saved(sample.patient or ""))))
        for sample, (_, cohort) in zip(dataset.samples, saved, strict=True)
    ]
    return Exposure(tuple(by_scan), tuple(by_patient))
