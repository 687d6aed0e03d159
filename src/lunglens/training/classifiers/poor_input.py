"""Fitting what a classifier does about small, noisy pictures."""

import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.inference.restoring import Restoring, Shape, enhanced
from lunglens.inference.scorer import Scorer
from lunglens.labelling import log_loss
from lunglens.parallel import ahead
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.statistics.scaling import fit_scaling
from lunglens.training.enhancers.degrading import CLEAN, Degradation, resize

LIMIT_SHARE = 0.75
"""Of the network's input, or of the smallest twentieth of the training pictures if those are smaller."""
LOWEST_LIMIT = 80
COPY_SIDES = (0.5, 0.8)
"""Of the limit."""
FEWEST_SCANS, MOST_SCANS = 30, 600


def _poor_copy(image: Bytes, shape: Shape, limit: int, rng: np.random.Generator) -> tuple[Bytes, Shape]:
    share = limit * rng.uniform(*COPY_SIDES) / max(shape[-2:])
    height, width = (max(round(share * side), 8) for side in shape[-2:])
    noisy = Degradation(noise=rng.uniform(2, 8), quality=int(rng.integers(45, 86)))
    small = (CLEAN if rng.random() < 0.25 else noisy)(resize(image, height, width), 1, rng)
    return prepare(to_unit(small), len(image)), small.shape


def restored_copy(image: Bytes, rng: np.random.Generator) -> Bytes:
    """A picture as the backbone would see it, had it come poor. Shape (size, size)."""
    return enhanced(*_poor_copy(image, image.shape, round(LIMIT_SHARE * len(image)), rng))


def fit_restoring(
    scorer: Scorer, dataset: Dataset, images: Images, clean: Floats, seed: int
) -> Restoring | None:
    """None if the training pictures are tiny themselves, or too few validation scans are single pictures.

    Args:
        clean: The validation scans' scores.
    """
    sides = [max(images.entries[row].geometry.shape[-2:]) for row in dataset.rows("train")]
    limit = round(LIMIT_SHARE * min(float(np.quantile(sides, 0.05)), scorer.pipeline.preprocessing.size))
    rng, val = np.random.default_rng(seed), dataset.rows("val")
    places = rng.permutation(np.flatnonzero([len(images.slices(row)) == 1 for row in val]))[:MOST_SCANS]
    if limit < LOWEST_LIMIT or len(places) < FEWEST_SCANS:
        return None
    rows, labelling = val[places], dataset.labelling
    truth, groups = dataset.targets[rows], dataset.groups[rows]
    copies = [
        _poor_copy(images.slices(row)[0], images.entries[row].geometry.shape, limit, rng) for row in rows
    ]
    ways = [image for image, _ in copies], list(ahead(lambda copy: enhanced(*copy), copies))
    scores = [scorer.slices(np.stack(way)).scores for way in ways]
    fits = [fit_scaling(each, truth, groups)[:2] for each in scores]
    plain, restored = (
        log_loss(truth, labelling.probabilities(slope * each + biases))
        for each, (slope, biases) in zip(scores, fits, strict=True)
    )
    enhance = restored < plain
    (own_slope, own_biases), middle = fits[enhance], scores[enhance].mean(axis=0)
    # Relative to the same scans' clean scores, since the model's calibration may rest on further ones.
    clean_slope, clean_biases, _ = fit_scaling(clean[places], truth, groups)
    # A poor picture is never surer than a good one with the same scores.
    slope = np.broadcast_to(np.minimum(own_slope / clean_slope, 1), middle.shape)
    shift = (own_slope * middle + own_biases - clean_biases) / clean_slope - slope * middle
    return Restoring(
        limit=limit, enhance=enhance, slope=slope.tolist(), shift=shift.tolist(), losses=(plain, restored)
    )
