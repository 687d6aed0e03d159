"""Labelled scans with their scores, wherever those came from. Every figure is computed from these."""

from collections.abc import Mapping
from pathlib import Path

from lunglens.arrays import Floats, Integers
from lunglens.datasets.dataset import Dataset
from lunglens.files import write_csv
from lunglens.inference.predictions import Prediction, header
from lunglens.statistics.calibration import Calibration
from lunglens.statistics.metrics import Metrics, measure


class ScoredScans:
    """The readable scans, with everything row-aligned. Refused scans are scored like the rest.

    Args:
        scores: Shape (scans, classes), which `calibration` turns into probabilities and labels.
    """

    def __init__(
        self, dataset: Dataset, scores: Floats, calibration: Calibration, predictions: list[Prediction]
    ) -> None:
        self.dataset, self.scores, self.predictions = dataset, scores, predictions
        self.calibration, self.labelling = calibration, calibration.labelling
        self.truth, self.groups = dataset.targets, dataset.groups
        self.probabilities = calibration.probabilities(scores)
        self.labels = calibration.labels(self.probabilities)

    def metrics(self, rows: Integers | slice = slice(None)) -> Metrics:
        columns = (self.truth[rows], self.probabilities[rows], self.labels[rows], self.groups[rows])
        return measure(*columns, self.dataset.classes)


def write_predictions(path: Path, dataset: Dataset, scored: ScoredScans, errors: Mapping[int, str]) -> None:
    """One row per scan of `dataset`, in its order. `errors` says why each unscored row could not be read."""
    predictions, rows, several = iter(scored.predictions), [], any(dataset.cohort_names)
    for at, sample in enumerate(dataset.samples):
        row = (
            Prediction(sample.source.name, "error", reason=errors[at]) if at in errors else next(predictions)
        )
        rows.append(
            [*row.cells(dataset.classes), sample.label, sample.patient or "", *[sample.cohort] * several]
        )
    write_csv(path, [*header(dataset.classes), "truth", "patient", *["source"] * several], rows)
