"""Figures and a report from bare scores, with no network and no picture."""

from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from lunglens.datasets.dataset import Dataset, Sample
from lunglens.evaluation.report import below_chance, measure_results, write_results
from lunglens.evaluation.scored import ScoredScans
from lunglens.inference.predictions import Prediction, Remarks
from lunglens.scans.scan import Source
from lunglens.statistics import intervals
from lunglens.statistics.calibration import Calibration


@pytest.fixture(autouse=True)
def few_draws(monkeypatch):
    monkeypatch.setattr(intervals, "DRAWS", 200)


def scored(truth, scores, cohorts=None, **columns):
    count = scores.shape[1]
    classes = tuple("abc"[:count])
    samples = tuple(
        Sample(
            Source(f"{row}.png", (Path(f"{row}.png"),)),
            classes[place],
            patient=str(row),
            cohort="" if cohorts is None else cohorts[row],
            extra={name: str(values[row]) for name, values in columns.items()},
        )
        for row, place in enumerate(truth)
    )
    even = Calibration(
        slope=1, biases=(0,) * count, prevalence=(1 / count,) * count, coverage=0.9, set_threshold=0.5
    )
    rows = [Prediction.of("scan", each, Remarks(), classes, even) for each in scores]
    return ScoredScans(Dataset("data", classes, samples), scores, even, rows)


def opening(scans, out):
    """What the terminal says, and the page as far as its first figures."""
    evaluation = write_results(out, "m", scans, measure_results(scans, "test"), [])
    return str(evaluation), (out / "report.html").read_text("utf-8").partition('<div class="tiles">')[0]


def test_swapped_labels_are_said_to_be_below_chance(tmp_path):
    truth = np.arange(60) % 2
    scores = np.random.default_rng(0).normal(size=(60, 2)) + 1.7 * np.eye(2)[1 - truth]
    for text in opening(scored(truth, scores), tmp_path):
        assert "below chance, so the labels may be swapped" in text
        assert f"{roc_auc_score(truth, scores[:, 1] - scores[:, 0]):.3f}" in text
        assert "reaches chance" not in text


def test_two_swapped_classes_among_three_are_named():
    truth = np.arange(150) % 3
    scores = np.random.default_rng(0).normal(size=(150, 3)) + 3 * np.eye(3)[[0, 2, 1]][truth]
    assert "AUC of b, c is below chance" in below_chance(scored(truth, scores).metrics())[0]


@pytest.mark.parametrize("divided_by", ["cohorts", "site"])
def test_a_score_that_falls_within_each_source_is_in_the_opening(tmp_path, divided_by):
    rng, north = np.random.default_rng(0), np.arange(400) % 2
    truth = (rng.random(400) < 0.15 + 0.7 * north).astype(int)
    score = rng.normal(size=400) + 0.5 * truth + 3 * north
    scans = scored(truth, np.outer(score, [0, 1]), **{divided_by: np.where(north, "north", "south").tolist()})
    for text in opening(scans, tmp_path):
        fall = text.partition(f"pooled AUC of {roc_auc_score(truth, score):.3f} falls within")[2]
        assert f"north {roc_auc_score(truth[north == 1], score[north == 1]):.3f}" in fall


def test_chance_seldom_raises_either_alarm():
    rng, alarms = np.random.default_rng(0), []
    for positives in (3, 30) * 15:
        truth = (np.arange(80) < positives).astype(int)
        results = measure_results(
            scored(truth, rng.normal(size=(80, 2)), site=rng.integers(4, size=80)), "test"
        )
        alarms.append([bool(results.warnings), bool(results.falls())])
    assert np.mean(alarms, axis=0).max() <= 0.05
