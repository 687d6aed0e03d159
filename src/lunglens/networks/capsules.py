"""Capsules with dynamic routing (Sabour, Frosst and Hinton, 2017)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

EPSILON = 1e-8


def length(capsules: Tensor) -> Tensor:
    """Shape (..., dim) to (...), in float32."""
    # The root's slope is infinite at zero, and EPSILON itself would be zero in float16.
    return (capsules.float().square().sum(dim=-1) + EPSILON).sqrt()


def squash(capsules: Tensor) -> Tensor:
    """Shrink each capsule to a length below 1, keeping its direction. Shape (..., dim), in float32."""
    size = length(capsules).unsqueeze(-1)
    return capsules * (size / (1 + size.square()))


def route(votes: Tensor, rounds: int = 3) -> Tensor:
    """Routing by agreement, from votes (n, outputs, inputs, dim) to capsules (n, outputs, dim)."""
    capsules = squash(votes.sum(dim=2) / votes.shape[1])
    agreement: Tensor | float = 0.0
    for _ in range(rounds - 1):
        agreement = votes @ capsules.unsqueeze(-1) + agreement
        # Each input shares itself out among the outputs.
        coupling = agreement.softmax(dim=1)
        capsules = squash((coupling.transpose(2, 3) @ votes).squeeze(2))
    return capsules


def margin_loss(lengths: Tensor, targets: Tensor) -> Tensor:
    """Each image's loss, from class-capsule lengths (n, classes) and class numbers (n,)."""
    present = functional.one_hot(targets, lengths.shape[1]).bool()
    too_short, too_long = (0.9 - lengths).relu().square(), (lengths - 0.1).relu().square()
    return torch.where(present, too_short, 0.5 * too_long).sum(dim=1)


class PrimaryCapsules(nn.Module):
    """A feature map (n, channels, h, w) as capsules (n, h * w * types / stride^2, dim)."""

    def __init__(self, channels: int, types: int, dim: int, stride: int = 1) -> None:
        super().__init__()
        self.dim = dim
        self.convolution = nn.Conv2d(channels, types * dim, 3, stride, padding=1)

    def forward(self, features: Tensor) -> Tensor:
        grid = self.convolution(features).permute(0, 2, 3, 1)
        return squash(grid.reshape(features.shape[0], -1, self.dim))


class RoutedCapsules(nn.Module):
    """A fully connected capsule layer, (n, inputs, input_dim) to (n, outputs, dim)."""

    def __init__(self, inputs: int, input_dim: int, outputs: int, dim: int, rounds: int = 3) -> None:
        super().__init__()
        self.outputs, self.rounds = outputs, rounds
        # Inputs of length one start the outputs near length one half, where squash is steepest.
        spread = outputs / (inputs * dim) ** 0.5
        self.weight = nn.Parameter(spread * torch.randn(inputs, input_dim, outputs * dim))

    def forward(self, capsules: Tensor) -> Tensor:
        # Sums over thousands of votes need more than 16 bits.
        with torch.autocast(capsules.device.type, enabled=False):
            votes = capsules.float().transpose(0, 1) @ self.weight
            votes = votes.reshape(self.weight.shape[0], capsules.shape[0], self.outputs, -1)
            return route(votes.permute(1, 2, 0, 3).contiguous(), self.rounds)
