"""Backbones as a list of stages, one for each resolution, so that any can be cut short or frozen."""

import logging
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any, Literal

import timm
import torch
import torchvision
from torch import Tensor, nn

from lunglens.errors import LungLensError, ModelError, UsageError
from lunglens.networks.wavelet_cnn import MaxPoolCNN, WaveletCNN
from lunglens.networks.wavelets import WaveletPool

Pooling = Literal["max", "wavelet"]
PROBE_SIZE = 96

# timm warns that the classifier's weights go unused, which is the point of asking for features.
logging.getLogger("timm.models").setLevel(logging.ERROR)


class WeightsUnavailableError(LungLensError):
    """Pretrained weights that could not be downloaded."""


def with_weights(name: str, build: Callable[[bool], Any], pretrained: bool, alternative: str) -> Any:
    """`build(pretrained)`. A failed download gives its cause, how to work offline, and the `alternative`."""
    try:
        return build(pretrained)
    # Which errors a download raises depends on the HTTP client that the hub library uses in its version.
    except Exception as error:
        with torch.device("meta"):
            # This fails too if the fault lies in the network's settings.
            build(False)
        cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
        raise WeightsUnavailableError(
            f"The pretrained weights of {name} could not be downloaded ({cause}). Check the connection, and "
            "behind a proxy HTTPS_PROXY. To work offline, copy ~/.cache/huggingface (for AlexNet, "
            f"~/.cache/torch) from a machine that has them, and set HF_HUB_OFFLINE=1. {alternative}"
        ) from error


def load_weights(module: nn.Module, weights: Mapping[str, Tensor], prefix: str = "") -> None:
    """Give the module all its weights, each named with `prefix`. Any others, such as a head's, go unused."""
    # A graph has no use for batch normalisation's count of steps.
    needed = {name: value for name, value in module.state_dict().items() if value.is_floating_point()}
    for name, value in needed.items():
        if prefix + name not in weights or weights[prefix + name].shape != value.shape:
            raise ModelError(f"they have no {prefix}{name} of shape {tuple(value.shape)}")
    module.load_state_dict({name: weights[prefix + name] for name in needed}, strict=False)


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


class LastMap(nn.Module):
    """A timm network that is not a plain chain of layers, kept whole."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> Tensor:
        features = self.network(images)[-1]
        channels_last = getattr(self.network, "output_fmt", None) == "NHWC"
        return features.permute(0, 3, 1, 2) if channels_last else features


class Joined(nn.Sequential):
    """Layers in a row that give all their maps, side by side, and not just the last."""

    def forward(self, features: Tensor) -> Tensor:
        return torch.cat([features := layer(features) for layer in self], dim=1)


def _chain(network: nn.Module, probe: Tensor) -> list[nn.Module]:
    """The network's layers, if running them in turn gives its last feature map."""
    whole = LastMap(network)
    layers = [
        layer
        for child in network.children()
        for layer in (child if type(child) is nn.Sequential else [child])
    ]
    try:
        return layers if torch.equal(nn.Sequential(*layers)(probe), whole(probe)) else [whole]
    except (RuntimeError, TypeError, NotImplementedError):
        return [whole]


def _published(
    name: str, pretrained: bool, weights: Mapping[str, Tensor] | None, options: dict[str, Any]
) -> tuple[Normalise, list[nn.Module]]:
    if name != "alexnet" and not timm.is_model(name):
        raise UsageError(f"There is no backbone {name}. Give a timm model's name, alexnet or wavelet-cnn.")

    scale = {key: options.pop(key) for key in ("mean", "std") if key in options}

    def build(download: bool) -> nn.Module:
        if name == "alexnet":
            return torchvision.models.alexnet(weights="DEFAULT" if download else None).features
        return timm.create_model(name, pretrained=download, features_only=True, **options).eval()

    network = with_weights(name, build, pretrained and not weights, "--recipe scratch needs no weights.")
    if weights:
        load_weights(network, weights)
    if name == "alexnet":
        return Normalise(timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD), [*network]
    scale = network.pretrained_cfg | scale
    normalise = Normalise(scale["mean"], scale["std"])
    return normalise, _chain(network, normalise(torch.rand(1, 1, PROBE_SIZE, PROBE_SIZE)))


@torch.no_grad()
def build_backbone(
    name: str,
    *,
    pretrained: bool = True,
    pooling: Pooling | None = None,
    stages: int | None = None,
    joined: bool = False,
    weights: Mapping[str, Tensor] | None = None,
    **options: Any,
) -> nn.Sequential:
    """A backbone from grey images (n, 1, size, size) in [0, 1] to a feature map, as a sequence of stages.

    Args:
        name: `wavelet-cnn`, `alexnet`, or any convolutional model of timm.
        pooling: `wavelet` replaces max-pooling (but for the first, where there are several); `max` gives
            `wavelet-cnn` its control with no wavelets. By default the network stays as published.
        stages: Keep only this many.
        joined: Give the maps of all the blocks of the last stage.
        weights: In place of the published ones, and under the same names.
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

    features, sides = normalise(torch.zeros(1, 1, PROBE_SIZE, PROBE_SIZE)), []
    for layer in layers:
        features = layer.eval()(features)
        sides.append(features.shape[-1])
    runs = groupby(zip(sides, layers, strict=True), key=lambda pair: pair[0])
    grouped = [nn.Sequential(*(layer for _, layer in run)) for _, run in runs]
    grouped[0].insert(0, normalise)
    *earlier, last = grouped[:stages]
    return nn.Sequential(*earlier, Joined(*last) if joined else last)
