"""From a network's scores to probabilities, a label and a prediction set, all fitted on validation data."""

import re
from collections.abc import Sequence

import numpy as np

from lunglens.arrays import Flags, Floats, Integers
from lunglens.errors import DataError, UsageError
from lunglens.settings import Settings
from lunglens.statistics.intervals import number_patients
from lunglens.statistics.scaling import fit_scaling, softmax

FOLDS = 5
CLOSE_CALL = 0.5
"""A class at least this likely, relative to the best one, is in the set whatever the coverage."""
NEGATIONS = ("non", "not", "no")
NEGATIVE_NAMES = {"normal", "healthy", "negative", "neg", "clear", "control", "nofinding", "no", "false", "0"}


class Calibration(Settings):
    """Scores and probabilities have shape (scans, classes)."""

    slope: float
    biases: tuple[float, ...]
    prevalence: tuple[float, ...]
    """Each class's share of the validation scans, smoothed. The probabilities assume it."""
    coverage: float
    set_threshold: float
    """The least plausibility that puts a class in the prediction set."""
    positive: int | None = None
    """The place of the class that counts as a finding, if one does."""
    sensitivity: float | None = None
    positive_threshold: float | None = None
    """With a target sensitivity, the probability from which a scan is called positive."""
    notes: tuple[str, ...] = ()
    """Where the validation data were too few for what was asked."""

    def probabilities(self, scores: Floats) -> Floats:
        return softmax(self.slope * np.asarray(scores, dtype=float) + self.biases)

    def labels(self, probabilities: Floats) -> Integers:
        """The class that gained most on its prevalence, which maximises the mean sensitivity."""
        plausibility = _plausibility(probabilities, self.prevalence)
        if self.positive is not None and self.positive_threshold is not None:
            reached = probabilities[:, self.positive] >= self.positive_threshold
            plausibility[:, self.positive] = np.where(reached, np.inf, -np.inf)
        return plausibility.argmax(axis=1)

    def prediction_sets(self, probabilities: Floats) -> Flags:
        """The classes that cannot be ruled out at the stated coverage. The label is always among them."""
        sets = _plausibility(probabilities, self.prevalence) >= self.set_threshold
        sets[np.arange(len(sets)), self.labels(probabilities)] = True
        return sets

    def uncertain(self, probabilities: Floats) -> Flags:
        return self.prediction_sets(probabilities).sum(axis=1) > 1


def _plausibility(probabilities: Floats, prevalence: Sequence[float] | Floats) -> Floats:
    """Each class's probability over its prevalence, as a share of the scan's highest."""
    gains = probabilities / np.asarray(prevalence)
    return gains / gains.max(axis=1, keepdims=True)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _negates(name: str, other: str) -> bool:
    """Whether `name` is `other` with a negation put in, as in CT_NonCOVID."""
    return any(name == other[:at] + no + other[at:] for no in NEGATIONS for at in range(len(other)))


def _positive_class(classes: Sequence[str], named: str | None) -> int | None:
    """The class that the user named, or the one of two whose partner's name makes it plain."""
    if named in classes:
        return classes.index(named)
    names = [_letters(name) for name in classes]
    if named is not None:
        if names.count(_letters(named)) != 1:
            raise UsageError(f"--positive {named} is not a class. Choose one of: {', '.join(classes)}.")
        return names.index(_letters(named))
    if len(classes) != 2:
        return None
    # "Non-healthy" negates its partner and is still the finding, so plain negatives are looked for first.
    negative = [name in NEGATIVE_NAMES for name in names]
    if not any(negative):
        negative = [_negates(name, other) for name, other in (names, names[::-1])]
    return negative.index(False) if sum(negative) == 1 else None


def check_options(
    classes: Sequence[str], coverage: float, sensitivity: float | None, positive: str | None
) -> None:
    """Refuse options that `fit_calibration` could not use, before any time is spent on training."""
    for option, value in (("coverage", coverage), ("sensitivity", sensitivity)):
        if value is not None and not 0 < value < 1:
            raise UsageError(f"--{option} must lie between 0 and 1, such as 0.9, not {value:g}.")
    if _positive_class(classes, positive) is None and sensitivity is not None:
        raise UsageError(f"--sensitivity needs --positive, the class to detect: one of {', '.join(classes)}.")


def _conformal_floor(values: Floats, groups: Integers, level: float) -> float | None:
    """The highest value that a new patient's scan reaches with chance `level`; None if patients are too few.

    Patients are what is exchangeable, so each weighs the same, and the new one is assumed the worst.
    """
    patients, count = number_patients(groups)
    may_miss = (1 - level) * (count + 1) - 1 + 1e-9
    if may_miss < 0:
        return None
    order = np.argsort(values)
    passed = np.cumsum(1 / np.bincount(patients)[patients[order]])
    return float(values[order[np.searchsorted(passed[:-1], may_miss, "right")]])


def _patients_needed(level: float) -> int:
    return int(np.ceil(level / (1 - level) - 1e-9))


def _held_out_plausibility(scores: Floats, truth: Integers, groups: Integers) -> Floats:
    """The true class's plausibility for each scan, under a scaling that was fitted without its patient."""
    patients, count = number_patients(groups)
    plausibility = np.zeros(len(truth))
    for fold in range(min(FOLDS, count) if count > 1 else 0):
        held = patients % FOLDS == fold
        slope, biases, prevalence = fit_scaling(scores[~held], truth[~held], groups[~held])
        of_each = _plausibility(softmax(slope * scores[held] + biases), prevalence)
        plausibility[held] = of_each[np.arange(held.sum()), truth[held]]
    return plausibility


def _sensitive_threshold(
    probability: Floats, positive: Flags, groups: Integers, sensitivity: float, name: str
) -> tuple[float, list[str]]:
    """The probability above which that share of new positives is expected to fall, and any caveat."""
    if not positive.any():
        raise DataError(
            f"The validation split has no {name} scan, so no threshold can be set for --sensitivity. "
            f"Move some {name} patients to val, or leave the option out."
        )
    notes = []
    floor = _conformal_floor(probability[positive], groups[positive], sensitivity)
    if floor is None:
        floor = float(probability[positive].min())
        notes.append(
            f"A sensitivity of {sensitivity:g} needs {_patients_needed(sensitivity)} validation patients "
            f"with {name}, and there were {len(np.unique(groups[positive]))}. The threshold catches all of "
            "them, but may catch fewer new ones than asked."
        )
    # Moving halfway to the next negative below costs no specificity here, and leaves a margin.
    below = probability[~positive & (probability < floor)]
    return float((floor + below.max()) / 2 if len(below) else floor), notes


def fit_calibration(
    scores: Floats,
    truth: Integers,
    groups: Integers,
    classes: Sequence[str],
    *,
    coverage: float = 0.9,
    sensitivity: float | None = None,
    positive: str | None = None,
) -> Calibration:
    """Fit on validation scans.

    Args:
        scores: Shape (scans, classes), higher for the likelier class, on any scale.
        coverage: How often a new scan's prediction set should hold its true class.
        sensitivity: The share of the `positive` class to catch. By default all classes weigh the same.
    """
    check_options(classes, coverage, sensitivity, positive)
    scores = np.asarray(scores, dtype=float)
    slope, biases, prevalence = fit_scaling(scores, truth, groups)
    place = _positive_class(classes, positive)
    threshold = None
    notes: list[str] = []
    if sensitivity is not None and place is not None:
        probability = softmax(slope * scores + biases)[:, place]
        threshold, notes = _sensitive_threshold(
            probability, truth == place, groups, sensitivity, classes[place]
        )
    floor = _conformal_floor(_held_out_plausibility(scores, truth, groups), groups, coverage)
    if floor is None:
        notes.append(
            f"A coverage of {coverage:g} needs {_patients_needed(coverage)} validation patients, and there "
            f"were {len(np.unique(groups))}, so every answer is uncertain. Add patients or lower --coverage."
        )
    if missing := [name for at, name in enumerate(classes) if at not in truth]:
        notes.append(f"The validation split has no {', '.join(missing)} scan to calibrate on.")
    return Calibration(
        slope=slope,
        biases=tuple(biases.tolist()),
        prevalence=tuple(prevalence.tolist()),
        coverage=coverage,
        set_threshold=min(floor or 0, CLOSE_CALL),
        positive=place,
        sensitivity=sensitivity,
        positive_threshold=threshold,
        notes=tuple(notes),
    )
