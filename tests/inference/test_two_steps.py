import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.special import expit, softmax

from lunglens.inference.pooling import Pooling
from lunglens.inference.two_steps import OpacityRule, Opaque, normal_first
from lunglens.training.classifiers.objectives import two_step_weights

RULE = OpacityRule(
    finding=0,
    midpoint=0.001,
    volume_midpoint=0.01,
    floor=0.1,
    prior=(0.4, 0.9),
    familiar=(1, 2),
    knows_volumes=False,
)
SCORES = arrays(float, st.integers(2, 6), elements=st.floats(-20, 20))


def chance(scores, share, distance=0, volume=False, sure=0.8):
    return np.exp(RULE(np.array(scores, float), Opaque(share, share, sure * share), 1, distance, volume))


@given(SCORES)
def test_the_normal_class_is_decided_alone(scores):
    chances = np.exp(normal_first(scores, 1))
    assert chances[1] == pytest.approx(expit(scores[1]))
    assert np.delete(chances, 1) == pytest.approx(expit(-scores[1]) * softmax(np.delete(scores, 1)))


@given(SCORES, st.floats(0, 0.5), st.floats(0, 3), st.booleans())
def test_more_opacity_never_lowers_the_finding(scores, share, distance, volume):
    less, more = (chance(scores, each, distance, volume) for each in (share, 2 * share))
    assert less.sum() == pytest.approx(1) and less[0] <= more[0] + 1e-9


def test_no_network_can_give_the_finding_to_clear_lungs():
    assert chance([20, -20], 0)[0] == pytest.approx(RULE.floor)


def test_far_from_its_training_data_the_network_has_no_say():
    for where in ({"distance": 2}, {"volume": True}):
        assert chance([9, 0], 1, **where) == pytest.approx(chance([0, 9], 1, **where))
        assert chance([0, 9], 1, **where)[0] == pytest.approx(0.9, abs=0.002)
    assert chance([0, 9], 1, distance=2, sure=0.4)[0] == pytest.approx(0.65, abs=0.002)
    assert chance([0, 9], 1)[0] < 0.01


def test_opaque_shares_count_each_pixel_by_its_chance():
    chances = np.random.default_rng(0).integers(256, size=(40, 40), dtype=np.uint8)
    unit = chances / 255
    assert Opaque.of(chances) == pytest.approx([(unit > 0.5).mean(), (unit**2).mean(), (unit**8).mean()])


def test_a_source_of_only_ill_scans_does_not_teach_what_is_normal():
    targets, sources = np.array([0, 0, 0, 1, 2, 2]), np.array([0, 0, 0, 0, 1, 1])
    first, second = two_step_weights(targets, sources, normal=0).T
    assert not first[4:].any() and first[:3].sum() == pytest.approx(first[3])
    assert not second[:3].any() and second[4:].sum() == pytest.approx(second[3])


@given(arrays(float, st.tuples(st.integers(1, 9), st.just(3)), elements=st.floats(-9, 9)))
def test_a_volumes_odds_are_the_mean_of_its_slices_odds(scores):
    pooling, chances = Pooling(kind="classes", negative=2), softmax(scores, axis=1)
    assert np.exp(pooling(scores)) == pytest.approx((chances / chances[:, 2:]).mean(axis=0))
    assert pooling.log_odds(torch.from_numpy(scores)).numpy() == pytest.approx(pooling.log_odds(scores))
