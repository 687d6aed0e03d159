import numpy as np
import pytest
from scipy import optimize, stats

from lunglens.statistics import intervals
from lunglens.statistics.intervals import Estimate, mean_interval, share_interval


@pytest.mark.parametrize(("hits", "total"), [(10, 10), (0, 8), (17, 20), (60, 100)])
def test_a_share_of_independent_scans_gets_the_mid_p_interval(hits, total):
    def limit(tail):
        def excess(p):
            return stats.binom.sf(hits, total, p) + stats.binom.pmf(hits, total, p) / 2 - tail

        return optimize.brentq(excess, 0, 1)

    found = share_interval(np.arange(total) < hits, np.arange(total))
    assert found.value == pytest.approx(hits / total)
    assert found.low == pytest.approx(limit(0.025) if hits else 0, abs=0.025)
    assert found.high == pytest.approx(limit(0.975) if hits < total else 1, abs=0.025)


def test_repeating_each_patients_scan_adds_no_certainty():
    flags, groups = np.arange(30) % 5 > 0, np.arange(30)
    once, repeated = share_interval(flags, groups), share_interval(flags.repeat(9), groups.repeat(9))
    assert (repeated.low, repeated.high) == pytest.approx((once.low, once.high))


@pytest.mark.parametrize("patients", [6, 60])
def test_a_mean_gets_about_students_interval(patients):
    values = np.random.default_rng(0).normal(30, 2, patients)
    low, high = stats.ttest_1samp(values, 0).confidence_interval()
    found = mean_interval(values, np.arange(patients))
    assert (found.low, found.high) == pytest.approx((low, high), abs=0.08 * (high - low))


def test_what_the_data_leave_undefined_is_none():
    assert mean_interval(np.array([1.0, 3.0]), np.array([7, 7])) == Estimate(value=2)
    assert mean_interval(np.array([1.0, np.inf]), np.arange(2)) == Estimate()
    assert share_interval(np.array([], bool), np.array([], int)) == Estimate()


def test_many_patients_are_resampled_in_blocks(monkeypatch):
    monkeypatch.setattr(intervals, "WEIGHTS_AT_ONCE", 3000)
    largest = []
    _, draws = intervals.resample(lambda w: largest.append(w.size) or w[0], 10, np.random.default_rng(0))
    assert max(largest) == 3000
    assert len(np.unique(draws)) == intervals.DRAWS


@pytest.mark.parametrize(
    ("numbers", "text"),
    [
        ((0.8931, 0.8412, 0.9377), "0.893 (0.84 to 0.94)"),
        ((0.9671, 0.9652, 0.9688), "0.967 (0.965 to 0.969)"),
        ((1, 0.741, 1), "1.000 (0.74 to 1.00)"),
        ((2, None, None), "2.000"),
        ((None, None, None), "n/a"),
    ],
)
def test_text(numbers, text):
    assert str(Estimate(**dict(zip(("value", "low", "high"), numbers, strict=True)))) == text
