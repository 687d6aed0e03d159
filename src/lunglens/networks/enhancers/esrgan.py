"""ESRGAN, ESRGAN+ and MESRGAN+, and their discriminator."""

from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

from lunglens.networks.enhancers.srgan import Discriminator, Residual

Variant = Literal["esrgan", "esrgan-plus", "mesrgan-plus", "mesrgan-plus-blocks"]

SLOPE = 0.2
RESIDUAL_SCALE = 0.2
NOISE = 0.1


def _convolution(inputs: int, outputs: int) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, 3, padding=1)


class DenseBlock(nn.Module):
    """Five densely joined layers. ESRGAN+ adds a shortcut over each of the first two pairs."""

    def __init__(self, width: int, growth: int, plus: bool, noise: bool) -> None:
        super().__init__()
        self.layers = nn.ModuleList(_convolution(width + place * growth, growth) for place in range(4))
        self.fuse = _convolution(width + 4 * growth, width)
        self.projection = nn.Conv2d(width, growth, 1, bias=False) if plus else None
        self.noise = noise

    def forward(self, features: Tensor) -> Tensor:
        maps = [features]
        for number, layer in enumerate(self.layers, 1):
            output = functional.leaky_relu(layer(torch.cat(maps, 1)), SLOPE)
            if self.projection is not None and number % 2 == 0:
                output = output + (self.projection(features) if number == 2 else maps[2])
            maps.append(output)
        output = features + RESIDUAL_SCALE * self.fuse(torch.cat(maps, 1))
        if self.noise and self.training:
            output = output + NOISE * output * torch.randn_like(output)
        return output


class Rrdb(nn.Sequential):
    """A residual-in-residual dense block."""

    def __init__(self, width: int, growth: int, plus: bool, noise: bool) -> None:
        super().__init__(*(DenseBlock(width, growth, plus, noise) for _ in range(3)))

    def forward(self, features: Tensor) -> Tensor:
        return features + RESIDUAL_SCALE * super().forward(features)


def _four_layers(inputs: int, width: int) -> list[nn.Module]:
    """The sequence that MESRGAN+ adds."""
    return [
        *(_convolution(inputs, width), nn.ReLU()),
        *(nn.Conv2d(width, width, 1), nn.ReLU()),
        *(_convolution(width, width), nn.ReLU()),
        _convolution(width, width),
    ]


class Esrgan(nn.Sequential):
    """(n, channels, h, w) in [0, 1] to the same, `scale` times as large.

    Args:
        variant: `mesrgan-plus` reads that paper's four layers as the stem, ahead of ESRGAN+'s trunk.
            `mesrgan-plus-blocks` reads them as the residual block, in place of every RRDB.
        noise: Multiply each dense block's output by Gaussian noise while training.
    """

    def __init__(
        self,
        variant: Variant = "esrgan",
        scale: int = 4,
        channels: int = 3,
        width: int = 64,
        growth: int = 32,
        blocks: int = 23,
        noise: bool = False,
    ) -> None:
        stem = _four_layers(channels, width) if variant == "mesrgan-plus" else [_convolution(channels, width)]
        trunk = [
            Residual(*_four_layers(width, width))
            if variant == "mesrgan-plus-blocks"
            else Rrdb(width, growth, variant != "esrgan", noise)
            for _ in range(blocks)
        ]
        enlarge = [
            nn.Sequential(nn.Upsample(scale_factor=2), _convolution(width, width), nn.LeakyReLU(SLOPE))
            for _ in range({2: 1, 4: 2}[scale])
        ]
        super().__init__(
            *stem,
            Residual(*trunk, _convolution(width, width)),
            *enlarge,
            _convolution(width, width),
            nn.LeakyReLU(SLOPE),
            _convolution(width, channels),
        )
        # Only the residual branches start small. On the main path, each factor of 0.1 would fade the picture.
        branches = set(nn.ModuleList(trunk).modules())
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d):
                nn.init.kaiming_normal_(layer.weight).data.mul_(0.1 if layer in branches else 1)
                if layer.bias is not None:
                    nn.init.zeros_(layer.bias)


class EsrganDiscriminator(Discriminator):
    def __init__(self, size: int = 128, channels: int = 3, width: int = 64) -> None:
        super().__init__(size, channels, [width * each for each in (1, 2, 4, 8, 8)], 4, 100)
