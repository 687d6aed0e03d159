"""SRGAN's generator and discriminator, in the layout that enlarges by nearest neighbour and convolution."""

from torch import Tensor, nn


def _normalised(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(nn.Conv2d(inputs, outputs, kernel, stride, 1, bias=False), nn.BatchNorm2d(outputs))


class Residual(nn.Sequential):
    """Its layers' output, plus their input."""

    def forward(self, features: Tensor) -> Tensor:
        return features + super().forward(features)


class Srgan(nn.Sequential):
    """(n, channels, h, w) in [-1, 1] to the same, `scale` times as large."""

    def __init__(self, scale: int = 4, channels: int = 3, width: int = 64, blocks: int = 16) -> None:
        trunk = [
            Residual(_normalised(width, width), nn.ReLU(), _normalised(width, width)) for _ in range(blocks)
        ]
        enlarge = [
            nn.Sequential(nn.Upsample(scale_factor=2), _normalised(width, outputs), nn.ReLU())
            for outputs in {2: [width // 2], 4: [width, width // 2]}[scale]
        ]
        super().__init__(
            nn.Conv2d(channels, width, 3, padding=1),
            nn.ReLU(),
            Residual(*trunk, _normalised(width, width)),
            *enlarge,
            nn.Conv2d(width // 2, channels, 1),
            nn.Tanh(),
        )


class Discriminator(nn.Sequential):
    """(n, channels, size, size) to one logit each, shape (n, 1). Every second convolution has stride 2."""

    def __init__(self, size: int, channels: int, widths: list[int], halving_kernel: int, hidden: int) -> None:
        layers: list[nn.Module] = []
        for width in widths:
            first = _normalised(channels, width) if layers else nn.Conv2d(channels, width, 3, padding=1)
            halving = _normalised(width, width, halving_kernel, stride=2)
            layers += [first, nn.LeakyReLU(0.2), halving, nn.LeakyReLU(0.2)]
            channels, size = width, (size + 2 - halving_kernel) // 2 + 1
        head = nn.Linear(channels * size**2, hidden), nn.LeakyReLU(0.2), nn.Linear(hidden, 1)
        super().__init__(*layers, nn.Flatten(), *head)


class SrganDiscriminator(Discriminator):
    def __init__(self, size: int = 96, channels: int = 3, width: int = 64) -> None:
        super().__init__(size, channels, [width * each for each in (1, 2, 4, 8)], 3, 16 * width)
