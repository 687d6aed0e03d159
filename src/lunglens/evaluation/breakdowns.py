"""The same answers, counted by patient, by source, by status and by the table's other columns."""

import re
from collections import Counter

import numpy as np

from lunglens.evaluation.scored import ScoredScans
from lunglens.labelling import hits
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate, share_interval
from lunglens.statistics.metrics import Metrics, measure

MOST_LEVELS = 12
BLANK, REST = "(blank)", "(other values)"
# DICOM writes an age as 058Y.
_NUMBER = re.compile(r"(-?\d{1,15}(?:[.,]\d+)?)Y?")


class StatusShare(Settings):
    scans: int
    accuracy: Estimate


class Subgroup(Metrics):
    classes: int
    """How many classes it holds. The macro figures average over those."""


def by_patient(scored: ScoredScans) -> Metrics | None:
    """One answer per patient and true label, from the mean of their scores. None if that changes nothing."""
    pairs = np.column_stack([scored.groups, scored.truth])
    _, cases, places, sizes = np.unique(
        pairs, axis=0, return_index=True, return_inverse=True, return_counts=True
    )
    if len(cases) == len(pairs):
        return None
    scores = np.stack([np.bincount(places.ravel(), column) / sizes for column in scored.scores.T], axis=1)
    probabilities = scored.calibration.probabilities(scores)
    labels = scored.calibration.labels(probabilities)
    return measure(scored.truth[cases], probabilities, labels, scored.groups[cases], scored.dataset.classes)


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


def levels(cells: list[str]) -> dict[str, list[int]]:
    """The rows of each subgroup in a column: quartiles of a measurement, else its commonest values."""
    numbers = {cell: float(m[1].replace(",", ".")) for cell in set(cells) if (m := _NUMBER.fullmatch(cell))}
    names: dict[str, str] = {}
    if len(numbers) > MOST_LEVELS:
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


def _subgroup(metrics: Metrics) -> Subgroup:
    return Subgroup(**dict(metrics), classes=sum(map(bool, metrics.class_scans.values())))


def by_subgroup(scored: ScoredScans) -> dict[str, dict[str, Subgroup]]:
    """For each further column that divides the scans, the results in each of its parts."""
    samples, found = scored.dataset.samples, {}
    for column in dict.fromkeys(name for sample in samples for name in sample.extra):
        parts = levels([sample.extra.get(column, "") for sample in samples])
        if len(parts) > 1:
            found[column] = {name: _subgroup(scored.metrics(np.array(rows))) for name, rows in parts.items()}
    return found
