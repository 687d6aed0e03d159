"""A table of scores, made by any model, matched to labelled scans by path."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast, get_args

import numpy as np

from lunglens.arrays import Flags, Floats, Integers
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import class_key, is_missing, means_no_finding
from lunglens.datasets.problems import Problems
from lunglens.datasets.tables.grids import TABLE_SUFFIXES
from lunglens.datasets.tables.locating import ListLocator
from lunglens.datasets.tables.options import Data, Frame, TableOptions
from lunglens.datasets.tables.sheets import PREDICTED, Row, read_table
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.scored import ScoredScans
from lunglens.inference.predictions import Prediction, Status
from lunglens.labelling import CLASSES, FINDINGS, Labelling
from lunglens.scans.scan import Source
from lunglens.statistics.calibration import positive_class

ROUNDING = 0.006
"""How far each probability may be off, so that those saved to two decimals still sum to one."""
TINY = 1e-15


def is_score_table(model: Data) -> bool:
    return isinstance(model, Frame) or (
        Path(model).suffix.lower() in TABLE_SUFFIXES and not Path(model).is_dir()
    )


def _number(cell: str) -> float:
    """Nothing from 0 to 1 has a thousands separator, so a comma is a decimal one."""
    try:
        return float(cell.removesuffix("%").replace(",", ".")) / (100 if cell.endswith("%") else 1)
    except ValueError:
        return math.nan


@dataclass(frozen=True)
class TableRule:
    """Probabilities are taken as they are. Scores are their logits, which is what a patient's mean is of."""

    labelling: Labelling
    positive: int | None
    notes: tuple[str, ...]
    threshold: float | None
    examples: tuple[Floats, Integers] | None = field(repr=False)
    """The table's probabilities and its own labels, whose operating point it does not state."""

    def probabilities(self, scores: Floats) -> Floats:
        return self.labelling.probabilities(scores)

    def labels(self, probabilities: Floats) -> Integers:
        from scipy.spatial import KDTree

        if self.examples:
            known, labels = self.examples
            if not self.labelling.multi_label:
                return labels[KDTree(known).query(probabilities)[1]]
            nearest = [
                KDTree(a[:, None]).query(b[:, None])[1] for a, b in zip(known.T, probabilities.T, strict=True)
            ]
            return np.take_along_axis(labels, np.column_stack(nearest), axis=0)
        if self.labelling.multi_label:
            return (probabilities >= (self.threshold or 0.5)).astype(np.int64)
        if self.threshold is None or self.positive is None:
            return probabilities.argmax(axis=1)
        return np.where(probabilities[:, self.positive] >= self.threshold, self.positive, 1 - self.positive)


class ScoreTable:
    """Reads `path` and `p_<class>` columns, and works out from the data which task they are about.

    Args:
        folder: Where the paths of the data's scans start.
        threshold: The probability from which a finding, or the positive one of two classes, is called.
    """

    def __init__(
        self, given: Data, dataset: Dataset, folder: Path, threshold: float | None, options: TableOptions
    ) -> None:
        frame = given if isinstance(given, Frame) else None
        file = Path("DataFrame of scores" if isinstance(given, Frame) else given)
        table = read_table(file, {"path_column": options.get("path_column")}, frame)
        self.name, self._threshold = file.name, threshold
        further = [name for name in table.header if name in table.rows[0].extra]
        self.columns = [name for name in further if name.lower().startswith(("p_", "p ")) and name[2:]]
        if not self.columns:
            raise DataError(
                f"{file} has no column of scores, only {', '.join(map(repr, table.header))}. "
                f"Name each for its class, as in p_{dataset.classes[0] if dataset.classes else 'covid'}."
            )
        self.classes = [name[2:].strip() for name in self.columns]
        if twice := [key for key, count in Counter(map(class_key, self.classes)).items() if count > 1]:
            raise DataError(f"{file} has two columns of scores for {twice[0]!r}. Keep one.")
        # In any other table, a column of labels may well be the truth.
        self._is_predicted = set(PREDICTED) <= set(table.header)
        self.is_evaluation = self._is_predicted and "truth" in table.header
        self._rows = self._matched(table.rows, dataset, folder)
        self.labelling, self._lone = self._task(dataset), None
        if not self.labelling.multi_label and len(self.classes) == 1:
            others = [name for name in dataset.classes if class_key(name) != class_key(self.classes[0])]
            self._lone = self.classes[0]
            self.classes = sorted([self._lone, *(others or [f"not {self._lone}"])])
        if threshold is not None and not 0 < threshold < 1:
            raise UsageError(f"--threshold must lie between 0 and 1, such as 0.3, not {threshold:g}.")

    def _matched(self, rows: list[Row], dataset: Dataset, folder: Path) -> dict[Source, Row]:
        """Each scan's row. Rows about other scans are passed over: a table may cover a whole archive."""
        locator, problems = (
            ListLocator(folder, (row.path for row in rows if row.path), dataset.sources),
            Problems(),
        )
        matched: dict[Source, Row] = {}
        for row in rows:
            if row.overflows:
                problems.add(
                    row.origin, "more cells than the header", "Quote any cell that holds the separator."
                )
            try:
                source = locator.source(row.path) if row.path and locator.lists(row.path) else None
            except DataError as error:
                problems.add(row.origin, str(error), "Write each path as the labels do.")
                continue
            if source and (first := matched.setdefault(source, row)) is not row:
                problems.add(
                    row.origin, f"{row.path!r} has scores in {first.origin} too", "Keep one row a scan."
                )
        problems.check()
        if not matched:
            raise DataError(
                f"{self.name}: none of its paths, such as {rows[0].path!r}, is a scan of {dataset.name}, "
                f"such as {dataset.sources[0].name!r}. Write each path as the labels do."
            )
        return matched

    def _values(self, rows: Sequence[Row]) -> Floats:
        return np.array([[_number(row.extra[name]) for name in self.columns] for row in rows])

    def _sum_to_one(self, values: Floats) -> Flags:
        return np.abs(values.sum(axis=1) - 1) <= ROUNDING * len(self.columns)

    def _task(self, dataset: Dataset) -> Labelling:
        """Scores that sum to one are of classes, and so is one column for data with two classes."""
        if len(self.columns) > 1:
            values = self._values(list(self._rows.values()))
            whole = values[np.isfinite(values).all(axis=1)]
            return CLASSES if 2 * self._sum_to_one(whole).sum() >= len(whole) else FINDINGS
        others = [name for name in dataset.classes if class_key(name) != class_key(self.classes[0])]
        if len(others) > 1 and not dataset.multi_label:
            raise DataError(
                f"{self.name} has only the column {self.columns[0]}, and {dataset.name} has the classes "
                f"{', '.join(dataset.classes)}. Give each a column, such as p_{others[0]}. "
                "With two classes, one is enough."
            )
        return dataset.labelling

    def covers(self, source: Source) -> bool:
        return source in self._rows

    def _status(self, row: Row) -> Status:
        status = row.extra["status"].lower() if self._is_predicted else "ok"
        return cast(Status, status) if status in get_args(Status) else "ok"

    def errors(self, dataset: Dataset) -> dict[int, str]:
        """The rows of `dataset` that LungLens could not read when it made this table, and why."""
        rows = enumerate(map(self._rows.get, dataset.sources))
        return {at: row.extra["reason"] for at, row in rows if row and self._status(row) == "error"}

    def _probabilities(self, dataset: Dataset) -> Floats:
        """Shape (scans, classes). Raises DataError with every row that cannot be used."""
        problems = Problems()
        for sample in dataset.samples:
            if not (row := self._rows.get(sample.source)):
                what = f"{self.name} has no row for {sample.source.name!r}"
                problems.add(
                    sample.origin, what, "Score every scan, or choose those that have scores with --split."
                )
                continue
            values = self._values([row])
            for name, value in zip(self.columns, values[0], strict=True):
                if is_missing(cell := row.extra[name]):
                    remedy = (
                        "Give every scan its scores, refused ones too: leaving some out flatters a model."
                    )
                    problems.add(row.origin, f"{name} is empty", remedy)
                elif not 0 <= value <= 1:
                    remedy = "Give probabilities from 0 to 1. Logits need a softmax or a sigmoid first."
                    problems.add(row.origin, f"{name} is {cell!r}", remedy)
            exclusive = (
                not (self.labelling.multi_label or self._lone) and ((values >= 0) & (values <= 1)).all()
            )
            if exclusive and not self._sum_to_one(values)[0]:
                remedy = "The probabilities of classes must sum to 1, as in the other rows."
                problems.add(row.origin, f"the scores sum to {values.sum():.3g}", remedy)
        problems.check()
        values = self._values([self._rows[source] for source in dataset.sources])
        return (
            np.hstack([values if n == self._lone else 1 - values for n in self.classes])
            if self._lone
            else values
        )

    def _own_labels(self, rows: Sequence[Row]) -> Integers | None:
        """The labels in LungLens's own predictions, unless a threshold is to replace them."""
        if not self._is_predicted or self._threshold is not None:
            return None
        keys, flags, problems = list(map(class_key, self.classes)), [], Problems()
        for row in rows:
            said = set(map(class_key, self.labelling.names(label := row.extra.get("label", row.label))))
            flags.append([key in said for key in keys])
            if not (any(flags[-1]) or (label and self.labelling.multi_label)):
                remedy = "Restore the label, or remove that column to call the likeliest class."
                problems.add(row.origin, f"the label {label!r} has no column of scores", remedy)
        problems.check()
        return self.labelling.targets(np.array(flags))

    def _rule(self, probabilities: Floats, labels: Integers | None) -> TableRule:
        multi_label, threshold = self.labelling.multi_label, self._threshold
        positive = None if multi_label else positive_class(self.classes, None)
        if self._lone and not means_no_finding(self._lone) and positive is None:
            positive = self.classes.index(self._lone)
        if labels is not None:
            note = "The answers are the table's own labels."
        elif multi_label:
            note = (
                f"Each column is taken as a finding, and called from a probability of {threshold or 0.5:g}."
            )
        elif threshold is None:
            note = "The answer is the class with the highest probability."
        elif positive is None:
            raise UsageError(
                "--threshold needs findings, or two classes of which one is plainly the positive one. "
                "Keep only that one's column of scores."
            )
        else:
            note = f"A scan is called {self.classes[positive]} from a probability of {threshold:g}."
        return TableRule(
            self.labelling, positive, (note,), threshold, None if labels is None else (probabilities, labels)
        )

    def score(self, dataset: Dataset) -> ScoredScans:
        """`dataset` holds just the scans to score, without `errors`, under the classes that it shares."""
        probabilities = self._probabilities(dataset)
        rows = [self._rows[source] for source in dataset.sources]
        rule = self._rule(probabilities, labels := self._own_labels(rows))
        labels = rule.labels(probabilities) if labels is None else labels
        predictions = [
            Prediction(
                source.name,
                self._status(row),
                self.labelling.text(label, self.classes),
                dict(zip(self.classes, chances, strict=True)),
                row.extra["reason"] if self._is_predicted else "",
            )
            for source, row, label, chances in zip(
                dataset.sources, rows, labels, probabilities.tolist(), strict=True
            )
        ]
        scores = self.labelling.logits(probabilities.clip(TINY, 1 - TINY))
        return ScoredScans(dataset, scores, rule, predictions, (probabilities, labels))
