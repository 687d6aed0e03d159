import numpy as np
import pytest
from scipy.stats import mannwhitneyu, norm

from lunglens.auditing.probes import evidence


def both(scores):
    return np.column_stack([1 - scores, scores])


def test_with_one_scan_per_patient_evidence_is_the_rank_sum_test_at_twice_the_variance():
    rng = np.random.default_rng(0)
    truth = np.arange(400) % 3 == 0
    scores = rng.random(400) + 0.1 * truth
    test = mannwhitneyu(scores[truth], scores[~truth], alternative="greater", use_continuity=False)
    found = evidence(truth.astype(int), both(scores), np.arange(400))
    assert found == pytest.approx(norm.isf(test.pvalue) / np.sqrt(2), rel=0.01)


def test_more_scans_of_the_same_patients_are_no_more_evidence():
    truth, groups = np.arange(30) % 2, np.arange(30)
    scores = np.random.default_rng(0).random(30) + 0.3 * truth
    repeated = evidence(truth.repeat(20), both(scores.repeat(20)), groups.repeat(20))
    assert repeated == pytest.approx(evidence(truth, both(scores), groups))
