"""Running a study's experiments on one data set. Each runs once, however many tables show it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from safetensors.numpy import load_file

from lunglens.console import say
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import EXCLUDED, SPLITS, Dataset
from lunglens.datasets.splits import patient_folds
from lunglens.destinations import Destination
from lunglens.files import fingerprint
from lunglens.inference.card import ENHANCER_FOLDER
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.folder import WEIGHTS_FILE
from lunglens.networks.classifier import Diagnosis
from lunglens.papers.outcomes import EnhancerOutcome, Outcome
from lunglens.papers.study import ClaimedRow, ClaimedTable, Protocol
from lunglens.scans.preprocessing import to_levels
from lunglens.statistics.metrics import measure
from lunglens.training.classifiers.experiment import calibrate, fit_recipe, held_out_answers, pair_accuracy
from lunglens.training.classifiers.presenting import enhancer_recipe, stage_of, train_stage
from lunglens.training.classifiers.recipe import Recipe, load_classifier_recipe
from lunglens.training.distributed import gathered
from lunglens.training.enhancers.measuring import measure_enhancer
from lunglens.training.enhancers.recipe import load_enhancer_recipe
from lunglens.training.enhancers.sharp_images import spread
from lunglens.training.recipe_files import merge
from lunglens.training.run import RunContext

BASELINE = Path(__file__).with_name("baseline.toml")
QUICK_QUALITY_SCANS = 60

Kept = TypeVar("Kept", Outcome, EnhancerOutcome)


def split_by_image(dataset: Dataset, protocol: Protocol, seed: int) -> Dataset:
    """The paper's own split, which lets patients and copies cross it."""
    parts = np.repeat(SPLITS, protocol.twentieths)
    dealt = patient_folds(dataset.targets, np.arange(len(dataset)), len(parts), seed)
    samples = (replace(s, split=str(parts[part])) for s, part in zip(dataset.samples, dealt, strict=True))
    return replace(dataset, samples=tuple(samples))


def thinned(dataset: Dataset, scans: int, seed: int) -> Dataset:
    """About this many scans: the same share of each split, in whole patients. The rest are excluded."""
    if scans >= len(dataset):
        return dataset
    kept = np.zeros(len(dataset), bool)
    for split in SPLITS:
        rows = dataset.rows(split)
        folds = min(10, len(np.unique(dataset.groups[rows])))
        dealt = patient_folds(dataset.targets[rows], dataset.groups[rows], folds, seed)
        kept[rows] = dealt < folds * scans / len(dataset)
    samples = (
        s if keep else replace(s, split=EXCLUDED) for s, keep in zip(dataset.samples, kept, strict=True)
    )
    return replace(dataset, samples=tuple(samples))


@dataclass(frozen=True)
class Experiments:
    paper: str
    context: RunContext
    dataset: Dataset
    """With its splits."""
    data_key: str
    """Changes whenever a scan does."""
    results: Destination
    pairs: tuple[str, str] | None = None
    """The splits to pair, with no regard to patients. By default, test images of different patients."""

    def _once(self, kind: type[Kept], compute: Callable[[], Kept], dataset: Dataset, *parts: object) -> Kept:
        """The outcome of the experiment that `parts` describe, computed unless an earlier run kept it."""
        listing = [(sample.label, sample.patient, sample.split) for sample in dataset.samples]
        key = fingerprint(self.data_key, listing, self.context.seed, self.context.budget, self.pairs, *parts)
        name = f"experiments/{key}.json"
        if not all(gathered(self.results.owns(name))):
            (draft := self.results.scratch / key).write_text(compute().model_dump_json(), encoding="utf-8")
            self.results.publish(draft, name)
        return kind.model_validate_json((self.results.folder / name).read_bytes())

    def recipe(self, row: ClaimedRow, comparison: ClaimedTable | None = None) -> Recipe:
        budget = self.context.budget
        full, _ = load_classifier_recipe(self.paper, budget)
        if row.baseline is not None:
            recipe, _ = load_classifier_recipe(BASELINE, budget, {"size": full.size} | row.changes)
            return recipe.model_copy(
                update={"backbone": recipe.backbone.model_copy(update={"name": row.baseline})}
            )
        changes = merge(comparison.quick if comparison and budget != "paper" else {}, row.changes)
        if changes.get("enhancer") == {"name": "bicubic"}:
            # The control starts from the same small image as the enhancer does.
            changes["enhancer"] = {"name": "bicubic", "input_size": full.enhancer.input_size}
        return load_classifier_recipe(self.paper, budget, changes)[0]

    def classifier(self, row: ClaimedRow, comparison: ClaimedTable | None = None) -> Outcome:
        recipe, dataset = self.recipe(row, comparison), self.dataset
        if comparison and comparison.quick_scans and self.context.budget != "paper":
            dataset = thinned(dataset, comparison.quick_scans, self.context.seed)
        own, _ = enhancer_recipe(recipe, self.context.budget)
        identity = recipe.model_dump(), own and own.model_dump()

        def outcome(diagnosis: Diagnosis) -> Outcome:
            say(f"Running: {row.name}")
            context, size = self.context, recipe.preprocessing().input_size
            images = decode(dataset.sources, size, context.work, context.window, keep=True)
            fitted = fit_recipe(
                context, recipe, dataset, images, row.name, stage_of(context, recipe, self.dataset)
            )
            test, calibration = dataset.subset(dataset.rows("test")), calibrate(fitted, diagnosis)
            probabilities, labels = held_out_answers(fitted, calibration, diagnosis)
            pairing = (*self.pairs, False) if self.pairs else ("test", "test", True)
            return Outcome(
                truth=test.targets.tolist(),
                groups=test.groups.tolist(),
                probabilities=probabilities.tolist(),
                labels=labels.tolist(),
                metrics=measure(test.targets, probabilities, labels, test.groups, dataset.classes),
                positive=calibration.positive,
                history=fitted.history,
                pair_accuracy=pair_accuracy(fitted, *pairing) if recipe.objective.siamese else None,
            )

        diagnosis = row.diagnosis or recipe.objective.diagnosis
        return self._once(Outcome, lambda: outcome(diagnosis), dataset, identity, diagnosis)

    def enhancer(self, name: str) -> EnhancerOutcome:
        """Trained on the training split, and measured on reduced test images."""
        recipe, reductions = load_enhancer_recipe(name, self.context.budget)

        def outcome() -> EnhancerOutcome:
            say(f"Running: {name}")
            folder = train_stage(self.context, recipe, self.dataset) / ENHANCER_FOLDER
            rows = self.dataset.rows("test")
            if self.context.budget != "paper":
                rows = rows[list(spread(len(rows), QUICK_QUALITY_SCANS))]
            test = self.dataset.subset(rows)
            measured = measure_enhancer(
                Enhancer(folder), test.sources, test.groups, window=self.context.window
            )
            crop = measured.examples[0]
            return EnhancerOutcome(
                quality=measured.quality,
                weights=sum(
                    each.size for each in load_file(folder / WEIGHTS_FILE).values() if each.ndim == 4
                ),
                reductions=reductions,
                example=[to_levels(each).tolist() for each in (crop.bicubic, crop.restored, crop.sharp)],
            )

        return self._once(EnhancerOutcome, outcome, self.dataset, recipe.model_dump())
