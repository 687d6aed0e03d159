"""Two questions in turn: is anything wrong, and if so, of what kind?"""

from typing import NamedTuple, Self

import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.labelling import CLASSES
from lunglens.scans.preprocessing import level_counts
from lunglens.settings import Settings

CHANCES = np.linspace(0, 1, 256)
LEVEL_WEIGHTS = np.stack([CHANCES > 0.5, CHANCES**2, CHANCES**8])
SUREST = 0.8
"""The sure share of an opacity does not rise above this, since its edge is always in doubt."""


def normal_first(scores: Floats, normal: int) -> Floats:
    """Log probabilities, (..., classes). The normal class's score is its log odds against all others."""
    kinds, first = np.delete(scores, normal, axis=-1), scores[..., normal]
    ill = kinds - np.logaddexp.reduce(kinds, axis=-1, keepdims=True) - np.logaddexp(0, first)[..., None]
    return np.insert(ill, normal, -np.logaddexp(0, -first), axis=-1)


class Opaque(NamedTuple):
    """Shares of a slice's area, or sums of them over a volume."""

    marked: float = 0
    """Where the segmenter's mask lies."""
    faint: float = 0
    """With each pixel counted by the square of its chance, so that faint signs count a little."""
    sure: float = 0
    """The same by the eighth power, which leaves only what the segmenter has no doubt of."""

    @classmethod
    def of(cls, chances: Bytes) -> Self:
        levels = level_counts(chances) / chances.size
        return cls(*(LEVEL_WEIGHTS * levels).sum(axis=1).tolist())


class OpacityRule(Settings):
    """A segmenter answers the first question alike at every hospital. To the second it adds a prior: it is
    surer of the opacities that it learnt from than of others. The network's answer to that holds only near
    its training data, so further away only the prior counts.

    The recipe's `opacities` table describes the fields that it shares.
    """

    finding: int
    midpoint: float
    volume_midpoint: float
    floor: float
    prior: tuple[float, float]
    familiar: tuple[float, float]
    """The distance up to which the network counts in full, and that from which it does not count at all."""
    knows_volumes: bool
    """Whether the network was trained on any."""

    def __call__(self, scores: Floats, opaque: Opaque, lung: float, distance: float, volume: bool) -> Floats:
        """The log probability of each class, from the network's scores. Both have shape (classes,)."""
        faint, sure = (share / (lung + 1e-3) for share in (opaque.faint, opaque.sure))
        # Doubtful specks add up over a volume, so there only the sure part counts. That parts real from
        # false more sharply, and whole clear lungs say far more than one clear slice.
        odds = (sure / self.volume_midpoint) ** 4 if volume else faint / self.midpoint
        floor = self.floor**2 if volume else self.floor
        present = floor + (1 - floor) * odds / (1 + odds)
        own = np.interp(sure / (faint + 1e-9), (0, SUREST), self.prior)
        prior = np.full(len(scores), (1 - own) / (len(scores) - 1))
        prior[self.finding] = own
        trust = np.interp(distance, self.familiar, (1, 0)) * (self.knows_volumes or not volume)
        chances = CLASSES.probabilities(trust * scores.astype(float) + np.log(prior))
        others = np.delete(chances, self.finding)
        found = present * chances[self.finding]
        return np.log(np.insert((1 - found) * others / others.sum(), self.finding, found).clip(min=1e-12))
