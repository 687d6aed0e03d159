"""A recipe's objective, as one loss for a batch."""

from torch import Tensor
from torch.nn import functional

from lunglens.networks.capsules import margin_loss
from lunglens.networks.siamese import PairHead, contrastive_loss, pair_up
from lunglens.training.classifiers.recipe import Objective


def batch_loss(
    objective: Objective,
    scores: Tensor,
    embeddings: Tensor,
    targets: Tensor,
    weights: Tensor,
    pair_head: PairHead,
) -> Tensor:
    """`targets` are (n,), or (n, classes) if multi-label, and their `balancing_weights` have that shape."""
    scores, embeddings = scores.float(), embeddings.float()
    smoothing = objective.label_smoothing
    if targets.ndim == 2:
        smoothed = targets * (1 - smoothing) + smoothing / 2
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
