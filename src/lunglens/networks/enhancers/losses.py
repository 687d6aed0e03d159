"""Super-resolution losses. Images are (n, channels, h, w) in [0, 1]; `real` and `fake` are logits."""

from collections.abc import Callable
from functools import partial

import timm
import torch
from torch import Tensor, nn
from torch.nn.functional import l1_loss, mse_loss, softplus

from lunglens.errors import UsageError
from lunglens.networks.backbones import Normalise, with_weights

ANOTHER_VGG = "Or name another VGG under [adversarial.perceptual] in the recipe."
NEGLIGIBLE_ERROR = (1 / 255) ** 2


def log_mse_loss(restored: Tensor, sharp: Tensor) -> Tensor:
    """The mean logarithm of each patch's squared error.

    Like mean PSNR, it values a relative gain equally in clean and noisy, smooth and busy patches.
    """
    return ((restored - sharp).square().mean((1, 2, 3)) + NEGLIGIBLE_ERROR).log().mean()


PIXEL_LOSSES: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "mse": mse_loss,
    "l1": l1_loss,
    "log-mse": log_mse_loss,
}


def generator_loss(fake: Tensor) -> Tensor:
    """SRGAN's -log D(G(x))."""
    return softplus(-fake).mean()


def discriminator_loss(real: Tensor, fake: Tensor) -> Tensor:
    return softplus(-real).mean() + softplus(fake).mean()


def relativistic_loss(real: Tensor, fake: Tensor) -> Tensor:
    """ESRGAN's discriminator loss: each real image should outscore the average fake, and the reverse.

    With the arguments swapped, it is the generator's.
    """
    return discriminator_loss(real - fake.mean(), fake - real.mean()) / 2


class PerceptualLoss(nn.Module):
    """The mean squared distance between two images' features in a frozen VGG.

    Args:
        network: A VGG without batch normalisation, by its timm name.
        layer: Such as `conv5_4`, before the activation, or `relu5_4`, after it.
    """

    def __init__(self, network: str, layer: str, pretrained: bool = True) -> None:
        super().__init__()
        if network.split(".")[0] not in ("vgg11", "vgg13", "vgg16", "vgg19"):
            raise UsageError(f"The perceptual network must be a VGG, such as vgg16.tv_in1k, not {network}.")
        # Its dense layers are most of a VGG, and are not worth initialising.
        with torch.device("cpu" if pretrained else "meta"):
            build = partial(timm.create_model, network)
            vgg = with_weights(network, build, pretrained, ANOTHER_VGG)
        layers = list(vgg.get_submodule("features").children())
        names = _layer_names(layers)
        if layer not in names:
            raise UsageError(f"{network} has no layer {layer}. Choose one of: {', '.join(names)}.")
        features = nn.Sequential(*layers[: names.index(layer) + 1])
        if not pretrained:
            for each in features.to_empty(device="cpu"):
                if isinstance(each, nn.Conv2d):
                    each.reset_parameters()
        normalise = Normalise(timm.data.IMAGENET_DEFAULT_MEAN, timm.data.IMAGENET_DEFAULT_STD)
        self.features = nn.Sequential(normalise, features).requires_grad_(False)

    def forward(self, restored: Tensor, sharp: Tensor) -> Tensor:
        return mse_loss(self.features(restored).float(), self.features(sharp).float())


def _layer_names(layers: list[nn.Module]) -> list[str]:
    names, stage, place = [], 1, 0
    for layer in layers:
        if isinstance(layer, nn.MaxPool2d):
            names.append(f"pool{stage}")
            stage, place = stage + 1, 0
        else:
            place += isinstance(layer, nn.Conv2d)
            names.append(f"{'conv' if isinstance(layer, nn.Conv2d) else 'relu'}{stage}_{place}")
    return names
