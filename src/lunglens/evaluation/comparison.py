"""`lunglens compare`: a paired interval on the difference between two models."""

from contextlib import nullcontext
from pathlib import Path
from typing import Unpack

import numpy as np

from lunglens.arrays import Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.labels import class_key
from lunglens.datasets.loading import TableOptions, load_dataset, patient_tables
from lunglens.datasets.splits import missing_patients
from lunglens.destinations import report_folder
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.command import decode_and_select
from lunglens.evaluation.report import below_chance
from lunglens.evaluation.results import cohort_words
from lunglens.evaluation.scored import ScoredScans
from lunglens.evaluation.scoring import score_scans
from lunglens.evaluation.selection import Selection, wanted_split
from lunglens.inference.classifier import Classifier
from lunglens.scans.scan import Window
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import Metrics, Predicted, paired_difference

COMPARISON_FILE = "comparison.json"
TITLES = {"auc": "AUC", "accuracy": "Accuracy"}


class Comparison(Settings):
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

    @property
    def failed(self) -> bool:
        return bool(self.unreadable)

    def _verdict(self, difference: Estimate) -> str:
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
            lines.append(f"  {TITLES[key]:<8}  {difference.text(sign='+')}: {self._verdict(difference)}")
        return "\n".join([*lines, *self.notes, *(f"Left out: {error}" for error in self.unreadable)])


def _narrowed(labels: Integers, columns: list[int]) -> Integers:
    """Labels in terms of these of a model's classes. Another class becomes -1; another finding goes."""
    if labels.ndim == 2:
        return labels[:, columns]
    return np.array([columns.index(label) if label in columns else -1 for label in labels])


def _lined_up(scored: list[ScoredScans]) -> tuple[Integers, list[Predicted]]:
    """The truth and both models' answers, under the classes that they share. Their own may differ."""
    keys = [list(map(class_key, each.dataset.classes)) for each in scored]
    shared = [key for key in keys[0] if key in keys[1]]
    columns = [list(map(own.index, shared)) for own in keys]
    pairs = zip(scored, columns, strict=True)
    paired = [(each.probabilities[:, own], _narrowed(each.labels, own)) for each, own in pairs]
    return _narrowed(scored[0].truth, columns[0]), paired


def _compared(
    models: tuple[str, str],
    classifiers: list[Classifier],
    chosen: list[tuple[Selection, Images]],
) -> Comparison:
    selections = [selection for selection, _ in chosen]
    rows = sorted(set(selections[0].rows) & set(selections[1].rows))
    if not rows:
        raise DataError(
            f"{selections[0].dataset.name}: the two models split it differently, and share no scan to score. "
            "Train both with one --seed or split column, or compare them on other data."
        )
    scored = [
        score_scans(classifier, selection.dataset.subset(rows), images.subset(rows))[0]
        for classifier, (selection, images) in zip(classifiers, chosen, strict=True)
    ]
    notes = [note for selection in selections for note in selection.dataset.notes]
    if len(rows) < max(len(selection.rows) for selection in selections):
        notes.append("The models split this data differently, so only the scans common to both were scored.")
    if no_ids := missing_patients(scored[0].dataset):
        notes.append(no_ids)
    if scored[0].labelling.multi_label:
        notes.append("Accuracy is the share of right calls, with one call for each finding of each scan.")
    (truth, paired), (first, second) = _lined_up(scored), (each.metrics() for each in scored)
    held_out = all(selection.held_out(rows) for selection in selections)
    return Comparison(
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
        unreadable=[entry.error for entry in chosen[0][1].subset(rows).entries if entry.error],
    )


def compare(
    first: Path | str,
    second: Path | str,
    data: Path | str,
    *,
    out: Path | str | None = None,
    split: str | None = None,
    window: Window | None = None,
    **table: Unpack[TableOptions],
) -> Comparison:
    """Score two models on the same scans, with a paired interval on their difference.

    Args:
        first: A model folder.
        second: The model folder to subtract from it.
        data: A folder of class folders, or a label table.
        out: A folder for comparison.json.
        split: train, val, test or all. By default the test split if there is one, else all.
        window: Centre and width for CT, in Hounsfield units. By default, each model's own.
    """
    split, models = wanted_split(split), (str(first), str(second))
    classifiers = [Classifier(model) for model in models]
    if len({classifier.card.calibration.labelling for classifier in classifiers}) > 1:
        raise UsageError(
            f"Of {first} and {second}, one gives a scan one class and the other any number of findings, "
            "so their answers cannot be paired. Evaluate each on its own."
        )
    if not set.intersection(*(set(map(class_key, each.classes)) for each in classifiers)):
        raise UsageError(f"{first} and {second} have no class in common, so their answers cannot be paired.")
    dataset = load_dataset(data, **table)
    inputs = [data, *patient_tables(table)]
    with nullcontext() if out is None else report_folder(out, "compare", [COMPARISON_FILE], inputs) as place:
        scratch = place.scratch if place else None
        chosen = [decode_and_select(each, dataset, split, window, scratch) for each in classifiers]
        comparison = _compared(models, classifiers, chosen)
        if place:
            (place.draft / COMPARISON_FILE).write_text(comparison.model_dump_json(indent=2) + "\n", "utf-8")
    return comparison
