"""Tiny random networks, saved as timm and Transformers save them."""

import json

import pytest
import timm
import torch

MEAN, STD = [0.4, 0.5, 0.6], [0.2, 0.3, 0.25]
TIMM_MODELS = {
    "vit": ("vit_small_patch14_reg4_dinov2", {"embed_dim": 12, "depth": 4, "num_heads": 2, "patch_size": 16}),
    "swin": ("swin_tiny_patch4_window7_224", {"embed_dim": 8, "depths": [2, 1, 1, 1], "num_heads": [1] * 4}),
    "convnext": ("convnext_atto", {"depths": [1] * 4, "dims": [8] * 4}),
}
SMALL = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
VIT = SMALL | {"image_size": 32, "patch_size": 8}
TRANSFORMERS_MODELS = {
    "dinov2": ("Dinov2WithRegistersModel", VIT),
    "vit": ("ViTForImageClassification", VIT),
    "clip": ("CLIPModel", {"vision_config": VIT, "text_config": SMALL}),
    "swin": ("SwinModel", {"embed_dim": 8, "depths": [2, 1], "num_heads": [1, 2], "window_size": 4}),
    "resnet": (
        "ResNetForImageClassification",
        {"embedding_size": 8, "hidden_sizes": [8, 8], "depths": [1, 1]},
    ),
}


def save_timm(folder, kind, size=64):
    name, arguments = TIMM_MODELS[kind]
    torch.manual_seed(0)
    sized = {} if kind == "convnext" else {"img_size": size}
    # DINOv2's blocks start switched off.
    network = timm.create_model(name, **arguments, **sized, **({"init_values": 1} if kind == "vit" else {}))
    network.pretrained_cfg |= {"mean": MEAN, "std": STD, "input_size": (3, size, size)}
    timm.models._hub.save_for_hf(network, folder, model_args=arguments, safe_serialization=True)
    return network.eval()


def save_transformers(folder, kind):
    name, settings = TRANSFORMERS_MODELS[kind]
    network_type = getattr(pytest.importorskip("transformers"), name)
    torch.manual_seed(0)
    network = network_type(network_type.config_class(**settings)).eval()
    network.save_pretrained(folder)
    processor = {"image_mean": MEAN, "image_std": STD, "size": {"shortest_edge": 72}, "crop_size": 64}
    (folder / "preprocessor_config.json").write_text(json.dumps(processor))
    return network
