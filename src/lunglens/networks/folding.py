"""Exact rewrites of trained networks, for export. They compute the same function with less work."""

from copy import deepcopy

import torch
from torch import Tensor, nn
from torch.nn import functional

from lunglens.networks.backbones import Normalise
from lunglens.networks.capsules import RoutedCapsules, route
from lunglens.networks.enhancers.esrgan import Esrgan
from lunglens.networks.enhancers.srcnn import Fsrcnn
from lunglens.networks.enhancers.srgan import Srgan
from lunglens.networks.wavelet_cnn import WaveletCNN


def _convolution(
    weight: Tensor, bias: Tensor | None, stride: int, padding: int, transposed: bool = False
) -> nn.Module:
    layer = (nn.ConvTranspose2d if transposed else nn.Conv2d)(1, 1, weight.shape[-1], stride, padding)
    layer.weight = nn.Parameter(weight.contiguous())
    layer.bias = None if bias is None else nn.Parameter(bias)
    return layer


def _first_convolution(module: nn.Module) -> tuple[str, nn.Conv2d]:
    return next((name, each) for name, each in module.named_modules() if isinstance(each, nn.Conv2d))


def _fold_doubling(stage: nn.Sequential) -> None:
    """Repeating pixels and convolving 3x3 is one transposed convolution, with 4 products in place of 9."""
    del stage[0]
    name, layer = _first_convolution(stage)
    padded = functional.pad(layer.weight.flip(2, 3), (1, 1, 1, 1))
    weight = functional.avg_pool2d(padded, 2, stride=1, divisor_override=1).transpose(0, 1)
    stage.set_submodule(name, _convolution(weight, layer.bias, 2, 1, transposed=True))


def _in_blocks(layer: nn.ConvTranspose2d) -> nn.Module:
    """FSRCNN's last layer, with a channel for each pixel of an enlarged block. Engines are slow at just one.

    Each such pixel meets only every `side`-th tap of the kernel.
    """
    side, half = layer.stride[0], layer.kernel_size[0] // 2
    reach = -(-half // side)
    before = reach * side - half
    taps = functional.pad(layer.weight.transpose(0, 1), (before, before + side - 1) * 2)
    kernels = [taps[..., top::side, left::side].flip(2, 3) for top in range(side) for left in range(side)]
    bias = None if layer.bias is None else layer.bias.repeat(side**2)
    return nn.Sequential(_convolution(torch.cat(kernels), bias, 1, reach), nn.PixelShuffle(side))


class _VotesInPlace(nn.Module):
    """Routed capsules whose votes are made in the order that routing reads them, inputs innermost."""

    def __init__(self, layer: RoutedCapsules) -> None:
        super().__init__()
        weight = layer.weight.unflatten(2, (layer.outputs, -1)).permute(1, 2, 3, 0)
        self.weight, self.rounds = nn.Parameter(weight.contiguous()), layer.rounds

    def forward(self, capsules: Tensor) -> Tensor:
        votes = (capsules.transpose(1, 2)[:, :, None, None] * self.weight).sum(dim=1)
        return route(votes.transpose(2, 3), self.rounds)


class _Repeated(nn.Module):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = count

    def forward(self, images: Tensor) -> list[Tensor]:
        return [images] * self.count


def _fold_wavelets(normalise: Normalise, network: WaveletCNN) -> None:
    """Each level is linear in the grey image, so it merges with the convolution that reads it."""
    readers = [network.blocks[0], *network.branches]
    for level, reader in enumerate(readers):
        side = 2 ** (level + 1)
        impulses = torch.eye(side**2).view(-1, 1, side, side).expand(-1, len(normalise.mean), -1, -1)
        filters = network.pyramid(impulses)[level].view(side, side, -1)
        name, layer = _first_convolution(reader)
        weight = torch.einsum("obij,yxb->oiyjx", layer.weight, filters)
        kernel = side * layer.kernel_size[0]
        padding = side * (layer.kernel_size[0] // 2)
        reader.set_submodule(name, _convolution(weight.reshape(-1, 1, kernel, kernel), None, side, padding))
    network.set_submodule("pyramid", _Repeated(len(readers)))
    # The channels were copies of one another.
    normalise.mean, normalise.spread = normalise.mean[:1], normalise.spread[:1]


@torch.no_grad()
def folded(module: nn.Module, side: int) -> nn.Module:
    """A copy for prediction alone, on the processor, for inputs of this `side`."""
    module = deepcopy(module).cpu().eval()
    for name, part in list(module.named_modules()):
        match part, list(part.children()):
            case Srgan() | Esrgan(), stages:
                for stage in stages:
                    if isinstance(stage, nn.Sequential) and isinstance(stage[0], nn.Upsample):
                        _fold_doubling(stage)
            case Fsrcnn(), [*_, nn.ConvTranspose2d() as last]:
                part[-1] = _in_blocks(last)
            case RoutedCapsules(), _:
                module.set_submodule(name, _VotesInPlace(part))
            # A level of odd side repeats its edge, which no convolution does.
            case _, [Normalise() as normalise, WaveletCNN() as network] if (
                side % 2**network.pyramid.levels == 0
            ):
                _fold_wavelets(normalise, network)
    return module.eval()
