"""Learning from pairs, and diagnosing one image with what was learnt."""

import torch
from torch import Tensor, nn

from lunglens.networks.capsules import EPSILON, length

SHRINKAGE = 0.5


def pair_up(targets: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Every pair within a batch, so that each image is embedded once.

    Returns the first and second members' places, `same_class`, and weights that sum to one and give
    matching and differing pairs an equal say.
    """
    first, second = torch.triu_indices(len(targets), len(targets), offset=1, device=targets.device)
    same_class = targets[first] == targets[second]
    weights = 1 / torch.where(same_class, same_class.sum(), (~same_class).sum())
    return first, second, same_class, weights / weights.sum()


def contrastive_loss(first: Tensor, second: Tensor, same_class: Tensor, margin: float = 1.0) -> Tensor:
    """Each pair's loss, from embeddings (pairs, dim)."""
    distance = length(first - second)
    return torch.where(same_class, distance, (margin - distance).relu()).square() / 2


class PairHead(nn.Module):
    """Koch's head: the logit that two embeddings (..., dim) are of one class."""

    def __init__(self, dim: int) -> None:
        super().__init__()
        self.dense = nn.Linear(dim, 1)
        # Start from "further apart is less alike", which random signs would take many steps to find.
        nn.init.constant_(self.dense.weight, -4 / dim)
        nn.init.constant_(self.dense.bias, 1.0)

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        return self.dense((first - second).abs()).squeeze(-1)


class Gallery(nn.Module):
    """Embeddings of training images, (classes, per_class, dim), that a new image is compared with."""

    references: Tensor
    pulls: Tensor
    offsets: Tensor

    def __init__(self, classes: int, per_class: int, dim: int) -> None:
        super().__init__()
        self.register_buffer("references", torch.zeros(classes, per_class, dim))
        self.register_buffer("pulls", torch.zeros(dim, classes), persistent=False)
        self.register_buffer("offsets", torch.zeros(classes), persistent=False)
        self.register_load_state_dict_post_hook(lambda gallery, _keys: gallery.settle())

    def settle(self) -> None:
        """Work out what `nearness` needs. Call it after changing `references`."""
        if not self.references.any():
            return
        prototypes = self.references.double().mean(dim=1)
        scatter = (self.references - prototypes.unsqueeze(1)).flatten(0, 1)
        # The covariance is inverted through its thin factor, as dimensions may far outnumber references.
        _, singular, axes = torch.linalg.svd(scatter, full_matrices=False)
        variance = singular.square() / len(scatter)
        floor = SHRINKAGE * scatter.square().mean() + EPSILON
        centred = (prototypes - prototypes.mean(dim=0)).T
        pulls = (centred - axes.T @ (axes @ centred * (variance / (variance + floor)).unsqueeze(1))) / floor
        self.pulls.copy_(pulls)
        self.offsets.copy_(-((prototypes + prototypes.mean(dim=0)).T * pulls).sum(dim=0) / 2)

    def nearness(self, embeddings: Tensor) -> Tensor:
        """How near each class's prototype, its mean reference, is. Shape (n, classes).

        It is minus half the squared Mahalanobis distance, but for a term that all classes share. Under the
        references' covariance within classes, directions that say nothing of class count for little.
        """
        return embeddings @ self.pulls + self.offsets

    def votes(self, embeddings: Tensor, pair_head: PairHead) -> Tensor:
        """The mean logit of matching each class's references. Shape (n, classes)."""
        return pair_head(embeddings[:, None, None], self.references).float().mean(dim=-1)
