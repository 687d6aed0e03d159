"""Data sets and tables for tests that need names and labels but no pixels."""

from pathlib import Path

from lunglens.datasets.dataset import Dataset, Sample
from lunglens.scans.scan import Source


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


def table(folder, text, name="labels.csv"):
    (folder / name).write_bytes(text.encode())
    return folder / name


def listed(dataset, folder):
    """Each sample as (path under `folder`, label, patient, split)."""
    return [
        (s.source.files[0].resolve().relative_to(folder.resolve()).as_posix(), s.label, s.patient, s.split)
        for s in dataset.samples
    ]


def made_up(rows):
    """A data set from (label, patient, split) rows."""
    samples = tuple(
        Sample(Source(f"{at}.png", (Path(f"{at}.png"),)), *row, origin=f"row {at + 2}")
        for at, row in enumerate(rows)
    )
    return Dataset("made up", tuple(sorted({s.label for s in samples})), samples)
