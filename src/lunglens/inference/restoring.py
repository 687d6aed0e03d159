"""What a classifier does about a picture that is much smaller than those it learnt from."""

from functools import cache

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.inference.enhancer import Enhancer
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.settings import Settings

Shape = tuple[int, ...]
"""A scan's own, ending in its height and width."""

WHOLLY_POOR = 0.7
"""Of the limit. From there up, the correction fades out."""


@cache
def _enhancer(scale: int) -> Enhancer:
    return Enhancer(scale=scale, parallel_calls=True)


def enhanced(image: Bytes, shape: Shape) -> Bytes:
    """A prepared slice as it would be, had the shipped enhancer enlarged it."""
    height, width = shape[-2:]
    # Preparing enlarged it smoothly, so sampling gives back its own pixels, on their own JPEG blocks.
    own = np.asarray(
        cv2.resize(to_unit(image), (width, height), interpolation=cv2.INTER_LANCZOS4), np.float32
    )
    return prepare(_enhancer(4 if 3 * max(height, width) < len(image) else 2)(own), len(image))


class Restoring(Settings):
    """Chosen and fitted on poor copies of the validation scans."""

    limit: int
    """A picture is poor if its longer side has fewer pixels than this."""
    enhance: bool
    slope: tuple[float, ...]
    shift: tuple[float, ...]
    """With the slope, for each class: from a poor picture's scores to those that the calibration expects."""
    losses: tuple[float, float]
    """The log loss on those copies, as they were and enhanced."""

    def is_poor(self, shape: Shape) -> bool:
        return 0 < max(shape[-2:]) < self.limit

    def restored(self, image: Bytes, shape: Shape) -> Bytes:
        return enhanced(image, shape) if self.enhance and self.is_poor(shape) else image

    def corrected(self, scores: Floats, shape: Shape) -> Floats:
        """Shape (..., classes)."""
        weight = np.interp(max(shape[-2:]), (WHOLLY_POOR * self.limit, self.limit), (1, 0))
        return scores + weight * (scores * self.slope + self.shift - scores)

    def note(self, shape: Shape) -> str:
        done = "restored first" if self.enhance else "calibrated as a poor picture"
        return f"{done}, since it has only {shape[-1]} by {shape[-2]} pixels"
