"""Whether a classifier can be trained on these data."""

from itertools import compress

import numpy as np

from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import class_place
from lunglens.errors import DataError, UsageError
from lunglens.labelling import sides
from lunglens.training.classifiers.recipe import Recipe


def check_classes(dataset: Dataset) -> None:
    """Refuse data from which some class could not be learnt."""
    if len(dataset.classes) < 2:
        raise DataError(
            f"{dataset.name} has only the class {', '.join(dataset.members)}. Training needs two or more."
        )
    taught = dataset.targets[[sample.split in (None, "train") for sample in dataset.samples]]
    has, lacks = sides(taught, len(dataset.classes))
    remedy = "choose the other findings with --findings" if dataset.multi_label else "remove the class"
    for lack, lacking in (("of", ~np.any(has, axis=0)), ("without", ~np.any(lacks, axis=0))):
        if names := ", ".join(compress(dataset.classes, lacking)):
            raise DataError(f"{dataset.name} has no training scan {lack} {names}. Add some, or {remedy}.")


def check_recipe(recipe: Recipe, dataset: Dataset) -> None:
    """Refuse data that lack a class which the recipe names, or whose kind of task it cannot do."""
    if recipe.opacities:
        class_place(dataset, recipe.opacities.finding)
    objective = recipe.objective
    if objective.normal:
        class_place(dataset, objective.normal)
    parts = {
        "capsule head": recipe.head.name == "capsule",
        "two questions in turn": bool(objective.normal or recipe.opacities),
        "most_per_class": bool(recipe.schedule.most_per_class),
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
