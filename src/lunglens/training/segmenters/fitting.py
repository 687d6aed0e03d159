"""Training one segmenter network."""

from collections.abc import Collection
from copy import deepcopy
from pathlib import Path

import numpy as np
from torch import nn

from lunglens.arrays import Floats, Integers
from lunglens.inference.segmentation.anatomy import large_pieces
from lunglens.inference.segmentation.card import LUNG, OPACITY
from lunglens.training.loop import History, fit
from lunglens.training.segmenters.recipe import SegmenterRecipe
from lunglens.training.segmenters.slices import MaskedSlices
from lunglens.training.segmenters.task import Segmentation, framed_chances

OPACITY_ODDS, UNMASKED_ODDS = 3, 0.5
ALARM_ODDS, ALARM_SHARE = 4, 0.002
VALIDATION_SLICES = 160
AVERAGING = 0.1


def drawing_odds(slices: MaskedSlices, cohorts: Integers, groups: Integers, train: Integers) -> Floats:
    """Sources are drawn equally often, as are the patients in one, and slices with opacities more often."""
    odds = np.isin(slices.scans, train).astype(float)
    if OPACITY in slices.names:
        odds[slices.masks[:, slices.names.index(OPACITY), ::2, ::2].any(axis=(1, 2))] *= OPACITY_ODDS
    for owners in (groups[slices.scans], cohorts[slices.scans]):
        odds /= np.maximum(np.bincount(owners, odds), 1e-12)[owners]
    return odds * np.where(slices.known.any(axis=1), 1, UNMASKED_ODDS)


def draw_missing_lungs(network: nn.Module, slices: MaskedSlices, places: Integers, size: int) -> None:
    """Give these slices model-labelled lung masks, where they have none."""
    lung = slices.names.index(LUNG)
    places = places[~slices.known[places, lung]]
    for scan in np.unique(slices.scans[places]):
        own = places[slices.scans[places] == scan]
        found = np.array([chances[lung] > 0.5 for chances in framed_chances(network, slices, own, size)])
        if OPACITY in slices.names:
            found |= slices.masks[own, slices.names.index(OPACITY)] > 127
        slices.masks[own, lung], slices.known[own, lung] = 255 * large_pieces(found), True


def false_alarms(network: nn.Module, slices: MaskedSlices, odds: Floats, size: int) -> Floats:
    """`odds`, raised for the slices with clear lungs in which the network still finds opacities."""
    opacity, raised = slices.names.index(OPACITY), odds.copy()
    clear = np.flatnonzero((odds > 0) & slices.known[:, opacity] & ~slices.masks[:, opacity].any(axis=(1, 2)))
    for place, chances in zip(clear, framed_chances(network, slices, clear, size), strict=True):
        raised[place] *= 1 + ALARM_ODDS * min(np.mean(chances[opacity] > 0.5) / ALARM_SHARE, 1)
    return raised


def fit_segmenter(
    network: nn.Module,
    recipe: SegmenterRecipe,
    slices: MaskedSlices,
    odds: Floats,
    val: Integers,
    checkpoint: Path,
    seed: int,
    inherited: Collection[str] = (),
) -> History:
    """`val` are rows of the data set. Training slices may gain model-labelled masks in `slices`.

    Args:
        inherited: The masks that the network can draw already.
    """
    places = np.flatnonzero(np.isin(slices.scans, val))
    places = np.sort(np.random.default_rng(seed).permutation(places)[:VALIDATION_SLICES])
    first_weights = deepcopy(network.state_dict())
    done, history = int(recipe.labelling * recipe.steps) * (LUNG in slices.names), []
    if done:
        task = Segmentation(network, recipe, slices, odds * slices.known.any(axis=1), places)
        first = checkpoint.with_suffix(".first")
        history = fit(
            task,
            steps=done,
            validate_every=done,
            seed=seed + 1,
            checkpoint=first,
            title="First stage",
            averaging=AVERAGING,
        )
    if LUNG in slices.names and (done or LUNG in inherited):
        draw_missing_lungs(network.eval(), slices, np.flatnonzero(odds), recipe.size)
    if recipe.mimics and OPACITY in inherited:
        odds = false_alarms(network.eval(), slices, odds, recipe.size)
    task = Segmentation(network, recipe, slices, odds * slices.known.any(axis=1), places)
    task.first_step, steps = done, recipe.steps - done
    later = fit(
        task,
        steps=steps,
        validate_every=-(-steps // 4),
        seed=seed,
        checkpoint=checkpoint,
        title="Training",
        averaging=AVERAGING,
    )
    if inherited:
        for name, value in network.state_dict().items():
            if value.is_floating_point():
                value.lerp_(first_weights[name].to(value.device), recipe.blend)
    return history + [
        record | {key: record[key] + sum(first[key] for first in history) for key in ("step", "seconds")}
        for record in later
    ]
