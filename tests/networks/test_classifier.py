"""Shapes and weight counts, against the arithmetic on each paper's layers."""

import pytest
import timm
import torch

from lunglens.errors import UsageError
from lunglens.networks.backbones import build_backbone
from lunglens.networks.heads import CapsuleHead, DenseHead
from lunglens.networks.siamese import PairHead
from lunglens.training.classifiers.recipe import load_classifier_recipe


def weights(*modules):
    return sum(each.numel() for module in modules for each in module.parameters() if each.ndim > 1)


def paper_network(name, classes, **changes):
    recipe, _ = load_classifier_recipe(name, "paper", changes | {"backbone": {"pretrained": False}})
    return recipe.build(classes).eval().requires_grad_(False)


@pytest.mark.parametrize(("size", "width"), [(224, 512), (400, 4608), (512, 8192), (600, 8192)])
def test_pooled_head_widths(size, width):
    assert DenseHead(512, size // 32, 2, pool=4).dense.in_features == width


def test_vgg16_with_the_pooled_head():
    network = paper_network("srgan-vgg16", 2, size=128)
    assert weights(network.backbone) == 14_710_464
    assert network.backbone(torch.rand(1, 1, 128, 128)).shape == (1, 512, 4, 4)


def test_capsule_encoder():
    network = paper_network("mesrgan-siamese-capsnet", 2)
    features = network.backbone(torch.rand(1, 1, 224, 224))
    pools = [type(layer).__name__ for layer in network.backbone.modules() if "Pool" in type(layer).__name__]
    assert pools == ["MaxPool2d"] + ["WaveletPool"] * 3
    assert features.shape == (1, 512, 14, 14)
    assert weights(network.backbone, network.decision.head) == 16_187_072
    embedding = network.decision.head(features)[1]
    assert embedding.shape == (1, 24)
    assert embedding.norm().item() == pytest.approx(1)


def test_other_readings_of_the_capsule_encoder():
    options = {"bottleneck": 256, "primary_dim": 6, "class_dim": 12}
    with torch.device("meta"):
        assert 14_710_464 + weights(CapsuleHead(512, 14, 2, bottleneck_kernel=14, **options)) == 41_746_112
    head = CapsuleHead(512, 14, 2, embedding="subbands", **options)
    assert head(torch.rand(1, 512, 14, 14))[1].shape == (1, 7 * 7 * 1024)


def test_siamese_wavelet_network():
    network = paper_network("srwcnn", 12)
    assert network.backbone(torch.rand(1, 1, 224, 224)).shape == (1, 128, 7, 7)
    assert weights(network.backbone, network.decision.head, PairHead(2048)) == 8_158_208


@pytest.mark.parametrize(("hidden", "count"), [([], 4_715_520), ([[32, 8], [16, 12]], 5_063_680)])
def test_wavelet_capsule_network(hidden, count):
    network = paper_network("nw-capsnet", 12, head={"hidden": hidden})
    assert weights(network.backbone) == 3_634_176
    assert weights(network.backbone, network.decision.head) == count


@pytest.mark.parametrize("pooling", [None, "max"])
def test_wavelet_network_takes_sizes_that_do_not_halve_evenly(pooling):
    backbone = build_backbone("wavelet-cnn", pooling=pooling, width=4).eval()
    assert backbone(torch.rand(1, 1, 100, 100)).shape == (1, 8, 4, 4)


@pytest.mark.parametrize("name", ["resnet10t", "mobilenetv3_small_050", "convnext_atto", "densenet121"])
def test_stages_compute_what_timm_does(name):
    torch.manual_seed(0)
    whole = timm.create_model(name, features_only=True).eval()
    torch.manual_seed(0)
    staged = build_backbone(name, pretrained=False).eval()
    images = torch.rand(1, 1, 64, 64)
    mean, spread = (torch.tensor(whole.pretrained_cfg[key]).view(3, 1, 1) for key in ("mean", "std"))
    assert len(staged) >= 4
    with torch.no_grad():
        torch.testing.assert_close(staged(images), whole((images - mean) / spread)[-1], atol=1e-4, rtol=1e-3)


def test_an_unknown_backbone_is_named():
    with pytest.raises(UsageError, match="no backbone resnet19"):
        build_backbone("resnet19")
