"""An enhancer's image quality beside bicubic enlargement's, on sharp images that it has not seen."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats, Integers
from lunglens.inference.enhancer import Enhancer, bicubic
from lunglens.scans.preprocessing import to_levels, to_unit
from lunglens.scans.scan import Source, Window
from lunglens.settings import Settings
from lunglens.statistics.image_quality import MEASURES
from lunglens.statistics.intervals import Estimate, mean_interval
from lunglens.training.enhancers.degrading import CLEAN, Degradation
from lunglens.training.enhancers.sharp_images import central, sharp_images, spread

SLICES_PER_SCAN = 4
LONGEST_SIDE = 1024
BORDER = 4
EXAMPLES, EXAMPLE_SIDE = 3, 128


class AgainstBicubic(Settings):
    enhancer: Estimate
    bicubic: Estimate
    difference: Estimate
    """Enhancer minus bicubic, paired by image."""


def against_bicubic(pairs: Sequence[Sequence[float]], groups: Integers) -> AgainstBicubic:
    """From the enhancer's and bicubic's figure for each image, and each image's patient."""
    ours, theirs = np.array(pairs, float).reshape(-1, 2).T
    return AgainstBicubic(
        enhancer=mean_interval(ours, groups),
        bicubic=mean_interval(theirs, groups),
        difference=mean_interval(ours - theirs, groups),
    )


class Quality(Settings):
    """Each table is keyed by `psnr`, `ssim` and `gmsd`."""

    whole: dict[str, AgainstBicubic]
    """Less a border of 4 pixels."""
    central: dict[str, AgainstBicubic]
    """The central half of each side."""
    images: int
    ms_per_image: float


@dataclass(frozen=True)
class Example:
    """One crop, three ways. Each is (side, side) in [0, 1]."""

    bicubic: Floats
    restored: Floats
    sharp: Floats


@dataclass(frozen=True)
class Measurement:
    quality: Quality
    examples: list[Example]


def as_saved(pixels: Floats) -> Floats:
    """Clipped and rounded, as in an 8-bit file."""
    return to_unit(to_levels(pixels))


def held_out(sources: Sequence[Source], window: Window | None) -> Iterator[tuple[int, Bytes]]:
    """The images to measure on, each after its scan's place in `sources`."""
    for row, image in sharp_images(sources, SLICES_PER_SCAN, window):
        yield row, central(image, LONGEST_SIDE)


def _middle(image: Floats) -> Floats:
    top, left = (length // 4 for length in image.shape)
    return image[top:-top, left:-left]


def _example(plain: Floats, restored: Floats, sharp: Floats) -> Example:
    """The busiest crop near the middle. The enhancer's output has no say in the choice."""
    side = min(EXAMPLE_SIDE, *sharp.shape)
    busy = _middle(np.asarray(cv2.blur(np.abs(plain - sharp), (side, side)), np.float32))
    offset = np.unravel_index(busy.argmax(), busy.shape)
    top, left = (
        int(np.clip(at + length // 4 - side // 2, 0, length - side))
        for at, length in zip(offset, sharp.shape, strict=True)
    )
    return Example(
        *(image[top : top + side, left : left + side].copy() for image in (plain, restored, sharp))
    )


def measure_enhancer(
    enhancer: Enhancer,
    sources: Sequence[Source],
    groups: Integers,
    *,
    degradation: Degradation = CLEAN,
    window: Window | None = None,
    seed: int = 0,
) -> Measurement:
    """Degrade each sharp scan, restore it, and score both enlargements as 8-bit images.

    Args:
        groups: Each scan's patient, for the intervals.
    """
    rng = np.random.default_rng(seed)
    regions = {"whole": lambda image: image[BORDER:-BORDER, BORDER:-BORDER], "central": _middle}
    scores = defaultdict(list)
    rows, seconds, examples = [], [], []
    shown = set(spread(len(sources), EXAMPLES))
    for row, image in held_out(sources, window):
        sharp, small = to_unit(image), to_unit(degradation(image, enhancer.scale, rng))
        started = time.perf_counter()
        restored = enhancer(small)
        seconds.append(time.perf_counter() - started)
        restored, plain = as_saved(restored), as_saved(bicubic(small, enhancer.scale))
        for region, cut in regions.items():
            for name, measure in MEASURES.items():
                scores[region, name].append([measure(cut(sharp), cut(each)) for each in (restored, plain)])
        rows.append(row)
        if row in shown:
            shown.remove(row)
            examples.append(_example(plain, restored, sharp))
    patients = np.asarray(groups)[rows]
    whole, middle = (
        {name: against_bicubic(scores[region, name], patients) for name in MEASURES} for region in regions
    )
    milliseconds = 1000 * float(np.median(seconds))
    return Measurement(
        Quality(whole=whole, central=middle, images=len(rows), ms_per_image=milliseconds), examples
    )
