"""Backbones as a list of stages, one for each resolution, so that any can be cut short or frozen."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, Literal

import timm
import torch
import torchvision
from torch import Tensor, nn

from lunglens.errors import UsageError
from lunglens.networks.published.maps import Whole
from lunglens.networks.published.timm_models import chain, published_settings, safetensors_only, timm_network
from lunglens.networks.published.transformers_models import PREFIX, transformers_network
from lunglens.networks.published.weights import Weights, unavailable
from lunglens.networks.published.weights import WeightsUnavailableError as WeightsUnavailableError
from lunglens.networks.wavelet_cnn import MaxPoolCNN, WaveletCNN
from lunglens.networks.wavelets import WaveletPool

Pooling = Literal["max", "wavelet"]
PROBE_SIZE = 96
NEEDS_NO_WEIGHTS = "--recipe scratch needs no weights."


def with_weights(name: str, build: Callable[[bool], Any], pretrained: bool, alternative: str) -> Any:
    """`build(pretrained)`. A failed download gives its cause, how to work offline, and the `alternative`."""
    try:
        return build(pretrained)
    # Which errors a download raises depends on the HTTP client that the hub library uses in its version.
    except Exception as error:
        with torch.device("meta"):
            # This fails too if the fault lies in the network's settings.
            build(False)
        raise unavailable(name, error, alternative) from error


class Normalise(nn.Module):
    """Grey in [0, 1] to the channels and scale that a network expects."""

    mean: Tensor
    spread: Tensor

    def __init__(self, mean: Sequence[float], spread: Sequence[float]) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(mean).view(-1, 1, 1))
        self.register_buffer("spread", torch.tensor(spread).view(-1, 1, 1))

    def forward(self, images: Tensor) -> Tensor:
        # With one channel, `contiguous` would change nothing, and every later layer would run slower.
        return ((images - self.mean) / self.spread).to(memory_format=torch.channels_last, copy=True)


class Joined(nn.Sequential):
    """Layers in a row that give all their maps, side by side, and not just the last."""

    def forward(self, features: Tensor) -> Tensor:
        return torch.cat([features := layer(features) for layer in self], dim=1)


def _published(
    name: str, pretrained: bool, weights: Weights | None, options: dict[str, Any]
) -> tuple[Normalise, list[nn.Module]]:
    if name == "alexnet":
        layers = with_weights(
            name,
            lambda download: torchvision.models.alexnet(weights="DEFAULT" if download else None).features,
            pretrained,
            NEEDS_NO_WEIGHTS,
        )
        return Normalise(timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD), [*layers]
    scale = {key: options.pop(key) for key in ("mean", "std") if key in options}
    if name.startswith(PREFIX):
        if "config" not in options or (pretrained and not weights):
            raise UsageError(f"{name} is downloaded only by `train`. Give it there, as --backbone.")
        return Normalise(scale["mean"], scale["std"]), [
            transformers_network(name, weights=weights, **options)
        ]

    known = published_settings(name) | scale
    if known["fixed_input_size"] and not options.get("dynamic_img_size"):
        options.setdefault("img_size", known["input_size"][-1])
    if pretrained and not weights:
        source = safetensors_only(name)
        network = with_weights(
            name,
            lambda download: timm_network(name, source if download else None, None, options),
            True,
            NEEDS_NO_WEIGHTS,
        )
    else:
        network = timm_network(name, None, weights, options)
    normalise = Normalise(known["mean"], known["std"])
    return normalise, chain(network, normalise(torch.rand(1, 1, PROBE_SIZE, PROBE_SIZE)))


@torch.no_grad()
def build_backbone(
    name: str,
    *,
    pretrained: bool = True,
    pooling: Pooling | None = None,
    stages: int | None = None,
    joined: bool = False,
    weights: Weights | None = None,
    **options: Any,
) -> nn.Sequential:
    """A backbone from grey images (n, 1, size, size) in [0, 1] to a feature map, as a sequence of stages.

    A network that is not a chain of layers, as a transformer or an HRNet is not, has one stage.

    Args:
        name: `wavelet-cnn`, `alexnet`, any model of timm, or `hf:` and a name, with a Transformers `config`.
        pooling: `wavelet` replaces max-pooling (but for the first, where there are several); `max` gives
            `wavelet-cnn` its control with no wavelets. By default the network stays as published.
        stages: Keep only this many.
        joined: Give the maps of all the blocks of the last stage.
        weights: In place of the published ones, and under the same names.
        options: `mean` and `std` replace the published normalisation. The rest go to the constructor.
    """
    if name == "wavelet-cnn":
        channels = options.get("channels", 3)
        network = MaxPoolCNN(**options) if pooling == "max" else WaveletCNN(**options)
        return nn.Sequential(nn.Sequential(Normalise([0.5] * channels, [0.25] * channels), network))

    normalise, layers = _published(name, pretrained, weights, options)
    if pooling == "wavelet":
        pools = [place for place, layer in enumerate(layers) if isinstance(layer, nn.MaxPool2d)]
        if not pools:
            raise UsageError(f"{name} has no max-pooling for wavelet pooling to replace.")
        for place in pools[1:] or pools:
            layers[place] = WaveletPool()
    if isinstance(layers[0], Whole):
        return nn.Sequential(nn.Sequential(normalise, *layers))

    features, sides = normalise(torch.zeros(1, 1, PROBE_SIZE, PROBE_SIZE)), []
    for layer in layers:
        features = layer.eval()(features)
        sides.append(features.shape[-1])
    runs = groupby(zip(sides, layers, strict=True), key=lambda pair: pair[0])
    grouped = [nn.Sequential(*(layer for _, layer in run)) for _, run in runs]
    grouped[0].insert(0, normalise)
    *earlier, last = grouped[:stages]
    return nn.Sequential(*earlier, Joined(*last) if joined else last)
