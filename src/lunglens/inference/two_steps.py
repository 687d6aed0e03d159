"""Two questions in turn: is anything wrong, and if so, of what kind?"""

import numpy as np

from lunglens.arrays import Floats
from lunglens.labelling import CLASSES
from lunglens.settings import Settings


def normal_first(scores: Floats, normal: int) -> Floats:
    """Log probabilities, (..., classes). The normal class's score is its log odds against all others."""
    kinds, first = np.delete(scores, normal, axis=-1), scores[..., normal]
    ill = kinds - np.logaddexp.reduce(kinds, axis=-1, keepdims=True) - np.logaddexp(0, first)[..., None]
    return np.insert(ill, normal, -np.logaddexp(0, -first), axis=-1)


class OpacityRule(Settings):
    """A segmenter answers the first question alike at every hospital. The network's answer to the second
    holds only near its training data, so further away it gives way to a fixed prior.

    The recipe's `opacities` table describes the fields that it shares.
    """

    finding: int
    midpoint: float
    volume_midpoint: float
    floor: float
    prior: float
    familiar: tuple[float, float]
    """The distance up to which the network counts in full, and that from which it does not count at all."""
    knows_volumes: bool
    """Whether the network was trained on any."""

    def __call__(self, scores: Floats, evidence: float, distance: float, *, volume: bool = False) -> Floats:
        """The log probability of each class, from the network's scores. Both have shape (classes,).

        Args:
            evidence: The share of the lung that is opaque, each pixel by the square of its chance.
        """
        midpoint = self.volume_midpoint if volume else self.midpoint
        # Specks even out over a volume, so its share parts real from false more sharply.
        odds = (evidence / midpoint) ** (2 if volume else 1)
        present = self.floor + (1 - self.floor) * odds / (1 + odds)
        prior = np.full(len(scores), (1 - self.prior) / (len(scores) - 1))
        prior[self.finding] = self.prior
        trust = np.interp(distance, self.familiar, (1, 0)) * (self.knows_volumes or not volume)
        chances = CLASSES.probabilities(trust * scores.astype(float) + (1 - trust) * np.log(prior))
        others = np.delete(chances, self.finding)
        found = present * chances[self.finding]
        return np.log(np.insert((1 - found) * others / others.sum(), self.finding, found).clip(min=1e-12))
