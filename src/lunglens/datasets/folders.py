"""Samples from a folder of class folders, perhaps under train, val and test."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from lunglens.datasets.dataset import Sample
from lunglens.datasets.labels import split_name
from lunglens.errors import DataError
from lunglens.scans.finding import find_scans, passed_over_sentence
from lunglens.scans.formats.signatures import HEADERLESS_SUFFIXES
from lunglens.scans.scan import Source

MASK_FOLDERS = {"mask", "masks", "lung masks", "lung_masks"}
NOT_CLASSES = {"images", "imgs"}
MIN_PATIENT_FOLDERS = 5


@dataclass(frozen=True)
class Listing:
    samples: list[Sample]
    notes: list[str]
    subfolders: dict[Source, str]
    """Each scan's folder inside its class, where those folders look like patients."""


def _placed_scans(root: Path, others: Counter[str]) -> list[tuple[Source, list[str]]]:
    """Every scan, with the folders between `root` and it."""
    placed = []
    for source in find_scans([root], others):
        if parts := source.files[0].relative_to(root).parts:
            placed.append((source, list(parts[:-1])))
    return placed


def _split_level(root: Path, trails: list[list[str]], labelled: bool) -> int | None:
    """The depth whose folders name splits: train/covid, covid/train or neither."""
    for level in (0, 1):
        names = {trail[level] for trail in trails if len(trail) > level}
        others = sorted(name for name in names if not split_name(name))
        if names and not others:
            return level
        if level == 0 and labelled and len(others) < len(names):
            raise DataError(
                f"{root} holds split folders beside {', '.join(map(repr, others))}, which could be classes. "
                "Move those into train, val or test, or out of the folder."
            )
    return None


def _patient_folders(samples: list[Sample], subfolders: dict[Source, str]) -> dict[Source, str]:
    """Keep the subfolders if every class has several, and they do not recur under each split as sites do."""
    by_class: dict[str, set[str]] = {sample.label: set() for sample in samples}
    splits = defaultdict(set)
    for sample in samples:
        if name := subfolders.get(sample.source):
            by_class[sample.label].add(name)
            splits[name].add(sample.split)
    recurring = sum(len(found) > 1 for found in splits.values())
    enough = len(splits) >= MIN_PATIENT_FOLDERS and all(len(names) > 1 for names in by_class.values())
    if not enough or 2 * recurring > len(splits):
        return {}
    # A DICOM file names its patient itself, which is better evidence than its folder.
    return {s: name for s, name in subfolders.items() if s.name.lower().endswith(HEADERLESS_SUFFIXES)}


def list_folder(root: Path, *, labelled: bool) -> Listing:
    """Label each scan by its first folder that is not a split. A folder with no scans is no class."""
    others: Counter[str] = Counter()
    everything = _placed_scans(root, others)
    placed = [(s, trail) for s, trail in everything if not MASK_FOLDERS & {name.lower() for name in trail}]
    level = _split_level(root, [trail for _, trail in placed], labelled)
    samples, subfolders = [], {}
    for source, trail in placed:
        split = split_name(trail.pop(level)) if level is not None and len(trail) > level else None
        label = trail[0].strip() if trail else ""
        if label or not labelled:
            samples.append(Sample(source, label, split=split, origin=source.name))
        if len(trail) > 1:
            subfolders[source] = trail[1]
    if not everything:
        raise DataError(f"{root} holds no scans. LungLens reads pictures, DICOM, NIfTI, NRRD and MetaImage.")
    if labelled and (not samples or NOT_CLASSES & {sample.label.lower() for sample in samples}):
        raise DataError(
            f"{root} is not a folder of class folders. Put each class's scans in a folder of its name, "
            "or give the table that lists the files and their labels."
        )
    passed_over = {
        "in mask folders": len(everything) - len(placed),
        "in no class folder": len(placed) - len(samples),
    }
    notes = [f"Files {where} were left out: {count}." for where, count in passed_over.items() if count]
    notes += filter(None, [passed_over_sentence(others)])
    patients = _patient_folders(samples, subfolders)
    if not (labelled or patients) and len({sample.label for sample in samples}) >= MIN_PATIENT_FOLDERS:
        # Where no labels are needed, many folders side by side are likelier patients than classes.
        tops = {sample.source: sample.label for sample in samples if sample.label}
        samples = [replace(sample, label="") for sample in samples]
        patients = _patient_folders(samples, tops)
    return Listing(samples, notes, patients)
