"""An adapter, with its calibration and an estimate of how well it does, all from a site's own scans."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from lunglens.adapting.local_scans import describe_scans
from lunglens.adapting.neighbours import join_neighbours
from lunglens.adapting.regression import Folds, fit_adapter, starting_point
from lunglens.arrays import Floats, Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.splits import missing_patients, patient_folds
from lunglens.evaluation.precisions import check_precisions
from lunglens.inference.adapter import Adapter
from lunglens.inference.card import PrecisionCheck
from lunglens.inference.classifier import Classifier
from lunglens.inference.gate import MahalanobisGate
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.runtime.precision import Precision
from lunglens.statistics.calibration import Calibration
from lunglens.statistics.metrics import Metrics, measure

FOLDS = 10


@dataclass(frozen=True)
class Fitted:
    adapter: Adapter
    gate: MahalanobisGate
    doubt_limit: float
    refusal_limit: float
    calibration: Calibration
    precisions: dict[Precision, PrecisionCheck]
    before: Metrics | None
    after: Metrics


def fit_to_site(
    given: Classifier,
    local: Dataset,
    images: Images,
    patients: Integers,
    calibrate: Callable[..., Calibration],
    seed: int,
) -> Fitted:
    """`patients` numbers the scans that are known to belong together, by their ids or as copies."""
    card, truth = given.card, local.targets
    described, summaries = describe_scans(given.scorer, images)
    alike = join_neighbours(patients, described.parts[0], local.indicators)
    # Without ids, likeness is also the best guess at how many independent people there are.
    groups = alike if missing_patients(local) else patients
    start = starting_point(given.adapter, card.calibration, described, truth, len(local.classes))
    fold_of = patient_folds(local.strata, alike, min(FOLDS, len(np.unique(alike))), seed)
    folds = Folds(start, described, truth, fold_of)

    def in_precision(precision: Precision) -> Floats:
        lower = replace(given.scorer, pipeline=Pipeline(given.folder, card.preprocessing, precision))
        return folds.held_out(describe_scans(lower, images)[0])

    def calibrated(scores: Floats) -> Calibration:
        return calibrate(scores, truth=truth, groups=groups, classes=local.classes)

    def measured(scores: Floats, calibration: Calibration) -> Metrics:
        chances = calibration.probabilities(scores)
        return measure(truth, chances, calibration.labels(chances), groups, local.classes, seed=seed)

    scores = folds.held_out(described)
    own = described.scored_by(given.adapter) if given.adapter else described.scores
    # An opacity rule trusts the network by the distance from its own training data, which must stay the same.
    gate = given.scorer.gate if card.opacities else replace(given.scorer.gate, mean=summaries.mean(axis=0))
    doubt, limit = gate.limits(summaries, local.indicators)
    return Fitted(
        fit_adapter(start, described, truth),
        gate,
        max(card.doubt_limit or 0, doubt),
        max(card.refusal_limit, limit),
        calibration := calibrated(scores),
        check_precisions(card.passed_precisions(), in_precision, calibrated, scores, truth),
        before=measured(own, card.calibration) if local.classes == given.classes else None,
        after=measured(scores, calibration),
    )
