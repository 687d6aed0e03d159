"""What a model saw in training, and whether the scans being scored were among it."""

import csv
import hashlib
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lunglens.datasets.dataset import Dataset, Sample
from lunglens.datasets.labels import text_key
from lunglens.datasets.splits import listed_path, write_split
from lunglens.errors import ModelError
from lunglens.files import atomic_file, spreadsheet_row
from lunglens.inference.folder import run_folder
from lunglens.inference.image_cache import Images

SPLIT_FILE = "split.csv"
DIGESTS_FILE = "digests.json"
NOT_INDEPENDENT = "Not an independent test, so the figures may be too good: {}."
USES = {
    "train": "were in the model's training set",
    "val": "were in the validation set, which chose and calibrated the model",
}


def _digest(images: Images, row: int) -> str:
    return hashlib.sha256(np.ascontiguousarray(images.slices(row))).hexdigest()[:32]


def save_split(dataset: Dataset, images: Images, run: Path) -> None:
    """Record the split by file, and by pixels so that it is still known once the files have moved."""
    write_split(dataset, run / SPLIT_FILE)
    # Of identical scans, the one that the model saw comes last and so decides.
    rows = sorted(range(len(dataset)), key=lambda row: dataset.samples[row].split in USES)
    with atomic_file(run / DIGESTS_FILE) as draft:
        draft.write_text(json.dumps({_digest(images, row): dataset.samples[row].split for row in rows}))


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
            f"{seen[split]} of these {len(rows)} scans {use}" for split, use in USES.items() if seen[split]
        ]
        if related := sum(self.by_scan[row] not in USES and self.by_patient[row] in USES for row in rows):
            share = f"another {related}" if facts else f"{related} of these {len(rows)} scans"
            facts.append(f"{share} have the id of a patient in the training or validation set")
        return [NOT_INDEPENDENT.format("; ".join(facts))] if facts else []


def find_exposure(model: Path, dataset: Dataset, images: Images) -> Exposure | None:
    """Look these scans up in the model's saved split. None if the model has come without it."""
    run = run_folder(model)
    if not (run / SPLIT_FILE).is_file():
        return None
    try:
        with (run / SPLIT_FILE).open(encoding="utf-8-sig", newline="") as stream:
            saved = sorted(csv.DictReader(stream), key=lambda row: row["split"] in USES)
        paths = {row["path"]: row["split"] for row in saved}
        patients = {text_key(row["patient"]): row["split"] for row in saved if row["patient"]}
        digests = json.loads((run / DIGESTS_FILE).read_bytes()) if (run / DIGESTS_FILE).is_file() else {}
    except (ValueError, KeyError, TypeError, csv.Error) as error:
        raise ModelError(f"The saved split in {run} is damaged ({error!r}). Restore or remove it.") from error

    def of_scan(row: int, sample: Sample) -> str | None:
        return paths.get(_as_saved(listed_path(sample, run))) or digests.get(_digest(images, row))

    return Exposure(
        tuple(of_scan(row, sample) for row, sample in enumerate(dataset.samples)),
        tuple(patients.get(text_key(_as_saved(sample.patient or ""))) for sample in dataset.samples),
    )
