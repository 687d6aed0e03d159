import math

import numpy as np
import pytest
import torch
from scipy.spatial.distance import cdist

from lunglens.networks.siamese import SHRINKAGE, Gallery, PairHead, contrastive_loss, pair_up
from lunglens.training.classifiers.objectives import batch_loss
from lunglens.training.classifiers.recipe import Objective


def test_contrastive_loss_by_hand():
    first, second = torch.zeros(3, 2), torch.tensor([[0.3, 0.4], [0.12, 0.16], [3.0, 4.0]])
    losses = contrastive_loss(first, second, torch.tensor([True, False, False]))
    torch.testing.assert_close(losses, torch.tensor([0.125, 0.32, 0.0]))


def test_matching_and_differing_pairs_have_an_equal_say():
    first, second, same_class, weights = pair_up(torch.tensor([0, 0, 1, 2]))
    assert len({*zip(first.tolist(), second.tolist(), strict=True)}) == 6
    assert same_class.tolist() == [True] + [False] * 5
    torch.testing.assert_close(weights, torch.tensor([0.5] + [0.1] * 5))


def test_a_batch_with_no_matching_pair_has_finite_weights():
    torch.testing.assert_close(pair_up(torch.tensor([0, 1, 2]))[3], torch.full((3,), 1 / 3))


def test_votes_of_the_references_by_hand():
    gallery, head = Gallery(classes=2, per_class=2, dim=2), PairHead(2)
    gallery.references.copy_(torch.tensor([[[0, 0], [2, 0]], [[0, 3], [0, 5]]]))
    embedding = torch.tensor([[1.0, 0.0]])
    # The head starts as 1 - 2 * (L1 distance), and the mean distances are 1 and 5.
    assert gallery.votes(embedding, head).tolist() == [[-1, -9]]


@pytest.mark.parametrize("dim", [4, 40])
def test_nearness_to_prototypes_is_a_mahalanobis_distance_and_survives_reloading(dim):
    rng = np.random.default_rng(0)
    references, embeddings = rng.normal(1, size=(3, 6, dim)) * rng.random(dim), rng.normal(size=(5, dim))
    gallery = Gallery(3, 6, dim)
    gallery.load_state_dict({"references": torch.from_numpy(references)})
    scatter = (references - references.mean(axis=1, keepdims=True)).reshape(18, dim)
    covariance = scatter.T @ scatter / 18 + SHRINKAGE * np.mean(scatter**2) * np.eye(dim)
    expected = (
        -(cdist(embeddings, references.mean(axis=1), "mahalanobis", VI=np.linalg.inv(covariance)) ** 2) / 2
    )
    nearness = gallery.nearness(torch.from_numpy(embeddings).float()).numpy()
    np.testing.assert_allclose(np.diff(nearness), np.diff(expected), atol=1e-3)


def test_the_objective_sums_its_weighted_losses():
    objective = Objective(cross_entropy=1, margin=2, contrastive=3, pair=4)
    scores, embeddings = torch.full((2, 2), 0.5), torch.tensor([[0.0, 0.0], [0.3, 0.4]])
    loss = batch_loss(
        objective, scores, embeddings, torch.tensor([0, 1]), torch.tensor([0.5, 2.5]), PairHead(2)
    )
    per_image = math.log(2) + 2 * (0.16 + 0.08)
    assert loss.item() == pytest.approx(
        1.5 * per_image + 3 * 0.125 + 4 * math.log(1 + math.exp(1 - 1.4)), abs=1e-5
    )
