import numpy as np
import pytest
from cohorts import cohort, names, set_coverage
from scipy.special import softmax

from lunglens.errors import DataError, UsageError
from lunglens.statistics.calibration import Calibration, check_options, fit_calibration


@pytest.mark.parametrize("prevalence", [[0.85, 0.15], [0.5, 0.3, 0.1, 0.1]])
def test_probabilities_approach_the_exact_posterior_at_the_validation_prevalence(prevalence):
    classes = len(prevalence)
    scores, truth, groups = cohort(np.random.default_rng(0), 4000, classes, 1.3, 1, prevalence)
    found = fit_calibration(scores, truth, groups, names(classes))
    exact = softmax(1.3 * scores + np.log(prevalence), axis=1)
    assert np.abs(found.probabilities(scores) - exact).mean() < 0.012
    assert np.mean(found.labels(found.probabilities(scores)) == scores.argmax(axis=1)) > 0.95


@pytest.mark.parametrize(("scale", "shift"), [(0.01, 0.5), (300, -9000)])
def test_the_scale_of_the_scores_does_not_matter(scale, shift):
    scores, truth, groups = cohort(np.random.default_rng(0), 40, 3)
    plain, moved = (
        fit_calibration(each, truth, groups, names(3)).probabilities(each)
        for each in (scores, scores * scale + shift)
    )
    assert moved == pytest.approx(plain, abs=1e-3)


def test_separated_classes_get_finite_confidence_even_from_a_network_that_leans():
    truth = np.arange(20) % 2
    scores = np.stack([np.zeros(20), 50 + 4 * truth + np.linspace(-0.5, 0.5, 20)], axis=1)
    found = fit_calibration(scores, truth, np.arange(20), names(2))
    probabilities = found.probabilities(scores)
    assert (found.labels(probabilities) == truth).all()
    assert 0.85 < probabilities.max(axis=1).min() < probabilities.max() < 0.99
    assert not found.uncertain(probabilities).any()
    assert found.uncertain(found.probabilities(np.array([[0, 52.0]]))).all()


def test_misleading_validation_data_never_reverse_the_ranking():
    scores, truth, groups = cohort(np.random.default_rng(0), 30, separation=-2)
    rising = np.stack([np.zeros(9), np.arange(9)], axis=1)
    assert (np.diff(fit_calibration(scores, truth, groups, names(2)).probabilities(rising)[:, 1]) > 0).all()


@pytest.mark.parametrize("classes", [2, 3])
def test_a_class_missing_from_validation_can_still_be_predicted(classes):
    scores, truth, groups = cohort(np.random.default_rng(0), 60, classes, 3)
    kept = truth > 0
    found = fit_calibration(scores[kept], truth[kept], groups[kept], names(classes))
    assert np.mean(found.labels(found.probabilities(scores[~kept])) == 0) > 0.6
    assert "no a scan" in found.notes[0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scans", [1, 2, 30])
def test_constant_scores_give_a_usable_calibration(scans):
    scores = np.tile([0.3, 0.7], (scans, 1))
    found = fit_calibration(scores, np.arange(scans) % 2, np.arange(scans), names(2))
    assert Calibration.model_validate_json(found.model_dump_json()) == found
    assert found.uncertain(found.probabilities(scores)).all()


def test_the_operating_point_is_stable_on_twenty_scans():
    rng = np.random.default_rng(0)
    new_scores, new_truth, _ = cohort(rng, 4000, scans_each=1)
    best, losses = np.mean(new_scores.argmax(axis=1) == new_truth), []
    for _ in range(30):
        found = fit_calibration(*cohort(rng, 20, scans_each=1), names(2))
        losses.append(best - np.mean(found.labels(found.probabilities(new_scores)) == new_truth))
    assert np.mean(losses) < 0.015


@pytest.mark.parametrize(
    ("patients", "classes", "coverage"), [(15, 2, 0.9), (80, 2, 0.9), (80, 2, 0.95), (40, 12, 0.9)]
)
def test_prediction_sets_cover_new_patients(patients, classes, coverage):
    covered = set_coverage(np.random.default_rng(0), patients, classes, coverage, runs=40)
    assert coverage - 0.01 <= covered <= coverage + 0.07


@pytest.mark.parametrize("classes", [2, 4])
def test_a_target_sensitivity_is_met_on_new_patients_and_sure_answers_are_their_set(classes):
    rng = np.random.default_rng(0)
    new_scores, new_truth, _ = cohort(rng, 3000, classes, scans_each=1)
    caught = []
    for _ in range(25):
        validation = cohort(rng, 50 * classes, classes)
        found = fit_calibration(*validation, names(classes), sensitivity=0.95, positive="b")
        probabilities = found.probabilities(new_scores)
        labels, sure = found.labels(probabilities), ~found.uncertain(probabilities)
        assert (found.prediction_sets(probabilities)[sure] == np.eye(classes)[labels[sure]]).all()
        caught.append(np.mean(labels[new_truth == 1] == 1))
    assert 0.945 <= np.mean(caught) <= 0.985


def test_too_few_patients_for_a_promise_are_named():
    scores, truth, groups = cohort(np.random.default_rng(0), 8, scans_each=10)
    found = fit_calibration(scores, truth, groups, names(2), sensitivity=0.99, positive="b")
    assert "needs 99 validation patients" in found.notes[0]
    assert "needs 9 validation patients, and there were 8" in found.notes[1]
    assert (found.labels(found.probabilities(scores))[truth == 1] == 1).all()
    assert found.uncertain(found.probabilities(scores)).all()
    with pytest.raises(DataError, match="no b scan"):
        fit_calibration(scores, truth * 0, groups, names(2), sensitivity=0.9, positive="b")


@pytest.mark.parametrize(
    ("classes", "named", "positive"),
    [
        (["covid", "non-covid"], None, 0),
        (["CT_COVID", "CT_NonCOVID"], None, 0),
        (["NORMAL", "PNEUMONIA"], None, 1),
        (["healthy", "non-healthy"], None, 1),
        (["No Finding", "nodule"], None, 1),
        (["bacterial", "viral"], None, None),
        (["healthy", "normal"], None, None),
        (["covid", "normal", "viral"], None, None),
        (["covid", "normal", "viral"], "COVID", 0),
    ],
)
def test_the_positive_class_is_inferred_only_where_plain(classes, named, positive):
    scores, truth, groups = cohort(np.random.default_rng(0), 4, len(classes))
    assert fit_calibration(scores, truth, groups, classes, positive=named).positive == positive


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ((90, None, None), "--coverage must lie between 0 and 1"),
        ((0.9, 1.0, "viral"), "--sensitivity must lie"),
        ((0.9, 0.9, None), "needs --positive"),
        ((0.9, None, "covid"), "not a class"),
    ],
)
def test_unusable_options_are_refused(options, message):
    with pytest.raises(UsageError, match=message):
        check_options(["bacterial", "viral"], *options)
