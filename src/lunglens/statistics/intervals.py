"""95% intervals from resampling patients.

Resampling is by weight (the Bayesian bootstrap): all of a patient's scans share one random weight.
Unlike drawing with replacement, it never loses a rare class.
"""

from collections.abc import Callable, Sequence
from statistics import NormalDist

import numpy as np

from lunglens.arrays import Flags, Floats, Integers
from lunglens.settings import Settings

DRAWS = 2000
TAILS = (0.025, 0.975)
WEIGHTS_AT_ONCE = 2_000_000

Statistic = Callable[[Floats], Floats]
"""From patient weights (patients, draws) to values (..., draws)."""


class Estimate(Settings):
    """A figure and its 95% interval. Whatever the data leave undefined is None."""

    value: float | None = None
    low: float | None = None
    high: float | None = None

    def text(self, digits: int = 3, sign: str = "") -> str:
        """The value to `digits` decimals and its limits to one fewer. A `sign` of "+" suits differences."""
        if self.value is None:
            return "n/a"
        value = f"{self.value:{sign}.{digits}f}"
        if self.low is None or self.high is None:
            return value
        # A limit this near keeps every decimal, or rounding could move it past the value.
        if not any(0 < gap < 10 ** (1 - digits) for gap in (self.value - self.low, self.high - self.value)):
            digits -= 1
        return f"{value} ({self.low:{sign}.{digits}f} to {self.high:{sign}.{digits}f})"

    def is_below(self, level: float, tests: int = 1, overlap: float = 0) -> bool:
        """Whether the figure is clearly under `level`, as one of `tests` that share 5% of false alarms.

        Args:
            overlap: If `level` was measured too, the share of its scans that this figure also rests on.
        """
        if self.value is None or self.high is None:
            return False
        quantile = NormalDist().inv_cdf
        stretch = quantile(1 - TAILS[0] / tests) / quantile(TAILS[1]) * (1 - overlap) ** 0.5
        return self.value + (self.high - self.value) * max(stretch, 1) < level

    def __str__(self) -> str:
        return self.text()


def number_patients(groups: Integers) -> tuple[Integers, int]:
    """Each scan's patient, numbered from zero without gaps, and how many patients there are."""
    distinct, patients = np.unique(groups, return_inverse=True)
    return patients, len(distinct)


def effective_patients(sizes: Floats | Integers) -> Floats:
    """How many patients of equal size carry as much evidence, from scans per patient (..., patients)."""
    return np.square(sizes.sum(axis=-1)) / np.maximum(np.square(sizes).sum(axis=-1), 1)


def resample(statistic: Statistic, patients: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """The statistic as observed, shape (...), and under each draw of weights, shape (..., DRAWS)."""
    block = max(1, WEIGHTS_AT_ONCE // patients)
    sizes = [min(block, DRAWS - start) for start in range(0, DRAWS, block)]
    with np.errstate(invalid="ignore"):
        draws = [statistic(rng.standard_exponential((patients, size))) for size in sizes]
        return statistic(np.ones((patients, 1)))[..., 0], np.concatenate(draws, axis=-1)


def add_unseen_patient(
    draws: Floats,
    patients: Floats | Integers | float,
    rng: np.random.Generator,
    extremes: tuple[float, float] = (0, 1),
) -> Floats:
    """Blend into each draw one more patient, who is at either extreme with equal chance.

    Resampling alone cannot produce an error that the sample lacks, so a perfect score would get an
    interval of no width. For a proportion with one scan per patient, this gives the mid-P interval.

    Args:
        patients: How many patients the statistic rests on. Shape (...), for draws of (..., DRAWS).
    """
    share = rng.beta(1, np.maximum(patients, 1)[..., None], draws.shape)
    return (1 - share) * draws + share * rng.choice(extremes, draws.shape)


def estimate(value: float | Floats, draws: Floats) -> Estimate:
    """The central 95% of `draws`, stretched if need be to hold `value`."""
    if not np.isfinite(value):
        return Estimate()
    low, high = np.quantile(draws, TAILS)
    return Estimate(value=float(value), low=float(min(low, value)), high=float(max(high, value)))


def weighted_mean(values: Floats | Flags, patients: Integers) -> Statistic:
    """The mean of one or several values a scan, as a function of their patients' weights. It skips nan."""
    by_scan = values.reshape(len(patients), -1)
    totals = np.bincount(patients, np.nansum(by_scan, axis=1))
    sizes = np.bincount(patients, np.isfinite(by_scan).sum(axis=1))
    return lambda weights: totals @ weights / (sizes @ weights)


def share_interval(flags: Flags | Floats, groups: Integers, *, seed: int = 0) -> Estimate:
    """The share of flags that are set, with one or several to a scan: shape (scans,) or (scans, flags).

    A flag that is nan does not count.
    """
    if np.isnan(flags).all():
        return Estimate()
    rng = np.random.default_rng(seed)
    patients, count = number_patients(groups)
    value, draws = resample(weighted_mean(flags, patients), count, rng)
    return estimate(value, add_unseen_patient(draws, effective_patients(np.bincount(patients)), rng))


def mean_interval(values: Floats, groups: Integers, *, seed: int = 0) -> Estimate:
    """The mean of one measurement per scan. Give it differences for a paired interval."""
    from scipy.special import stdtrit

    values = np.asarray(values, dtype=float)
    if len(values) == 0 or not np.isfinite(values).all():
        return Estimate()
    patients, count = number_patients(groups)
    if count == 1:
        return Estimate(value=float(values.mean()))
    value, draws = resample(weighted_mean(values, patients), count, np.random.default_rng(seed))
    # Few patients understate the spread. This widens the draws to match Student's interval.
    freedom = max(float(effective_patients(np.bincount(patients))) - 1, 1)
    widening = np.sqrt((freedom + 2) / freedom) * stdtrit(freedom, TAILS[1])
    return estimate(value, value + (draws - value) * widening / NormalDist().inv_cdf(TAILS[1]))


def paired_interval(
    terms: Sequence[tuple[Floats, Integers]], averaged: int, unseen: float, error: float
) -> Estimate:
    """Student's interval on a difference between two models, which lies between -1 and 1.

    Resampling a handful of patients understates the spread, so this works from the variance by patient.

    Args:
        terms: Differences by scan, each with its scans' patients. The estimate is the mean of their means.
        averaged: How many figures are averaged. The errors of a figure's terms add up.
        unseen: The squared deviation of one further patient in each term. A few patients may agree by luck.
        error: How often the interval may miss.
    """
    from scipy.special import stdtrit

    count = 1 + max(patients.max() for _, patients in terms)
    sizes = np.stack([np.bincount(patients, minlength=count) for _, patients in terms])
    sums = np.stack([np.bincount(patients, own - own.mean(), count) for own, patients in terms])
    scans, support = sizes.sum(axis=1, keepdims=True), effective_patients(sizes)
    # A patient pulls the mean towards themselves, and so lies too near it.
    influence = sums / np.sqrt(np.maximum(scans * (scans - sizes), 1))
    variances = np.square(influence).sum(axis=1) + unseen / support**2
    spread = np.sqrt(np.square(influence.sum(axis=0)).sum() + (unseen / support**2).sum()) / averaged
    # Satterthwaite's degrees of freedom, with the unseen patient counted.
    freedom = variances.sum() ** 2 / (variances**2 / support).sum()
    value, margin = np.mean([own.mean() for own, _ in terms]), spread * stdtrit(freedom, 1 - error / 2)
    return Estimate(value=value, low=max(value - margin, -1), high=min(value + margin, 1))


def difference(first: Estimate, second: Estimate) -> Estimate:
    """`first` minus `second`, measured on different patients.

    The interval adds the two margins on each side in squares (Newcombe's method), so it stays lopsided
    near 0 and 1.
    """
    (a, a_low, a_high), (b, b_low, b_high) = np.array(
        [[*vars(each).values()] for each in (first, second)], float
    )
    if np.isnan(a_low + b_low):
        return Estimate()
    below, above = np.hypot(a - a_low, b_high - b), np.hypot(a_high - a, b - b_low)
    return Estimate(value=a - b, low=a - b - below, high=a - b + above)
