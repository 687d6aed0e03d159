"""What an evaluation found: the content of `metrics.json`, and its short form on screen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from lunglens.arrays import Floats, Integers
from lunglens.auditing.probes import Sight
from lunglens.charts import Chart
from lunglens.evaluation.breakdowns import StatusShare, Subgroup
from lunglens.inference.folder import REPORT_FILE
from lunglens.notebook import Records, Result
from lunglens.reports.pages import counted
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import METRICS, CrossValidation, LeftOut, Metrics
from lunglens.statistics.reliability import Reliability

METRICS_FILE, PREDICTIONS_FILE = "metrics.json", "predictions.csv"
SPLIT_WORDS = {"train": "training", "val": "validation", "test": "test"}
LEAST_FALL = 0.03
"""How far a group's AUC must lie below the pooled one to be worth the opening."""
UNMEASURED = dict.fromkeys(METRICS, Estimate())


def cohort_words(scans: int, patients: int | None, split: str, held_out: bool = True) -> str:
    """Such as "203 test scans from 96 patients"."""
    words = counted(scans, f"{SPLIT_WORDS[split]} scan" if split in SPLIT_WORDS else "scan")
    words += "" if patients is None else f" from {counted(patients, 'patient')}"
    return words if held_out else f"{words} (not held out)"


class Condition(Settings):
    level: str
    accuracy: Estimate
    auc: float | None
    changed: float
    """The share of labels, or of calls on findings, that differ from those on the original pictures."""
    refused: float
    restored: "Condition | None" = None
    """The same pictures as the model treats them, if it takes them for poor ones."""


class Robustness(Settings):
    scans: int
    seed: int
    original: Condition
    sweeps: dict[str, list[Condition]]

    def steps(self) -> Iterator[tuple[str, Condition]]:
        """Each step under the name of its damage, followed by its restored form if it has one."""
        for name, sweep in self.sweeps.items():
            for step in sweep:
                yield name, step
                if step.restored:
                    yield f"{name}, restored", step.restored


class Results(Metrics):
    """The metrics per scan, and all else that was measured."""

    warnings: list[str]
    """Reasons to distrust the figures. They come before them wherever the figures are shown."""
    notes: list[str]
    split: str
    held_out: bool = True
    """False if the model has met some of these scans or their patients, or presumably has."""
    classes: list[str]
    positive: str | None
    without_patient_id: int
    """Scans that each count as a patient of their own."""
    unreadable: int
    statuses: dict[str, StatusShare]
    reliability: Reliability
    per_patient: Metrics | None
    sources: dict[str, Metrics]
    """Each data set's own scans, if several were given."""
    leave_one_source_out: dict[str, LeftOut] = {}  # noqa: RUF012
    subgroups: dict[str, dict[str, Subgroup]]
    robustness: Robustness | None = None
    cross_validation: CrossValidation | None = None
    shortcuts: dict[str, Estimate]
    """The AUC of each of the audit's probes that beat chance."""

    def cohort(self) -> str:
        patients = None if self.without_patient_id else self.patients
        return cohort_words(self.scans, patients, self.split, self.held_out)

    def divisions(self) -> list[tuple[str, Mapping[str, Metrics]]]:
        """Each way of dividing the scans, and the results in its parts."""
        return [("source", self.sources), *self.subgroups.items()]

    def falls(self) -> list[str]:
        """A sentence for each way of dividing the scans under which the pooled AUC does not hold.

        Pooling flatters a score wherever the group predicts the label, so sources and shortcut columns are
        described as they are. Among the many other subgroups, only one that is clearly lower is named.
        """
        pooled, sentences = self.macro["auc"].value or 0, []
        tests = sum(map(len, self.subgroups.values()))
        for column, groups in self.divisions():
            telling = groups is self.sources or column in self.shortcuts
            lower = [
                f"{name} {area}"
                for name, group in groups.items()
                if (area := group.macro["auc"]).value is not None and area.value <= pooled - LEAST_FALL
                if telling or area.is_below(pooled, tests, group.scans / self.scans)
            ]
            if lower:
                sentences.append(f"The pooled AUC of {pooled:.3f} falls within {column}: {', '.join(lower)}.")
        return sentences

    def headline(self, metrics: Metrics | None = None) -> dict[str, Estimate]:
        """The four figures to quote, of the results per scan unless given others."""
        metrics = metrics or self
        # A model trained without one source may lack the positive class.
        rates = metrics.macro if self.positive is None else metrics.per_class.get(self.positive, UNMEASURED)
        of = "mean" if self.positive is None else self.positive
        binary = len(self.classes) == 2 and not self.multi_label
        # Most findings are absent from most scans, so accuracy would say little but the specificity.
        second = (
            {f"Precision, {of}": rates["precision"]} if self.multi_label else {"Accuracy": metrics.accuracy}
        )
        return {
            "AUC" if binary else "AUC, mean": metrics.macro["auc"],
            **second,
            f"Sensitivity, {of}": rates["sensitivity"],
            f"Specificity, {of}": rates["specificity"],
        }

    def source_lines(self) -> list[str]:
        """Each source's first two figures, from this model and from one trained without that source."""
        lines = []
        width = max(map(len, [*self.sources, *self.leave_one_source_out]), default=0)
        for title, parts in (
            ("Each source:", self.sources),
            ("Each source, by a model trained on the others alone:", self.leave_one_source_out),
        ):
            lines += [title] if parts else []
            for name, part in parts.items():
                (_, area), (kind, second), *_ = self.headline(part).items()
                scans = cohort_words(
                    part.scans, None, part.split if isinstance(part, LeftOut) else self.split
                )
                lines.append(
                    f"  {name:<{width}}  AUC {area}, {kind.split(',')[0].lower()} {second}, on {scans}"
                )
        return lines


@dataclass(frozen=True)
class Evaluation(Result):
    metrics: Results
    probabilities: Floats
    """Shape (readable scans, classes)."""
    labels: Integers
    """Places in the classes or, if multi-label, 1 for each finding that is called, shaped as above."""
    out: Path
    _tables: Mapping[str, Records] = field(repr=False)
    _figures: Mapping[str, Chart] = field(repr=False)

    def tables(self) -> Mapping[str, Records]:
        return self._tables

    def figures(self) -> Mapping[str, Chart]:
        return self._figures

    @property
    def failed(self) -> bool:
        return self.metrics.unreadable > 0

    def summary(self) -> dict[str, Any]:
        """The results for a model card. The table's own column names and values stay out of it."""
        columns = set(self.metrics.shortcuts) - set(get_args(Sight))
        return self.metrics.model_dump(mode="json", exclude={"subgroups": True, "shortcuts": columns})

    def __str__(self) -> str:
        results = self.metrics
        figures = results.headline()
        width = max(map(len, figures))
        counts = {status: share.scans for status, share in results.statuses.items()}
        counts["error"] = results.unreadable
        lines = [
            *results.warnings,
            f"{results.cohort()}, with 95% intervals:",
            *(f"  {name:<{width}}  {estimate}" for name, estimate in figures.items()),
            *results.falls(),
            *results.source_lines(),
            f"Answers: {', '.join(f'{count} {status}' for status, count in counts.items() if count)}.",
        ]
        if results.shortcuts:
            probes = ", ".join(f"{name} {auc.value:.3f}" for name, auc in results.shortcuts.items())
            lines.append(f"Shortcuts predict the label too, and may flatter the model. Their AUC: {probes}.")
        return "\n".join([*lines, *results.notes, f"Report: {self.out / REPORT_FILE}"])
