"""Classification metrics, each class against the rest, with intervals by patient.

Throughout, `truth` and `labels` are of either kind that `labelling` describes, `groups` holds
one number per patient, and `probabilities` has shape (scans, classes).
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from lunglens.arrays import Flags, Floats, Integers
from lunglens.labelling import UNKNOWN, hits, indicators, labelling_of, sides
from lunglens.settings import Settings
from lunglens.statistics.intervals import (
    TAILS,
    Estimate,
    Statistic,
    add_unseen_patient,
    effective_patients,
    estimate,
    number_patients,
    paired_interval,
    resample,
    share_interval,
)

METRICS = ("sensitivity", "specificity", "precision", "f1", "auc")
AUC_ERROR, ACCURACY_ERROR = 0.04, 0.01
"""A comparison's 5% of false verdicts. Most goes to AUC, because accuracy says little of a rare class."""
UNSEEN_PLACEMENT = 1 / 6
"""The variance of the difference in a scan's placement between two models that rank it at random."""

Predicted = tuple[Floats, Integers]
"""A model's probabilities and labels."""


class Metrics(Settings):
    scans: int
    patients: int
    multi_label: bool
    class_scans: dict[str, int]
    accuracy: Estimate
    """If multi-label, the share of right calls, with one call for each finding of each scan."""
    macro: dict[str, Estimate]
    """Each of `METRICS`, averaged over the classes that the data hold."""
    per_class: dict[str, dict[str, Estimate]]
    confusion: list[list[int]]
    """Rows are true classes and columns predicted ones.

    If multi-label, each finding's true negatives, false positives, false negatives and true positives.
    """

    def records(self) -> list[dict[str, Any]]:
        """One row per figure. The class is empty for accuracy and for the means."""
        parts = [("", self.scans, {"accuracy": self.accuracy} | self.macro)]
        parts += [(name, self.class_scans[name], own) for name, own in self.per_class.items()]
        return [
            {"class": name, "scans": scans, "metric": metric, **dict(figure)}
            for name, scans, figures in parts
            for metric, figure in figures.items()
        ]


class CrossValidation(Settings):
    folds: int
    pooled: Metrics
    """Every scan, as answered by the model that did not train on it."""
    fold_aucs: list[float | None]


class LeftOut(Metrics):
    """One source's scans, as answered by a model that was trained on the other sources alone."""

    split: str


def _weighted_auc(positive: Flags, scores: Floats, patients: Integers, count: int) -> Statistic:
    """The chance that a positive scan outranks a negative one, as a function of patient weights."""
    from scipy.sparse import csr_array

    # Ranking happens once. A draw then only sums the negatives' weights between successive positives.
    levels, places = np.unique(scores[positive], return_inverse=True)
    at_level = csr_array((np.ones(len(places)), (places, patients[positive])), (len(levels), count))
    # Half of each negative goes on either side of a positive that it ties with.
    gaps = np.concatenate([np.searchsorted(levels, scores[~positive], side) for side in ("left", "right")])
    owners = np.tile(patients[~positive], 2)
    in_gap = csr_array((np.full(len(gaps), 0.5), (gaps, owners)), (len(levels) + 1, count))

    def statistic(weights: Floats) -> Floats:
        positives, below = at_level @ weights, np.cumsum(in_gap @ weights, axis=0)
        area = np.einsum("ld,ld->d", positives, below[:-1]) / (positives.sum(axis=0) * below[-1])
        return np.minimum(area, 1)

    return statistic


def _class_aucs(truth: Integers, probabilities: Floats, patients: Integers, count: int) -> Statistic:
    """Shape (classes, draws), nan for a class with no positives or no negatives."""
    has, lacks = sides(truth, probabilities.shape[1])
    columns = zip(has.T, probabilities.T, (has | lacks).T, strict=True)
    each = [
        _weighted_auc(own[known], scores[known], patients[known], count) for own, scores, known in columns
    ]
    return lambda weights: np.stack([statistic(weights) for statistic in each])


def rankable(truth: Integers, classes: int) -> Flags:
    """The classes that some scans have and some lack."""
    has, lacks = sides(truth, classes)
    return np.any(has, axis=0) & np.any(lacks, axis=0)


def auc(truth: Integers, probabilities: Floats) -> float:
    """ROC AUC, averaged over the classes that some scans have and some lack. It is nan if there is none."""
    present = rankable(truth, probabilities.shape[1])
    if not present.any():
        return float("nan")
    statistic = _class_aucs(truth, probabilities, np.zeros(len(truth), int), 1)
    with np.errstate(invalid="ignore"):
        return float(statistic(np.ones((1, 1)))[present].mean())


def _tally(flags: Flags, patients: Integers) -> Floats:
    """Flags of shape (classes, scans) counted by patient: shape (classes, patients)."""
    return np.stack([np.bincount(patients, row) for row in flags]).astype(float)


def _rarer_side(actual: Flags, absent: Flags, patients: Integers) -> Floats:
    """For each class, the patients in it or outside it, whichever are fewer: what its AUC rests on."""
    return np.minimum(*(effective_patients(_tally(side, patients)) for side in (actual, absent)))


class _Resampled(NamedTuple):
    """One metric for each class: its value, its draws, and the number of patients it rests on."""

    values: Floats
    draws: Floats
    support: Floats | Integers


def _ratio(part: Flags, whole: Flags, patients: Integers, rng: np.random.Generator) -> _Resampled:
    """For each class, the share of `whole` that is in `part`."""
    above, below = _tally(part & whole, patients), _tally(whole, patients)
    values, draws = resample(lambda weights: above @ weights / (below @ weights), below.shape[1], rng)
    return _Resampled(values, draws, effective_patients(below))


def _f1(overlap: Floats) -> Floats:
    return 2 * overlap / (1 + overlap)


def _macro(found: _Resampled, own: list[Estimate], present: Flags, rng: np.random.Generator) -> Estimate:
    """The mean over classes, whose `own` estimates are given.

    Errors that small classes share do not average out, so they are undone.
    """
    defined = present & np.isfinite(found.values)
    if not defined.any():
        return Estimate()
    values, draws, support = (part[defined] for part in found)
    centres = draws.mean(axis=1, keepdims=True)
    # Resampling n patients gives a variance that is too small by about this ratio.
    shortfall = (support + 2) / np.maximum(support - 1, 1)
    spread = ((draws - centres) * np.sqrt(shortfall)[:, None]).mean(axis=0)
    unbiased = 2 * values.mean() - centres.mean()
    patients = len(values) ** 2 / (1 / np.maximum(support, 1)).sum()
    mean, limits = values.mean(), np.array([(each.low, each.high) for each in own], float)[defined]
    low, high = np.quantile(add_unseen_patient(np.clip(unbiased + spread, 0, 1), patients, rng), TAILS)
    # A class of very few patients has a lopsided interval, which its draws do not show. So the mean's
    # interval is at least what the classes' own add up to: as independent errors, or in full for one patient.
    margins, alone = np.nan_to_num(np.abs(limits - values[:, None])) / len(values), support <= 1
    below, above = np.linalg.norm(margins[~alone], axis=0) + margins[alone].sum(axis=0)
    return Estimate(value=mean, low=min(low, mean - below), high=max(high, mean + above))


def _confusion(truth: Integers, labels: Integers, classes: int) -> Integers:
    if truth.ndim == 2:
        return np.stack([_confusion(*pair, 2).ravel() for pair in zip(truth.T, labels.T, strict=True)])
    return np.bincount((truth * classes + labels)[truth != UNKNOWN], minlength=classes**2).reshape(
        classes, classes
    )


def measure(
    truth: Integers,
    probabilities: Floats,
    labels: Integers,
    groups: Integers,
    classes: Sequence[str],
    *,
    seed: int = 0,
) -> Metrics:
    """Every metric of at least one scan. A class with no scans has only a specificity."""
    rng = np.random.default_rng(seed)
    patients, count = number_patients(groups)
    actual, absent = (side.T for side in sides(truth, len(classes)))
    called = indicators(labels, len(classes)).T & (actual | absent)
    present = np.any(actual, axis=1)

    areas = resample(_class_aucs(truth, probabilities, patients, count), count, rng)
    # F1 is a rising function of the overlap between true and called, which is a plain proportion.
    overlap = _ratio(actual & called, actual | called, patients, rng)
    precision = _ratio(actual, called, patients, rng)
    found = {
        "sensitivity": _ratio(called, actual, patients, rng),
        "specificity": _ratio(~called, absent, patients, rng),
        "precision": precision,
        "f1": _Resampled(_f1(overlap.values), _f1(overlap.draws), overlap.support),
        "auc": _Resampled(*areas, _rarer_side(actual, absent, patients)),
    }

    per_class: dict[str, dict[str, Estimate]] = {name: {} for name in classes}
    for metric, (values, draws, support) in found.items():
        if metric == "f1":
            draws = _f1(add_unseen_patient(overlap.draws, support, rng))
        else:
            draws = add_unseen_patient(draws, support, rng)
        for place, name in enumerate(classes):
            defined = present[place] or metric == "specificity"
            per_class[name][metric] = estimate(values[place], draws[place]) if defined else Estimate()

    # A class that is never predicted counts as zero: leaving it out would flatter the mean.
    found["precision"] = precision._replace(
        values=np.nan_to_num(precision.values), draws=np.nan_to_num(precision.draws)
    )
    macro = {
        metric: _macro(each, [own[metric] for own in per_class.values()], present, rng)
        for metric, each in found.items()
    }
    if labelling_of(truth).binary(classes):
        # Two classes share one ROC curve, and one's specificity is the other's sensitivity.
        for name, other in (classes, classes[::-1]):
            per_class[name]["specificity"] = per_class[other]["sensitivity"]
        macro["specificity"] = macro["sensitivity"] if present.all() else Estimate()
        macro["auc"] = per_class[classes[0]]["auc"] = per_class[classes[1]]["auc"]

    return Metrics(
        scans=len(truth),
        patients=count,
        multi_label=truth.ndim == 2,
        class_scans=dict(zip(classes, actual.sum(axis=1).tolist(), strict=True)),
        accuracy=share_interval(hits(truth, labels), groups, seed=seed),
        macro=macro,
        per_class=per_class,
        confusion=_confusion(truth, labels, len(classes)).tolist(),
    )


def _placements(positive: Flags, scores: Floats) -> list[Floats]:
    """DeLong's terms: the share of negatives below each positive, and of positives above each negative."""
    from scipy.stats import rankdata

    ranks = rankdata(scores)
    # A scan's rank among all, less its rank on its own side, counts the other side's scans below it.
    below = [(ranks[side] - rankdata(scores[side])) / (~side).sum() for side in (positive, ~positive)]
    return [below[0], 1 - below[1]]


def paired_difference(
    truth: Integers, groups: Integers, first: Predicted, second: Predicted
) -> dict[str, Estimate]:
    """`first` minus `second` in macro `auc` and in `accuracy`. The two intervals hold together at 95%."""
    patients, _ = number_patients(groups)
    classes = first[0].shape[1]
    present = np.flatnonzero(rankable(truth, classes))
    terms: list[tuple[Floats, Integers]] = []
    # Two classes that exclude each other share one ROC curve.
    for place in present[-1:] if classes == 2 and truth.ndim == 1 else present:
        has, lacks = (side[:, place] for side in sides(truth, classes))
        ahead, behind = (_placements(has[has | lacks], p[has | lacks, place]) for p, _ in (first, second))
        terms += zip(map(np.subtract, ahead, behind), (patients[has], patients[lacks]), strict=True)
    gains = (hits(truth, first[1]) - hits(truth, second[1])).reshape(len(truth), -1)
    known = np.isfinite(gains)
    return {
        "auc": paired_interval(terms, len(terms) // 2, UNSEEN_PLACEMENT, AUC_ERROR) if terms else Estimate(),
        "accuracy": paired_interval([(gains[known], patients[np.nonzero(known)[0]])], 1, 1, ACCURACY_ERROR),
    }
