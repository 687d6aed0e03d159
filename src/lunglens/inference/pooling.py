"""From slices to scans. Predicting, training and adapting all pool here, so that they agree."""

from typing import Any, Literal

import numpy as np

from lunglens.arrays import Floats
from lunglens.settings import Settings


class Pooling(Settings):
    """How a volume's scores follow from its slices'."""

    kind: Literal["mean", "classes", "findings"] = "mean"
    """But for `mean`, a volume's odds are the mean of its slices' odds, so that a few slices can decide."""
    negative: int | None = None
    """The class that means no finding, against which the others' odds are taken."""
    sharpness: float = 1
    """The odds are first raised to this power, so that the highest count for still more."""

    def log_odds(self, scores: Any) -> Any:
        """Times the sharpness, of an array or a tensor. Shape (slices, classes)."""
        if self.kind != "classes":
            return self.sharpness * scores
        against = scores.mean(1) if self.negative is None else scores[:, self.negative]
        return self.sharpness * (scores - against[:, None])

    def __call__(self, scores: Floats) -> Floats:
        """Shape (slices, classes) to (classes,)."""
        if self.kind == "mean":
            return scores.mean(axis=0)
        return (np.logaddexp.reduce(self.log_odds(scores), axis=0) - np.log(len(scores))) / self.sharpness
