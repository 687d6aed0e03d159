"""The multi-resolution wavelet network of the two X-ray papers, and its max-pooling control."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from lunglens.networks.wavelets import BANDS, WaveletPyramid


def convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def _block_widths(width: int) -> list[int]:
    return [width, 2 * width, 4 * width, 4 * width]


class WaveletCNN(nn.Module):
    """Four blocks, each joined by the next wavelet level. (n, channels, s, s) to (n, 2 * width, s/32, s/32).

    Args:
        last_branch: The widths of the branch from level four, in multiples of `width`.
    """

    def __init__(
        self,
        channels: int = 3,
        width: int = 64,
        last_branch: Sequence[int] = (1, 2, 4),
        details_only: bool = False,
    ) -> None:
        super().__init__()
        bands = channels * (BANDS - details_only)
        widths = _block_widths(width)
        branches = [[width * multiple for multiple in branch] for branch in ((1,), (1, 2), last_branch)]
        joined = [bands] + [before + branch[-1] for before, branch in zip(widths, branches, strict=False)]
        self.pyramid = WaveletPyramid(len(widths), details_only)
        self.branches = nn.ModuleList(
            nn.Sequential(*(convolution(*sides, kernel=1) for sides in pairwise([bands, *branch])))
            for branch in branches
        )
        self.blocks = nn.ModuleList(
            nn.Sequential(convolution(inputs, outputs), convolution(outputs, outputs, stride=2))
            for inputs, outputs in zip(joined, widths, strict=True)
        )
        self.last = convolution(widths[-1], 2 * width)

    def forward(self, images: Tensor) -> Tensor:
        first, *levels = (
            level.contiguous(memory_format=torch.channels_last) for level in self.pyramid(images)
        )
        opening, *blocks = self.blocks
        features = opening(first)
        for block, branch, level in zip(blocks, self.branches, levels, strict=True):
            features = block(torch.cat([features, branch(level)], dim=1))
        return self.last(features)


class MaxPoolCNN(nn.Sequential):
    """The same nine convolutions with no wavelets, and max-pooling in place of each stride."""

    def __init__(self, channels: int = 3, width: int = 64) -> None:
        layers: list[nn.Module] = [nn.MaxPool2d(2, ceil_mode=True)]
        for inputs, outputs in pairwise([channels, *_block_widths(width)]):
            layers += [
                convolution(inputs, outputs),
                convolution(outputs, outputs),
                nn.MaxPool2d(2, ceil_mode=True),
            ]
        super().__init__(*layers, convolution(4 * width, 2 * width))
