"""Several data sets given together. Each is a cohort here and a source to users: `Source` is one scan."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress
from pathlib import Path

from lunglens.datasets.dataset import SPLITS, Dataset
from lunglens.datasets.labels import class_key, split_name
from lunglens.labelling import sides

COHORT_COLUMN = "lunglens source"
"""Where a saved split records each scan's cohort."""
GENERIC_NAMES = re.compile("|labels?|metadata|annotations|data(set)?|images|scans|split")


def _words(path: Path) -> list[str]:
    """The words of a data set's own name, with what parts them."""
    return re.split(r"([\s_-]+)", path.name if path.is_dir() else path.stem)


def _trail(path: Path) -> tuple[str, ...]:
    """The folders down to a data set, and its name. `north_train.csv` has that of `north_test.csv`."""
    own = "".join(word for word in _words(path) if not split_name(word)).strip(" _-")
    return *(folder for folder in path.parent.parts[1:] if not split_name(folder)), own


def name_cohorts(paths: Sequence[Path]) -> dict[Path, str]:
    """Name each data set by its table or folder, with as few folders above as tell it from the others.

    The parts of one split data set share a name. If all are one data set, that name is empty.
    """
    trails = {path: _trail(path.resolve()) for path in paths}
    distinct = list(dict.fromkeys(trails.values()))
    if len(distinct) == 1:
        return dict.fromkeys(paths, "")
    telling = [[name for name in trail if not GENERIC_NAMES.fullmatch(class_key(name))] for trail in distinct]
    for depth in (1, 2):
        names = [" ".join(trail[-depth:]) for trail in telling]
        if all(names) and len(set(names)) == len(names):
            break
    else:
        names = [" ".join([*trail[-1:], str(number)]) for number, trail in enumerate(telling, 1)]
    return {path: names[distinct.index(trail)] for path, trail in trails.items()}


def splits_by_name(cohorts: dict[Path, str]) -> dict[Path, str | None]:
    """`train.csv test.csv` states a split as plainly as a column does. `train.csv` alone does not."""
    named = {
        path: next(filter(None, map(split_name, [*_words(path.resolve()), path.resolve().parent.name])), None)
        for path in cohorts
    }
    stated: dict[Path, str | None] = dict.fromkeys(cohorts)
    for paths in (list(cohorts), *([p for p in cohorts if cohorts[p] == name] for name in cohorts.values())):
        splits = {named[path] for path in paths}
        if len(splits) > 1 and all(splits):
            stated |= {path: named[path] for path in paths}
    return stated


def uneven_classes(dataset: Dataset) -> list[str]:
    """Notes on the classes that some cohort lacks, which no weighting can keep the cohort from predicting."""
    (has, lacks), cohorts, notes = sides(dataset.targets, len(dataset.classes)), dataset.cohorts, []
    for place, cohort in enumerate(dataset.cohort_names):
        own = cohorts == place
        lacking = list(compress(dataset.classes, lacks[own].any(axis=0) & ~has[own].any(axis=0)))
        if lacking:
            notes.append(
                f"{cohort} has no scan of {', '.join(lacking)}, so the source alone helps to predict "
                f"{'that' if len(lacking) == 1 else 'those'}."
            )
    return notes


def crossing_namesakes(dataset: Dataset) -> str | None:
    """What a reader must know if one patient id is in different splits of different cohorts."""
    places = defaultdict(set)
    for sample in dataset.samples:
        if sample.patient is not None and sample.split in SPLITS:
            places[sample.patient].add((sample.cohort, sample.split))
    if crossing := sum(all(len(set(each)) > 1 for each in zip(*own, strict=True)) for own in places.values()):
        return (
            "Patient ids that are in different splits of different sources were taken as different people: "
            f"{crossing}. If they are the same people, the results may be too good: join the tables."
        )
    return None
