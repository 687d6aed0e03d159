"""A fitted network as a model folder. Calibration and the gate are fitted on the exported graphs."""

import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from lunglens.arrays import Bytes, Floats
from lunglens.evaluation.precisions import check_precisions
from lunglens.inference.card import BACKBONE_FILE, ENHANCER_FOLDER, GATE_FILE, HEAD_FILE, ModelCard
from lunglens.inference.classifier import Scorer
from lunglens.inference.folder import WEIGHTS_FILE
from lunglens.inference.gate import MahalanobisGate, refusal_limit
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.runtime.precision import Precision
from lunglens.networks.classifier import ClassifierNetwork, Summarised
from lunglens.parallel import ahead
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.statistics.calibration import Calibration
from lunglens.training.augmentation import augment
from lunglens.training.classifiers.fitting import Fitted
from lunglens.training.export import export_graph, save_weights
from lunglens.training.quantising import discard_int8, quantise
from lunglens.training.run import ModelRun

GATE_IMAGES = 300
GATE_VARIANTS = 150
RANGE_IMAGES = 48
VARIANT_STRENGTHS = (1.5, 1.5, 0.3)
REFITTED = "The saved head has learnt from the validation scans too, so only the test scans are held out."


def export_head(network: ClassifierNetwork, size: int, folder: Path) -> None:
    """The weights, and the head as a graph of its own, so that heat maps can rerun it alone."""
    save_weights(network, folder / WEIGHTS_FILE)
    example = torch.zeros(1, 1, size, size)
    with torch.no_grad():
        features = network.backbone(example.to(network.decision.gallery.references.device))
    export_graph(network.decision, features.cpu().contiguous(), folder / HEAD_FILE, ["scores", "embedding"])


def _variants(slices: Bytes, seed: int) -> list[Bytes]:
    """The slices as another hospital might frame, window and save them."""
    torch.manual_seed(seed)
    varied = augment(torch.from_numpy(to_unit(slices)).unsqueeze(1), *VARIANT_STRENGTHS)
    return [prepare(image[0].numpy(), slices.shape[-1]) for image in varied]


def package(
    run: ModelRun,
    fitted: Fitted,
    stage: Path | None,
    calibrate: Callable[[Floats], Calibration],
    reductions: list[str],
) -> ModelCard:
    """Write the model's files, with the head that the validation scans calibrate, and return its card."""
    (folder, _), dataset, images, seed = run.drafts(), run.dataset, run.images, run.context.seed
    recipe, network = fitted.task.recipe, fitted.network
    preprocessing, val = recipe.preprocessing(run.context.window), dataset.rows("val")
    example = torch.zeros(1, 1, recipe.size, recipe.size)
    export_graph(Summarised(network.backbone), example, folder / BACKBONE_FILE, ["features", "summary"])
    export_head(network, recipe.size, folder)
    if stage:
        shutil.copytree(stage / ENHANCER_FOLDER, folder / ENHANCER_FOLDER)
    pipeline = Pipeline(folder, preprocessing)
    places, _ = images.slice_rows(dataset.rows("train"))
    slices = images.pixels[np.random.default_rng(seed).permutation(places)[:GATE_IMAGES]]
    summaries, variants = (
        np.array([passed.summary for passed in ahead(pipeline, part)])
        for part in (slices, _variants(slices[:GATE_VARIANTS], seed))
    )
    gate = MahalanobisGate.fit(summaries, variants)
    gate.save(folder / GATE_FILE)

    def score(precision: Precision) -> Floats:
        if precision == "int8":
            quantise(folder / BACKBONE_FILE, list(ahead(pipeline.presented, slices[:RANGE_IMAGES])))
        return Scorer(Pipeline(folder, preprocessing, precision), gate).scans(images.subset(val)).scores

    full = Scorer(pipeline, gate).scans(images.subset(val))
    checks = check_precisions(recipe.precisions, score, calibrate, full.scores, dataset.targets[val])
    if not ("int8" in checks and checks["int8"].passed):
        discard_int8(folder / BACKBONE_FILE)
    notes = [*run.summary.notes, REFITTED] if fitted.refitted else run.summary.notes
    return ModelCard(
        classes=list(dataset.classes),
        recipe=recipe.model_dump(),
        budget=run.context.budget,
        reductions=reductions,
        seed=seed,
        preprocessing=preprocessing,
        calibration=calibrate(full.scores),
        precisions=checks,
        refusal_limit=refusal_limit(full.distance, recipe.refusal_ratio),
        data=run.summary.model_copy(update={"notes": notes}),
        history=fitted.history,
    )
