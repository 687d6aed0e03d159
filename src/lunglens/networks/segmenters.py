"""A U-Net of plain convolutions and ReLU, the layers that processors run fastest in int8."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

STAGES = 4
FINEST_WIDTH = 16
RARE_LOGIT = -3.0


def _convolution(inputs: int, outputs: int, kernel: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False), nn.BatchNorm2d(outputs)
    )


def _logits(masks: int) -> nn.Module:
    layer = nn.Conv2d(FINEST_WIDTH, masks, 3, padding=1)
    nn.init.constant_(layer.get_parameter("bias"), RARE_LOGIT)
    return layer


def _doubled(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2)


class SegmenterNetwork(nn.Module):
    """Grey images (n, 1, size, size) in [0, 1] to a logit for each mask, (n, masks, size / 2, size / 2).

    Args:
        encoder: A timm model whose first four maps have a half to a sixteenth of the image's side.
        width: The decoder's channels.
    """

    def __init__(
        self, masks: int, encoder: str = "resnet18", width: int = 64, pretrained: bool = False
    ) -> None:
        super().__init__()
        encoder_network: Any = timm.create_model(
            encoder, pretrained=pretrained, features_only=True, in_chans=1, out_indices=range(STAGES)
        )
        self.encoder, stages = encoder_network, encoder_network.feature_info
        if stages.reduction() != [2, 4, 8, 16]:
            raise ValueError(f"{encoder} does not halve the image four times in a row")
        widths = [FINEST_WIDTH, width, width, width]
        channels = stages.channels()
        self.lateral = nn.ModuleList(_convolution(*pair, 1) for pair in zip(channels, widths, strict=True))
        self.merge = nn.ModuleList(_convolution(width, narrower, 3) for narrower in widths[:-1])
        self.logits = _logits(masks)

    @torch.no_grad()
    def keep_masks(self, places: Sequence[int | None]) -> None:
        """Give a mask for each of `places`: the one that it gave there until now, or for None a new one."""
        old, self.logits = self.logits, _logits(len(places))
        for new, place in enumerate(places):
            for name, value in old.named_parameters() if place is not None else ():
                self.logits.get_parameter(name)[new] = value[place]

    def freeze_stem(self) -> None:
        """Learnt edge filters serve as they are, and their gradient takes a quarter of a step."""
        for layer in islice(self.encoder.children(), 2):
            layer.requires_grad_(False)

    def maps(self, images: Tensor) -> list[Tensor]:
        """The encoder's four maps, finest first."""
        # With one channel, `contiguous` would change nothing, and every later layer would run slower.
        return self.encoder((4 * images - 2).to(memory_format=torch.channels_last, copy=True))

    def decode(self, maps: list[Tensor]) -> Tensor:
        features = self.lateral[-1](maps[-1]).relu()
        for stage in reversed(range(STAGES - 1)):
            features = (_doubled(self.merge[stage](features)) + self.lateral[stage](maps[stage])).relu()
        return self.logits(features)

    def forward(self, images: Tensor) -> Tensor:
        return self.decode(self.maps(images))
