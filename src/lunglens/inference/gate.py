"""Is this the kind of image that the model was trained on, and is this batch like its training data?"""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from lunglens.arrays import Flags, Floats
from lunglens.inference.folder import Arrays

COMPONENTS = 256
SHRINKAGE = 0.1
# Times the validation median. Other hospitals' scans mostly lie below this, and other modalities above.
LIMIT_RATIO = 1.7
DOUBT_SHARE = 0.25
"""Of the way from the validation median to the limit, where doubt begins."""
CLASS_RATIO = 1.3
VALIDATION_SHARE_KEPT = 0.97
SMALLEST_BATCH = 10
SHIFT_LIMIT = 0.18


@dataclass(frozen=True)
class MahalanobisGate(Arrays):
    """A Gaussian over the means of the backbone's channels, on the training images."""

    mean: Floats
    spread: Floats
    directions: Floats
    """The main axes of variation, each scaled by how much of a step along it is forgiven. Shape (k, dim)."""

    @classmethod
    def fit(cls, summaries: Floats, variants: Floats) -> "MahalanobisGate":
        """Centre on `summaries`, and also tolerate how `variants` of those images differ. Shapes (n, dim)."""
        mean = summaries.mean(axis=0)
        centred = np.concatenate([summaries, variants]) - mean
        spread = np.sqrt(np.square(centred).mean(axis=0))
        # A channel that is silent in training must not make every other image infinitely distant.
        spread = spread + 0.01 * spread.mean() + 1e-6
        _, singular, axes = np.linalg.svd(centred / spread, full_matrices=False)
        variance = (1 - SHRINKAGE) * singular[:COMPONENTS] ** 2 / len(centred)
        forgiven = np.sqrt(variance / (variance + SHRINKAGE))
        return cls(mean, spread, np.ascontiguousarray(axes[:COMPONENTS] * forgiven[:, None]))

    def limits(self, summaries: Floats, members: Flags) -> tuple[float, float]:
        """The limits of doubt and of refusal that a site's scans need. `members` is (scans, classes)."""
        distance = np.array([self.distance(self.departure(each)) for each in summaries])
        # A rare class may look like nothing else, and must not be doubted for it.
        of_classes = max(CLASS_RATIO * float(np.median(distance[own])) for own in members.T if own.any())
        return max(doubt_limit(distance, LIMIT_RATIO), of_classes), max(refusal_limit(distance), of_classes)

    def departure(self, summary: Floats) -> Floats:
        return (summary - self.mean) / self.spread

    def distance(self, departure: Floats) -> float:
        """The Mahalanobis distance of one image, per dimension."""
        # einsum, because a BLAS call would wake threads that compete with inference.
        forgiven = np.einsum("kd,d->k", self.directions, departure)
        squared = np.square(departure).sum() - np.square(forgiven).sum()
        return float(np.sqrt(max(squared, 0) / SHRINKAGE / len(departure)))


def refusal_limit(distance: Floats, ratio: float = LIMIT_RATIO) -> float:
    """The distance above which a scan is refused, from that of the validation scans."""
    median, high = np.quantile(distance, [0.5, VALIDATION_SHARE_KEPT], method="lower")
    return float(max(ratio * median, high))


def doubt_limit(distance: Floats, refusal_ratio: float) -> float:
    """The same for the distance above which a scan is never `ok`."""
    return refusal_limit(distance, 1 + DOUBT_SHARE * (refusal_ratio - 1))


class Drift:
    """Whether a model's scans depart from its training data in one direction, as another source's do."""

    def __init__(self) -> None:
        self._sums: dict[Hashable, tuple[int, Floats]] = {}
        self._warned: set[Hashable] = set()

    def add(self, departure: Floats | None, model: Hashable = None) -> None:
        """A scan without a prediction has no departure, and does not count."""
        if departure is not None:
            count, total = self._sums.get(model, (0, 0))
            self._sums[model] = count + 1, total + departure / (np.sqrt(np.square(departure).sum()) + 1e-12)

    def warning(self) -> str | None:
        """A sentence if the scans so far have drifted. It is given once for each model."""
        drifted = {
            model
            for model, (count, total) in self._sums.items()
            # The mean cosine over all pairs of scans.
            if count >= SMALLEST_BATCH and np.square(total).sum() - count >= SHIFT_LIMIT * count * (count - 1)
        }
        if drifted <= self._warned:
            return None
        self._warned |= drifted
        return (
            "These scans as a whole differ from the training data, as scans from another hospital, scanner "
            "or export do. The model's measured accuracy may not hold: evaluate it on labelled scans from "
            "this source."
        )
