import json

import numpy as np
import pytest
from cohorts import answers, cohort, interval_coverage, names
from error_rates import POSITIVES, SETTINGS, coverage, verdicts
from scipy.stats import norm
from sklearn import metrics as reference

from lunglens.statistics import intervals
from lunglens.statistics.metrics import METRICS, _weighted_auc, auc, measure, paired_difference


@pytest.mark.parametrize("classes", [2, 3, 12])
@pytest.mark.parametrize("seed", range(3))
def test_every_metric_matches_scikit_learn(classes, seed):
    scores, truth, groups = cohort(np.random.default_rng(seed), 120, classes)
    probabilities, labels = answers(scores)
    # Ties, and a class that is never predicted, are where implementations differ.
    probabilities, labels = probabilities.round(1 if classes > 2 else 9), np.minimum(labels, 10)
    found = measure(truth, probabilities, labels, groups, names(classes))

    precision, recall, f1, _ = reference.precision_recall_fscore_support(truth, labels, zero_division=0)
    expected = {
        "sensitivity": recall,
        "specificity": [reference.recall_score(truth != k, labels != k) for k in range(classes)],
        "precision": precision,
        "f1": f1,
        "auc": [reference.roc_auc_score(truth == k, probabilities[:, k]) for k in range(classes)],
    }
    for metric in METRICS:
        each = [found.per_class[name][metric].value or 0 for name in names(classes)]
        assert each == pytest.approx(expected[metric])
        assert found.macro[metric].value == pytest.approx(np.mean(expected[metric]))
        assert 0 <= found.macro[metric].low < found.macro[metric].value < found.macro[metric].high <= 1
    assert auc(truth, probabilities) == pytest.approx(np.mean(expected["auc"]))
    assert found.accuracy.value == pytest.approx(reference.accuracy_score(truth, labels))
    assert found.confusion == reference.confusion_matrix(truth, labels).tolist()


def test_each_resampled_auc_matches_scikit_learn_under_the_same_weights():
    rng = np.random.default_rng(0)
    scores, truth, groups = cohort(rng, 40)
    tied, weights = scores[:, 1].round(), rng.exponential(size=(40, 5))
    expected = [reference.roc_auc_score(truth, tied, sample_weight=draw[groups]) for draw in weights.T]
    assert _weighted_auc(truth == 1, tied, groups, 40)(weights) == pytest.approx(expected)


def test_a_perfect_score_on_few_patients_keeps_a_wide_interval():
    groups = np.arange(8).repeat(20)
    truth = groups % 2
    found = measure(truth, np.eye(2)[truth], truth, groups, names(2))
    for estimate in (found.accuracy, *found.macro.values(), *found.per_class["b"].values()):
        assert estimate.value == estimate.high == 1
        assert estimate.low < 0.85


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("truth", [[1, 2, 1, 2], [1, 1, 1, 1], [1]])
def test_an_absent_class_gives_null_and_stays_out_of_the_mean(truth):
    truth = np.array(truth)
    found = measure(truth, np.eye(3)[truth], truth, np.arange(len(truth)), names(3))
    written = json.loads(json.dumps(found.model_dump(), allow_nan=False))
    assert written["per_class"]["a"]["sensitivity"] == {"value": None, "low": None, "high": None}
    assert written["macro"]["sensitivity"]["value"] == 1
    assert written["macro"]["auc"]["value"] == (1 if 2 in truth else None)
    assert np.isnan(auc(truth, np.eye(3)[truth])) == (2 not in truth)


@pytest.mark.parametrize(
    ("patients", "classes", "separation", "runs"), [(20, 2, 1.3, 300), (100, 2, 1.3, 300), (240, 12, 2, 150)]
)
def test_intervals_cover_the_population_value(monkeypatch, patients, classes, separation, runs):
    monkeypatch.setattr(intervals, "DRAWS", 400)
    _, held = interval_coverage(np.random.default_rng(0), patients, classes, separation, runs)
    assert min(held.values()) >= 0.9
    assert 0.93 <= np.mean(list(held.values())) <= 0.98


def test_paired_intervals_cover_the_true_difference_and_gain_from_pairing():
    rng = np.random.default_rng(0)
    true = {
        "auc": norm.cdf(1.5) - norm.cdf(1.0),
        "accuracy": norm.cdf(1.5 / np.sqrt(2)) - norm.cdf(1 / np.sqrt(2)),
    }
    covered, detected = [], []
    for _ in range(200):
        weaker, truth, groups = cohort(rng, 150, separation=1)
        stronger = weaker + 0.5 * np.eye(2)[truth]
        found = paired_difference(truth, groups, answers(stronger), answers(weaker))
        covered.append([found[name].low <= value <= found[name].high for name, value in true.items()])
        detected.append(found["auc"].low > 0)
    assert np.mean(covered, axis=0).min() >= 0.92
    assert np.mean(detected) > 0.9


def test_equal_answers_do_not_prove_equal_models():
    scores, truth, groups = cohort(np.random.default_rng(0), 15)
    for difference in paired_difference(truth, groups, answers(scores), answers(scores)).values():
        assert difference.low < difference.value == 0 < difference.high


@pytest.mark.parametrize("positives", POSITIVES)
def test_equally_good_models_seldom_get_a_winner(positives):
    rates = [verdicts(100, positives, **setting)[0] for setting in SETTINGS.values()]
    assert np.mean(rates) <= 0.05
    assert max(rates) <= 0.09  # A rate of 5% reaches this in 100 trials.


@pytest.mark.parametrize(("positives", "areas"), [(10, (0.95, 0.6)), (50, (0.9, 0.75))])
def test_a_better_model_is_found(positives, areas):
    assert verdicts(100, positives, areas=areas)[1] >= 0.85


def test_with_many_patients_the_auc_difference_gets_delongs_interval():
    rng = np.random.default_rng(0)
    truth = np.arange(600) % 3 // 2
    first, second = (answers(rng.normal(size=(600, 2)).round(1) + np.eye(2)[truth]) for _ in range(2))
    ahead, behind = (
        np.sign(np.subtract.outer(p[truth == 1, 1], p[truth == 0, 1])) / 2 for p, _ in (first, second)
    )
    sides = [(ahead - behind).mean(axis=axis) for axis in (0, 1)]
    spread = np.sqrt(sum(side.var(ddof=1) / len(side) for side in sides))
    found = paired_difference(truth, np.arange(600), first, second)["auc"]
    areas = [reference.roc_auc_score(truth, each[0][:, 1]) for each in (first, second)]
    assert found.value == pytest.approx(areas[0] - areas[1])
    assert found.high - found.value == pytest.approx(norm.ppf(0.98) * spread, rel=0.02)


@pytest.mark.parametrize(("positives", "setting"), [(1, {"classes": 4}), (3, {"areas": (0.6, 0.6)})])
def test_intervals_hold_with_a_rare_class(monkeypatch, positives, setting):
    monkeypatch.setattr(intervals, "DRAWS", 300)
    assert coverage(60, positives, **setting).min() >= 0.92
