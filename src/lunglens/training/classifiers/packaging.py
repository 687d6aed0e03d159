"""A fitted network as a model folder. Calibration and the gate are fitted on the exported graphs."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from lunglens.arrays import Bytes, Floats
from lunglens.datasets.cache import Images
from lunglens.datasets.labels import class_place
from lunglens.evaluation.precisions import check_precisions
from lunglens.inference.card import (
    BACKBONE_FILE,
    ENHANCER_FOLDER,
    GATE_FILE,
    HEAD_FILE,
    SEGMENTER_FOLDER,
    ModelCard,
)
from lunglens.inference.folder import WEIGHTS_FILE
from lunglens.inference.gate import MahalanobisGate, doubt_limit, refusal_limit
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.runtime.precision import Precision
from lunglens.inference.scorer import ScanScores, Scorer
from lunglens.inference.two_steps import OpacityRule
from lunglens.networks.classifier import ClassifierNetwork, Summarised
from lunglens.parallel import ahead
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.statistics.calibration import Calibration
from lunglens.training.augmentation import augment
from lunglens.training.classifiers.fitting import Fitted
from lunglens.training.classifiers.poor_input import fit_restoring
from lunglens.training.classifiers.presenting import preprocessing_of, segmenter_folder
from lunglens.training.classifiers.recipe import Recipe
from lunglens.training.export import export_graph, save_weights
from lunglens.training.quantising import discard_int8, quantise
from lunglens.training.run import ModelRun, RunContext

GATE_IMAGES = 300
GATE_VARIANTS = 150
RANGE_IMAGES = 48
FAMILIAR_SHARES = (0.8, 0.995)
"""Of the validation scans, those so near that the network counts in full, and those where it still counts."""
VARIANT_STRENGTHS = (1.5, 1.5, 0.3)
REFITTED = "The saved head has learnt from the validation scans too, so only the test scans are held out."


def export_head(network: ClassifierNetwork, recipe: Recipe, folder: Path) -> None:
    """The weights, and the head as a graph of its own, so that heat maps can rerun it alone."""
    if not recipe.compressed:
        save_weights(network, folder / WEIGHTS_FILE)
    example = torch.zeros(1, 1, recipe.size, recipe.size)
    with torch.no_grad():
        features = network.backbone(example.to(network.decision.gallery.references.device))
    export_graph(network.decision, features.cpu().contiguous(), folder / HEAD_FILE, ["scores", "embedding"])


def _variants(slices: Bytes, seed: int) -> list[Bytes]:
    """The slices as another hospital might frame, window and save them."""
    torch.manual_seed(seed)
    varied = augment(torch.from_numpy(to_unit(slices)).unsqueeze(1), *VARIANT_STRENGTHS)
    return [prepare(image[0].numpy(), slices.shape[-1]) for image in varied]


def _training_slices(fitted: Fitted, images: Images, count: int) -> Bytes:
    places, _ = images.slice_rows(fitted.task.dataset.rows("train"))
    return images.pixels[np.random.default_rng(fitted.task.seed).permutation(places)[:count]]


def export_scorer(
    folder: Path, context: RunContext, fitted: Fitted, images: Images, stage: Path | None
) -> tuple[Scorer, ScanScores]:
    """Write the graphs and the gate. Returns them as a scorer, and its scores on the validation scans."""
    task, network, seed = fitted.task, fitted.network, context.seed
    recipe, preprocessing = task.recipe, preprocessing_of(task.recipe, images, context.window)
    example, outputs = torch.zeros(1, 1, recipe.size, recipe.size), ["features", "summary"]
    export_graph(
        Summarised(network.backbone), example, folder / BACKBONE_FILE, outputs, compressed=recipe.compressed
    )
    export_head(network, recipe, folder)
    if stage:
        shutil.copytree(stage / ENHANCER_FOLDER, folder / ENHANCER_FOLDER)
    if preprocessing.segmenter:
        # Without the permissions, so that the copy of a read-only installation is not read-only.
        shutil.copytree(
            segmenter_folder(preprocessing), folder / SEGMENTER_FOLDER, copy_function=shutil.copyfile
        )
        (folder / SEGMENTER_FOLDER).chmod(folder.stat().st_mode)
    pipeline, slices = Pipeline(folder, preprocessing), _training_slices(fitted, images, GATE_IMAGES)
    summaries, variants = (
        np.array([passed.summary for passed in ahead(pipeline, part)])
        for part in (slices, _variants(slices[:GATE_VARIANTS], seed))
    )
    (gate := MahalanobisGate.fit(summaries, variants)).save(folder / GATE_FILE)
    scorer, val = Scorer(pipeline, gate, task.pooling, task.normal), images.subset(task.dataset.rows("val"))
    scores = scorer.scans(val)
    if recipe.opacities:
        near, far = np.quantile(scores.distance, FAMILIAR_SHARES).tolist()
        rule = OpacityRule(
            **recipe.opacities.model_dump(exclude={"finding"}),
            finding=class_place(task.dataset, recipe.opacities.finding),
            familiar=(near, far),
            knows_volumes=len(task.places) > len(task.dataset.rows("train")),
        )
        scores = (scorer := replace(scorer, rule=rule)).scans(val)
    return scorer, scores


def package(
    run: ModelRun,
    fitted: Fitted,
    stage: Path | None,
    calibrate: Callable[[Floats], Calibration],
    reductions: list[str],
) -> ModelCard:
    """Write the model's files, with the head that the validation scans calibrate, and return its card."""
    (folder, _), dataset, recipe = run.drafts(), run.dataset, fitted.task.recipe
    scorer, full = export_scorer(folder, run.context, fitted, run.images, stage)
    pipeline, val = scorer.pipeline, dataset.rows("val")

    def score(precision: Precision) -> Floats:
        if precision == "int8":
            presented = ahead(pipeline.present, _training_slices(fitted, run.images, RANGE_IMAGES))
            quantise(folder / BACKBONE_FILE, [to_unit(each.image)[None, None] for each in presented])
        lower = replace(scorer, pipeline=Pipeline(folder, pipeline.preprocessing, precision))
        return lower.scans(run.images.subset(val)).scores

    checks = check_precisions(recipe.precisions, score, calibrate, full.scores, dataset.targets[val])
    if not ("int8" in checks and checks["int8"].passed):
        discard_int8(folder / BACKBONE_FILE)
    seed = run.context.seed
    restoring = fit_restoring(scorer, dataset, run.images, full.scores, seed) if recipe.restoring else None
    notes = [*run.summary.notes, REFITTED] if fitted.refitted else run.summary.notes
    return ModelCard(
        classes=list(dataset.classes),
        recipe=recipe.model_dump(),
        budget=run.context.budget,
        reductions=reductions,
        seed=seed,
        preprocessing=pipeline.preprocessing,
        calibration=calibrate(full.scores),
        precisions=checks,
        pooling=scorer.pooling,
        normal=scorer.normal,
        opacities=scorer.rule,
        restoring=restoring,
        doubt_limit=doubt_limit(full.distance, recipe.refusal_ratio),
        refusal_limit=refusal_limit(full.distance, recipe.refusal_ratio),
        data=run.summary.model_copy(update={"notes": notes}),
        history=fitted.history,
    )
