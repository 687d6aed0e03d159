import pytest
import torch
from torch import nn

from lunglens.networks.backbones import build_backbone
from lunglens.networks.classifier import Summarised
from lunglens.networks.enhancers.esrgan import Esrgan
from lunglens.networks.enhancers.srcnn import Efsrcnn, Fsrcnn
from lunglens.networks.enhancers.srgan import Srgan
from lunglens.networks.folding import folded
from lunglens.networks.heads import CapsuleHead


def wavelet_cnn(**options):
    return Summarised(build_backbone("wavelet-cnn", width=4, **options))


CASES = {
    "srgan": (lambda: Srgan(4, 1, 8, 1), (1, 9, 6), "Upsample"),
    "esrgan": (lambda: Esrgan("esrgan-plus", 2, 3, 8, 4, 1), (3, 5, 8), "Upsample"),
    "fsrcnn x2": (lambda: Fsrcnn(2), (1, 7, 10), "ConvTranspose2d"),
    "fsrcnn x4": (lambda: Fsrcnn(4), (1, 3, 5), "ConvTranspose2d"),
    "pre-enlarged": (lambda: Efsrcnn(2, pre_enlarged=True), (1, 7, 6), "ConvTranspose2d"),
    "capsules": (lambda: CapsuleHead(5, 3, 4, types=2, hidden=[(6, 4)]), (5, 3, 3), "RoutedCapsules"),
    "wavelets": (wavelet_cnn, (1, 48, 48), "WaveletPyramid"),
    "details": (lambda: wavelet_cnn(channels=1, details_only=True), (1, 64, 64), "WaveletPyramid"),
    "an odd level": (wavelet_cnn, (1, 72, 72), None),
}


@pytest.mark.parametrize("case", CASES)
@torch.no_grad()
def test_a_folded_network_computes_the_same_without_the_costly_part(case):
    build, shape, removed = CASES[case]
    torch.manual_seed(0)
    network, images = nn.Sequential(build()), torch.rand(2, *shape)
    for weight in network.parameters():
        weight += 0.05 * torch.randn_like(weight)
    for _ in range(20):
        # Batch normalisation learns the scale, without which the output would fade to nothing.
        network(images)
    expected = network.eval()(images)
    copy = folded(network, shape[-1])
    torch.testing.assert_close(copy(images), expected, rtol=1e-4, atol=1e-4)
    torch.testing.assert_close(network(images), expected, rtol=0, atol=0)
    kinds = [{type(part).__name__ for part in each.modules()} for each in (network, copy)]
    assert removed in kinds[0] - kinds[1] if removed else kinds[0] == kinds[1]
