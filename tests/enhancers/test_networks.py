import numpy as np
import pytest
import torch
from torch import nn
from torch.nn import functional

from lunglens.networks.enhancers.compact import Compact
from lunglens.networks.enhancers.esrgan import DenseBlock, EsrganDiscriminator
from lunglens.networks.enhancers.srcnn import Efsrcnn
from lunglens.networks.enhancers.srgan import Srgan, SrganDiscriminator
from lunglens.training.enhancers.recipe import load_enhancer_recipe
from lunglens.training.enhancers.restorer import build_network


def weights(network):
    """As the papers count: no biases, batch normalisation or PReLU."""
    return sum(weight.numel() for weight in network.parameters() if weight.ndim > 1)


def multiplications(network, images):
    counts = []

    def count(layer, inputs, output):
        pixels = inputs[0] if isinstance(layer, nn.ConvTranspose2d) else output
        counts.append(layer.weight.numel() * pixels.shape[2] * pixels.shape[3])

    for layer in network.modules():
        if isinstance(layer, nn.Conv2d | nn.ConvTranspose2d):
            layer.register_forward_hook(count)
    return network(images).shape, sum(counts) / 1e9


@pytest.mark.parametrize(
    ("name", "count", "channels", "size", "gmac"),
    [
        ("srgan", 1_273_632, 3, 224, "83.4"),
        ("esrgan", 16_684_416, 3, 224, "899.5"),
        ("esrgan-plus", 16_825_728, 3, 224, "906.6"),
        ("mesrgan-plus", 16_903_552, 3, 224, "910.5"),
        ("mesrgan-plus-blocks", 2_788_736, 3, 224, "202.3"),
        ("srcnn", 57_184, 1, 112, "2.869"),
        ("fsrcnn", 12_464, 1, 112, "0.156"),
        ("transition", 12_864, 1, 112, "0.161"),
        ("efsrcnn", 13_248, 1, 112, "0.166"),
        ("efsrcnn-pre-enlarged", 13_248, 1, 112, "0.665"),
    ],
)
def test_the_paper_budget_has_the_size_and_cost_worked_out_from_the_layers(name, count, channels, size, gmac):
    recipe, reductions = load_enhancer_recipe(name, "paper")
    with torch.device("meta"):
        network = build_network(recipe).eval()
    assert weights(network) == count
    assert not reductions and not recipe.skip

    # Cost is in proportion to area, so a small image gives that of a large one.
    network.to_empty(device="cpu")
    with torch.no_grad():
        for tensor in network.state_dict().values():
            tensor.zero_()
        shape, measured = multiplications(network, torch.zeros(1, channels, 4, 7))
    (scale,) = recipe.scales
    assert shape == (1, channels, 4 * scale, 7 * scale)
    assert f"{measured * size**2 / 28:.{len(gmac.split('.')[1])}f}" == gmac


def test_efsrcnn_with_biases_and_slopes():
    assert sum(weight.numel() for weight in Efsrcnn().parameters()) == 13_609


@pytest.mark.parametrize(
    ("kind", "count"), [(SrganDiscriminator, 23_558_848), (EsrganDiscriminator, 14_493_476)]
)
def test_discriminators(kind, count):
    with torch.device("meta"):
        assert weights(kind()) == count
    for size in (32, 36, 52):
        assert kind(size, 1, 2)(torch.rand(2, 1, size, size)).shape == (2, 1)


def test_srgan_stays_between_minus_one_and_one():
    output = Srgan(width=4, blocks=1).eval()(1000 * torch.randn(1, 3, 6, 6))
    assert 0.5 < output.abs().max() <= 1


@pytest.mark.parametrize("plus", [False, True])
def test_a_dense_block_written_out_layer_by_layer(plus):
    torch.manual_seed(0)
    block, x = DenseBlock(4, 3, plus, noise=False), torch.randn(1, 4, 5, 5)

    def layer(number, *inputs):
        return functional.leaky_relu(block.layers[number](torch.cat(inputs, 1)), 0.2)

    x1 = layer(0, x)
    x2 = layer(1, x, x1) + (block.projection(x) if plus else 0)
    x3 = layer(2, x, x1, x2)
    x4 = layer(3, x, x1, x2, x3) + (x2 if plus else 0)
    torch.testing.assert_close(block(x), x + 0.2 * block.fuse(torch.cat([x, x1, x2, x3, x4], 1)))


def test_noise_multiplies_by_a_tenth_and_only_in_training():
    torch.manual_seed(0)
    block, x = DenseBlock(4, 3, plus=True, noise=True), torch.randn(1, 4, 40, 40)
    noisy, quiet = block(x), block.eval()(x)
    assert torch.equal(quiet, block(x))
    assert (noisy / quiet).std().item() == pytest.approx(0.1, abs=0.01)


@pytest.mark.parametrize("scale", [2, 4])
def test_the_compact_network_takes_any_size_and_starts_by_adding_nothing(scale):
    output = Compact()(torch.randn(2, 2, 5, 17), scale)
    np.testing.assert_array_equal(output.detach(), np.zeros((2, 1, 5 * scale, 17 * scale)))
