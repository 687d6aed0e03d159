import numpy as np
import pytest
import torch
from sklearn.decomposition import PCA

from lunglens.networks.backbones import build_backbone
from lunglens.networks.covariance import CovarianceHead, Moments


@pytest.fixture
def features():
    torch.manual_seed(0)
    return torch.einsum("dc,nchw->ndhw", torch.randn(6, 6) + 3 * torch.eye(6), torch.randn(20, 6, 5, 5)) + 4


def test_moments_are_those_of_whitened_unit_cells(features):
    moments = Moments(6, 4)
    moments.start_from(features)
    cells = PCA(4, whiten=True).fit_transform(features.permute(0, 2, 3, 1).reshape(-1, 6).numpy())
    cells = (2 * cells / np.linalg.norm(cells, axis=1, keepdims=True)).reshape(20, 25, 4)
    pairs = np.einsum("nca,ncb->nab", cells, cells)[:, *np.triu_indices(4)] / 25
    expected = pairs / np.sqrt(np.abs(pairs) + 0.003)
    expected = (expected - expected.mean(axis=0)) / np.sqrt(expected.var(axis=0).sum())
    found = moments(features).numpy()
    # Axes have no fixed order or sign, and the likeness of two images depends on neither.
    np.testing.assert_allclose(found @ found.T, expected @ expected.T, atol=0.03)


def test_where_a_cell_lies_does_not_matter(features):
    head = CovarianceHead(6, 5, 2, parts=[2, 4])
    head.start_from(features)
    assert head(features)[1].shape == (20, 3 + 10)
    torch.testing.assert_close(head(features.flip(2).roll(2, 3))[1], head(features)[1], atol=1e-4, rtol=0)


def test_a_joined_backbone_ends_with_the_plain_ones_map():
    maps = []
    for joined in (False, True):
        torch.manual_seed(0)
        backbone = build_backbone("efficientnet_b0", pretrained=False, stages=4, joined=joined).eval()
        maps.append(backbone(torch.rand(1, 1, 64, 64)))
    assert maps[1].shape == (1, 80 + 112, 4, 4)
    assert torch.equal(maps[1][:, 80:], maps[0])
