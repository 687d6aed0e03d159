import numpy as np
import pytest
from scipy.ndimage import gaussian_filter
from scipy.spatial.distance import mahalanobis

from lunglens.inference.gate import SHRINKAGE, Drift, MahalanobisGate
from lunglens.inference.heat_maps import SMOOTHING, evidence
from lunglens.scans.preprocessing import prepare


def test_the_distance_is_the_shrunk_mahalanobis_distance():
    rng = np.random.default_rng(0)
    summaries = rng.normal(size=(30, 5)) @ rng.normal(size=(5, 40))
    gate = MahalanobisGate.fit(summaries[:20], summaries[20:])
    standard, new = gate.departure(summaries), gate.departure(rng.normal(size=40))
    covariance = (1 - SHRINKAGE) * standard.T @ standard / 30 + SHRINKAGE * np.eye(40)
    expected = mahalanobis(new, np.zeros(40), np.linalg.inv(covariance)) / np.sqrt(40)
    assert gate.distance(new) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("count", "offset", "warned"), [(200, 0, False), (12, 0, False), (12, 1, True), (5, 1, False)]
)
def test_drift_needs_a_shared_direction_and_enough_scans(count, offset, warned):
    drift = Drift()
    for departure in np.random.default_rng(0).normal(offset, size=(count, 50)):
        drift.add(departure, "one model")
        drift.add(-departure, "another")
        drift.add(None, "one model")
    assert (drift.warning() is not None) == warned
    assert drift.warning() is None


def test_evidence_for_a_linear_head_is_the_class_activation_map():
    rng = np.random.default_rng(0)
    features, weights = rng.random((6, 5, 5), np.float32), rng.normal(size=(2, 6))
    activation = np.einsum("c,chw->hw", weights[1] - weights[0], features)
    activation = gaussian_filter(activation - activation.mean(), SMOOTHING * 5, mode="mirror").clip(min=0)
    heat = evidence(features, lambda each: (weights[1] - weights[0]) @ each.mean(axis=(1, 2)), 5)
    np.testing.assert_allclose(heat, activation / activation.max(), atol=1e-5)


def test_prepare_averages_a_shrinking_axis_while_the_other_grows():
    stripes = np.tile(np.array([1, 0, 0, 0], np.float32), (4, 16))
    assert (prepare(stripes, 16) == 64).all()
