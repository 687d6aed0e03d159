"""Findings as tasks of two classes, and weights that balance classes. `labelling` describes `truth`."""

import numpy as np

from lunglens.arrays import Floats, Integers
from lunglens.labelling import UNKNOWN


def binary_tasks(
    scores: Floats, truth: Integers, groups: Integers
) -> list[tuple[Floats, Integers, Integers]]:
    """Each finding's own task, absent against present, on the scans where it is known.

    A task is its scores (scans, 2), truth and groups. A finding that is known nowhere is taken as absent.
    """
    pairs, tasks = np.stack([np.zeros_like(scores), scores], axis=-1), []
    for place, column in enumerate(truth.T):
        known = column != UNKNOWN if (column != UNKNOWN).any() else slice(None)
        tasks.append((pairs[known, place], (column[known] > 0).astype(np.int64), groups[known]))
    return tasks


def balancing_weights(truth: Integers, cohorts: Integers) -> Floats:
    """Loss weights that give each class an equal say, shared equally by the cohorts that hold it.

    They have the shape of `truth` and average one. Each finding is balanced on its own, against its absence.
    An unknown label weighs nothing.
    """
    if truth.ndim == 2:
        weights = np.zeros(truth.shape)
        for place, known in enumerate((truth != UNKNOWN).T):
            if known.any():
                weights[known, place] = balancing_weights(truth[known, place], cohorts[known]) / known.mean()
        return weights
    counts = np.zeros((truth.max() + 1, cohorts.max() + 1))
    np.add.at(counts, (truth, cohorts), 1)
    weights = 1 / (counts[truth, cohorts] * np.count_nonzero(counts, axis=1)[truth])
    return weights / weights.mean()
