"""A recipe's objective, as one loss for a batch."""

from torch import Tensor
from torch.nn import functional

from lunglens.networks.capsules import margin_loss
from lunglens.networks.siamese import PairHead, contrastive_loss, pair_up
from lunglens.training.recipe import Objective


def batch_loss(
    objective: Objective,
    scores: Tensor,
    embeddings: Tensor,
    targets: Tensor,
    class_weights: Tensor,
    pair_head: PairHead,
) -> Tensor:
    """`class_weights` average one over the training set, and give each class an equal say."""
    scores, embeddings = scores.float(), embeddings.float()
    per_image = objective.cross_entropy * functional.cross_entropy(
        scores, targets, reduction="none", label_smoothing=objective.label_smoothing
    )
    if objective.margin:
        per_image = per_image + objective.margin * margin_loss(scores, targets)
    loss = (per_image * class_weights[targets]).mean()
    if objective.siamese and len(targets) > 1:
        first, second, same_class, weights = pair_up(targets)
        # Unlike plain indexing, this sums its gradients in a fixed order.
        left, right = embeddings.index_select(0, first), embeddings.index_select(0, second)
        per_pair = objective.contrastive * contrastive_loss(left, right, same_class)
        if objective.pair:
            per_pair = per_pair + objective.pair * functional.binary_cross_entropy_with_logits(
                pair_head(left, right).float(), same_class.float(), reduction="none"
            )
        loss = loss + (per_pair * weights).sum()
    return loss
