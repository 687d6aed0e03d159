"""The compact enhancer: a few residual blocks that work at the input's resolution."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

JPEG_BLOCK = 8


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.first = nn.Conv2d(width, width, 3, padding=1)
        self.second = nn.Conv2d(width, width, 3, padding=1)

    def forward(self, features: Tensor) -> Tensor:
        return self.second(self.first(features).relu_()).add_(features)


class Compact(nn.Module):
    """Predicts what bicubic enlargement misses. The scales share all but their first and last layer."""

    def __init__(self, scales: Sequence[int] = (2, 4), width: int = 32, blocks: int = 6) -> None:
        super().__init__()
        self.stems = nn.ModuleDict({str(scale): nn.Conv2d(2, width, 3, padding=1) for scale in scales})
        # Tells each pixel its place in a JPEG block, which convolutions alone can only guess.
        self.grid = nn.Parameter(torch.zeros(1, width, JPEG_BLOCK, JPEG_BLOCK))
        self.blocks = nn.Sequential(*(Block(width) for _ in range(blocks)))
        self.tails = nn.ModuleDict({str(scale): nn.Conv2d(width, scale**2, 3, padding=1) for scale in scales})
        for name, weight in self.named_parameters():
            if name.endswith("bias") or name.startswith("tails"):
                nn.init.zeros_(weight)
            elif name.startswith("stems"):
                # Starting blind to brightness keeps faint detail from drowning in it.
                nn.init.zeros_(weight[:, 0])

    def forward(self, planes: Tensor, scale: int) -> Tensor:
        """(n, 2, h, w) of brightness and detail to (n, 1, h * scale, w * scale)."""
        features = self.stems[str(scale)](planes)
        height, width = planes.shape[2:]
        grid = self.grid.to(features.dtype).repeat(1, 1, height // JPEG_BLOCK + 1, width // JPEG_BLOCK + 1)
        features = self.blocks(features + grid[:, :, :height, :width])
        return functional.pixel_shuffle(self.tails[str(scale)](features), scale)
