"""Vision models of the Transformers library. It is given a configuration and tensors, and never a file."""

import inspect
import math
from typing import Any

import torch
from torch import Tensor

from lunglens.errors import UsageError
from lunglens.networks.published.maps import Tapped, middle
from lunglens.networks.published.weights import Weights, refuse_missing

PREFIX = "hf:"


class TransformersModel(Tapped):
    def __init__(self, network: Any) -> None:
        super().__init__(network)
        resizes = "interpolate_pos_encoding" in inspect.signature(network.forward).parameters
        self.arguments = {"output_hidden_states": True} | (
            {"interpolate_pos_encoding": True} if resizes else {}
        )

    def _map(self, state: Tensor, size: int) -> Tensor:
        if state.ndim == 4:
            return state if state.shape[2] == state.shape[3] else state.permute(0, 3, 1, 2)
        patch = getattr(self.network.config, "patch_size", None)
        side = min(math.isqrt(state.shape[1]), size // patch if isinstance(patch, int) else size)
        # The class token and any registers come before the patches.
        return state[:, -side * side :].unflatten(1, (side, side)).permute(0, 3, 1, 2)

    def maps(self, images: Tensor) -> list[Tensor]:
        output = self.network(pixel_values=images, **self.arguments)
        inner = [output.hidden_states[place] for place in middle(len(output.hidden_states))]
        return [self._map(state, images.shape[-1]) for state in (*inner, output.last_hidden_state)]


def _architecture(name: str, config: dict[str, Any]) -> tuple[Any, Any]:
    """The library's own class for this configuration, and the configuration as its object."""
    try:
        import transformers
    except ImportError as error:
        raise UsageError(f"{name} needs Transformers. In the clone, run: pip install '.[hub]'") from error

    # It reports each weight of the unused head.
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if config.get("model_type") not in transformers.CONFIG_MAPPING:
        raise UsageError(
            f"{name} is of type {config.get('model_type')}, which Transformers {transformers.__version__} "
            "does not have, and LungLens never runs a model's own code. Upgrade Transformers, or choose "
            "another backbone."
        )
    # A detector's configuration names a second model, which the library would fetch.
    if not config.keys() & {"backbone", "backbone_config"}:
        settings = transformers.AutoConfig.for_model(**config)
        kind = transformers.MODEL_MAPPING.get(type(settings), None)
        if getattr(kind, "main_input_name", None) == "pixel_values":
            return kind, settings
    raise UsageError(
        f"{name} is a {config['model_type']} model, not an image encoder. Choose another backbone."
    )


def image_encoder(name: str, config: dict[str, Any]) -> dict[str, Any]:
    """Of a `config.json`, what the image encoder is built from. Paths, labels and code are left out."""
    if vision := config.get("vision_config"):
        config = {"model_type": f"{config.get('model_type')}_vision_model"} | vision
    kind, _ = _architecture(
        name, {key: config[key] for key in ("model_type", "backbone", "backbone_config") if key in config}
    )
    from transformers import PreTrainedConfig

    own = kind.config_class().to_dict().keys() - PreTrainedConfig().to_dict().keys()
    return {key: value for key, value in config.items() if key in own or key == "model_type"}


def transformers_network(name: str, config: dict[str, Any], weights: Weights | None) -> TransformersModel:
    kind, settings = _architecture(name, config)
    # Any other kind of attention may be a kernel that is downloaded.
    fixed = {"attn_implementation": "eager", "dtype": torch.float32}
    if "add_pooling_layer" in inspect.signature(kind.__init__).parameters:
        fixed["add_pooling_layer"] = False
    if not weights:
        return TransformersModel(kind._from_config(settings, **fixed).eval())
    network, report = kind.from_pretrained(
        None,
        config=settings,
        state_dict=dict(weights),
        output_loading_info=True,
        ignore_mismatched_sizes=True,
        **fixed,
    )
    unfit = [*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])]
    refuse_missing(key for key in unfit if not key.endswith(("mask_token", "num_batches_tracked")))
    return TransformersModel(network.eval())
