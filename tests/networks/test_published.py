"""Other libraries' networks, tiny and random, against those libraries' own answers."""

import json
import sys

import huggingface_hub
import pytest
import timm
import torch
from checkpoints import MEAN, STD, TIMM_MODELS, TRANSFORMERS_MODELS, save_timm, save_transformers
from safetensors.torch import load_file, save_file

from lunglens.errors import LungLensError, UsageError
from lunglens.networks.backbones import WeightsUnavailableError, build_backbone
from lunglens.networks.classifier import Summarised
from lunglens.networks.published.checkpoints import hub_checkpoint, local_checkpoint, read_checkpoint
from lunglens.networks.published.weights import UnfitWeightsError

IMAGES = torch.rand(2, 1, 64, 64, generator=torch.Generator().manual_seed(0))
NORMALISED = (IMAGES - torch.tensor(MEAN).view(3, 1, 1)) / torch.tensor(STD).view(3, 1, 1)


def opened(path):
    architecture, files = local_checkpoint(path)
    size = {"img_size": 64} if architecture.fixed_size else {}
    return build_backbone(**architecture.settings, **size, weights=read_checkpoint(files)).eval()


def edit(file, **changes):
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


@pytest.mark.parametrize("kind", TIMM_MODELS)
@torch.no_grad()
def test_a_timm_checkpoint_gives_the_map_that_timm_gives(kind, tmp_path):
    network = save_timm(tmp_path, kind)
    expected = network.forward_features(NORMALISED)
    if kind == "vit":
        expected = expected[:, network.num_prefix_tokens :].unflatten(1, (4, 4))
    features, summary = Summarised(opened(tmp_path))(IMAGES)
    torch.testing.assert_close(features, expected if kind == "convnext" else expected.permute(0, 3, 1, 2))
    assert summary.shape[1] >= 16
    assert not torch.allclose(summary[0], summary[1])


@pytest.mark.parametrize("kind", TRANSFORMERS_MODELS)
@torch.no_grad()
def test_a_transformers_checkpoint_gives_the_patches_that_transformers_gives(kind, tmp_path):
    network = save_transformers(tmp_path, kind)
    resizing = {"interpolate_pos_encoding": True} if kind in ("vit", "clip") else {}
    encoder = network.vision_model if kind == "clip" else network.base_model
    expected = encoder(NORMALISED, **resizing).last_hidden_state
    if expected.ndim == 3:
        expected = expected[:, -64:].unflatten(1, (8, 8)).permute(0, 3, 1, 2)
    torch.testing.assert_close(opened(tmp_path)(IMAGES), expected, atol=1e-4, rtol=1e-4)


def test_a_transformer_needs_no_size_to_be_built():
    backbone = build_backbone("vit_tiny_patch16_224", pretrained=False, embed_dim=6, depth=1)
    assert backbone(torch.rand(1, 1, 224, 224)).shape == (1, 6, 14, 14)


@torch.no_grad()
def test_a_lone_file_is_known_by_its_name_even_if_saved_from_several_gpus(tmp_path):
    network = timm.create_model("test_resnet", num_classes=5).eval()
    file = tmp_path / "test_resnet.safetensors"
    save_file({f"module.{name}": value for name, value in network.state_dict().items()}, file)
    mean, std = (torch.tensor(network.pretrained_cfg[key]).view(3, 1, 1) for key in ("mean", "std"))
    torch.testing.assert_close(opened(file)(IMAGES), network.forward_features((IMAGES - mean) / std))
    with pytest.raises(UsageError, match="Nothing says which architecture"):
        opened(file.rename(tmp_path / "best.safetensors"))


@pytest.mark.parametrize("save", [save_timm, save_transformers])
@pytest.mark.parametrize("fault", ["missing", "reshaped"])
def test_no_weight_is_left_random(save, fault, tmp_path):
    save(tmp_path, "vit")
    weights = load_file(file := tmp_path / "model.safetensors")
    del weights[
        name := next(name for name in weights if name.endswith(("fc1.bias", "intermediate.dense.bias")))
    ]
    save_file(weights | ({name: torch.zeros(3)} if fault == "reshaped" else {}), file)
    with pytest.raises(UnfitWeightsError):
        opened(tmp_path)


def test_a_pickle_is_refused_under_any_name(tmp_path):
    torch.save(save_timm(tmp_path, "vit").state_dict(), pickled := tmp_path / "pytorch_model.bin")
    (tmp_path / "model.safetensors").unlink()
    for path in (pickled, tmp_path):
        with pytest.raises(UsageError, match=r"only \.safetensors"):
            opened(path)
    with pytest.raises(LungLensError, match="not a safetensors file"):
        opened(pickled.rename(tmp_path / "model.safetensors"))


def test_timm_is_not_let_fall_back_on_a_pickle(monkeypatch):
    def absent(repo_id, filename, **_):
        asked.append(filename)
        raise huggingface_hub.errors.EntryNotFoundError("no such file")

    asked = []
    monkeypatch.setattr(timm.models._hub, "hf_hub_download", absent)
    with pytest.raises(WeightsUnavailableError):
        build_backbone("test_resnet")
    assert asked == ["model.safetensors"]


def test_a_models_own_code_is_not_run(tmp_path):
    save_transformers(tmp_path, "vit")
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    edit(tmp_path / "config.json", auto_map={"AutoModel": "own.Model", "AutoConfig": "own.Config"})
    assert "auto_map" not in local_checkpoint(tmp_path)[0].settings["config"]
    opened(tmp_path)
    edit(tmp_path / "config.json", model_type="own")
    with pytest.raises(UsageError, match="never runs a model's own code"):
        opened(tmp_path)
    assert not (tmp_path / "ran").exists()


def test_a_text_model_on_the_hub_is_refused_before_its_weights_are_fetched(tmp_path, monkeypatch):
    save_transformers(tmp_path, "vit")
    asked = []
    monkeypatch.setattr(
        huggingface_hub,
        "snapshot_download",
        lambda _, allow_patterns: asked.extend(allow_patterns) or tmp_path,
    )
    architecture, files = hub_checkpoint("hf:owner/name")
    assert (architecture.settings["name"], architecture.size) == ("hf:owner/name", 64)
    assert files == [tmp_path / "model.safetensors"]
    assert all(pattern.endswith((".json", ".safetensors")) for pattern in asked)
    asked.clear()
    edit(tmp_path / "config.json", model_type="bert")
    with pytest.raises(UsageError, match="not an image encoder"):
        hub_checkpoint("hf:owner/name")
    assert all(pattern.endswith(".json") for pattern in asked)


def test_the_extra_is_named_if_it_is_missing(tmp_path, monkeypatch):
    save_transformers(tmp_path, "vit")
    monkeypatch.setitem(sys.modules, "transformers", None)
    with pytest.raises(UsageError, match=r"\.\[hub\]"):
        opened(tmp_path)
