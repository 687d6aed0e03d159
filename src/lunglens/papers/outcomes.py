"""What one experiment of a reproduction found, in a form that is kept between runs."""

import numpy as np

from lunglens.arrays import Integers
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import Metrics, Predicted
from lunglens.training.enhancers.measuring import Quality


class Outcome(Settings):
    """One classifier on the test scans."""

    truth: list[int]
    groups: list[int]
    probabilities: list[list[float]]
    labels: list[int]
    metrics: Metrics
    positive: int | None
    """Of two classes, the one that is the finding."""
    history: list[dict[str, float]]
    pair_accuracy: Estimate | None

    @property
    def answers(self) -> Predicted:
        return np.array(self.probabilities), np.array(self.labels)

    @property
    def cohort(self) -> tuple[Integers, Integers]:
        return np.array(self.truth), np.array(self.groups)

    def figure(self, measure: str) -> Estimate:
        """For the positive class if there is one, else the mean over classes."""
        if measure == "minutes":
            return Estimate(value=self.history[-1]["seconds"] / 60)
        if measure == "accuracy":
            return self.metrics.accuracy
        if self.positive is None:
            return self.metrics.macro[measure]
        return list(self.metrics.per_class.values())[self.positive][measure]


class EnhancerOutcome(Settings):
    quality: Quality
    weights: int
    """Without biases and normalisation, as the papers count."""
    reductions: list[str]
    example: list[list[list[int]]]
    """One crop in grey levels: bicubic, restored and original."""
