from math import exp, log

import pytest
import timm
import torch
from torch.nn import functional

from lunglens.errors import UsageError
from lunglens.networks.backbones import WeightsUnavailableError
from lunglens.networks.enhancers import losses

REAL, FAKE = torch.tensor([[2.0], [0.0]]), torch.tensor([[-1.0], [0.5]])


def sigmoid(logit):
    return 1 / (1 + exp(-logit))


def test_srgan_losses():
    fooling = -(log(sigmoid(-1)) + log(sigmoid(0.5))) / 2
    telling = -(log(sigmoid(2)) + log(sigmoid(0)) + log(1 - sigmoid(-1)) + log(1 - sigmoid(0.5))) / 2
    assert losses.generator_loss(FAKE).item() == pytest.approx(fooling)
    assert losses.discriminator_loss(REAL, FAKE).item() == pytest.approx(telling)


def test_relativistic_losses():
    # The real logits average 1, and the fake ones -0.25.
    real, fake = [sigmoid(2.25), sigmoid(0.25)], [sigmoid(-2), sigmoid(-0.5)]
    telling = -(sum(log(p) for p in real) + sum(log(1 - p) for p in fake)) / 4
    fooling = -(sum(log(1 - p) for p in real) + sum(log(p) for p in fake)) / 4
    assert losses.relativistic_loss(REAL, FAKE).item() == pytest.approx(telling)
    assert losses.relativistic_loss(FAKE, REAL).item() == pytest.approx(fooling)


def test_a_sure_discriminator_gives_a_finite_loss():
    assert losses.generator_loss(torch.tensor([-200.0])).item() == pytest.approx(200)


def test_log_mse_averages_over_patches_after_the_logarithm():
    restored = torch.tensor([0.1, 0.0]).view(2, 1, 1, 1).expand(2, 1, 3, 3)
    expected = (log(0.01 + 255**-2) + log(255**-2)) / 2
    assert losses.log_mse_loss(restored, torch.zeros(2, 1, 3, 3)).item() == pytest.approx(expected)


@pytest.mark.parametrize("layer", ["conv1_2", "relu1_2"])
def test_perceptual_loss_before_and_after_the_activation(layer):
    torch.manual_seed(0)
    loss = losses.PerceptualLoss("vgg16", layer, pretrained=False)
    first, first_bias, second, second_bias = loss.parameters()
    mean, spread = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]]).view(2, 3, 1, 1)

    def features(grey):
        hidden = functional.conv2d((grey - mean) / spread, first, first_bias, padding=1).relu()
        output = functional.conv2d(hidden, second, second_bias, padding=1)
        return output.relu() if layer == "relu1_2" else output

    restored, sharp = torch.rand(2, 2, 1, 8, 8)
    torch.testing.assert_close(loss(restored, sharp), (features(restored) - features(sharp)).square().mean())
    assert not any(weight.requires_grad for weight in loss.parameters())


def test_the_papers_perceptual_layer_ends_all_sixteen_convolutions_of_vgg19():
    loss = losses.PerceptualLoss("vgg19.tv_in1k", "conv5_4", pretrained=False)
    assert sum(weight.numel() for weight in loss.parameters() if weight.ndim == 4) == 20_018_880


@pytest.mark.parametrize(
    ("network", "message"), [("vgg16", "no layer conv5_4"), ("resnet18", "must be a VGG")]
)
def test_a_wrong_perceptual_network_or_layer(network, message):
    with pytest.raises(UsageError, match=message):
        losses.PerceptualLoss(network, "conv5_4", pretrained=False)


def test_missing_perceptual_weights_say_what_to_do(monkeypatch):
    def offline(_, pretrained):
        if pretrained:
            raise OSError

    monkeypatch.setattr(timm, "create_model", offline)
    with pytest.raises(WeightsUnavailableError, match="name another VGG"):
        losses.PerceptualLoss("vgg19.tv_in1k", "conv5_4")
