import numpy as np
import pytest
from cohorts import cohort, names
from scipy.special import softmax
from sklearn.calibration import calibration_curve
from sklearn.metrics import brier_score_loss

from lunglens.statistics.calibration import fit_calibration
from lunglens.statistics.reliability import measure_reliability, reliability_curve


def test_two_classes_match_scikit_learn():
    scores, truth, groups = cohort(np.random.default_rng(0), 300)
    probabilities = softmax(3 * scores, axis=1)
    observed, stated = calibration_curve(truth, probabilities[:, 1], n_bins=10, strategy="quantile")
    assert np.stack(reliability_curve(truth, probabilities)[:2]) == pytest.approx(
        np.stack([stated, observed])
    )
    found = measure_reliability(truth, probabilities, groups, None, None)
    assert found.brier_score == pytest.approx(brier_score_loss(truth, probabilities[:, 1]))


def test_the_error_tells_exact_probabilities_from_overconfident_ones():
    scores, truth, groups = cohort(np.random.default_rng(0), 3000, 5, scans_each=1)
    calibration = fit_calibration(scores, truth, groups, names(5))
    exact, bold = (
        measure_reliability(truth, chances, groups, calibration.prediction_sets(chances), 0.9)
        for chances in (softmax(slope * scores, axis=1) for slope in (1.3, 4))
    )
    assert exact.calibration_error < 0.03 < 0.15 < bold.calibration_error
    # A weak label also leaves its rival open, which can only add to the coverage.
    assert 0.89 < exact.coverage.value < 0.93
