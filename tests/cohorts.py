"""Simulated classifier scores, in patients whose scans resemble each other."""

from string import ascii_lowercase

import numpy as np


def names(classes):
    return list(ascii_lowercase[:classes])


def cohort(rng, patients, classes=2, separation=1.3, scans_each=3, prevalence=None):
    """Scores, truth and groups. `separation * scores` are the exact log odds between equal classes."""
    groups = np.repeat(np.arange(patients), rng.geometric(1 / scans_each, patients))
    truth = rng.choice(classes, patients, p=prevalence)[groups]
    shared, own = rng.normal(size=(patients, classes))[groups], rng.normal(size=(len(groups), classes))
    return np.sqrt(0.6) * shared + np.sqrt(0.4) * own + separation * np.eye(classes)[truth], truth, groups
