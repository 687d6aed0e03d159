"""Whether a model's confidence can be taken at its word, measured on labelled scans."""

import numpy as np

from lunglens.arrays import Flags, Floats, Integers
from lunglens.labelling import UNKNOWN, labelling_of
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate, share_interval

MOST_BINS = 10
SCANS_PER_BIN = 20


class Reliability(Settings):
    """In a multi-label task, each finding of each scan counts as one case of two classes."""

    calibration_error: float
    """The mean gap between the points of `reliability_curve` and the diagonal."""
    brier_score: float
    """Squared error summed over classes, and halved with two, so that it is the usual binary score."""
    stated_coverage: float | None = None
    """None, like the next two, where there are no prediction sets, as for a table of scores."""
    coverage: Estimate | None = None
    """The share of prediction sets that hold the true class."""
    mean_set_size: float | None = None


def _cases(truth: Integers, probabilities: Floats) -> tuple[Integers, Floats]:
    known = truth != UNKNOWN
    return truth[known], labelling_of(truth).choices(probabilities)[known]


def reliability_curve(truth: Integers, probabilities: Floats) -> tuple[Floats, Floats, Integers]:
    """In bins of about equal size: the mean probability, how often it came true, and the scans.

    With two classes the probability is the second's. With more, it is each scan's highest.
    """
    truth, probabilities = _cases(truth, probabilities)
    scans, classes = probabilities.shape
    claimed = np.ones(scans, int) if classes == 2 else probabilities.argmax(axis=1)
    stated = probabilities[np.arange(scans), claimed]
    bins = int(np.clip(scans // SCANS_PER_BIN, 2, MOST_BINS))
    # Edges rather than ranks keep equal probabilities in one bin, whatever the order of the rows.
    edges = np.quantile(stated, np.arange(1, bins) / bins)
    _, places, sizes = np.unique(np.searchsorted(edges, stated), return_inverse=True, return_counts=True)
    return np.bincount(places, stated) / sizes, np.bincount(places, claimed == truth) / sizes, sizes


def measure_reliability(
    truth: Integers, probabilities: Floats, groups: Integers, sets: Flags | None, coverage: float | None
) -> Reliability:
    """`sets` are the prediction sets, if there are any, and `coverage` is what they promise."""
    stated, observed, sizes = reliability_curve(truth, probabilities)
    outcomes, chances = _cases(truth, probabilities)
    classes = chances.shape[1]
    squared = np.square(chances - np.eye(classes)[outcomes]).sum(axis=1).mean()
    error = float(np.average(np.abs(stated - observed), weights=sizes))
    brier = squared / 2 if classes == 2 else squared
    if sets is None:
        return Reliability(calibration_error=error, brier_score=brier)
    covered = np.take_along_axis(sets, truth[..., None], axis=-1)[..., 0]
    return Reliability(
        calibration_error=error,
        brier_score=brier,
        stated_coverage=coverage,
        coverage=share_interval(np.where(truth == UNKNOWN, np.nan, covered), groups),
        mean_set_size=sets.sum(axis=-1).mean(),
    )
