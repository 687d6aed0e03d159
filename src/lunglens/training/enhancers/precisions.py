"""Which lower precisions an exported enhancer may run in."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.inference.enhancer import Enhancer, EnhancerCard, PrecisionTrial, graph_file, input_planes
from lunglens.inference.folder import read_card
from lunglens.inference.runtime.precision import supported
from lunglens.scans.preprocessing import to_unit
from lunglens.statistics.image_quality import psnr
from lunglens.training.enhancers.degrading import conditions, draw_degradation
from lunglens.training.enhancers.patches import Patches
from lunglens.training.enhancers.recipe import EnhancerRecipe
from lunglens.training.quantising import discard_int8, quantise

MOST_DECIBELS_LOST = 0.05
CALIBRATION_PATCHES = 96
# Over all Hounsfield units, CT has half the contrast that it has in the lung window, so rounding weighs more.
CONTRASTS = np.array([1, 0.5], np.float32)


def _calibration_inputs(recipe: EnhancerRecipe, scale: int, patches: Patches) -> list[Floats]:
    """Degraded in every way, whatever the recipe trains on, since int8 clips what it has not met."""
    rng = np.random.default_rng(0)
    sharp = (patches.draw(recipe.crop, rng) for _ in range(CALIBRATION_PATCHES))
    return [input_planes(to_unit(draw_degradation(rng, scale)(patch, scale, rng)))[None] for patch in sharp]


def _mean_psnrs(enhancer: Enhancer, validation: Sequence[Bytes]) -> Floats:
    """Unrounded, as a deep file keeps it. Shape (conditions, contrasts)."""
    rng = np.random.default_rng(0)

    def at_each_contrast(sharp: Bytes, small: Bytes) -> list[float]:
        return [psnr(c * to_unit(sharp), enhancer(c * to_unit(small)).clip(0, 1)) for c in CONTRASTS]

    figures = [
        [at_each_contrast(image, degrade(image, enhancer.scale, rng)) for image in validation]
        for degrade in conditions(enhancer.scale).values()
    ]
    return np.mean(figures, axis=1)


def check_precisions(
    folder: Path, recipe: EnhancerRecipe, patches: Patches, validation: Sequence[Bytes]
) -> None:
    """Try each of the recipe's precisions that this processor has, and record the outcomes in the card.

    Args:
        patches: From training images. They set the ranges of int8, whose files are kept only if it passes.
    """
    trials = []
    candidates = [precision for precision in recipe.precisions if precision in supported()]
    for scale in recipe.scales if candidates else ():
        exact = _mean_psnrs(Enhancer(folder, scale, precision="float32"), validation)
        for precision in candidates:
            if precision == "int8":
                quantise(folder / graph_file(scale), _calibration_inputs(recipe, scale, patches))
            measured = _mean_psnrs(Enhancer(folder, scale, precision=precision), validation)
            lost = round(float(np.max(exact - measured)), 4)
            passed = lost <= MOST_DECIBELS_LOST
            trials.append(PrecisionTrial(scale=scale, precision=precision, decibels_lost=lost, passed=passed))
            if precision == "int8" and not passed:
                discard_int8(folder / graph_file(scale))
    read_card(folder, EnhancerCard).model_copy(update={"precisions": tuple(trials)}).write(folder)
