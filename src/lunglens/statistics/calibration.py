"""From a network's scores to probabilities, a label and a prediction set, all fitted on validation data."""

import re
from collections.abc import Sequence

import numpy as np

from lunglens.arrays import Flags, Floats, Integers
from lunglens.datasets.labels import is_negative
from lunglens.errors import DataError, UsageError
from lunglens.labelling import CLASSES, FINDINGS, Labelling
from lunglens.settings import Settings
from lunglens.statistics.intervals import number_patients
from lunglens.statistics.scaling import finding_slopes, fit_scaling
from lunglens.statistics.truth import binary_tasks

FOLDS = 5
CLOSE_CALL = 0.5
"""A class at least this likely, relative to the best one, is in the set whatever the coverage."""
NEGATIONS = ("non", "not", "no")

PerFinding = float | tuple[float, ...]
"""One value, or in a multi-label task one for each finding."""


class Calibration(Settings):
    """Scores and probabilities have shape (scans, classes).

    In a multi-label task every finding is a choice of its own between absent and present.
    """

    multi_label: bool = False
    slope: PerFinding
    biases: tuple[float, ...]
    prevalence: tuple[float, ...]
    """Each class's share of the validation scans, smoothed. The probabilities assume it."""
    coverage: float
    set_threshold: PerFinding
    """The least plausibility that puts a class in the prediction set."""
    confidence: float = 0
    """The least probability of a label that stands alone in its set."""
    positive: int | None = None
    """The place of the class that counts as a finding, if one does."""
    sensitivity: float | None = None
    positive_threshold: PerFinding | None = None
    """The probability from which a scan is called positive: with a target sensitivity, or of each finding."""
    notes: tuple[str, ...] = ()
    """Where the validation data were too few for what was asked."""

    @property
    def labelling(self) -> Labelling:
        return FINDINGS if self.multi_label else CLASSES

    def probabilities(self, scores: Floats) -> Floats:
        return self.labelling.probabilities(np.asarray(scores, dtype=float) * self.slope + self.biases)

    def _plausibility(self, probabilities: Floats) -> Floats:
        return _plausibility(*map(self.labelling.choices, (probabilities, np.array(self.prevalence))))

    def labels(self, probabilities: Floats) -> Integers:
        """The answer that gained most on its prevalence, which maximises the mean sensitivity.

        Shape (scans,) or, if multi-label, (scans, classes) with 1 for a finding that is called.
        """
        plausibility = self._plausibility(probabilities)
        if self.positive_threshold is not None:
            positive = 1 if self.multi_label else self.positive
            reached = self.labelling.choices(probabilities)[..., positive] >= np.array(
                self.positive_threshold
            )
            plausibility[..., positive] = np.where(reached, np.inf, -np.inf)
        return plausibility.argmax(axis=-1)

    def prediction_sets(self, probabilities: Floats) -> Flags:
        """The answers that cannot be ruled out at the stated coverage. The label is always among them.

        Shape (scans, classes) or, if multi-label, (scans, classes, 2) for absent and present.
        """
        sets = self._plausibility(probabilities) >= np.array(self.set_threshold)[..., None]
        labels, choices = self.labels(probabilities)[..., None], self.labelling.choices(probabilities)
        # A rare class can lead by far on its prevalence, and still be less likely than not.
        weak = np.take_along_axis(choices, labels, -1) < self.confidence
        rivals = np.where(np.arange(choices.shape[-1]) == labels, -1, choices)
        sets |= weak & (rivals == rivals.max(axis=-1, keepdims=True))
        np.put_along_axis(sets, labels, True, axis=-1)
        return sets

    def open_classes(self, probabilities: Floats) -> Flags:
        """The classes between which a scan is undecided, or its findings that may be present or absent."""
        sets = self.prediction_sets(probabilities)
        return np.all(sets, axis=-1) if self.multi_label else sets & (sets.sum(axis=1, keepdims=True) > 1)

    def uncertain(self, probabilities: Floats) -> Flags:
        return np.any(self.open_classes(probabilities), axis=1)


def _plausibility(probabilities: Floats, prevalence: Floats) -> Floats:
    """Each answer's probability over its prevalence, as a share of the highest on the last axis."""
    gains = probabilities / prevalence
    return gains / gains.max(axis=-1, keepdims=True)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _negates(name: str, other: str) -> bool:
    """Whether `name` is `other` with a negation put in, as in CT_NonCOVID."""
    return any(name == other[:at] + no + other[at:] for no in NEGATIONS for at in range(len(other)))


def positive_class(classes: Sequence[str], named: str | None) -> int | None:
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
    negative = list(map(is_negative, classes))
    if not any(negative):
        negative = [_negates(name, other) for name, other in (names, names[::-1])]
    return negative.index(False) if sum(negative) == 1 else None


def check_options(
    classes: Sequence[str],
    coverage: float,
    sensitivity: float | None,
    positive: str | None,
    multi_label: bool = False,
) -> None:
    """Refuse options that `fit_calibration` could not use, before any time is spent on training."""
    for option, value in (("coverage", coverage), ("sensitivity", sensitivity)):
        if value is not None and not 0 < value < 1:
            raise UsageError(f"--{option} must lie between 0 and 1, such as 0.9, not {value:g}.")
    if positive_class(classes, positive) is None and sensitivity is not None and not multi_label:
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


def _held_out_plausibility(scores: Floats, truth: Integers, groups: Integers, fixed: float | None) -> Floats:
    """The true class's plausibility for each scan, under a scaling that was fitted without its patient."""
    patients, count = number_patients(groups)
    plausibility = np.zeros(len(truth))
    for fold in range(min(FOLDS, count) if count > 1 else 0):
        held = patients % FOLDS == fold
        slope, biases, prevalence = fit_scaling(scores[~held], truth[~held], groups[~held], fixed)
        of_each = _plausibility(CLASSES.probabilities(slope * scores[held] + biases), prevalence)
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


def _fit_classes(
    scores: Floats,
    truth: Integers,
    groups: Integers,
    classes: Sequence[str],
    coverage: float,
    sensitivity: float | None,
    place: int | None,
    fixed_slope: float | None = None,
) -> Calibration:
    slope, biases, prevalence = fit_scaling(scores, truth, groups, fixed_slope)
    threshold = None
    notes: list[str] = []
    if sensitivity is not None and place is not None:
        probability = CLASSES.probabilities(slope * scores + biases)[:, place]
        threshold, notes = _sensitive_threshold(
            probability, truth == place, groups, sensitivity, classes[place]
        )
    floor = _conformal_floor(_held_out_plausibility(scores, truth, groups, fixed_slope), groups, coverage)
    if floor is None:
        notes.append(
            f"A coverage of {coverage:g} needs {_patients_needed(coverage)} validation patients, and there "
            f"were {len(np.unique(groups))}, so every answer is uncertain. Add patients or lower --coverage."
        )
    if missing := [name for at, name in enumerate(classes) if at not in truth]:
        notes.append(f"The validation split has no {', '.join(missing)} scan to calibrate on.")
    return Calibration(
        slope=float(slope),
        biases=tuple(biases.tolist()),
        prevalence=tuple(prevalence.tolist()),
        coverage=coverage,
        set_threshold=min(floor or 0, CLOSE_CALL),
        # Labels above this are right, on average, about as often as the coverage says.
        confidence=max(2 * coverage - 1, 0),
        positive=place,
        sensitivity=sensitivity,
        positive_threshold=threshold,
        notes=tuple(notes),
    )


def _fit_findings(
    scores: Floats,
    truth: Integers,
    groups: Integers,
    classes: Sequence[str],
    coverage: float,
    sensitivity: float | None,
    place: int | None,
) -> Calibration:
    """A sensitivity applies to the finding at `place`, or else to each that the validation scans show."""
    aimed = np.any(truth > 0, axis=0) if place is None else np.arange(len(classes)) == place
    tasks, slopes = binary_tasks(scores, truth, groups), finding_slopes(scores, truth, groups)
    each = [
        _fit_classes(*task, (f"non-{name}", name), coverage, sensitivity if aim else None, 1, slope)
        for task, slope, name, aim in zip(tasks, slopes, classes, aimed, strict=True)
    ]
    # With no target, a finding is called from its prevalence. The mean probability stands for that, because
    # the smoothed count of a rare finding can lie above every probability that weak scores give.
    thresholds = [
        one.probabilities(own)[:, 1].mean() if one.sensitivity is None else one.positive_threshold
        for one, (own, *_) in zip(each, tasks, strict=True)
    ]
    return Calibration.model_validate(
        {
            "multi_label": True,
            "slope": [one.slope for one in each],
            "biases": [one.biases[1] - one.biases[0] for one in each],
            "prevalence": [one.prevalence[1] for one in each],
            "coverage": coverage,
            "set_threshold": [one.set_threshold for one in each],
            "positive": place,
            "sensitivity": sensitivity,
            "positive_threshold": thresholds,
            "notes": list(dict.fromkeys(note for one in each for note in one.notes)),
        }
    )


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
        truth: Shape (scans,), or (scans, classes) for a multi-label task.
        coverage: How often a new scan's prediction set should hold its true class.
        sensitivity: The share of the `positive` class to catch. By default all classes weigh the same.
    """
    multi_label = truth.ndim == 2
    check_options(classes, coverage, sensitivity, positive, multi_label)
    place = None if multi_label and positive is None else positive_class(classes, positive)
    fit = _fit_findings if multi_label else _fit_classes
    return fit(np.asarray(scores, dtype=float), truth, groups, classes, coverage, sensitivity, place)
