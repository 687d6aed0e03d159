"""`lunglens compare`: a paired interval on the difference between two models."""

from pathlib import Path
from typing import Unpack

import numpy as np

from lunglens.arrays import Integers
from lunglens.datasets.labels import class_key
from lunglens.datasets.loading import TableOptions, load_dataset
from lunglens.datasets.splits import missing_patients
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.command import selected
from lunglens.evaluation.results import cohort_words
from lunglens.evaluation.scored import ScoredScans
from lunglens.evaluation.scoring import score_scans
from lunglens.evaluation.selection import wanted_split
from lunglens.files import atomic_file
from lunglens.inference.classifier import Classifier
from lunglens.outputs.destinations import prepare_out
from lunglens.scans.scan import Window
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import Predicted, Metrics, paired_difference

COMPARISON_FILE = "comparison.json"
TITLES = {"auc": "AUC", "accuracy": "Accuracy"}


class Comparison(Settings):
    warnings: list[str]
    notes: list[str]
    cohort: str
    models: tuple[str, str]
    first: Metrics
    second: Metrics
    difference: dict[str, Estimate]
    """The first model minus the second, in `auc` and `accuracy`."""
    unreadable: list[str]
    """Why each scan that was left out could not be read."""

    @property
    def failed(self) -> bool:
        return bool(self.unreadable)

    def _verdict(self, difference: Estimate) -> str:
        if difference.low is None or difference.high is None:
            return "these scans are all of one class"
        if difference.low <= 0 <= difference.high:
            return "these scans cannot tell the two apart"
        return f"{self.models[0 if difference.low > 0 else 1]} is better"

    def __str__(self) -> str:
        width = max(map(len, self.models))
        lines = [*self.warnings, f"{self.cohort}, with 95% intervals:"]
        for name, metrics in zip(self.models, (self.first, self.second), strict=True):
            lines.append(f"  {name:<{width}}  AUC {metrics.macro['auc']}, accuracy {metrics.accuracy}")
        lines.append("First minus second:")
        for key, difference in self.difference.items():
            lines.append(f"  {TITLES[key]:<8}  {difference.text(sign='+')}: {self._verdict(difference)}")
        return "\n".join([*lines, *self.notes, *(f"Left out: {error}" for error in self.unreadable)])


def _narrowed(labels: Integers, columns: Integers, classes: int) -> Integers:
    """Labels in terms of these of a model's classes. Another class becomes -1; another finding goes."""
    if labels.ndim == 2:
        return labels[:, columns]
    places = np.full(classes, -1)
    places[columns] = np.arange(len(columns))
    return places[labels]


def _lined_up(scored: list[ScoredScans]) -> tuple[Integers, list[Predicted]]:
    """The truth and both models' answers, under the classes that they share. Their own may differ."""
    keys = [list(map(class_key, each.dataset.classes)) for each in scored]
    shared = [key for key in keys[0] if key in keys[1]]
    columns = [np.array([own.index(key) for key in shared], int) for own in keys]
    paired = [
        (each.probabilities[:, own], _narrowed(each.labels, own, len(each.dataset.classes)))
        for each, own in zip(scored, columns, strict=True)
    ]
    return _narrowed(scored[0].truth, columns[0], len(keys[0])), paired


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
    if out is not None:
        prepare_out(Path(out))
    with (
        selected(classifiers[0], dataset, split, window, out) as one,
        selected(classifiers[1], dataset, split, window, out) as other,
    ):
        selections = one[0], other[0]
        rows = sorted(set(selections[0].rows) & set(selections[1].rows))
        if not rows:
            raise DataError(
                f"{dataset.name}: the two models split it differently, and share no scan to score. "
                "Train both with one --seed or split column, or compare them on other data."
            )
        scored = [
            score_scans(classifier, selection.dataset.subset(rows), images.subset(rows))[0]
            for classifier, (selection, images) in zip(classifiers, (one, other), strict=True)
        ]
        unreadable = [entry.error for entry in one[1].subset(rows).entries if entry.error]

    truth, paired = _lined_up(scored)
    notes = [note for selection in selections for note in selection.dataset.notes]
    if len(rows) < max(len(selection.rows) for selection in selections):
        notes.append("The models split this data differently, so only the scans common to both were scored.")
    if no_ids := missing_patients(scored[0].dataset):
        notes.append(no_ids)
    if scored[0].labelling.multi_label:
        notes.append("Accuracy is the share of right calls, with one call for each finding of each scan.")
    metrics = [each.metrics() for each in scored]
    comparison = Comparison(
        warnings=[
            f"{name}: {warning}"
            for name, selection in zip(models, selections, strict=True)
            for warning in selection.warnings(rows)
        ],
        notes=list(dict.fromkeys(notes)),
        cohort=cohort_words(metrics[0].scans, None if no_ids else metrics[0].patients, selections[0].split),
        models=models,
        first=metrics[0],
        second=metrics[1],
        difference=paired_difference(truth, scored[0].groups, *paired),
        unreadable=unreadable,
    )
    if out is not None:
        with atomic_file(Path(out) / COMPARISON_FILE) as draft:
            draft.write_text(comparison.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return comparison
