"""Class names, split names and patient ids, as people spell them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from lunglens.datasets.dataset import EXCLUDED, Dataset
from lunglens.errors import DataError
from lunglens.labelling import CLASSES, FINDINGS, Labelling, join_findings, split_findings

SPLIT_SPELLINGS = {
    "train": ("train", "training", "trainset", "trainingset"),
    "val": ("val", "valid", "validation", "validate", "dev", "valset", "validationset"),
    "test": ("test", "testing", "holdout", "testset"),
    EXCLUDED: (EXCLUDED,),
}
NEGATIVE_NAMES = "nofinding nofindings none normal healthy negative neg clear control no false 0"
MISSING = {"", "na", "n/a", "n.a.", "nan", "null", "<na>"}
"""An empty cell, as R, pandas, databases and people write it."""
NO_PATIENT = {"none", "unknown", "-", "?"}
_SPLIT_NAMES = {spelling: split for split, spellings in SPLIT_SPELLINGS.items() for spelling in spellings}
# A sign, or a dash between digits, carries meaning: `-1`, `HER2-`, `1-2`.
_WORD_BREAK = re.compile(r"(?<=[^\W\d_])[\s_-]+(?=[^\W_])|(?<=\d)[\s_-]+(?=[^\W\d_])")
_ACCENT = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_WHOLE_NUMBER = re.compile(r"(-?\d+)[.,]0{1,2}")


def text_key(text: str) -> str:
    """The same for spellings that differ in case, spacing or how an accent is encoded."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def class_key(label: str) -> str:
    """The same for `Non-COVID`, `non covid.` and `NonCovid`, and for `1` and `1.0`."""
    plain = _ACCENT.sub("", unicodedata.normalize("NFD", text_key(label)))
    key = _WORD_BREAK.sub("", plain.removesuffix("."))
    number = _WHOLE_NUMBER.fullmatch(key)
    return number[1] if number else key


def is_missing(cell: str) -> bool:
    return cell.casefold() in MISSING


def patient_id(cell: str) -> str:
    """The id in a cell, or "" for none. pandas writes 7 as 7.0 in a column that has a gap."""
    if is_missing(cell) or cell.casefold() in NO_PATIENT:
        return ""
    return number[1] if (number := _WHOLE_NUMBER.fullmatch(cell)) else cell


def patient_key(patient: str) -> str:
    """The same for all spellings of one id."""
    return text_key(patient_id(patient))


def split_name(text: str) -> str | None:
    """The split that `text` names, if any."""
    return _SPLIT_NAMES.get(class_key(text))


def is_negative(label: str) -> bool:
    """Whether this class name says that nothing was found."""
    return class_key(label) in NEGATIVE_NAMES.split()


def means_no_finding(label: str) -> bool:
    """As `is_negative` among findings, which may be numbered from 0."""
    return is_negative(label) and class_key(label) != "0"


def usual_spellings(names: Iterable[str], key: Callable[[str], str]) -> dict[str, str]:
    """Map each name to the commonest spelling among those with its key."""
    counts = Counter(names)
    usual: dict[str, str] = {}
    ranked = sorted(counts, key=lambda name: (-counts[name], len(name), name.swapcase()))
    return {name: usual.setdefault(key(name), name) for name in ranked}


def class_place(dataset: Dataset, name: str) -> int:
    """Where a class that a recipe names lies among the data's, however either spells it."""
    keys = list(map(class_key, dataset.classes))
    if class_key(name) not in keys:
        raise DataError(
            f"The recipe needs a class {name}, and {dataset.name} has {', '.join(dataset.classes)}. "
            "Rename the class, or use the default recipe."
        )
    return keys.index(class_key(name))


def match_classes(dataset: Dataset, classes: Sequence[str], labelling: Labelling = CLASSES) -> Dataset:
    """Give a data set a model's class names, in the model's order, and the model's kind of task."""
    labels, multi_label = {sample.label for sample in dataset.samples}, labelling.multi_label
    if dataset.multi_label and not multi_label:
        raise DataError(
            f"{dataset.name} lists findings, as in {max(sorted(labels), key=len)!r}, and the model gives "
            "each scan one class. Keep the rows with one finding, or train a model on the multi-label table."
        )
    listed = {
        label: [n for n in labelling.names(label) if not (multi_label and means_no_finding(n))]
        for label in labels
    }
    known = {class_key(name): name for name in classes}
    # `No Finding` in a table is a model's `healthy`.
    if len(healthy := [name for name in classes if means_no_finding(name)]) == 1:
        known = {class_key(name): healthy[0] for name in labels if means_no_finding(name)} | known
    if unknown := sorted(
        {name for names in listed.values() for name in names if class_key(name) not in known}
    ):
        others = "choose the findings with --findings" if multi_label else "leave those images out"
        raise DataError(
            f"{dataset.name}: the model has no class {', '.join(map(repr, unknown))}. Its classes are "
            f"{', '.join(map(repr, classes))}. Rename the labels to match, or {others}."
        )
    matched = {
        label: join_findings(sorted((known[class_key(name)] for name in names), key=classes.index))
        for label, names in listed.items()
    }
    named = {class_key(name) for name in dataset.classes if not means_no_finding(name)}
    # Data that name no finding at all are healthy controls.
    unlisted = {name for key, name in known.items() if multi_label and named and key not in named}
    renamed = {
        own: frozenset(unlisted | {known[key] for key in map(class_key, own) if key in known})
        for own in {sample.unknown for sample in dataset.samples}
    }
    samples = tuple(replace(s, label=matched[s.label], unknown=renamed[s.unknown]) for s in dataset.samples)
    return replace(dataset, classes=tuple(classes), samples=samples, labelling=labelling)


def under_shared_classes(dataset: Dataset, classes: Sequence[str], labelling: Labelling) -> Dataset:
    """A data set as a model can be scored on it.

    If either side has findings, each finding that both know is scored against its absence.
    """
    if not (dataset.multi_label or labelling.multi_label):
        return match_classes(dataset, classes)
    listed = {class_key(name): name for name in dataset.classes if not means_no_finding(name)}
    own = {class_key(name): name for name in classes if not means_no_finding(name)}
    shared = [name for key, name in own.items() if key in listed or not listed]
    if not shared:
        raise DataError(
            f"{dataset.name} has {', '.join(listed.values())}, and the model has no class among them: its "
            f"classes are {', '.join(classes)}. Rename the labels to match."
        )
    samples, notes = dataset.samples, list(dataset.notes)
    if dataset.multi_label:
        kept = {s.label: [n for n in split_findings(s.label) if class_key(n) in own] for s in samples}
        samples = tuple(replace(sample, label=join_findings(kept[sample.label])) for sample in samples)
        if others := [name for key, name in listed.items() if key not in own]:
            notes.append(f"These findings are not scored, since the model lacks them: {', '.join(others)}.")
    if others := [name for name in own.values() if name not in shared]:
        notes.append(f"These are not scored, since the data never lists them: {', '.join(others)}.")
    if not labelling.multi_label:
        notes.append(
            "The model gives a scan one class and the data lists findings, so a finding counts as called "
            "only where it is the model's one answer. That lowers sensitivity. The AUCs use no answer."
        )
    return match_classes(replace(dataset, samples=samples, notes=tuple(notes)), shared, FINDINGS)
