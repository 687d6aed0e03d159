import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, logit
from sklearn import metrics as reference

from lunglens.inference.predictions import Prediction
from lunglens.statistics.calibration import Calibration, fit_calibration
from lunglens.statistics.metrics import auc, measure, paired_difference
from lunglens.statistics.reliability import measure_reliability
from lunglens.statistics.truth import balancing_weights

NAMES = ["a", "b", "c"]
PREVALENCE, SEPARATION, SCALES = np.array([0.4, 0.15, 0.05]), np.array([1, 2, 2.5]), np.array([1, 10, 0.1])


def findings(seed, scans, prevalence=PREVALENCE, scales=SCALES):
    """Scores on scales of their own, the truth, and the exact probabilities."""
    rng = np.random.default_rng(seed)
    truth = (rng.random((scans, 3)) < prevalence).astype(int)
    evidence = rng.normal(size=truth.shape) + SEPARATION * (truth - 0.5)
    return evidence * scales, truth, expit(SEPARATION * evidence + logit(PREVALENCE))


@pytest.mark.parametrize("classes", [2, 3])
def test_metrics_agree_with_scikit_learn(classes):
    truth, chances = (each[:, :classes] for each in findings(0, 200)[1:])
    labels, groups = (chances > 0.2).astype(int), np.arange(200) // 2
    found = measure(truth, chances, labels, groups, NAMES[:classes])
    expected = {
        "sensitivity": reference.recall_score(truth, labels, average=None),
        "specificity": reference.recall_score(1 - truth, 1 - labels, average=None),
        "precision": reference.precision_score(truth, labels, average=None),
        "f1": reference.f1_score(truth, labels, average=None),
        "auc": reference.roc_auc_score(truth, chances, average=None),
    }
    for metric, values in expected.items():
        assert [each[metric].value for each in found.per_class.values()] == pytest.approx(values)
        assert found.macro[metric].low < found.macro[metric].value == pytest.approx(values.mean())
    assert auc(truth, chances) == pytest.approx(expected["auc"].mean())
    assert found.accuracy.value == pytest.approx(1 - reference.hamming_loss(truth, labels))
    assert found.confusion == reference.multilabel_confusion_matrix(truth, labels).reshape(-1, 4).tolist()

    difference = paired_difference(truth, groups, (chances, labels), (1 - chances, 1 - labels))
    assert difference["auc"].value == pytest.approx(2 * found.macro["auc"].value - 1)
    assert difference["accuracy"].value == pytest.approx(2 * found.accuracy.value - 1)


def test_a_finding_that_no_scan_has_or_every_scan_has_is_left_out_of_the_auc():
    _, truth, chances = findings(0, 50, prevalence=[0.4, 0, 1])
    found = measure(truth, chances, truth, np.arange(50), NAMES)
    area = reference.roc_auc_score(truth[:, 0], chances[:, 0])
    assert found.macro["auc"].value == pytest.approx(area) == auc(truth, chances)


def test_each_finding_is_calibrated_on_its_own_scale():
    scores, truth, _ = findings(1, 3000)
    calibration = fit_calibration(scores, truth, np.arange(3000), NAMES)
    assert Calibration.model_validate_json(calibration.model_dump_json()) == calibration
    scores, truth, exact = findings(2, 3000)
    chances = calibration.probabilities(scores)
    assert np.abs(chances - exact).mean(axis=0).max() < 0.02
    # Equal spreads put the point that weighs both errors alike at a score of zero.
    assert np.mean(calibration.labels(chances) == (scores > 0)) > 0.97
    reliability = measure_reliability(
        truth, chances, np.arange(3000), calibration.prediction_sets(chances), 0.9
    )
    assert reliability.brier_score == pytest.approx(
        reference.brier_score_loss(truth.ravel(), chances.ravel())
    )


def test_each_findings_coverage_and_sensitivity_hold_on_new_patients():
    new_scores, new_truth, _ = findings(99, 4000, prevalence=[0.4, 0.3, 0.2])
    covered, caught = [], []
    for seed in range(15):
        scores, truth, _ = findings(seed, 150, prevalence=[0.4, 0.3, 0.2])
        plain = fit_calibration(scores, truth, np.arange(150), NAMES, coverage=0.95)
        sets = plain.prediction_sets(plain.probabilities(new_scores))
        covered.append(np.take_along_axis(sets, new_truth[..., None], -1)[..., 0].mean(axis=0))
        aimed = fit_calibration(scores, truth, np.arange(150), NAMES, sensitivity=0.9)
        labels = aimed.labels(aimed.probabilities(new_scores))
        caught.append(reference.recall_score(new_truth, labels, average=None))
    np.testing.assert_allclose(np.mean(covered, axis=0), 0.955, atol=0.015)
    np.testing.assert_allclose(np.mean(caught, axis=0), 0.92, atol=0.03)


def test_a_named_finding_alone_gets_the_sensitivity():
    scores, truth, _ = findings(0, 300)
    plain = fit_calibration(scores, truth, np.arange(300), NAMES)
    aimed = fit_calibration(scores, truth, np.arange(300), NAMES, sensitivity=0.97, positive="A")
    assert aimed.positive_threshold[0] < plain.positive_threshold[0]
    assert aimed.positive_threshold[1:] == plain.positive_threshold[1:]


def test_a_finding_missing_from_validation_borrows_the_others_slope():
    scores, truth, _ = findings(0, 200, prevalence=[0.4, 0.3, 0], scales=1)
    calibration = fit_calibration(scores, truth, np.arange(200), NAMES, sensitivity=0.9)
    assert calibration.slope[2] == pytest.approx(np.mean(calibration.slope[:2]))
    assert calibration.notes == ("The validation split has no c scan to calibrate on.",)
    assert calibration.labels(calibration.probabilities(np.array([[0, 0, 3], [0, 0, -3]])))[
        :, 2
    ].tolist() == [1, 0]


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([4, -9, 5], ("ok", "a|c", "c", "")),
        ([-8, -7, -9], ("ok", "No Finding", "b", "")),
        ([-0.1, -9, -1.9], ("uncertain", "c", "c", "undecided on a, c")),
    ],
)
def test_a_row_lists_the_findings_that_are_called(scores, expected):
    shares = tuple(expit([0, 0, -2]))
    calibration = Calibration(
        multi_label=True,
        slope=(1, 1, 1),
        biases=(0, 0, 0),
        prevalence=shares,
        positive_threshold=shares,
        coverage=0.9,
        set_threshold=(0.5, 0.5, 0.5),
    )
    row = Prediction.of("scan", np.array(scores), False, NAMES, calibration)
    assert (row.status, row.label, row.lead, row.reason) == expected
    assert list(row.probabilities.values()) == pytest.approx(expit(scores))


@given(st.lists(st.integers(1, 40), min_size=6, max_size=6))
def test_once_weighted_the_source_says_nothing_about_the_class(counts):
    cohorts, truth = np.divmod(np.repeat(np.arange(6), counts), 2)
    weights = balancing_weights(truth, cohorts)
    assert np.bincount(2 * cohorts + truth, weights) == pytest.approx(len(truth) / 6)
    both = balancing_weights(np.column_stack([truth, cohorts == 0]), cohorts)
    assert both[:, 0] == pytest.approx(weights)
    assert np.bincount(cohorts == 0, both[:, 1]) == pytest.approx(len(truth) / 2)
