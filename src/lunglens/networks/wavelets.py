"""The Haar wavelet transform, as an input stage and as pooling."""

import torch
from torch import Tensor, nn
from torch.nn import functional

BANDS = 4


def haar(images: Tensor) -> Tensor:
    """One level of the orthonormal transform, (n, c, h, w) to (n, 4, c, h/2, w/2).

    The bands are PyWavelets' approximation, horizontal, vertical and diagonal. An odd side repeats its edge.
    """
    count, channels, height, width = images.shape
    if height % 2 or width % 2:
        images = functional.pad(images, (0, width % 2, 0, height % 2), mode="replicate")
    signs = images.new_tensor([[1, 1, 1, 1], [1, 1, -1, -1], [1, -1, 1, -1], [1, -1, -1, 1]])
    filters = (signs / 2).view(BANDS, 1, 2, 2).repeat(channels, 1, 1, 1)
    bands = functional.conv2d(images, filters, stride=2, groups=int(channels))
    return bands.reshape(count, channels, BANDS, *bands.shape[2:]).transpose(1, 2)


class WaveletPyramid(nn.Module):
    """Each level's bands as channels, recursing on the approximation."""

    def __init__(self, levels: int = 4, details_only: bool = False) -> None:
        super().__init__()
        self.levels, self.first_band = levels, int(details_only)

    def forward(self, images: Tensor) -> list[Tensor]:
        levels = []
        # The details are small differences of large values, which 16 bits would round away.
        with torch.autocast(images.device.type, enabled=False):
            for _ in range(self.levels):
                bands = haar(images.float())
                levels.append(bands[:, self.first_band :].flatten(1, 2))
                images = bands[:, 0]
        return levels


class WaveletPool(nn.AvgPool2d):
    """Keep the Haar approximation band, halved so that pretrained layers see their usual scale.

    That is exactly average pooling, so the other three bands are never computed.
    """

    def __init__(self) -> None:
        super().__init__(2)
