"""A paper's tables with their measurements filled in."""

from dataclasses import dataclass

import numpy as np

from lunglens.charts import LineChart
from lunglens.networks.backbones import WeightsUnavailableError
from lunglens.papers.experiments import Experiments
from lunglens.papers.outcomes import Outcome
from lunglens.papers.study import ClaimedRow, ClaimedTable
from lunglens.reports.figures import precision_recall_chart, roc_chart
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import paired_difference


@dataclass(frozen=True)
class Line:
    row: ClaimedRow
    outcome: Outcome | None
    """None for a quoted row, and for a baseline whose weights could not be downloaded."""


@dataclass(frozen=True)
class Difference:
    first: str
    second: str
    auc: Estimate
    accuracy: Estimate


@dataclass(frozen=True)
class FilledTable:
    comparison: ClaimedTable
    lines: list[Line]

    @property
    def outcomes(self) -> dict[str, Outcome]:
        return {line.row.name: line.outcome for line in self.lines if line.outcome}

    def differences(self) -> list[Difference]:
        outcomes = self.outcomes
        return [
            Difference(
                line.row.name,
                other,
                **paired_difference(*line.outcome.cohort, line.outcome.answers, outcomes[other].answers),
            )
            for line in self.lines
            for other in line.row.against
            if line.outcome
        ]

    def charts(self, focus: int) -> dict[str, LineChart]:
        """Learning curves, and ROC and precision-recall curves for the class at `focus`, by caption."""
        outcomes = self.outcomes
        truth = next(iter(outcomes.values())).cohort[0]

        def learning(key: str, label: str) -> LineChart:
            series = {
                name: np.array([(record["epoch"], record[key]) for record in outcome.history]).T
                for name, outcome in outcomes.items()
            }
            return LineChart({name: (x, y) for name, (x, y) in series.items()}, "Epoch", label)

        charts = {
            "Training loss": learning("loss", "Loss"),
            "Validation accuracy": learning("val_accuracy", "Accuracy"),
        }
        if 0 < np.mean(truth == focus) < 1:
            curves = {name: (focus, outcome.answers[0][:, focus]) for name, outcome in outcomes.items()}
            charts |= {
                "ROC": roc_chart(truth, curves),
                "Precision and recall": precision_recall_chart(truth, curves),
            }
        return charts


def fill(comparison: ClaimedTable, experiments: Experiments) -> FilledTable:
    lines = []
    for row in comparison.rows:
        try:
            lines.append(Line(row, None if row.quoted else experiments.classifier(row, comparison)))
        except WeightsUnavailableError:
            if row.baseline is None:
                raise
            lines.append(Line(row, None))
    return FilledTable(comparison, lines)
