"""A checkpoint on this machine or on the Hugging Face hub: its architecture, and its safetensors files."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import huggingface_hub
import timm
from huggingface_hub.errors import HFValidationError
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor

from lunglens.errors import ModelError, UsageError
from lunglens.networks.published.timm_models import published_settings
from lunglens.networks.published.transformers_models import PREFIX, image_encoder
from lunglens.networks.published.weights import unavailable

CONFIG_FILE, PROCESSOR_FILE = "config.json", "preprocessor_config.json"
WEIGHT_FILES = ("model.safetensors", "model-*-of-*.safetensors")
USUAL_SIZE = 224
ONLY_SAFETENSORS = (
    "LungLens loads only .safetensors files, since a pickle (.pt, .pth, .bin, .ckpt) can run code. "
    "If you trust it, convert it: safetensors.torch.save_file(torch.load(FILE), 'model.safetensors')."
)


@dataclass(frozen=True)
class Architecture:
    settings: dict[str, Any]
    """Arguments for `build_backbone`."""
    size: int
    """The side of the images that it was trained on."""
    fixed_size: bool = False
    """It must be built for one size, given as `img_size`."""


def of_timm(name: str, config: dict[str, Any] | None = None) -> Architecture:
    """A timm model as it is published, or as its `config.json` describes it."""
    settings: dict[str, Any] = {"name": name}
    known = published_settings(name)
    if config:
        known |= config.get("pretrained_cfg", config)
        shape = {"in_chans": known["input_size"][0], "mean": [*known["mean"]], "std": [*known["std"]]}
        # timm's own arguments name files and places to load from. Those that shape a network are numbers.
        numbers = {
            key: value
            for key, value in config.get("model_args", {}).items()
            if isinstance(value, int | float | list) and key not in ("num_classes", "img_size", "pretrained")
        }
        settings |= shape | numbers
    return Architecture(settings, known["input_size"][-1], known["fixed_input_size"])


def _side(size: Any) -> int | None:
    """A size in any of the forms that Transformers saves."""
    if isinstance(size, dict):
        return size.get("height") or size.get("shortest_edge")
    return size[0] if isinstance(size, list) else size


def _of_transformers(name: str, config: dict[str, Any], folder: Path) -> Architecture:
    config = image_encoder(name, config)
    if not (folder / PROCESSOR_FILE).is_file():
        raise UsageError(
            f"{name} has no {PROCESSOR_FILE}, which says how its images are normalised. "
            "Save the model's image processor beside it, with save_pretrained."
        )
    processor, channels = json.loads((folder / PROCESSOR_FILE).read_bytes()), config.get("num_channels", 3)
    mean, std = (
        (processor["image_mean"], processor["image_std"]) if processor.get("do_normalize", True) else (0, 1)
    )
    # A processor starts from levels up to 255, and a backbone here from [0, 1].
    white = 255 * processor.get("rescale_factor", 1 / 255) if processor.get("do_rescale", True) else 255
    scale = {
        key: [value / white for value in (values if isinstance(values, list) else [values] * channels)]
        for key, values in (("mean", mean), ("std", std))
    }
    crop = processor.get("crop_size") if processor.get("do_center_crop", True) else None
    size = _side(crop or processor.get("size") or config.get("image_size")) or USUAL_SIZE
    title = name if name.startswith(PREFIX) else PREFIX + config["model_type"]
    return Architecture({"name": title, "config": config, **scale}, size)


def _configured(name: str, folder: Path) -> Architecture:
    if not (folder / CONFIG_FILE).is_file():
        raise UsageError(
            f"Nothing says which architecture {name} has. Put its {CONFIG_FILE} beside the weights, or give "
            "a file that is named after its timm model, such as resnet50.safetensors."
        )
    try:
        config = json.loads((folder / CONFIG_FILE).read_bytes())
        if "architecture" in config:
            return of_timm(config["architecture"], config)
        return _of_transformers(name, config, folder)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(
            f"The JSON files of {name} are damaged or incomplete ({error!r}). Save it again."
        ) from error


def _weight_files(name: str, folder: Path) -> list[Path]:
    usual = sorted(file for pattern in WEIGHT_FILES for file in folder.glob(pattern))
    files = usual or sorted(folder.glob("*.safetensors"))
    if not files:
        raise UsageError(f"{name} has no weights that can be loaded. {ONLY_SAFETENSORS}")
    if len(files) > 1 and not usual:
        raise UsageError(f"{name} holds several checkpoints. Give one, such as {files[0]}.")
    return files


def local_checkpoint(path: Path) -> tuple[Architecture, list[Path]]:
    """A folder as timm or Transformers saves it, or one file of weights."""
    if path.is_dir():
        files = _weight_files(str(path), path)
    elif path.suffix == ".safetensors":
        files = [path]
    else:
        raise UsageError(f"{path} cannot be a backbone. {ONLY_SAFETENSORS}")
    first = files[0]
    named = timm.is_model(first.stem) and not first.with_name(CONFIG_FILE).is_file()
    return of_timm(first.stem) if named else _configured(str(path), first.parent), files


def hub_checkpoint(name: str) -> tuple[Architecture, list[Path]]:
    """`hf:OWNER/NAME`. Only its configuration and safetensors are downloaded."""

    def download(*patterns: str) -> Path:
        try:
            return Path(
                huggingface_hub.snapshot_download(name.removeprefix(PREFIX), allow_patterns=[*patterns])
            )
        except HFValidationError as error:
            raise UsageError(
                f"{name} is not of the form hf:OWNER/NAME. Give a folder without hf:."
            ) from error
        # Which errors a download raises depends on the HTTP client that the hub library uses in its version.
        except Exception as error:
            raise unavailable(name, error, "Check the name too. A gated model needs HF_TOKEN.") from error

    # The weights come second, so that a model which is refused costs no large download.
    architecture = _configured(name, download(CONFIG_FILE, PROCESSOR_FILE))
    return architecture, _weight_files(name, download(*WEIGHT_FILES))


def read_checkpoint(files: Iterable[Path]) -> dict[str, Tensor]:
    weights: dict[str, Tensor] = {}
    for file in files:
        try:
            weights |= load_file(file)
        except (OSError, SafetensorError) as error:
            raise ModelError(f"{file} is damaged, or is not a safetensors file. Copy it again.") from error
    if not weights:
        raise ModelError(f"{file} holds no weights. Save it again.")
    # Training on several GPUs, and compiling, each put a prefix before every name.
    return {name.removeprefix("module.").removeprefix("_orig_mod."): value for name, value in weights.items()}
