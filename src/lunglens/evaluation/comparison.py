"""`lunglens compare`: a paired interval on the difference between two models."""

from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Unpack

import numpy as np

from lunglens.arrays import Integers
from lunglens.charts import Chart
from lunglens.datasets.labels import class_key
from lunglens.datasets.loading import Data, TableOptions, input_paths
from lunglens.datasets.splits import missing_patients
from lunglens.datasets.tables.options import Frame
from lunglens.destinations import report_folder
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.candidates import Candidate, candidate, open_models
from lunglens.evaluation.report import PAPER_FILES, below_chance, write_paper_files
from lunglens.evaluation.results import cohort_words
from lunglens.evaluation.scored import ScoredScans
from lunglens.evaluation.selection import wanted_split
from lunglens.evaluation.tables import cohort_records
from lunglens.inference.folder import REPORT_FILE
from lunglens.inference.shipped import is_segmenter
from lunglens.labelling import UNKNOWN, sides
from lunglens.notebook import Records, Result
from lunglens.reports.figures import forest_plot, precision_recall_chart, roc_chart
from lunglens.reports.pages import write_page
from lunglens.scans.scan import Window
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import Metrics, Predicted, paired_difference, rankable

COMPARISON_FILE = "comparison.json"
FILES = (COMPARISON_FILE, REPORT_FILE, *PAPER_FILES)
TITLES = {"auc": "AUC", "accuracy": "Accuracy"}


class Comparison(Settings, Result):
    warnings: list[str]
    notes: list[str]
    cohort: str
    held_out: bool
    """Whether both models held these scans out. If not, neither is called better."""
    models: tuple[str, str]
    first: Metrics
    second: Metrics
    difference: dict[str, Estimate]
    """The first model minus the second, in `auc` and `accuracy`. The two intervals hold together at 95%."""
    unreadable: list[str]
    """Why each scan that was left out could not be read."""
    auc_differences: dict[str, Estimate]
    """First minus second for each class, unless there are two. Not corrected for their number."""
    _cohort: Records = ()
    _figures: Mapping[str, Chart] = {}

    def tables(self) -> Mapping[str, Records]:
        gaps = [("", metric, gap) for metric, gap in self.difference.items()]
        gaps += [(name, "auc", gap) for name, gap in self.auc_differences.items()]
        both = zip(self.models, (self.first, self.second), strict=True)
        return {
            "differences": [{"class": name, "metric": metric, **dict(gap)} for name, metric, gap in gaps],
            "metrics": [{"model": name, **record} for name, own in both for record in own.records()],
            "cohort": self._cohort,
        }

    def figures(self) -> Mapping[str, Chart]:
        return self._figures

    @property
    def failed(self) -> bool:
        return bool(self.unreadable)

    def verdict(self, difference: Estimate) -> str:
        if difference.low is None or difference.high is None:
            return "these scans are all of one class"
        if not self.held_out:
            return "no verdict, since these scans are not held out from both"
        if difference.low <= 0 <= difference.high:
            return "these scans cannot tell the two apart"
        return f"{self.models[0 if difference.low > 0 else 1]} is better"

    def __str__(self) -> str:
        width = max(map(len, self.models))
        lines = [*self.warnings, f"{self.cohort}, with 95% intervals:"]
        for name, metrics in zip(self.models, (self.first, self.second), strict=True):
            lines.append(f"  {name:<{width}}  AUC {metrics.macro['auc']}, accuracy {metrics.accuracy}")
        lines.append("First minus second, with intervals that hold together at 95%:")
        for key, difference in self.difference.items():
            lines.append(f"  {TITLES[key]:<8}  {difference.text(sign='+')}: {self.verdict(difference)}")
        return "\n".join([*lines, *self.notes, *(f"Left out: {error}" for error in self.unreadable)])


def _narrowed(labels: Integers, columns: list[int]) -> Integers:
    """Labels in terms of these of a model's classes. Another class becomes -1; another finding goes."""
    if labels.ndim == 2:
        return labels[:, columns]
    return np.array([columns.index(label) if label in columns else -1 for label in labels])


def _lined_up(scored: list[ScoredScans]) -> tuple[list[str], Integers, list[Predicted]]:
    """The classes that two models share, and under those the truth and the answers of both."""
    keys = [list(map(class_key, each.dataset.classes)) for each in scored]
    shared = [key for key in keys[0] if key in keys[1]]
    if scored[0].labelling is not scored[1].labelling:
        raise UsageError(
            "One model gives a scan one class and the other any number of findings, so their answers cannot "
            "be paired. Name the findings to compare them on with --findings, or evaluate each on its own."
        )
    if not shared:
        raise UsageError("The two models have no class in common, so their answers cannot be paired.")
    columns = [list(map(own.index, shared)) for own in keys]
    pairs = zip(scored, columns, strict=True)
    paired = [(each.probabilities[:, own], _narrowed(each.labels, own)) for each, own in pairs]
    return (
        [scored[0].dataset.classes[at] for at in columns[0]],
        _narrowed(scored[0].truth, columns[0]),
        paired,
    )


def _auc_differences(
    classes: list[str], truth: Integers, groups: Integers, paired: list[Predicted]
) -> dict[str, Estimate]:
    """Each class as a task of its own, against the rest."""
    has, lacks = sides(truth, len(classes))
    found, tasks = {}, np.where(has | lacks, has, UNKNOWN)
    for place in np.flatnonzero(rankable(truth, len(classes))):
        first, second = ((chances[:, [place]], tasks[:, [place]]) for chances, _ in paired)
        found[classes[place]] = paired_difference(tasks[:, [place]], groups, first, second)["auc"]
    return found


def _compared(models: tuple[str, str], chosen: list[Candidate]) -> Comparison:
    selections = [each.selection for each in chosen]
    rows = sorted(set(selections[0].rows) & set(selections[1].rows))
    if not rows:
        raise DataError(
            f"{selections[0].dataset.name}: the two models split it differently, and share no scan to score. "
            "Train both with one --seed or split column, or compare them on other data."
        )
    errors = chosen[1].errors(rows) | chosen[0].errors(rows)
    scored = [each.score([row for at, row in enumerate(rows) if at not in errors]) for each in chosen]
    notes = [note for selection in selections for note in selection.dataset.notes]
    notes += [
        f"{name}: {note}" for name, each in zip(models, scored, strict=True) for note in each.rule.notes
    ]
    if len(rows) < max(len(selection.rows) for selection in selections):
        notes.append("The models split this data differently, so only the scans common to both were scored.")
    if no_ids := missing_patients(scored[0].dataset):
        notes.append(no_ids)
    if scored[0].labelling.multi_label:
        notes.append("Accuracy is the share of right calls, with one call for each finding of each scan.")
    (classes, truth, paired), (first, second) = _lined_up(scored), (each.metrics() for each in scored)
    held_out = all(selection.held_out(rows) for selection in selections)
    binary = scored[0].labelling.binary(classes)
    comparison = Comparison(
        warnings=[
            f"{name}: {warning}"
            for name, selection, metrics in zip(models, selections, (first, second), strict=True)
            for warning in selection.warnings(rows) + below_chance(metrics)
        ],
        notes=list(dict.fromkeys(notes)),
        cohort=cohort_words(first.scans, None if no_ids else first.patients, selections[0].split, held_out),
        held_out=held_out,
        models=models,
        first=first,
        second=second,
        difference=paired_difference(truth, scored[0].groups, *paired),
        unreadable=list(errors.values()),
        auc_differences={} if binary else _auc_differences(classes, truth, scored[0].groups, paired),
    )
    charts: dict[str, Chart] = {}
    if binary and rankable(truth, 2).all():
        keys, positive = list(map(class_key, classes)), class_key(scored[0].positive or classes[1])
        place = keys.index(positive) if positive in keys else 1
        curves = {name: (place, own[0][:, place]) for name, own in zip(models, paired, strict=True)}
        charts |= {"roc": roc_chart(truth, curves), "precision-recall": precision_recall_chart(truth, curves)}
    gaps = [(TITLES[metric], gap) for metric, gap in comparison.difference.items()]
    gaps += [(f"AUC, {name}", gap) for name, gap in comparison.auc_differences.items()]
    comparison._figures = charts | {"differences": forest_plot(gaps, "First minus second", 0)}
    comparison._cohort = cohort_records(scored[0])
    return comparison


def _names(*models: Data) -> tuple[str, str]:
    """Two names that differ, with as few folders as that takes, since a report shows no whole path."""
    paths = [Path("scores" if isinstance(model, Frame) else model) for model in models]
    for depth in (1, 2):
        first, second = ("/".join(path.resolve().parts[-depth:]) for path in paths)
        if first != second:
            return first, second
    return f"{paths[0].name} (first)", f"{paths[1].name} (second)"


def compare(
    first: Data,
    second: Data,
    data: Data,
    *,
    out: Path | str | None = None,
    split: str | None = None,
    threshold: float | None = None,
    window: Window | None = None,
    **table: Unpack[TableOptions],
) -> Comparison:
    """Score two models on the same scans, with a paired interval on their difference.

    Args:
        first: A model folder, or a table of scores.
        second: The model or scores to subtract from it.
        data: A folder of class folders, or a label table.
        out: A folder for comparison.json, report.html, figures and tables.
        split: train, val, test or all. By default the test split if there is one, else all.
        threshold: In a table of scores, the probability from which a finding is called. By default 0.5.
        window: Centre and width for CT, in Hounsfield units. By default, each model's own.
    """
    split = wanted_split(split)
    if is_segmenter(first) or is_segmenter(second):
        raise UsageError("compare takes classifiers or their scores. Evaluate each segmenter on its own.")
    names = _names(first, second)
    opened, dataset = open_models([first, second], data, threshold, table)
    inputs = input_paths([first, second, data], table)
    with nullcontext() if out is None else report_folder(out, "compare", FILES, inputs) as place:
        chosen = [
            candidate(each, dataset, split, window, place.scratch if place else None) for each in opened
        ]
        comparison = _compared(names, chosen)
        if place:
            (place.draft / COMPARISON_FILE).write_text(comparison.model_dump_json(indent=2) + "\n", "utf-8")
            write_paper_files(place.draft, comparison.tables(), comparison.figures())
            write_page("comparison.html", place.draft / REPORT_FILE, comparison=comparison, data=dataset.name)
    return comparison
