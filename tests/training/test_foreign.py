import json
import shutil

import numpy as np
import pytest
import torch
from checkpoints import save_timm, save_transformers
from torch import nn

import lunglens
from lunglens.datasets.cache import decode
from lunglens.errors import UsageError
from lunglens.inference.classifier import Classifier
from lunglens.inference.runtime.graph import Graph
from lunglens.networks.batching import load_backbone
from lunglens.networks.published.timm_models import TimmTransformer
from lunglens.scans.finding import find_scans
from lunglens.training.classifiers import foreign
from lunglens.training.classifiers.feature_cache import FeatureCache
from lunglens.training.classifiers.foreign import recipe_for
from lunglens.training.classifiers.recipe import load_classifier_recipe
from lunglens.training.export import check_export
from lunglens.training.segmenters.packaging import open_network

IMAGE = torch.rand(1, 1, 64, 64, generator=torch.Generator().manual_seed(0))


@pytest.fixture
def unchecked(monkeypatch):
    """Without the trial export, which takes seconds."""
    monkeypatch.setattr(foreign, "check_export", lambda *_: None)


def test_a_checkpoint_trains_with_one_option_and_is_not_needed_afterwards(phantom_table, tmp_path):
    save_transformers(folder := tmp_path / "private" / "dino", "dinov2")
    model = lunglens.train(phantom_table, out=tmp_path / "model", backbone=folder, budget="smoke").model
    with torch.no_grad():
        expected = recipe_for("default", folder, "smoke")[0].backbone.build().eval()(IMAGE)
    shutil.rmtree(folder)
    assert not any(b"private" in file.read_bytes() for file in model.iterdir())

    recipe = json.loads((model / "card.json").read_text())["recipe"]
    assert (recipe["size"], recipe["backbone"]["origin"]["name"]) == (64, "dino")
    features, summary = Graph(model / "backbone.onnx")(IMAGE.numpy())
    np.testing.assert_allclose(features, expected, atol=1e-4)
    with torch.no_grad():
        for_cuda = load_backbone(model / "weights.safetensors", recipe["backbone"]).eval()(IMAGE)
    np.testing.assert_allclose(summary, for_cuda[1], atol=1e-4)
    scan = sorted((phantom_table.parent / "images").iterdir())[0]
    (row,) = lunglens.predict(Classifier(model), scan, explain=tmp_path / "maps")
    assert row.heat_map


def test_a_large_transformer_is_run_smaller_except_at_the_paper_budget(tmp_path, unchecked):
    save_timm(tmp_path, "vit", size=320)
    quick, reductions = recipe_for("default", tmp_path, "quick")
    assert "size: 224 instead of 320" in reductions
    assert quick.build(2).backbone(torch.rand(1, 1, 224, 224)).shape == (1, 12, 14, 14)
    assert recipe_for("default", tmp_path, "paper")[0].size == 320


@torch.no_grad()
def test_a_classifier_lends_its_trained_backbone_to_a_recipe_that_stays_as_written(phantom_model, tmp_path):
    shutil.copytree(phantom_model, tmp_path / "lender")
    (file := tmp_path / "own.toml").write_text(
        'extends = "scratch"\nbackbone = { name = "lender", frozen = 2 }'
    )
    recipe, _ = recipe_for(file, None, "quick")
    written, _ = load_classifier_recipe(file)
    assert recipe.model_dump(exclude={"backbone"}) == written.model_dump(exclude={"backbone"})
    network, image = recipe.build(2).eval(), torch.rand(1, 1, recipe.size, recipe.size)
    assert network.frozen == 2
    expected = Graph(phantom_model / "backbone.onnx")(image.numpy())[0]
    np.testing.assert_allclose(network.backbone(image), expected, atol=1e-3)


@torch.no_grad()
def test_a_compressed_segmenter_lends_its_encoder():
    backbone = recipe_for("default", "ct-lungs", "quick")[0].build(2).backbone.eval()
    expected = open_network("ct-lungs")[0].eval().maps(IMAGE)[-1]
    torch.testing.assert_close(backbone(IMAGE), expected, atol=1e-4, rtol=1e-4)


def test_a_model_named_after_a_published_one_does_not_replace_it(phantom_model, tmp_path, monkeypatch):
    shutil.copytree(phantom_model, tmp_path / "vgg11")
    monkeypatch.chdir(tmp_path)
    assert recipe_for("default", "vgg11", "quick")[0].backbone.origin is None
    assert recipe_for("default", "./vgg11", "quick")[0].backbone.origin.kind == "classifier"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("resnet19", "no backbone resnet19"),
        ("resnet18.x", "resnet18.a1_in1k"),
        ("owner/name", "hf:OWNER/NAME"),
    ],
)
def test_a_wrong_name_is_refused(name, message):
    with pytest.raises(UsageError, match=message):
        recipe_for("default", name, "quick")


def test_a_network_in_one_piece_is_not_frozen_or_cut_by_number():
    def built(**settings):
        backbone = {"name": "hrnet_w18_small", "pretrained": False, **settings}
        return load_classifier_recipe("scratch", changes={"size": 64, "backbone": backbone})[0].build(2)

    for settings in ({"frozen": 1}, {"stages": 3}):
        with pytest.raises(UsageError, match="cannot be cut short or frozen in part"):
            built(**settings)
    assert not any(weight.requires_grad for weight in built(frozen="all").backbone.parameters())


def test_a_backbone_that_cannot_be_exported_is_refused_before_training(phantom_table, tmp_path, monkeypatch):
    def branching(self, images):
        return maps(self, images if images.mean() > 0 else -images)

    maps = TimmTransformer.maps
    monkeypatch.setattr(TimmTransformer, "maps", branching)
    save_timm(tmp_path / "vit", "vit")
    with pytest.raises(UsageError, match="cannot be exported"):
        lunglens.train(phantom_table, out=tmp_path / "model", backbone=tmp_path / "vit")
    assert [path.name for path in tmp_path.iterdir()] == ["vit"]


def test_a_graph_that_gives_other_values_is_refused():
    class Noisy(nn.Module):
        def forward(self, images):
            return (images + torch.rand_like(images),)

    with pytest.raises(UsageError, match="other values"):
        check_export("noisy", Noisy(), IMAGE, ["output"])


@torch.no_grad()
def test_cached_features_follow_the_weights_and_one_channel_runs_channels_last(phantom_table, tmp_path):
    backbone = {"name": "test_resnet", "pretrained": False, "in_chans": 1, "mean": [0.5], "std": [0.25]}
    recipe, _ = load_classifier_recipe("scratch", changes={"backbone": backbone | {"frozen": "all"}})
    images = decode(list(find_scans([phantom_table.parent / "images"]))[:1], recipe.size, tmp_path)
    networks = [recipe.build(2).eval() for _ in range(2)]
    first, second = (
        FeatureCache(each, recipe, images, tmp_path, 0).plain(np.array([0])) for each in networks
    )
    assert not torch.allclose(first, second)
    assert networks[0].backbone[0](IMAGE).is_contiguous(memory_format=torch.channels_last)
