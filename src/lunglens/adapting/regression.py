"""The adapter: what the model already says, as far as it holds locally, plus a ridge fit to the rest."""

from dataclasses import dataclass

import numpy as np

from lunglens.arrays import Floats, Integers
from lunglens.inference.adapter import Adapter
from lunglens.labelling import UNKNOWN, indicators
from lunglens.statistics.calibration import Calibration
from lunglens.statistics.metrics import auc, rankable
from lunglens.statistics.truth import balancing_weights

MARGIN = 4.0
"""The log odds by which a scan's own class is meant to lead."""
RIDGE = 0.1
"""Beside descriptions of unit length."""
FULL_NEED = 0.3
"""The shortfall of the local AUC from 1 at which the fit counts in full."""
MEAN_WEIGHT = 0.3
"""Of the feature map's mean. It mostly shows the export, so it counts only beside a shorter embedding."""


@dataclass(frozen=True)
class Described:
    """Scans as the model's head sees them, each the mean of its slices."""

    scores: Floats
    parts: tuple[Floats, ...]
    """The head's embedding, and the mean of the feature map. Shapes (scans, length)."""

    def __getitem__(self, rows: np.ndarray) -> "Described":
        return Described(self.scores[rows], tuple(part[rows] for part in self.parts))

    def scored_by(self, adapter: Adapter) -> Floats:
        return adapter(self.scores, np.hstack(self.parts))


def starting_point(
    earlier: Adapter | None, calibration: Calibration, described: Described, truth: Integers, classes: int
) -> Adapter:
    """The model as it is, in log odds with every class equally common. New classes come last."""
    known, length = len(calibration.biases), sum(part.shape[1] for part in described.parts)
    earlier = earlier or Adapter(np.eye(known), np.zeros((known, length)), np.zeros(known))
    prior = calibration.labelling.logits(np.array(calibration.prevalence))
    spread = np.eye(classes, known)
    if not calibration.multi_label:
        # A new class starts level with the classes that it is shown beside.
        present = np.bincount(truth, minlength=classes)[:known] > 0
        spread[known:] = present / present.sum() if present.any() else 1 / known
    scaled = spread * np.array(calibration.slope)
    return Adapter(
        scaled @ earlier.carried,
        scaled @ earlier.weights,
        scaled @ earlier.biases + spread @ (np.array(calibration.biases) - prior),
    )


def fit_adapter(start: Adapter, described: Described, truth: Integers) -> Adapter:
    """Classes that the scans cannot teach keep their standing against the mean of the others."""
    classes, single = len(start.biases), truth.ndim == 1
    taught = rankable(truth, classes)
    if not taught.any():
        return start
    weights = balancing_weights(truth, np.zeros_like(truth)) if single else np.ones(len(truth))
    wanted, said = MARGIN * indicators(truth, classes)[:, taught], described.scored_by(start)[:, taught]
    if not single:
        # An unknown label asks for the mean of the known ones, and so pulls neither way.
        known = truth[:, taught] != UNKNOWN
        wanted = np.where(known, wanted, wanted.mean(axis=0, where=known))
    else:
        wanted, said = (each - each.mean(axis=1, keepdims=True) for each in (wanted, said))

    def mean(values: Floats) -> Floats:
        return np.average(values, axis=0, weights=weights)

    trust = 1.0
    if taught.all():
        swing = said - mean(said)
        trust = float(np.clip(mean(swing * wanted).sum() / (mean(swing**2).sum() + 1e-12), 0, 1))
    rest = wanted - trust * said

    lengths = [np.sqrt(part.var(axis=0).sum()) + 1e-12 for part in described.parts]
    sizes = [part.shape[1] for part in described.parts]
    scales = np.repeat(np.divide([1, MEAN_WEIGHT * (sizes[0] < sizes[1])], lengths), sizes)
    description = np.hstack(described.parts)
    inputs = (description - mean(description)) * scales
    duals = np.linalg.solve(inputs @ inputs.T + np.diag(RIDGE / weights), rest - mean(rest))
    added = duals.T @ inputs * scales

    # A few patients teach their own looks too, so a model that already ranks them well is changed little.
    if taught.all():
        need = float(np.clip((1 - auc(truth, said)) / FULL_NEED, 0, 1)) ** 2
        added, rest, trust = need * added, need * rest, 1 + need * (trust - 1)
    carried, slopes, biases = (trust * each for each in (start.carried, start.weights, start.biases))
    slopes[taught] += added
    biases[taught] += mean(rest) - added @ mean(description)
    return Adapter(*(each.astype(np.float32) for each in (carried, slopes, biases)))


class Folds:
    """An adapter for each fold, fitted without it."""

    def __init__(self, start: Adapter, described: Described, truth: Integers, fold_of: Integers) -> None:
        self._shape = len(truth), len(start.biases)
        self._held = [fold_of == fold for fold in np.unique(fold_of)]
        self._adapters = [fit_adapter(start, described[~held], truth[~held]) for held in self._held]

    def held_out(self, described: Described) -> Floats:
        """Each scan's scores from the adapter that has not met its patient."""
        scores = np.zeros(self._shape)
        for held, adapter in zip(self._held, self._adapters, strict=True):
            scores[held] = described[held].scored_by(adapter)
        return scores
