"""One recipe on one split of the data, from decoded images to a fitted network."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from lunglens.arrays import Floats, Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.inference.pipeline import Pipeline
from lunglens.networks.capsules import length
from lunglens.networks.classifier import Diagnosis
from lunglens.statistics.calibration import Calibration, fit_calibration
from lunglens.statistics.intervals import Estimate, share_interval
from lunglens.statistics.metrics import Predicted
from lunglens.training.classifiers.fitting import Classification, Fitted, fit_classifier
from lunglens.training.classifiers.packaging import export_head, export_scorer
from lunglens.training.classifiers.presenting import enlarged, preprocessing_of, presented, stage_of
from lunglens.training.classifiers.recipe import Recipe
from lunglens.training.classifiers.volumes import VolumeClassification, learns_from_volumes
from lunglens.training.run import RunContext

PAIRS_PER_IMAGE = 5


def fit_recipe(
    context: RunContext,
    recipe: Recipe,
    dataset: Dataset,
    images: Images,
    title: str,
    stage: Path | None = None,
) -> Fitted:
    """Train the classifier on `images` as prediction would present them.

    Args:
        stage: The recipe's enhancer, if it is trained already.
    """
    preprocessing = preprocessing_of(recipe, images, context.window)
    if stage := stage or stage_of(context, recipe, dataset):
        images = enlarged(images, stage, context.work)
    seen = presented(images, preprocessing, context.work)
    kind = VolumeClassification if learns_from_volumes(recipe, dataset, images) else Classification
    return fit_classifier(recipe, dataset, seen, context.work, context.seed, title, kind)


def calibrator(
    dataset: Dataset, left_out: Mapping[int, Floats] | None = None, **options: Any
) -> Callable[[Floats], Calibration]:
    """From the validation scans' scores to a calibration. `options` are those of `fit_calibration`.

    Args:
        left_out: By row, further scores to calibrate on, from models that never saw that scan's source.
    """
    rows, further = np.array([*dataset.rows("val"), *(left_out or {})]), list((left_out or {}).values())
    truth, groups = dataset.targets[rows], dataset.groups[rows]
    return lambda scores: fit_calibration(
        np.vstack([scores, *further]), truth, groups, dataset.classes, **options
    )


def unseen_scores(
    context: RunContext, fitted: Fitted, images: Images, rows: Integers
) -> tuple[Floats, Floats]:
    """The scores of the validation scans and of these unseen rows, by the model as it would be saved."""
    task = fitted.task
    if not task.recipe.opacities:
        return fitted.scores("val"), task.score(fitted.refitted or fitted.network, rows)
    # The segmenter and the gate run only as graphs.
    with TemporaryDirectory(dir=context.work, ignore_cleanup_errors=True) as name:
        scorer, val = export_scorer(
            folder := Path(name), context, fitted, images, stage_of(context, task.recipe, task.dataset)
        )
        if fitted.refitted:
            export_head(fitted.refitted, task.recipe, folder)
            scorer = replace(scorer, pipeline=Pipeline(folder, scorer.pipeline.preprocessing))
        return val.scores, scorer.scans(images.subset(rows)).scores


def calibrate(fitted: Fitted, diagnosis: Diagnosis | None = None) -> Calibration:
    return calibrator(fitted.task.dataset)(fitted.scores("val", diagnosis))


def held_out_answers(
    fitted: Fitted, calibration: Calibration, diagnosis: Diagnosis | None = None
) -> Predicted:
    """The test rows' probabilities and labels."""
    probabilities = calibration.probabilities(fitted.scores("test", diagnosis))
    return probabilities, calibration.labels(probabilities)


def _pairs(fitted: Fitted, split: str, partners: str, across: bool) -> tuple[Floats, Integers, Integers]:
    """Each image with partners of its own class and of others: likeness, `same_class`, and its patient."""
    task, rng = fitted.task, np.random.default_rng(fitted.task.seed)
    targets, groups = task.dataset.targets, task.dataset.groups
    (places, rows), (other_places, other_rows) = (
        task.images.slice_rows(task.dataset.rows(s)) for s in (split, partners)
    )
    pairs = []
    for first, row in enumerate(rows):
        allowed = groups[other_rows] != groups[row] if across else other_places != places[first]
        same = targets[other_rows] == targets[row]
        kinds = [np.flatnonzero(allowed & same), np.flatnonzero(allowed & ~same)]
        if all(map(len, kinds)):
            pairs += [(first, second) for kind in kinds for second in rng.choice(kind, PAIRS_PER_IMAGE)]
    firsts, seconds = np.array(pairs, dtype=int).reshape(-1, 2).T
    left = task.embed(fitted.network, places)[1]
    right = left if split == partners else task.embed(fitted.network, other_places)[1]
    with torch.no_grad():
        left, right = left[firsts], right[seconds]
        likeness = (
            fitted.network.decision.pair_head(left, right)
            if task.recipe.objective.pair
            else -length(left - right)
        )
    return likeness.cpu().numpy(), targets[rows[firsts]] == targets[other_rows[seconds]], groups[rows[firsts]]


def pair_accuracy(
    fitted: Fitted, split: str = "test", partners: str = "test", across_patients: bool = True
) -> Estimate:
    """How often a Siamese network tells same-class pairs from the rest. This is not a diagnosis.

    Half of the pairs match, so the threshold is the median likeness of validation pairs.
    """
    validation, _, _ = _pairs(fitted, "val", "val", across_patients)
    if not len(validation):
        return Estimate()
    likeness, same_class, groups = _pairs(fitted, split, partners, across_patients)
    return share_interval((likeness > np.median(validation)) == same_class, groups)
