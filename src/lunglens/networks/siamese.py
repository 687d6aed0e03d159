"""Learning from pairs, and diagnosing one image with what was learnt."""

import torch
from torch import Tensor, nn

from lunglens.networks.capsules import length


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

    def __init__(self, classes: int, per_class: int, dim: int) -> None:
        super().__init__()
        self.register_buffer("references", torch.zeros(classes, per_class, dim))

    def nearness(self, embeddings: Tensor) -> Tensor:
        """Minus the squared distance to each class's prototype, its mean reference. Shape (n, classes)."""
        return -(embeddings.unsqueeze(1) - self.references.mean(dim=1)).square().sum(dim=-1)

    def votes(self, embeddings: Tensor, pair_head: PairHead) -> Tensor:
        """The mean logit of matching each class's references. Shape (n, classes)."""
        return pair_head(embeddings[:, None, None], self.references).float().mean(dim=-1)
