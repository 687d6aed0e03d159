"""Labelled scans with their scores, wherever those came from. Every figure is computed from these."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

import numpy as np

from lunglens.arrays import Flags, Floats, Integers
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.tables.columns import column_key
from lunglens.datasets.tables.unknown import UNKNOWN_COLUMN
from lunglens.files import write_csv
from lunglens.inference.predictions import Prediction, header
from lunglens.labelling import FINDING_MARK, Labelling, indicators
from lunglens.notebook import Records, columns_of
from lunglens.statistics.calibration import Calibration
from lunglens.statistics.metrics import Metrics, Predicted, measure
from lunglens.statistics.reliability import Reliability, measure_reliability


class Rule(Protocol):
    """From scores to probabilities and labels: a model's `Calibration`, or what a table of scores implies."""

    @property
    def labelling(self) -> Labelling: ...
    @property
    def positive(self) -> int | None: ...
    @property
    def notes(self) -> tuple[str, ...]: ...
    def probabilities(self, scores: Floats) -> Floats: ...
    def labels(self, probabilities: Floats) -> Integers: ...


class ScoredScans:
    """The readable scans, with everything row-aligned. Refused scans are scored like the rest.

    Args:
        dataset: Under the model's classes or, if it is multi-label, any of them.
        scores: Shape (scans, the model's classes), which `rule` turns into probabilities and labels.
        answers: Those probabilities and labels, if they were given.
    """

    def __init__(
        self,
        dataset: Dataset,
        scores: Floats,
        rule: Rule,
        predictions: list[Prediction],
        answers: Predicted | None = None,
    ) -> None:
        self.dataset, self.scores, self.rule, self.predictions = dataset, scores, rule, predictions
        self.labelling, self.truth, self.groups = dataset.labelling, dataset.targets, dataset.groups
        self.model_classes = list(predictions[0].probabilities)
        self.columns = list(map(self.model_classes.index, dataset.classes))
        self.probabilities, self.labels = self._narrowed(*answers) if answers else self.answers(scores)
        self.calibration = (
            rule if isinstance(rule, Calibration) and rule.labelling is self.labelling else None
        )
        """The model's, if its thresholds and prediction sets are about the same task as the data."""

    def _narrowed(self, probabilities: Floats, labels: Integers) -> Predicted:
        called = indicators(labels, len(self.model_classes))[:, self.columns]
        return probabilities[:, self.columns], self.labelling.targets(called)

    def answers(self, scores: Floats) -> Predicted:
        """The probabilities and labels that any scores give, in the data's terms."""
        probabilities = self.rule.probabilities(scores)
        return self._narrowed(probabilities, self.rule.labels(probabilities))

    @property
    def positive(self) -> str | None:
        name = None if self.rule.positive is None else self.model_classes[self.rule.positive]
        return name if name in self.dataset.classes else None

    @property
    def sets(self) -> Flags | None:
        """The prediction sets, if there are any."""
        if self.calibration is None:
            return None
        return self.calibration.prediction_sets(self.rule.probabilities(self.scores))[:, self.columns]

    @property
    def thresholds(self) -> Floats:
        """The probability from which each finding is called. A half stands in where there is none."""
        own = self.calibration and self.calibration.positive_threshold
        return np.broadcast_to(own or 0.5, len(self.model_classes))[self.columns]

    def metrics(self, rows: Integers | slice = slice(None)) -> Metrics:
        columns = (self.truth[rows], self.probabilities[rows], self.labels[rows], self.groups[rows])
        return measure(*columns, self.dataset.classes)

    def reliability(self) -> Reliability:
        coverage = self.calibration.coverage if self.calibration else None
        return measure_reliability(self.truth, self.probabilities, self.groups, self.sets, coverage)


def prediction_records(dataset: Dataset, scored: ScoredScans, errors: Mapping[int, str]) -> Records:
    """One row per scan of `dataset`, in its order. `errors` says why each unscored row could not be read."""
    predictions, records, several = iter(scored.predictions), [], any(dataset.cohort_names)
    unsure = dataset.multi_label
    for at, sample in enumerate(dataset.samples):
        row = (
            Prediction(sample.source.name, "error", reason=errors[at]) if at in errors else next(predictions)
        )
        # In full, since rounding would tie scans that the figures rank.
        cells = vars(row) | {f"p_{name}": chance for name, chance in row.probabilities.items()}
        record = {name: cells.get(name) for name in header(scored.model_classes)}
        record |= {"truth": sample.label, "patient": sample.patient}
        record |= {UNKNOWN_COLUMN: FINDING_MARK.join(sorted(sample.unknown))} if unsure else {}
        record |= {"source": sample.cohort} if several else {}
        taken = set(map(column_key, record))
        for name, cell in sample.extra.items():
            record[
                f"other {name}" if column_key(name) in taken or name.lower().startswith("p_") else name
            ] = cell
        records.append(record)
    return records


def write_records(path: Path, records: Records) -> None:
    columns = columns_of(records)
    write_csv(path, columns, (map(record.get, columns) for record in records))
