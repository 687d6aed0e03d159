"""Scans so alike that they may be of one person, whatever their ids say."""

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform
from scipy.stats import median_abs_deviation

from lunglens.arrays import Flags, Floats, Integers

DEVIATIONS = 2.5
"""How far above the usual likeness of two scans that of neighbours lies, in robust standard deviations."""
LARGEST_SHARE = 0.25
"""Of all scans, in one joined group. Chance likeness would chain a large site's patients into one."""


def join_neighbours(groups: Integers, embeddings: Floats, members: Flags) -> Integers:
    """`groups`, joined where their scans look alike, as a run of slices does. The likest are joined first.

    Args:
        embeddings: Shape (scans, length).
        members: Whether each scan is of each class. Shape (scans, classes).
    """
    # What a class has in common is the thing to be learnt, and no sign of one person.
    classes = np.column_stack([members, np.ones(len(members))])
    own = embeddings - classes @ (np.linalg.pinv(classes) @ embeddings)
    own /= np.linalg.norm(own, axis=1, keepdims=True) + 1e-6
    distances = squareform(1 - own @ own.T, checks=False).clip(0)
    limit = np.median(distances) - DEVIATIONS * median_abs_deviation(distances, scale="normal")
    joined, scan_in = groups.copy(), list(range(len(groups)))
    for first, second, distance, _ in linkage(distances, "average"):
        pair = [scan_in[int(first)], scan_in[int(second)]]
        scan_in.append(pair[0])
        together = np.isin(joined, joined[pair])
        if distance < limit and together.mean() <= LARGEST_SHARE:
            joined[together] = joined[pair[0]]
    return joined
