"""`train --folds`: every training and validation patient scored by a model that never saw them."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lunglens.datasets.dataset import Dataset
from lunglens.datasets.splits import assign_splits, linked_groups, patient_folds
from lunglens.inference.image_cache import Images
from lunglens.statistics.metrics import CrossValidation, auc, measure
from lunglens.training.experiment import Bench, calibrate, held_out_answers
from lunglens.training.recipe import Recipe


def cross_validate(
    bench: Bench,
    recipe: Recipe,
    dataset: Dataset,
    images: Images,
    copies: Sequence[Sequence[int]],
    folds: int,
) -> CrossValidation:
    """The test split takes no part. Each fold chooses its checkpoint on validation patients of its own."""
    rows = np.sort(np.concatenate([dataset.rows("train"), dataset.rows("val")]))
    groups = linked_groups(dataset, copies)[rows]
    dataset, images = dataset.subset(rows), images.subset(rows)
    fold_of = patient_folds(dataset.strata, groups, folds, bench.seed)
    probabilities, labels = np.zeros((len(rows), len(dataset.classes))), np.zeros_like(dataset.targets)
    areas = []
    for fold in range(folds):
        held = fold_of == fold
        samples = tuple(
            replace(sample, patient=str(group), split="test" if out else "train")
            for sample, group, out in zip(dataset.samples, groups, held, strict=True)
        )
        split = assign_splits(replace(dataset, samples=samples), bench.seed)
        fitted = bench.fit(recipe, split, images, bench.stage(recipe, split), f"Fold {fold + 1} of {folds}")
        probabilities[held], labels[held] = held_out_answers(fitted, calibrate(fitted))
        areas.append(auc(dataset.targets[held], probabilities[held]))
    return CrossValidation(
        folds=folds,
        pooled=measure(dataset.targets, probabilities, labels, groups, dataset.classes, seed=bench.seed),
        fold_aucs=[None if math.isnan(area) else area for area in areas],
    )
