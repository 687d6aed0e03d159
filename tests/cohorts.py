"""Simulated classifier scores, in patients whose scans resemble each other."""

from collections import defaultdict
from string import ascii_lowercase

import numpy as np
from scipy.special import softmax

from lunglens.statistics.calibration import fit_calibration
from lunglens.statistics.metrics import auc, measure


def names(classes):
    return list(ascii_lowercase[:classes])


def cohort(rng, patients, classes=2, separation=1.3, scans_each=3, prevalence=None):
    """Scores, truth and groups. `separation * scores` are the exact log odds between equal classes."""
    groups = np.repeat(np.arange(patients), rng.geometric(1 / scans_each, patients))
    truth = rng.choice(classes, patients, p=prevalence)[groups]
    shared, own = rng.normal(size=(patients, classes))[groups], rng.normal(size=(len(groups), classes))
    return np.sqrt(0.6) * shared + np.sqrt(0.4) * own + separation * np.eye(classes)[truth], truth, groups


def answers(scores):
    return softmax(scores, axis=1), scores.argmax(axis=1)


def interval_coverage(rng, patients, classes, separation, runs):
    """The population's accuracy, and how often each interval held the population's value."""
    scores, truth, _ = cohort(rng, 60_000, classes, separation, scans_each=1)
    # The classes are alike, so every rate but specificity equals the accuracy.
    accuracy, area = np.mean(scores.argmax(axis=1) == truth), auc(truth, answers(scores)[0])
    held = defaultdict(list)
    for seed in range(runs):
        scores, truth, groups = cohort(rng, patients, classes, separation)
        found = measure(truth, *answers(scores), groups, names(classes), seed=seed)
        for name, estimate, value in (
            ("Accuracy", found.accuracy, accuracy),
            ("One class's sensitivity", found.per_class["a"]["sensitivity"], accuracy),
            ("Macro sensitivity", found.macro["sensitivity"], accuracy),
            ("Macro precision", found.macro["precision"], accuracy),
            ("Macro F1", found.macro["f1"], accuracy),
            ("Macro AUC", found.macro["auc"], area),
        ):
            if estimate.value is not None:
                held[name].append(estimate.low <= value <= estimate.high)
    return accuracy, {name: np.mean(flags) for name, flags in held.items()}


def set_coverage(rng, patients, classes, coverage, runs):
    """How often a new patient's prediction set holds the truth, on average over validation sets."""
    covered = []
    for _ in range(runs):
        found = fit_calibration(*cohort(rng, patients, classes, 1), names(classes), coverage=coverage)
        scores, truth, _ = cohort(rng, 1000, classes, 1, scans_each=1)
        covered.append(found.prediction_sets(found.probabilities(scores))[np.arange(1000), truth].mean())
    return np.mean(covered)
