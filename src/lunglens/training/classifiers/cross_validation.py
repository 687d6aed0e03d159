"""Scans scored by models that never saw their patient (`train --folds`) or their whole source."""

import math
from dataclasses import replace
from itertools import compress

import numpy as np

from lunglens.arrays import Floats, Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import EXCLUDED, Dataset, Sample
from lunglens.datasets.splits import Copies, assign_splits, linked_groups, patient_folds
from lunglens.labelling import join_findings
from lunglens.statistics.metrics import CrossValidation, LeftOut, Predicted, auc, measure, rankable
from lunglens.training.classifiers.experiment import calibrator, fit_recipe, unseen_scores
from lunglens.training.classifiers.recipe import Recipe
from lunglens.training.run import RunContext


def development_folds(
    dataset: Dataset, copies: Copies, folds: int, seed: int
) -> tuple[Integers, Integers, Integers]:
    """The training and validation rows, their patients as linked by copies, and each one's fold."""
    rows = np.sort(np.concatenate([dataset.rows("train"), dataset.rows("val")]))
    groups = linked_groups(dataset, copies)[rows]
    return rows, groups, patient_folds(dataset.subset(rows).strata, groups, folds, seed)


def _answers(dataset: Dataset, val: Floats, scores: Floats) -> Predicted:
    calibration = calibrator(dataset)(val)
    return (probabilities := calibration.probabilities(scores)), calibration.labels(probabilities)


def cross_validate(
    context: RunContext,
    recipe: Recipe,
    dataset: Dataset,
    images: Images,
    copies: Copies,
    folds: int,
) -> CrossValidation:
    """The test split takes no part. Each fold has validation patients of its own."""
    rows, groups, fold_of = development_folds(dataset, copies, folds, context.seed)
    dataset, images = dataset.subset(rows), images.subset(rows)
    probabilities, labels = np.zeros((len(rows), len(dataset.classes))), np.zeros_like(dataset.targets)
    areas = []
    for fold in range(folds):
        held = fold_of == fold
        samples = tuple(
            replace(sample, patient=str(group), split="test" if out else "train")
            for sample, group, out in zip(dataset.samples, groups, held, strict=True)
        )
        split = assign_splits(replace(dataset, samples=samples), context.seed)
        fitted = fit_recipe(context, recipe, split, images, f"Fold {fold + 1} of {folds}")
        probabilities[held], labels[held] = _answers(
            split, *unseen_scores(context, fitted, images, split.rows("test"))
        )
        areas.append(auc(dataset.targets[held], probabilities[held]))
    return CrossValidation(
        folds=folds,
        pooled=measure(dataset.targets, probabilities, labels, groups, dataset.classes, seed=context.seed),
        fold_aucs=[None if math.isnan(area) else area for area in areas],
    )


def _without(dataset: Dataset, cohort: str, scored: str, copies: Copies) -> list[str]:
    """Each row's split when the cohort's `scored` rows are the test, and only the others teach."""
    own, groups = np.array([sample.cohort == cohort for sample in dataset.samples]), dataset.groups
    # Whoever has a picture in this cohort too is one of its patients.
    shared = np.isin(groups, groups[[row for rows in copies if own[list(rows)].any() for row in rows]])

    def split(sample: Sample, is_shared: bool) -> str:
        if sample.cohort == cohort:
            return "test" if sample.split == scored else EXCLUDED
        return sample.split if sample.split in ("train", "val") and not is_shared else EXCLUDED

    return list(map(split, dataset.samples, shared))


def _teachable(dataset: Dataset, splits: list[str]) -> tuple[Dataset, list[int]]:
    """The data under these splits with only the classes that its training rows teach, and the rows kept."""
    taught = rankable(dataset.targets[[split == "train" for split in splits]], len(dataset.classes))
    classes, samples = tuple(compress(dataset.classes, taught)), {}
    for row, (sample, split) in enumerate(zip(dataset.samples, splits, strict=True)):
        names = [name for name in dataset.labelling.names(sample.label) if name in classes]
        if names or dataset.multi_label:
            samples[row] = replace(sample, label=join_findings(names), split=split)
    return replace(dataset, classes=classes, samples=tuple(samples.values())), list(samples)


def leave_sources_out(
    context: RunContext, recipe: Recipe, dataset: Dataset, images: Images, copies: Copies, split: str
) -> tuple[dict[str, LeftOut], list[str], dict[int, Floats]]:
    """Score each source by a model trained on the others, and say where that could not be done in full.

    Args:
        split: The rows to score. A source with no test rows is scored on its validation rows.

    Returns:
        Each source's results, the notes, and by row the validation scans' scores if the recipe wants them.
    """
    results: dict[str, LeftOut] = {}
    notes: list[str] = []
    unseen: dict[int, Floats] = {}
    cohorts = dataset.cohort_names
    for cohort in cohorts if len(cohorts) > 1 else ():
        own = {sample.split for sample in dataset.samples if sample.cohort == cohort}
        if not own & {"train", "val"}:
            notes.append(
                f"{cohort} has no training or validation scans, so it is left out of the model itself."
            )
            continue
        scored = split if split in own else "val"
        task, rows = _teachable(dataset, _without(dataset, cohort, scored, copies))
        test = task.subset(task.rows("test"))
        if len(task.classes) < 2 or not len(task.rows("val")) or not len(test):
            notes.append(
                f"{cohort} could not be left out. That needs two classes and validation scans in the other "
                "sources, and held-out scans of those classes in this one."
            )
            continue
        if untaught := [name for name in dataset.classes if name not in task.classes]:
            notes.append(f"With {cohort} left out, {', '.join(untaught)} can be neither learnt nor scored.")
        fitted = fit_recipe(context, recipe, task, images.subset(rows), f"Without {cohort}")
        wanted = recipe.calibration.left_out and not untaught
        own_val = [
            at
            for at, row in enumerate(rows)
            if wanted and (s := dataset.samples[row]).cohort == cohort and s.split == "val"
        ]
        val, scores = unseen_scores(
            context, fitted, images.subset(rows), np.array([*task.rows("test"), *own_val])
        )
        unseen |= zip((rows[at] for at in own_val), scores[len(test) :], strict=True)
        answers = _answers(task, val, scores[: len(test)])
        metrics = measure(test.targets, *answers, test.groups, task.classes, seed=context.seed)
        results[cohort] = LeftOut(**dict(metrics), split=scored)
    return results, notes, unseen
