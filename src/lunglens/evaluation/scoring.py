"""A network's evaluation: its scores on decoded scans, and what only the network itself can show."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from lunglens.auditing.findings import Audit
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.errors import DataError
from lunglens.evaluation.charts import learning_charts, robustness_charts
from lunglens.evaluation.exposure import NOT_INDEPENDENT, USES
from lunglens.evaluation.mistakes import worst_mistakes
from lunglens.evaluation.report import measure_results, write_results
from lunglens.evaluation.results import Evaluation
from lunglens.evaluation.robustness import measure_robustness
from lunglens.evaluation.scored import ScoredScans, prediction_records
from lunglens.inference.classifier import Classifier
from lunglens.statistics.metrics import CrossValidation, LeftOut

LIBRARIES = ("torch", "timm", "openvino", "numpy", "scipy", "scikit-learn")


def score_scans(
    model: Classifier, dataset: Dataset, images: Images
) -> tuple[ScoredScans, Images, str | None]:
    """The readable scans' scores and pictures, and a sentence if they differ from the training data."""
    readable = [row for row, entry in enumerate(images.entries) if entry.error is None]
    if not readable:
        raise DataError(f"{dataset.name}: none of the scans to score can be read. {images.entries[0].error}")
    dataset, images = dataset.subset(readable), images.subset(readable)
    found = model.score_images(images)
    rows = list(
        map(model.prediction, (source.name for source in dataset.sources), found.scores, found.remarks)
    )
    return ScoredScans(dataset, found.scores, model.card.calibration, rows), images, found.shift


def evaluate_images(
    classifier: Classifier,
    dataset: Dataset,
    images: Images,
    out: Path,
    *,
    name: str,
    split: str,
    audit: Audit | None = None,
    cross_validation: CrossValidation | None = None,
    left_out: Mapping[str, LeftOut] | None = None,
    warnings: Sequence[str] | None = None,
    held_out: bool = True,
    internal: bool = True,
) -> Evaluation:
    """Score every row, and write `metrics.json`, `predictions.csv` and `report.html` in `out`.

    Args:
        dataset: Just the rows to score, from `under_shared_classes`, and row-aligned with `images`.
        left_out: Each source's results under a model that was trained without it.
        name: What the report calls the model.
        warnings: How the model has met these scans before. By default `split` is taken as its own.
        held_out: False if, by `warnings`, the model has met some of these scans or their patients.
        internal: Whether the scans were listed with the model's training data, so are no external test.
    """
    if warnings is None:
        held_out = split not in USES
        warnings = [NOT_INDEPENDENT.format(f"these scans {USES[split]}")] if split in USES else []
    errors = {row: entry.error for row, entry in enumerate(images.entries) if entry.error}
    scored, images, shift = score_scans(classifier, dataset, images)
    robustness, card = measure_robustness(classifier, scored, images), classifier.card
    results = measure_results(scored, split, audit, warnings, [shift], len(errors))
    further = {"robustness": robustness, "cross_validation": cross_validation, "held_out": held_out}
    results = results.model_copy(update=further | {"leave_one_source_out": dict(left_out or {})})
    return write_results(
        out,
        name,
        scored,
        results,
        prediction_records(dataset, scored, errors),
        audit,
        learning_charts(card.history) | robustness_charts(robustness),
        template="model.html",
        card=card,
        internal=internal,
        mistakes=worst_mistakes(classifier, scored, images),
        libraries={library: version(library) for library in LIBRARIES},
    )
