import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from lunglens.networks.capsules import RoutedCapsules, margin_loss, route, squash


def routed_by_hand(votes, rounds):
    """Procedure 1 of Sabour et al. for one image, with votes[j][i] from input i to output j."""
    outputs, inputs, _ = votes.shape
    logits = np.zeros((inputs, outputs))
    for _ in range(rounds):
        capsules = []
        for j in range(outputs):
            total = sum(np.exp(logits[i, j]) / np.exp(logits[i]).sum() * votes[j, i] for i in range(inputs))
            norm = np.linalg.norm(total)
            capsules.append(norm**2 / (1 + norm**2) * total / norm)
        for i in range(inputs):
            for j in range(outputs):
                logits[i, j] += votes[j, i] @ capsules[j]
    return np.array(capsules)


def test_squash_keeps_direction():
    torch.testing.assert_close(squash(torch.tensor([3.0, 4.0])), torch.tensor([0.6, 0.8]) * 25 / 26)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
def test_squash_has_a_finite_gradient_at_zero(dtype):
    capsules = torch.zeros(2, 4, dtype=dtype, requires_grad=True)
    squash(capsules).sum().backward()
    assert capsules.grad.isfinite().all()


@given(st.integers(2, 4), st.integers(1, 6), st.integers(1, 4), st.integers(0, 1000))
def test_routing_follows_the_published_procedure(outputs, inputs, rounds, seed):
    votes = np.random.default_rng(seed).normal(size=(3, outputs, inputs, 5))
    expected = [routed_by_hand(image, rounds) for image in votes]
    np.testing.assert_allclose(route(torch.from_numpy(votes).float(), rounds), expected, atol=1e-4)


def test_each_input_votes_through_a_matrix_of_its_own():
    torch.manual_seed(0)
    layer, capsules = RoutedCapsules(inputs=5, input_dim=3, outputs=2, dim=4), torch.randn(2, 5, 3)
    votes = np.einsum("nia,iajb->njib", capsules, layer.weight.detach().reshape(5, 3, 2, 4))
    np.testing.assert_allclose(
        layer(capsules).detach(), [routed_by_hand(each, 3) for each in votes], atol=1e-5
    )


def test_margin_loss_by_hand():
    lengths = torch.tensor([[0.5, 0.3, 0.05], [0.1, 0.95, 0.0]])
    torch.testing.assert_close(margin_loss(lengths, torch.tensor([0, 1])), torch.tensor([0.16 + 0.02, 0.0]))
