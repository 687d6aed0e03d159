"""Scoring decoded scans, and writing the three files of an evaluation."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lunglens.auditing.findings import Audit
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.splits import missing_patients
from lunglens.evaluation.answers import Answered, answer, write_predictions
from lunglens.evaluation.breakdowns import by_patient, by_source, by_status, by_subgroup
from lunglens.evaluation.exposure import NOT_INDEPENDENT, USES
from lunglens.evaluation.report import write_report
from lunglens.evaluation.results import (
    METRICS_FILE,
    PREDICTIONS_FILE,
    Evaluation,
    Results,
    counted,
)
from lunglens.evaluation.robustness import measure_robustness
from lunglens.files import atomic_file
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import REPORT_FILE
from lunglens.statistics.metrics import CrossValidation, LeftOut
from lunglens.statistics.reliability import measure_reliability


def _notes(answered: Answered, unreadable: int) -> list[str]:
    """What a reader must know about these scans and these answers."""
    dataset, notes = answered.dataset, []
    if not any("no patient ids" in note for note in dataset.notes):
        notes.append(missing_patients(dataset))
    present = dataset.class_counts()
    if absent := ", ".join(name for name in dataset.classes if name not in present):
        has, others = ("has", "findings") if dataset.multi_label else ("is of class", "classes")
        notes.append(f"No scan {has} {absent}, so the means are over the other {others}.")
    if refused := sum(prediction.status == "refused" for prediction in answered.predictions):
        notes.append(
            f"The figures include {counted(refused, 'refused scan')}, so refusing cannot raise them."
        )
    if unreadable:
        notes.append(
            f"Unreadable scans are in no figure, and have error rows in {PREDICTIONS_FILE}: {unreadable}."
        )
    return [note for note in (*dataset.notes, *notes, answered.shift) if note]


def evaluate_images(
    classifier: Classifier,
    dataset: Dataset,
    images: Images,
    out: Path,
    *,
    split: str,
    audit: Audit | None = None,
    cross_validation: CrossValidation | None = None,
    left_out: Mapping[str, LeftOut] | None = None,
    name: str | None = None,
    warnings: Sequence[str] | None = None,
    internal: bool = True,
) -> Evaluation:
    """Score every row, and write `metrics.json`, `predictions.csv` and `report.html` in `out`.

    Args:
        dataset: Just the rows to score, under the classifier's classes, and row-aligned with `images`.
        left_out: Each source's results under a model that was trained without it.
        name: What the report calls the model.
        warnings: How the model has met these scans before. By default `split` is taken as its own.
        internal: Whether the scans were listed with the model's training data.
    """
    if warnings is None:
        warnings = [NOT_INDEPENDENT.format(f"these scans {USES[split]}")] if split in USES else []
    answered, calibration = answer(classifier, dataset, images), classifier.card.calibration
    unreadable = len(dataset) - len(answered.dataset)
    results = Results(
        **dict(answered.metrics()),
        warnings=list(warnings),
        notes=[*_notes(answered, unreadable), *calibration.notes],
        split=split,
        classes=list(classifier.classes),
        positive=None if calibration.positive is None else classifier.classes[calibration.positive],
        without_patient_id=sum(sample.patient is None for sample in answered.dataset.samples),
        unreadable=unreadable,
        statuses=by_status(answered),
        reliability=measure_reliability(answered.truth, answered.probabilities, answered.groups, calibration),
        per_patient=by_patient(answered, calibration),
        sources=by_source(answered),
        leave_one_source_out=dict(left_out or {}),
        subgroups=by_subgroup(answered),
        robustness=measure_robustness(classifier, answered),
        cross_validation=cross_validation,
        shortcuts={probe.name: probe.auc for probe in audit.probes if probe.above_chance} if audit else {},
    )
    write_predictions(out / PREDICTIONS_FILE, dataset, images, answered)
    with atomic_file(out / METRICS_FILE) as draft:
        draft.write_text(results.model_dump_json(indent=2) + "\n", encoding="utf-8")
    write_report(out / REPORT_FILE, name, classifier, answered, results, audit, internal=internal)
    return Evaluation(results, answered.probabilities, answered.labels, out)
