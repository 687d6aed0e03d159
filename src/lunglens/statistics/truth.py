"""Findings as tasks of two classes, and weights that balance classes. `labelling` describes `truth`."""

import numpy as np

from lunglens.arrays import Floats, Integers


def finding_tasks(scores: Floats, truth: Integers) -> list[tuple[Floats, Integers]]:
    """The scores (scans, 2) and truth (scans,) of each finding's own task, absent against present."""
    pairs = np.stack([np.zeros_like(scores), scores], axis=-1)
    return [(pairs[:, place], truth[:, place].astype(np.int64)) for place in range(scores.shape[1])]


def balancing_weights(truth: Integers, cohorts: Integers) -> Floats:
    """Loss weights that give each class an equal say, shared equally by the cohorts that hold it.

    They have the shape of `truth` and average one. Each finding is balanced on its own, against its absence.
    """
    if truth.ndim == 2:
        return np.stack([balancing_weights(column, cohorts) for column in truth.T], axis=1)
    counts = np.zeros((truth.max() + 1, cohorts.max() + 1))
    np.add.at(counts, (truth, cohorts), 1)
    weights = 1 / (counts[truth, cohorts] * np.count_nonzero(counts, axis=1)[truth])
    return weights / weights.mean()
