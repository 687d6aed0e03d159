"""A recipe's objective, as one loss for a batch."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from lunglens.arrays import Floats, Integers
from lunglens.networks.capsules import margin_loss
from lunglens.networks.siamese import PairHead, contrastive_loss, pair_up
from lunglens.statistics.truth import balancing_weights
from lunglens.training.classifiers.recipe import Objective


def two_step_weights(targets: Integers, sources: Integers, normal: int) -> Floats:
    """Loss weights for "is it normal?" and for "if not, what is it?". Shape (n, 2).

    A source with only one answer to the first would teach its own look, so it has no say in that.
    """
    ill, weights = targets != normal, np.zeros((len(targets), 2), np.float32)
    both = np.isin(sources, np.intersect1d(sources[ill], sources[~ill]))
    for column, (asked, truth) in enumerate(
        [(both if both.any() else ill | ~ill, ill.astype(int)), (ill, targets)]
    ):
        weights[asked, column] = (
            balancing_weights(truth[asked], sources[asked] * (column == 0)) / asked.mean()
        )
    return weights


def _two_step_entropy(scores: Tensor, targets: Tensor, normal: int, smoothing: float) -> Tensor:
    wanted = (targets == normal) * (1 - smoothing) + smoothing / 2
    first = functional.binary_cross_entropy_with_logits(scores[:, normal], wanted, reduction="none")
    kinds = torch.cat([scores[:, :normal], scores[:, normal + 1 :]], dim=1)
    places = (targets - (targets >= normal).long()).clamp(min=0)
    return torch.stack(
        [first, functional.cross_entropy(kinds, places, reduction="none", label_smoothing=smoothing)], 1
    )


def batch_loss(
    objective: Objective,
    scores: Tensor,
    embeddings: Tensor,
    targets: Tensor,
    weights: Tensor,
    pair_head: PairHead,
    normal: int | None = None,
) -> Tensor:
    """`targets` are (n,), or (n, classes) if multi-label, and their `balancing_weights` have that shape."""
    scores, embeddings = scores.float(), embeddings.float()
    smoothing = objective.label_smoothing
    if normal is not None:
        entropy = _two_step_entropy(scores, targets, normal, smoothing)
    elif targets.ndim == 2:
        # An unknown label weighs nothing.
        smoothed = targets.clamp(min=0) * (1 - smoothing) + smoothing / 2
        entropy = functional.binary_cross_entropy_with_logits(scores, smoothed, reduction="none")
    else:
        entropy = functional.cross_entropy(scores, targets, reduction="none", label_smoothing=smoothing)
    per_target = objective.cross_entropy * entropy
    if objective.margin:
        per_target = per_target + objective.margin * margin_loss(scores, targets)
    loss = (per_target * weights).mean()
    if objective.siamese and len(targets) > 1:
        first, second, same_class, pair_weights = pair_up(targets)
        # Unlike plain indexing, this sums its gradients in a fixed order.
        left, right = embeddings.index_select(0, first), embeddings.index_select(0, second)
        per_pair = objective.contrastive * contrastive_loss(left, right, same_class)
        if objective.pair:
            per_pair = per_pair + objective.pair * functional.binary_cross_entropy_with_logits(
                pair_head(left, right).float(), same_class.float(), reduction="none"
            )
        loss = loss + (per_pair * pair_weights).sum()
    return loss
