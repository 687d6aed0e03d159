"""The data without the faults that leaving scans out can mend."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import SPLITS, Dataset, Sample
from lunglens.datasets.splits import Copies, crossing_patients, linked_groups, sharing_people


def _held_out(sample: Sample) -> float:
    """Ranks test above val, train, no split and excluded, in that order."""
    return SPLITS.index(sample.split) if sample.split in SPLITS else -1 - bool(sample.split)


def rows_to_drop(dataset: Dataset, images: Images, copies: Copies, faulty: Iterable[int]) -> set[int]:
    """Leave each patient in their most held-out split, and each picture there once, at its largest."""
    samples, dropped = dataset.samples, set(faulty)
    for own in (*crossing_patients(dataset).values(), *sharing_people(dataset, copies)):
        best = max(_held_out(samples[row]) for row in own)
        dropped |= {row for row in own if samples[row].split and _held_out(samples[row]) < best}

    def worth(row: int) -> tuple[bool, float, float]:
        width = images.entries[row].properties.get("width", 0)
        return row not in dropped, _held_out(samples[row]), float(width)

    for rows in copies:
        # Nothing tells which of two labels is the right one.
        agreed = not dataset.conflicting_labels(rows)
        dropped |= set(rows) - ({max(rows, key=worth)} if agreed else set())
    return dropped


def cleaned(dataset: Dataset, copies: Copies, dropped: Sequence[int]) -> Dataset:
    """Where no split is given, patients who shared a picture get one id: nothing else would now link them."""
    pairs = list(zip(dataset.samples, linked_groups(dataset, copies).tolist(), strict=True))
    ids = {group: sample.patient for sample, group in reversed(pairs) if sample.patient}
    samples = tuple(s if s.split else replace(s, patient=ids.get(group)) for s, group in pairs)
    return replace(dataset, samples=samples).subset(sorted(set(range(len(samples))) - set(dropped)))
