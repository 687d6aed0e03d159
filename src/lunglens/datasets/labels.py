"""Class and split names, as people spell them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from lunglens.datasets.dataset import EXCLUDED, Dataset
from lunglens.errors import DataError

SPLIT_SPELLINGS = {
    "train": ("train", "training", "trainset", "trainingset"),
    "val": ("val", "valid", "validation", "validate", "dev", "valset", "validationset"),
    "test": ("test", "testing", "holdout", "testset"),
    EXCLUDED: (EXCLUDED,),
}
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


def split_name(text: str) -> str | None:
    """The split that `text` names, if any."""
    return _SPLIT_NAMES.get(class_key(text))


def usual_spellings(names: Iterable[str], key: Callable[[str], str]) -> dict[str, str]:
    """Map each name to the commonest spelling among those with its key."""
    counts = Counter(names)
    usual: dict[str, str] = {}
    ranked = sorted(counts, key=lambda name: (-counts[name], len(name), name.swapcase()))
    return {name: usual.setdefault(key(name), name) for name in ranked}


def combined_labels(classes: Iterable[str]) -> set[str]:
    """The labels that list several findings. A comma does so only between other classes' names."""
    keys = {name: class_key(name) for name in classes}
    known = set(keys.values())

    def lists_several(name: str) -> bool:
        parts = [class_key(part) for part in re.split("[,;]", name)]
        return "|" in name or (len(parts) > 1 and known.issuperset(parts))

    return set(filter(lists_several, keys))


def match_classes(dataset: Dataset, classes: Sequence[str]) -> Dataset:
    """Give a data set a model's class names, in the model's order."""
    known = {class_key(name): name for name in classes}
    matched = {label: known.get(class_key(label), "") for label in {s.label for s in dataset.samples}}
    if unknown := sorted(label for label, name in matched.items() if not name):
        raise DataError(
            f"{dataset.name}: the model has no class {', '.join(map(repr, unknown))}. Its classes are "
            f"{', '.join(map(repr, classes))}. Rename the labels to match, or leave those images out."
        )
    samples = tuple(replace(sample, label=matched[sample.label]) for sample in dataset.samples)
    return replace(dataset, classes=tuple(classes), samples=samples)
