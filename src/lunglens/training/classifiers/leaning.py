"""A trained head, leant towards what planted opacities do to its embedding."""

import numpy as np
import torch
from torch import Tensor, nn

from lunglens.arrays import Bytes, Flags
from lunglens.datasets.lesions import plant_opacities
from lunglens.errors import DataError
from lunglens.networks.classifier import ClassifierNetwork
from lunglens.scans.preprocessing import to_unit
from lunglens.training.loop import autocast, device

MOST_IMAGES = 400
BATCH = 8


def _embed(network: ClassifierNetwork, images: list[Bytes]) -> Tensor:
    batches = torch.from_numpy(to_unit(np.stack(images))).unsqueeze(1).split(BATCH)
    with autocast():
        embeddings = [network.decision.head(network.backbone(batch.to(device())))[1] for batch in batches]
    return torch.cat(embeddings).float()


@torch.no_grad()
def lean_towards_opacities(
    network: ClassifierNetwork, slices: Bytes, has_finding: Flags, finding: int, weight: float, seed: int
) -> None:
    """Add the opacities' mean effect to a finding's score, with `weight` times that score's own spread.

    Training on the painted slices instead would teach the head to recognise the paint.
    """
    rng = np.random.default_rng(seed)
    planted = {row: plant_opacities(slices[row], rng) for row in np.flatnonzero(~has_finding)}
    painted = {row: image for row, image in planted.items() if image is not None}
    if not painted:
        raise DataError("No training slice shows lung to plant opacities in. Remove the recipe's opacities.")
    embeddings = _embed(network, list(slices))
    effect = (_embed(network, list(painted.values())) - embeddings[list(painted)]).mean(dim=0)
    dense = network.decision.head.get_submodule("dense")
    assert isinstance(dense, nn.Linear)
    scores = dense(embeddings)
    others = torch.arange(scores.shape[1]) != finding
    lead = scores[:, finding] - (scores[:, others].mean(dim=1) if others.any() else 0)
    dense.weight[finding] += weight * lead.std() / (embeddings @ effect).std().clamp(min=1e-12) * effect
