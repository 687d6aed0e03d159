import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score
from sklearn.utils.class_weight import compute_sample_weight

from lunglens.adapting import regression
from lunglens.adapting.regression import Described, Folds, fit_adapter
from lunglens.inference.adapter import Adapter


def unchanged(classes, length=34):
    return Adapter(np.eye(classes), np.zeros((classes, length)), np.zeros(classes))


def scans(rng, scores):
    return Described(scores, (rng.normal(size=(len(scores), 4)), rng.normal(5, 3, (len(scores), 30))))


def test_with_a_model_that_says_nothing_it_is_balanced_ridge_regression():
    rng, truth = np.random.default_rng(0), np.repeat([0, 1, 2], [12, 5, 3])
    local, new = scans(rng, np.zeros((20, 3))), scans(rng, np.zeros((6, 3)))
    scales = [
        w / np.sqrt(part.var(axis=0).sum())
        for w, part in zip((1, regression.MEAN_WEIGHT), local.parts, strict=True)
    ]
    inputs, new_inputs = (
        np.hstack([p * s for p, s in zip(each.parts, scales, strict=True)]) for each in (local, new)
    )
    wanted = regression.MARGIN * (np.eye(3)[truth] - 1 / 3)
    reference = Ridge(regression.RIDGE).fit(inputs, wanted, compute_sample_weight("balanced", truth))
    found = new.scored_by(fit_adapter(unchanged(3), local, truth))
    np.testing.assert_allclose(found, reference.predict(new_inputs), atol=1e-4)


@pytest.mark.parametrize(("sign", "low", "high"), [(1, 0.9, 1), (-1, 0.4, 0.6)])
def test_a_model_that_holds_is_kept_and_one_that_misleads_is_dropped(sign, low, high):
    rng, truth = np.random.default_rng(0), np.arange(1040) % 2
    described = scans(rng, sign * 3 * np.eye(2)[truth] + rng.normal(0, 0.5, (1040, 2)))
    scores = described[np.arange(40, 1040)].scored_by(
        fit_adapter(unchanged(2), described[np.arange(40)], truth[:40])
    )
    assert low <= roc_auc_score(truth[40:], scores[:, 1] - scores[:, 0]) <= high


@given(st.integers(0, 1000))
def test_a_class_with_no_local_scan_keeps_its_standing(seed):
    rng = np.random.default_rng(seed)
    local, new = scans(rng, rng.normal(size=(12, 3))), scans(rng, rng.normal(size=(5, 3)))
    after = new.scored_by(fit_adapter(unchanged(3), local, np.arange(12) % 2))
    standing = [scores[:, 2] - scores[:, :2].mean(axis=1) for scores in (new.scores, after)]
    np.testing.assert_allclose(*standing, atol=1e-4)


def test_held_out_scores_find_nothing_in_random_labels():
    rng, truth = np.random.default_rng(0), np.arange(200) % 2
    described = Described(np.zeros((200, 2)), (rng.normal(size=(200, 1000)), rng.normal(size=(200, 4))))
    start = unchanged(2, 1004)
    own = described.scored_by(fit_adapter(start, described, truth))
    held = Folds(start, described, truth, np.arange(200) // 20).held_out(described)
    assert roc_auc_score(truth, own[:, 1]) == 1
    assert roc_auc_score(truth, held[:, 1]) == pytest.approx(0.5, abs=0.12)
