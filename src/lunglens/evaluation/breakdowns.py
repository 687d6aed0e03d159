"""The same answers, counted by patient, by source, by status and by the table's other columns."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from lunglens.datasets.dataset import Dataset
from lunglens.datasets.tables.columns import is_age
from lunglens.evaluation.scored import ScoredScans
from lunglens.labelling import hits
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate, difference, share_interval
from lunglens.statistics.metrics import METRICS, Metrics, measure

MOST_LEVELS = 12
BLANK, REST = "(blank)", "(other values)"
# DICOM writes an age as 058Y, or a baby's as 006M.
_AGE = re.compile(r"(\d{1,3}(?:[.,]\d+)?) ?(?:([dwm])|y[a-z.]*|\+)?", re.IGNORECASE)
IN_A_YEAR = {"d": 365.25, "w": 52.18, "m": 12, "": 1}
_NUMBER = re.compile(r"(-?\d{1,15}(?:[.,]\d+)?)Y?")


class StatusShare(Settings):
    scans: int
    accuracy: Estimate


class Subgroup(Metrics):
    classes: int
    """How many classes it holds. The macro figures average over those."""
    reference: str
    """The column's largest subgroup."""
    difference: dict[str, dict[str, Estimate]]
    """This subgroup minus the reference, by class and metric. The means are under an empty name."""


def by_patient(scored: ScoredScans) -> Metrics | None:
    """One answer per patient and true label, from the mean of their scores. None if that changes nothing."""
    pairs = np.column_stack([scored.groups, scored.truth])
    _, cases, places, sizes = np.unique(
        pairs, axis=0, return_index=True, return_inverse=True, return_counts=True
    )
    if len(cases) == len(pairs):
        return None
    scores = np.stack([np.bincount(places.ravel(), column) / sizes for column in scored.scores.T], axis=1)
    return measure(scored.truth[cases], *scored.answers(scores), scored.groups[cases], scored.dataset.classes)


def by_source(scored: ScoredScans) -> dict[str, Metrics]:
    """Empty unless the scans were listed in several data sets."""
    names, cohorts = scored.dataset.cohort_names, scored.dataset.cohorts
    return {name: scored.metrics(np.flatnonzero(cohorts == at)) for at, name in enumerate(names) if name}


def by_status(scored: ScoredScans) -> dict[str, StatusShare]:
    statuses = np.array([prediction.status for prediction in scored.predictions])
    right = hits(scored.truth, scored.labels)
    chosen = {status: statuses == status for status in ("ok", "uncertain", "refused")}
    return {
        status: StatusShare(scans=int(rows.sum()), accuracy=share_interval(right[rows], scored.groups[rows]))
        for status, rows in chosen.items()
    }


def _age_bands(cells: list[str], edges: Sequence[float]) -> dict[str, str]:
    """The band of each cell that holds an age, youngest first. A band holds its lower edge."""
    ages = {
        cell: float(age[1].replace(",", ".")) / IN_A_YEAR[(age[2] or "").lower()]
        for cell in set(cells)
        if (age := _AGE.fullmatch(cell))
    }
    bands = [
        f"under {edges[0]:g}",
        *(f"{a:g} to under {b:g}" for a, b in pairwise(edges)),
        f"{edges[-1]:g} and over",
    ]
    return {cell: bands[bisect(edges, ages[cell])] for cell in sorted(ages, key=ages.__getitem__)}


def levels(cells: list[str], age_bands: Sequence[float] = ()) -> dict[str, list[int]]:
    """The rows of each subgroup in a column: age bands, quartiles of a measurement, or common values."""
    numbers = {cell: float(m[1].replace(",", ".")) for cell in set(cells) if (m := _NUMBER.fullmatch(cell))}
    names = _age_bands(cells, age_bands) if age_bands else {}
    if len(numbers) > MOST_LEVELS and not age_bands:
        edges = np.quantile([numbers[cell] for cell in cells if cell in numbers], [0.25, 0.5, 0.75])
        ordered = sorted(numbers, key=numbers.__getitem__)
        quartiles = np.searchsorted(edges, [numbers[cell] for cell in ordered])
        for members in np.split(np.array(ordered), np.flatnonzero(np.diff(quartiles)) + 1):
            ends = dict.fromkeys(f"{numbers[cell]:g}" for cell in members[[0, -1]])
            names |= dict.fromkeys(members.tolist(), " to ".join(ends))
    counts = Counter(cell for cell in cells if cell not in names)
    # Where values must be left out, those that occur once are ids or free text, not groups.
    fewest = 1 if len(counts) <= MOST_LEVELS else 2
    common = [cell for cell, count in counts.most_common(MOST_LEVELS) if count >= fewest]
    common.sort(key=lambda cell: (not cell, numbers.get(cell, np.inf), cell))
    names |= {cell: cell or BLANK for cell in common}
    rows: dict[str, list[int]] = {name: [] for name in (*names.values(), REST)}
    for row, cell in enumerate(cells):
        rows[names.get(cell, REST)].append(row)
    return {name: members for name, members in rows.items() if members}


def divisions(dataset: Dataset) -> dict[str, dict[str, list[int]]]:
    """For each further column that divides the scans, the rows of each of its parts."""
    found = {
        column: levels([s.extra.get(column, "") for s in dataset.samples], dataset.age_bands * is_age(column))
        for column in dict.fromkeys(name for sample in dataset.samples for name in sample.extra)
    }
    return {column: parts for column, parts in found.items() if len(parts) > 1}


def _subgroups(scored: ScoredScans, parts: dict[str, list[int]]) -> dict[str, Subgroup]:
    measured = {name: scored.metrics(np.array(rows)) for name, rows in parts.items()}
    reference = max(measured, key=lambda name: (name not in (BLANK, REST), measured[name].scans))

    def versus(own: Metrics, other: Metrics) -> dict[str, dict[str, Estimate]]:
        found = {
            name: {metric: difference(each[metric], other.per_class[name][metric]) for metric in METRICS}
            for name, each in own.per_class.items()
        }
        # Means over different classes are not comparable.
        alike = [
            [f["auc"].value is None, f["sensitivity"].value is None]
            for m in (own, other)
            for f in m.per_class.values()
        ]
        comparable = alike[: len(found)] == alike[len(found) :]
        means = {m: difference(own.macro[m], other.macro[m]) if comparable else Estimate() for m in METRICS}
        return {"": means | {"accuracy": difference(own.accuracy, other.accuracy)}} | found

    return {
        name: Subgroup(
            **dict(own),
            classes=sum(map(bool, own.class_scans.values())),
            reference=reference,
            difference={} if name == reference else versus(own, measured[reference]),
        )
        for name, own in measured.items()
    }


def by_subgroup(scored: ScoredScans) -> dict[str, dict[str, Subgroup]]:
    return {column: _subgroups(scored, parts) for column, parts in divisions(scored.dataset).items()}
