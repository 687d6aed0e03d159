"""Classification metrics, each class against the rest, with intervals by patient.

Throughout, `truth` and `labels` are of either kind that `statistics.truth` describes, `groups` holds
one number per patient, and `probabilities` has shape (scans, classes).
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lunglens.arrays import Flags, Floats, Integers
from lunglens.settings import Settings
from lunglens.statistics.intervals import (
    Estimate,
    Statistic,
    add_unseen_patient,
    effective_patients,
    estimate,
    number_patients,
    resample,
    share_interval,
    weighted_mean,
)
from lunglens.statistics.truth import indicators

METRICS = ("sensitivity", "specificity", "precision", "f1", "auc")

Answers = tuple[Floats, Integers]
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
    columns = zip(indicators(truth, probabilities.shape[1]).T, probabilities.T, strict=True)
    each = [_weighted_auc(positive, scores, patients, count) for positive, scores in columns]
    return lambda weights: np.stack([statistic(weights) for statistic in each])


def rankable(truth: Integers, classes: int) -> Flags:
    """The classes that some scans have and some lack."""
    flags = indicators(truth, classes)
    return np.any(flags, axis=0) & ~np.all(flags, axis=0)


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


def _rarer_side(actual: Flags, patients: Integers) -> Integers:
    """For each class, the patients in it or outside it, whichever are fewer: what its AUC rests on."""
    return np.minimum(*(np.count_nonzero(_tally(side, patients), axis=1) for side in (actual, ~actual)))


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


def _macro(found: _Resampled, present: Flags, rng: np.random.Generator) -> Estimate:
    """The mean over classes. Errors that small classes share do not average out, so they are undone."""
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
    return estimate(values.mean(), add_unseen_patient(np.clip(unbiased + spread, 0, 1), patients, rng))


def _confusion(truth: Integers, labels: Integers, classes: int) -> Integers:
    if truth.ndim == 2:
        return np.stack([_confusion(*pair, 2).ravel() for pair in zip(truth.T, labels.T, strict=True)])
    return np.bincount(truth * classes + labels, minlength=classes**2).reshape(classes, classes)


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
    actual, called = indicators(truth, len(classes)).T, indicators(labels, len(classes)).T
    present = np.any(actual, axis=1)

    areas = resample(_class_aucs(truth, probabilities, patients, count), count, rng)
    # F1 is a rising function of the overlap between true and called, which is a plain proportion.
    overlap = _ratio(actual & called, actual | called, patients, rng)
    precision = _ratio(actual, called, patients, rng)
    found = {
        "sensitivity": _ratio(called, actual, patients, rng),
        "specificity": _ratio(~called, ~actual, patients, rng),
        "precision": precision,
        "f1": _Resampled(_f1(overlap.values), _f1(overlap.draws), overlap.support),
        "auc": _Resampled(*areas, _rarer_side(actual, patients)),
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
    macro = {metric: _macro(each, present, rng) for metric, each in found.items()}
    if len(classes) == 2 and truth.ndim == 1:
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
        accuracy=share_interval(truth == labels, groups, seed=seed),
        macro=macro,
        per_class=per_class,
        confusion=_confusion(truth, labels, len(classes)).tolist(),
    )


def paired_difference(
    truth: Integers, groups: Integers, first: Answers, second: Answers, *, seed: int = 0
) -> dict[str, Estimate]:
    """`first` minus `second` in macro `auc` and in `accuracy`, with both under the same resampling."""
    rng = np.random.default_rng(seed)
    patients, count = number_patients(groups)
    present = rankable(truth, first[0].shape[1])
    ahead, behind = (_class_aucs(truth, answers[0], patients, count) for answers in (first, second))
    area, area_draws = resample(
        lambda w: (ahead(w) - behind(w))[present].sum(axis=0) / present.sum(), count, rng
    )
    gains = (first[1] == truth).astype(float) - (second[1] == truth)
    gain, gain_draws = resample(weighted_mean(gains, patients), count, rng)
    return {
        "auc": estimate(area, add_unseen_patient(area_draws, count, rng, (-1, 1))),
        "accuracy": estimate(gain, add_unseen_patient(gain_draws, count, rng, (-1, 1))),
    }
