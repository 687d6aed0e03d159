"""timm's models as a list of layers that ends in a feature map."""

import logging
from contextlib import suppress
from typing import Any

import timm
import torch
from torch import Tensor, nn

from lunglens.errors import UsageError
from lunglens.networks.published.maps import LastMap, Tapped, middle
from lunglens.networks.published.weights import (
    UnfitWeightsError,
    Weights,
    WeightsUnavailableError,
    learnt,
    load_weights,
    refuse_missing,
)

# timm warns that the classifier's weights go unused, which is the point of asking for features.
logging.getLogger("timm.models").setLevel(logging.ERROR)


class TimmTransformer(Tapped):
    """A model of fixed input size. Its patch tokens form the map, after its last normalisation."""

    def __init__(self, network: Any) -> None:
        super().__init__(network)
        depth = len(network.feature_info)
        self.places = sorted({*middle(depth), depth - 1})
        network.prune_intermediate_layers(self.places, prune_norm=False, prune_head=True)

    def maps(self, images: Tensor) -> list[Tensor]:
        return self.network.forward_intermediates(images, self.places, norm=True, intermediates_only=True)


def published_settings(name: str) -> dict[str, Any]:
    """What timm records of a model's weights: their input size, normalisation and place."""
    if not timm.is_model(name):
        raise UsageError(
            f"There is no backbone {name}. Give a timm model's name, hf:OWNER/NAME, a .safetensors file, "
            "a model's folder, alexnet or wavelet-cnn."
        )
    try:
        found = timm.models.get_pretrained_cfg(name) or timm.models.PretrainedCfg()
    except RuntimeError as error:
        known = timm.list_pretrained(f"{name.partition('.')[0]}.*")
        raise UsageError(f"There is no backbone {name}. timm has: {', '.join(known) or 'none'}.") from error
    return found.to_dict()


def safetensors_only(name: str) -> dict[str, str]:
    """The settings that keep timm from falling back on a pickle, which can run code as it loads."""
    settings = published_settings(name)
    if not settings.get("hf_hub_id"):
        raise WeightsUnavailableError(
            f"timm has no weights for {name} in safetensors, the only format that LungLens loads. "
            "Choose another backbone, or set backbone.pretrained = false in a recipe."
        )
    file = settings.get("hf_hub_filename", "")
    if not file.endswith(".safetensors"):
        file = "open_clip_model.safetensors" if file.startswith("open_clip") else "model.safetensors"
    return {"hf_hub_filename": file, "url": ""}


def _create(name: str, source: dict[str, Any] | None, options: dict[str, Any]) -> nn.Module:
    start: dict[str, Any] = {"pretrained_cfg_overlay": source | {"custom_load": False}} if source else {}
    form: dict[str, Any] = {"num_classes": 0} if "img_size" in options else {"features_only": True}
    return timm.create_model(name, pretrained=bool(source), **start, **form, **options).eval()


def _from_weights(name: str, weights: Weights, options: dict[str, Any]) -> nn.Module:
    with suppress(UnfitWeightsError):
        load_weights(network := _create(name, None, options), weights)
        return network
    # timm can rename the layers and resize the position embedding, but passes over weights that are missing.
    with torch.device("meta"):
        whole = timm.create_model(name, num_classes=0, **options)
    refuse_missing(learnt(whole).keys() - weights.keys())
    try:
        return _create(name, {"state_dict": dict(weights)}, options)
    except RuntimeError as error:
        raise UnfitWeightsError("some are of another shape") from error


def timm_network(
    name: str, source: dict[str, str] | None, weights: Weights | None, options: dict[str, Any]
) -> LastMap | TimmTransformer:
    """With these `weights`, else those of `source` (from `safetensors_only`), else random ones."""
    network = _from_weights(name, weights, options) if weights else _create(name, source, options)
    if "img_size" not in options:
        return LastMap(network)
    if not hasattr(network, "forward_intermediates"):
        raise ValueError(f"{name} gives no feature map")
    return TimmTransformer(network)


def chain(whole: nn.Module, probe: Tensor) -> list[nn.Module]:
    """The network's layers, if running them in turn gives its last feature map."""
    if not isinstance(whole, LastMap):
        return [whole]
    layers = [
        layer
        for child in whole.network.children()
        for layer in (child if type(child) is nn.Sequential else [child])
    ]
    try:
        return layers if torch.equal(nn.Sequential(*layers)(probe), whole(probe)) else [whole]
    except (RuntimeError, TypeError, NotImplementedError):
        return [whole]
