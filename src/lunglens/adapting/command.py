"""`lunglens adapt`: a model fitted to a new site from a few labelled scans."""

import shutil
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

import numpy as np

from lunglens.adapting.local_scans import check_teachable, describe_scans, with_model_classes
from lunglens.adapting.regression import Folds, fit_adapter, starting_point
from lunglens.arrays import Floats
from lunglens.auditing.screening import Screened, screen
from lunglens.console import say
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import EXCLUDED
from lunglens.datasets.loading import TableOptions, load_dataset
from lunglens.datasets.splits import check_seed, linked_groups, missing_patients, patient_folds
from lunglens.errors import UsageError
from lunglens.evaluation.exposure import find_exposure, save_split
from lunglens.evaluation.precisions import check_precisions
from lunglens.evaluation.results import counted
from lunglens.files import atomic_folder
from lunglens.inference.adapter import Adapter
from lunglens.inference.card import ADAPTER_FILE, GATE_FILE, Adaptation, ModelCard, SplitSummary
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import AUDIT_FILE, check_destination, run_folder
from lunglens.inference.gate import MahalanobisGate
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.runtime.precision import Precision
from lunglens.outputs.destinations import prepare_out
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window
from lunglens.statistics.calibration import check_options, fit_calibration
from lunglens.statistics.metrics import Metrics, measure

FOLDS = 10


@dataclass(frozen=True)
class Adapted:
    model: Path
    before: Metrics | None
    """The given model on the local scans. None if they hold a class that it lacks."""
    after: Metrics
    """Each scan scored by an adapter that was fitted without its patient."""
    notes: tuple[str, ...]

    def __str__(self) -> str:
        lines = [f"{counted(self.after.scans, 'local scan')}, with 95% intervals:"]
        for name, metrics in (("Before", self.before), ("After, cross-validated", self.after)):
            if metrics:
                lines.append(f"  {name:<22}  AUC {metrics.macro['auc']}, accuracy {metrics.accuracy}")
        return "\n".join([*lines, *self.notes, f"Model: {self.model}"])


def _teaching_rows(screened: Screened) -> list[int]:
    """All but the data's own test split, with its patients and its copies."""
    samples, groups = screened.dataset.samples, linked_groups(screened.dataset, screened.audit.copies)
    held = set(groups[screened.dataset.rows("test")])
    return [row for row, each in enumerate(samples) if each.split != EXCLUDED and groups[row] not in held]


def _write_model(given: Path, out: Path, card: ModelCard, adapter: Adapter, gate: MahalanobisGate) -> None:
    with atomic_folder(out) as draft:
        # File by file, so that the copy of a read-only installation is not read-only.
        for file in filter(Path.is_file, given.rglob("*")):
            copy = draft / file.relative_to(given)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        adapter.save(draft / ADAPTER_FILE)
        gate.save(draft / GATE_FILE)
        card.write(draft)


def _write_run(given: Path, run: Path, screened: Screened, used: set[int]) -> None:
    """So that `evaluate` can tell which scans the adapted model has met."""
    samples = tuple(
        replace(sample, split="train" if row in used else "test" if sample.split == "test" else EXCLUDED)
        for row, sample in enumerate(screened.dataset.samples)
    )
    save_split(replace(screened.dataset, samples=samples), screened.images, run, earlier=run_folder(given))
    screened.audit.write(run / AUDIT_FILE)


def adapt(
    model: Path | str,
    data: Path | str,
    *,
    out: Path | str,
    seed: int = 0,
    coverage: float | None = None,
    sensitivity: float | None = None,
    positive: str | None = None,
    window: Window | None = None,
    overwrite: bool = False,
    **table: Unpack[TableOptions],
) -> Adapted:
    """Refit a model's decision, calibration and refusal gate to about 20 labelled local scans a class.

    Args:
        model: A model folder, or the name of a shipped model. It stays as it is.
        data: A folder of class folders, or a label table. A new class is added. A test split is not used.
        out: The model folder to write.
        seed: Deals the patients into folds.
        coverage: How often the classes that a row leaves open should include the true one. By default,
            like the next three, as in the given model.
        sensitivity: Set the operating point to catch this share of the positive class.
        positive: The class that counts as a finding.
        window: Centre and width for CT, in Hounsfield units.
        overwrite: Replace a model that is already at OUT.
    """
    given, out, run = Classifier(model, precision="float32"), Path(out), run_folder(Path(out))
    card, old = given.card, given.card.calibration
    check_seed(seed)
    check_window(window)
    if given.folder.resolve().is_relative_to(out.resolve()):
        raise UsageError(f"{out} holds the model to adapt, which would be lost. Choose another --out.")
    check_destination(out, overwrite)
    listed = with_model_classes(load_dataset(data, **table), given)
    check_teachable(listed.subset(row for row, each in enumerate(listed.samples) if each.split != "test"))
    coverage = old.coverage if coverage is None else coverage
    sensitivity = old.sensitivity if sensitivity is None else sensitivity
    positive = positive or (None if old.positive is None else given.classes[old.positive])
    check_options(listed.classes, coverage, sensitivity, positive, listed.multi_label)
    preprocessing = card.preprocessing.model_copy(update={"window": window or card.preprocessing.window})
    prepare_out(run)

    # Decoded scans are patient data, so they stay where the user chose to put the results.
    with TemporaryDirectory(prefix=".cache-", dir=run, ignore_cleanup_errors=True) as cache:
        screened = screen(
            listed, decode(listed.sources, given.input_size, Path(cache), preprocessing.window), seed
        )
        say(str(screened.audit))
        rows = _teaching_rows(screened)
        local, images = screened.dataset.subset(rows), screened.images.subset(rows)
        check_teachable(local)
        truth, groups = local.targets, linked_groups(screened.dataset, screened.audit.copies)[rows]
        described, summaries = describe_scans(given.scorer.pipeline, images)

        start = starting_point(given.adapter, old, described, truth, len(local.classes))
        folds = Folds(
            start, described, truth, patient_folds(local.strata, groups, min(FOLDS, len(set(groups))), seed)
        )

        def in_precision(precision: Precision) -> Floats:
            return folds.held_out(describe_scans(Pipeline(given.folder, preprocessing, precision), images)[0])

        def measured(probabilities: Floats, labels: np.ndarray) -> Metrics:
            return measure(truth, probabilities, labels, groups, local.classes, seed=seed)

        calibrate = partial(
            fit_calibration,
            truth=truth,
            groups=groups,
            classes=local.classes,
            coverage=coverage,
            sensitivity=sensitivity,
            positive=positive,
        )
        scores = folds.held_out(described)
        calibration, before = calibrate(scores), None
        after = measured(chances := calibration.probabilities(scores), calibration.labels(chances))
        if local.classes == given.classes:
            own = described.scored_by(given.adapter) if given.adapter else described.scores
            before = measured(chances := old.probabilities(own), old.labels(chances))

        counts, exposure = local.class_counts(), find_exposure(given.folder, local, images)
        adaptation = Adaptation(
            data=SplitSummary(
                scans=len(local), patients=after.patients if local.has_patients else None, classes=counts
            ),
            added_classes=list(local.classes[len(given.classes) :]),
            absent_classes=[name for name in given.classes if name not in counts],
        )
        left = len(screened.dataset) - len(local)
        notes = (
            *(exposure.warnings(list(range(len(local)))) if exposure else ()),
            *local.notes,
            missing_patients(local),
            left and f"Scans of the test split, its patients or excluded rows were not used: {left}.",
            *adaptation.sentences(),
            *calibration.notes,
        )
        gate, limit = given.scorer.gate.moved_to(summaries, local.indicators)
        update = {
            "classes": list(local.classes),
            "preprocessing": preprocessing,
            "calibration": calibration,
            "precisions": check_precisions(card.passed_precisions(), in_precision, calibrate, scores, truth),
            "refusal_limit": max(card.refusal_limit, limit),
            "adaptation": adaptation,
            "results": after.model_dump(mode="json") | {"split": "cross-validation"},
        }
        _write_model(
            given.folder, out, card.model_copy(update=update), fit_adapter(start, described, truth), gate
        )
        _write_run(given.folder, run, screened, set(rows))
    return Adapted(out, before, after, tuple(dict.fromkeys(note for note in notes if note)))
