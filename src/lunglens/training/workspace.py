"""The folder in which a long run keeps its caches and checkpoints, and the data that it starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from lunglens.auditing.screening import Screened, screen
from lunglens.console import say
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import class_place
from lunglens.datasets.splits import assign_splits
from lunglens.errors import DataError, LungLensError, UsageError
from lunglens.outputs.destinations import prepare_out
from lunglens.scans.scan import Window
from lunglens.training.classifiers.recipe import Recipe

WORK_FOLDER = ".work"


def check_classes(dataset: Dataset) -> None:
    """Refuse data from which some class could not be learnt."""
    if len(dataset.classes) < 2:
        raise DataError(
            f"{dataset.name} has only the class {', '.join(dataset.members)}. Training needs two or more."
        )
    flags = dataset.indicators[[sample.split in (None, "train") for sample in dataset.samples]]
    remedy = "choose the other findings with --findings" if dataset.multi_label else "remove the class"
    for lack, lacking in (("of", ~np.any(flags, axis=0)), ("without", np.all(flags, axis=0))):
        if names := ", ".join(compress(dataset.classes, lacking)):
            raise DataError(f"{dataset.name} has no training scan {lack} {names}. Add some, or {remedy}.")


def check_recipe(recipe: Recipe, dataset: Dataset) -> None:
    """Refuse data that lack a class which the recipe names, or whose kind of task it cannot do."""
    if recipe.opacities:
        class_place(dataset, recipe.opacities.finding)
    objective = recipe.objective
    parts = {
        "capsule head": recipe.head.name == "capsule",
        "margin loss": objective.margin > 0,
        "Siamese loss": objective.siamese,
        f"diagnosis by {objective.diagnosis}": objective.diagnosis != "scores",
    }
    if dataset.multi_label and (used := [name for name, has in parts.items() if has]):
        raise UsageError(
            f"{dataset.name} gives a scan any number of findings, and recipe {recipe.name} is built for one "
            f"class a scan ({', '.join(used)}). Use the default recipe, or one finding against the rest, as "
            f"with --findings {dataset.classes[0]!r}."
        )


@contextmanager
def workspace(parent: Path) -> Iterator[Path]:
    """A folder for one run at a time. It outlasts a kill, so that the same command can resume."""
    prepare_out(parent)
    work = parent / WORK_FOLDER
    work.mkdir(exist_ok=True)
    try:
        lock = FileLock(work / "lock").acquire(blocking=False)
    except Timeout:
        raise LungLensError(f"Another run is using {parent}. Wait for it, or choose another --out.") from None
    with lock:
        yield work


def read_and_split(dataset: Dataset, size: int, work: Path, seed: int, window: Window | None) -> Screened:
    """The readable scans, decoded at `size`, audited, and split so that no patient or copy crosses."""
    screened = screen(dataset, decode(dataset.sources, size, work, window), seed)
    say(str(screened.audit))
    dataset = assign_splits(screened.dataset, seed, screened.audit.copies)
    check_classes(dataset)
    return replace(screened, dataset=dataset)
