"""What `adapt` adds to a model: a linear map from its scores and its description of a slice to new scores."""

from dataclasses import dataclass

import numpy as np

from lunglens.arrays import Floats
from lunglens.inference.folder import Arrays


@dataclass(frozen=True)
class Adapter(Arrays):
    carried: Floats
    """How much of each of the head's own scores goes into each new one. Shape (classes, head's classes)."""
    weights: Floats
    """Shape (classes, the description's length)."""
    biases: Floats

    def __call__(self, scores: Floats, description: Floats) -> Floats:
        """For one slice or for rows of them."""
        # einsum, because a BLAS call would wake threads that compete with inference.
        carried = np.einsum("ck,...k->...c", self.carried, scores)
        return carried + np.einsum("cd,...d->...c", self.weights, description) + self.biases
