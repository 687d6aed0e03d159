"""Networks that are not a chain of layers, each kept whole and giving one feature map."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor, nn


class Whole(nn.Module):
    """From (n, channels, size, size) to a map (n, width, side, side), in one step that cannot be divided."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network: Any = network


class LastMap(Whole):
    """A timm network that was made with `features_only`."""

    def forward(self, images: Tensor) -> Tensor:
        features = self.network(images)[-1]
        channels_last = getattr(self.network, "output_fmt", None) == "NHWC"
        return features.permute(0, 3, 1, 2) if channels_last else features


class Tap(nn.Identity):
    """Marks the maps from a network's middle that the refusal gate reads."""


def middle(depth: int) -> list[int]:
    """The places a quarter, a half and three quarters of the way through this many layers."""
    return sorted({(depth - 1) * quarter // 4 for quarter in (1, 2, 3)})


class Tapped(Whole):
    def __init__(self, network: nn.Module) -> None:
        super().__init__(network)
        self.tap = Tap()

    def maps(self, images: Tensor) -> Sequence[Tensor]:
        """Some from the middle, then the last."""
        raise NotImplementedError

    def forward(self, images: Tensor) -> Tensor:
        *inner, last = self.maps(images)
        for each in inner:
            self.tap(each)
        return last
