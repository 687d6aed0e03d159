"""All that differs between one class a scan and any number of findings a scan.

Scores and probabilities have shape (..., classes). Targets, true or predicted, are places in the list of
classes, shape (scans,), or else 1 for a finding that is present and 0 if not, shape (scans, classes).
A true finding may also be UNKNOWN, and then counts in no loss and no figure.
"""

from collections.abc import Iterable, Sequence
from itertools import compress

import numpy as np

from lunglens.arrays import Flags, Floats, Integers

FINDING_MARK = "|"
NO_FINDING = "No Finding"
UNKNOWN = -1


def join_findings(findings: Iterable[str]) -> str:
    return FINDING_MARK.join(findings) or NO_FINDING


def split_findings(label: str) -> list[str]:
    return [] if label == NO_FINDING else label.split(FINDING_MARK)


def indicators(targets: Integers, classes: int) -> Flags:
    """Whether each scan is of each class, from targets of either kind. Shape (scans, classes)."""
    return targets > 0 if targets.ndim == 2 else targets[:, None] == np.arange(classes)


def sides(truth: Integers, classes: int) -> tuple[Flags, Flags]:
    """Which scans have each class, and which are known not to. Shapes (scans, classes)."""
    has = indicators(truth, classes)
    return has, truth == 0 if truth.ndim == 2 else ~has


def hits(truth: Integers, labels: Integers) -> Floats:
    """1 for a right answer, 0 for a wrong one, and nan where the truth is unknown. Shaped as `truth`."""
    return np.where(truth == UNKNOWN, np.nan, labels == truth)


class Labelling:
    """Classes that exclude each other. `Findings` overrides every member."""

    multi_label = False
    noun, nouns, answer = "class", "classes", "answer"

    def probabilities(self, logits: Floats) -> Floats:
        powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
        return powers / powers.sum(axis=-1, keepdims=True)

    def logits(self, probabilities: Floats) -> Floats:
        return np.log(probabilities)

    def choices(self, probabilities: Floats) -> Floats:
        """With the answers that exclude each other on the last axis, where targets index them."""
        return probabilities

    def lead(self, scores: Floats, place: int) -> Floats:
        """How strongly the scores favour one class: by its lead over the mean of the others. Shape (...)."""
        return scores[..., place] - np.delete(scores, place, axis=-1).mean(axis=-1)

    def targets(self, values: Floats | Flags) -> Integers:
        """Targets from indicators, or from logits."""
        return values.argmax(axis=-1)

    def names(self, label: str) -> list[str]:
        """The classes in a label."""
        return [label]

    def text(self, target: Integers, classes: Sequence[str]) -> str:
        """One scan's label."""
        return classes[int(target)]

    def doubt(self, undecided: Iterable[str]) -> str:
        return f"could be {' or '.join(undecided)}"

    def binary(self, classes: Sequence[str]) -> bool:
        """Whether one ROC curve serves all the classes."""
        return len(classes) == 2


class Findings(Labelling):
    """Findings do not compete: each is a choice of its own between absent and present."""

    multi_label = True
    noun, nouns, answer = "finding", "findings", "call"

    def probabilities(self, logits: Floats) -> Floats:
        return np.exp(-np.logaddexp(0, -logits))

    def logits(self, probabilities: Floats) -> Floats:
        return np.log(probabilities / (1 - probabilities))

    def choices(self, probabilities: Floats) -> Floats:
        return np.stack([1 - probabilities, probabilities], axis=-1)

    def lead(self, scores: Floats, place: int) -> Floats:
        return scores[..., place]

    def targets(self, values: Floats | Flags) -> Integers:
        return (values > 0).astype(np.int64)

    def names(self, label: str) -> list[str]:
        return split_findings(label)

    def text(self, target: Integers, classes: Sequence[str]) -> str:
        return join_findings(compress(classes, target))

    def doubt(self, undecided: Iterable[str]) -> str:
        return f"undecided on {', '.join(undecided)}"

    def binary(self, classes: Sequence[str]) -> bool:
        return False


CLASSES, FINDINGS = Labelling(), Findings()


def labelling_of(targets: Integers) -> Labelling:
    return FINDINGS if targets.ndim == 2 else CLASSES


def chance_of(targets: Integers, probabilities: Floats) -> Floats:
    """The probability that was given to each of these targets, in their shape. nan if one is unknown."""
    chances = np.take_along_axis(labelling_of(targets).choices(probabilities), targets[..., None], -1)
    return np.where(targets == UNKNOWN, np.nan, chances[..., 0])


def log_loss(truth: Integers, probabilities: Floats) -> float:
    """The mean over all known labels."""
    return -float(np.nanmean(np.log(chance_of(truth, probabilities).clip(min=1e-12))))
