"""Does an enhancer keep faint lesions, and does it invent any?"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats, Integers
from lunglens.datasets.lesions import (
    GLASS_DIAMETER,
    NODULE_CONTRAST,
    NODULE_DIAMETER,
    SITE,
    disc,
    ground_glass,
    nodule,
    paint,
)
from lunglens.inference.enhancer import Enhancer, bicubic
from lunglens.scans.preprocessing import to_unit
from lunglens.scans.scan import Source, Window
from lunglens.settings import Settings
from lunglens.training.enhancers.degrading import CLEAN, Degradation
from lunglens.training.enhancers.measuring import AgainstBicubic, Example, against_bicubic, held_out

LESIONS_PER_IMAGE = 12
BACKGROUND = (0.1, 0.75)
"""Lesions go where the tissue is neither black nor so bright that they would be clipped."""
SPOT_SIGMAS = (1.8, 4.5)


class Fidelity(Settings):
    nodules: AgainstBicubic
    """The share of the planted contrast that is kept."""
    ground_glass: AgainstBicubic
    false_lesions: AgainstBicubic
    """Per image."""


@dataclass(frozen=True)
class FidelityCheck:
    fidelity: Fidelity
    example: Example | None
    """Planted lesions, unless no image had room for one."""


KINDS = {"nodules": nodule, "ground_glass": ground_glass}
Site = tuple[slice, slice]


def plant(image: Bytes, rng: np.random.Generator) -> tuple[Bytes, list[tuple[str, Site]]]:
    """A copy with nodules and ground glass by turns in its middle three quarters, and where each lies."""
    tops, lefts = (range(length // 8, length - length // 8 - SITE + 1, SITE) for length in image.shape)
    sites = [np.s_[top : top + SITE, left : left + SITE] for top in tops for left in lefts]
    core = disc(GLASS_DIAMETER[1], 1) > 0
    sites = [site for site in sites if BACKGROUND[0] < image[site][core].mean() / 255 < BACKGROUND[1]]
    planted, lesions = image.copy(), []
    for number, place in enumerate(rng.permutation(len(sites))[:LESIONS_PER_IMAGE]):
        kind, site = list(KINDS)[number % len(KINDS)], sites[place]
        planted[site] = paint(image[site], KINDS[kind](rng))
        lesions.append((kind, site))
    return planted, lesions


def contrast_kept(planted: Floats, shown: Floats) -> float:
    """The change that a lesion makes after restoring, as a share of the true one, inside its half maximum."""
    inside = planted >= planted.max() / 2
    return float(shown[inside].sum() / planted[inside].sum())


def _spot_response(image: Floats) -> np.ndarray:
    narrow, wide = (cv2.GaussianBlur(image, (0, 0), sigma) for sigma in SPOT_SIGMAS)
    return narrow - wide


def false_lesions(sharp: Floats, restored: Floats) -> int:
    """Count the spots as strong as the faintest planted nodule, where the truth has under half that."""
    threshold = _spot_response(NODULE_CONTRAST[0] * disc(NODULE_DIAMETER[0], 1.5)).max()
    nearby = np.ones((5, 5), np.uint8)
    shown, truth = _spot_response(restored), cv2.dilate(_spot_response(sharp), nearby)
    peaks = (shown >= threshold) & (shown == cv2.dilate(shown, nearby)) & (truth < threshold / 2)
    # A symmetric spot peaks on several neighbouring pixels.
    return cv2.connectedComponents(peaks.astype(np.uint8))[0] - 1


def check_fidelity(
    enhancer: Enhancer,
    sources: Sequence[Source],
    groups: Integers,
    *,
    degradation: Degradation = CLEAN,
    window: Window | None = None,
    seed: int = 0,
) -> FidelityCheck:
    """Degrade and restore each image with and without planted lesions, under the same noise."""
    methods: list[Callable[[Floats], Floats]] = [enhancer, partial(bicubic, scale=enhancer.scale)]
    scores: dict[str, list[list[float]]] = defaultdict(list)
    rows = defaultdict(list)
    example = None
    for number, (row, image) in enumerate(held_out(sources, window)):
        planted, lesions = plant(image, np.random.default_rng([seed, number, 0]))
        without, with_lesions = (
            [method(to_unit(small)).clip(0, 1) for method in methods]
            for each in (image, planted)
            for small in [degradation(each, enhancer.scale, np.random.default_rng([seed, number, 1]))]
        )
        scores["false_lesions"].append([false_lesions(to_unit(image), shown) for shown in without])
        rows["false_lesions"].append(row)
        for kind, site in lesions:
            change = to_unit(planted[site]) - to_unit(image[site])
            if change.any():
                pairs = zip(with_lesions, without, strict=True)
                scores[kind].append([contrast_kept(change, new[site] - old[site]) for new, old in pairs])
                rows[kind].append(row)
        if example is None and lesions:
            shown = (with_lesions[1], with_lesions[0], to_unit(planted))
            example = Example(*(np.vstack([each[site] for _, site in lesions[:2]]) for each in shown))
    figures = {
        name: against_bicubic(scores[name], np.asarray(groups)[rows[name]]) for name in Fidelity.model_fields
    }
    return FidelityCheck(Fidelity(**figures), example)
