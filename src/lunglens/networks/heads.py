"""Heads: from a feature map (n, channels, side, side) to class scores and an embedding."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from torch import Tensor, nn
from torch.nn import functional

from lunglens.networks.capsules import PrimaryCapsules, RoutedCapsules, length
from lunglens.networks.covariance import CovarianceHead
from lunglens.networks.wavelets import haar


class DenseHead(nn.Module):
    """Average pooling, any hidden dense layers, and one logit per class.

    Args:
        pool: The side of the pooling window, whose results are flattened. 0 pools the whole map.
        standardise: Scale the pooled features to unit variance, so that one learning rate suits any backbone.
    """

    def __init__(
        self,
        channels: int,
        side: int,
        classes: int,
        pool: int = 0,
        hidden: Sequence[int] = (),
        dropout: float = 0,
        standardise: bool = False,
    ) -> None:
        super().__init__()
        window = min(pool or side, side)
        widths = [channels * (side // window) ** 2, *hidden]
        layers: list[nn.Module] = [nn.AvgPool2d(window), nn.Flatten()]
        if standardise:
            layers.append(nn.BatchNorm1d(widths[0], affine=False))
        for place, (inputs, outputs) in enumerate(pairwise(widths)):
            layers += [nn.Dropout(dropout if place else 0), nn.Linear(inputs, outputs), nn.ReLU()]
        self.embed = nn.Sequential(*layers)
        self.dropout = nn.Dropout(dropout)
        self.dense = nn.Linear(widths[-1], classes)
        # A random start would pull pretrained features in a random direction.
        nn.init.zeros_(self.dense.weight)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        embedding = self.embed(features)
        return self.dense(self.dropout(embedding)), embedding


class CapsuleHead(nn.Module):
    """Primary capsules routed to one capsule per class, whose length is that class's score.

    Args:
        bottleneck: Channels of a convolution ahead of the primary capsules. 0 leaves it out.
        hidden: The (count, dim) of each routed layer before the class capsules.
        embedding: The class capsules, or all four wavelet bands of the map below them; at unit length.
    """

    def __init__(
        self,
        channels: int,
        side: int,
        classes: int,
        bottleneck: int = 0,
        bottleneck_kernel: int = 1,
        types: int = 32,
        primary_dim: int = 8,
        stride: int = 1,
        hidden: Sequence[tuple[int, int]] = (),
        class_dim: int = 16,
        rounds: int = 3,
        dropout: float = 0,
        capsule_dropout: float = 0,
        embedding: Literal["capsules", "subbands"] = "capsules",
    ) -> None:
        super().__init__()
        self.embedding = embedding
        self.bottleneck = nn.Sequential()
        if bottleneck:
            self.bottleneck.extend(
                [nn.Conv2d(channels, bottleneck, bottleneck_kernel, padding="same"), nn.ReLU()]
            )
        layers = [(types * ((side - 1) // stride + 1) ** 2, primary_dim), *hidden, (classes, class_dim)]
        self.capsules = nn.Sequential(
            nn.Dropout(dropout),
            PrimaryCapsules(bottleneck or channels, types, primary_dim, stride),
            nn.Dropout1d(capsule_dropout),
            *(RoutedCapsules(*below, *above, rounds=rounds) for below, above in pairwise(layers)),
        )

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        features = self.bottleneck(features)
        capsules = self.capsules(features)
        embedding = capsules if self.embedding == "capsules" else haar(features).float()
        return length(capsules), functional.normalize(embedding.flatten(1))


HEADS: dict[str, type[nn.Module]] = {"dense": DenseHead, "covariance": CovarianceHead, "capsule": CapsuleHead}
