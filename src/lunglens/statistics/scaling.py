"""Temperature scaling with a bias per class, regularised for a few dozen validation scans."""

import numpy as np

from lunglens.arrays import Floats, Integers
from lunglens.statistics.truth import binary_tasks

SLOPE_RANGE = (0.05, 50.0)
"""On standardised scores. The slope stays positive, so calibration never reverses a ranking."""
OFFSET_SPREAD = 0.5
"""Prior standard deviation of each class's own correction, in log odds."""
MIN_SLOPE_PATIENTS = 5


def _resting_levels(scores: Floats, truth: Integers) -> Floats:
    """Each class's mean score on scans of the other classes, those classes weighing the same."""
    present = np.unique(truth)
    if len(present) < 2:
        return np.zeros(scores.shape[1])
    means = np.stack([scores[truth == place].mean(axis=0) for place in present])
    return means.mean(axis=0, where=present[:, None] != np.arange(scores.shape[1]))


def finding_slopes(scores: Floats, truth: Integers, groups: Integers) -> list[float]:
    """A finding with too few patients to show its own slope takes the median of the others'."""
    tasks = binary_tasks(scores, truth, groups)
    slopes = np.array([fit_scaling(*task)[0] for task in tasks])
    patients = np.array([min(len(np.unique(of[own == side])) for side in (0, 1)) for _, own, of in tasks])
    shown = patients >= MIN_SLOPE_PATIENTS
    return (np.where(shown, slopes, np.median(slopes[shown])) if shown.any() else slopes).tolist()


def fit_scaling(
    scores: Floats, truth: Integers, groups: Integers, slope: float | None = None
) -> tuple[float | Floats, Floats, Floats]:
    """The slope and biases that turn `scores` into calibrated logits, and the prevalence.

    In a multi-label task each finding is scaled on its own, against its absence, and has its own slope.

    Training weighs classes equally, so a bias starts from its class's log prevalence. One shared factor
    then removes as much of the resting levels as helps, which mends a network that leans to one class.
    Whatever else a class needs is shrunk towards zero. A `slope` that is given stays as it is.
    """
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    if truth.ndim == 2:
        tasks = zip(binary_tasks(scores, truth, groups), finding_slopes(scores, truth, groups), strict=True)
        each = [fit_scaling(*task, own) for task, own in tasks]
        slopes, biases, shares = map(np.array, zip(*each, strict=True))
        return slopes, biases[:, 1] - biases[:, 0], shares[:, 1]

    scans, classes = scores.shape
    patients = len(np.unique(groups))
    prevalence = (np.bincount(truth, minlength=classes) + 1) / (scans + classes)
    centred = scores - scores.mean(axis=1, keepdims=True)
    spread = float(np.sqrt(centred.var(axis=0).mean()))
    spread = spread if spread > 1e-9 * np.abs(centred).max() else 1.0
    standard = centred / spread
    resting = _resting_levels(standard, truth)
    # Soft targets, as in Platt scaling, keep the slope finite when the classes separate perfectly.
    doubt = 2 / (patients + 2)
    targets = (1 - doubt) * np.eye(classes)[truth] + doubt * prevalence
    # Scans of one patient repeat each other, so the evidence against the prior counts patients.
    weight = patients / scans

    def objective(parameters: Floats) -> tuple[float, Floats]:
        slope, levelling, offsets = parameters[0], parameters[1], parameters[2:]
        levelled = standard - levelling * resting
        logs = log_softmax(slope * levelled + np.log(prevalence) + offsets, axis=1)
        loss = -weight * (targets * logs).sum() + offsets @ offsets / (2 * OFFSET_SPREAD**2)
        excess = weight * (np.exp(logs) - targets)
        by_class = excess.sum(axis=0)
        shared = [(excess * levelled).sum(), -slope * by_class @ resting]
        return loss, np.concatenate([shared, by_class + offsets / OFFSET_SPREAD**2])

    start = np.concatenate([[1, 1], np.zeros(classes)])
    bounds = [SLOPE_RANGE if slope is None else (slope * spread,) * 2, (0, 1), *[(None, None)] * classes]
    fitted, levelling, *offsets = minimize(objective, start, jac=True, method="L-BFGS-B", bounds=bounds).x
    return float(fitted / spread), np.log(prevalence) + offsets - fitted * levelling * resting, prevalence
