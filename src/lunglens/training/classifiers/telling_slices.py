"""Which slices of a volume show its finding, guessed before training from what the volumes share.

Left to itself, a network tells a few dozen patients apart by their build, and never finds the few slices.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

ANATOMY_AXES = 16
ROUNDS = 10
SHARPNESS = 2.0
LEAST_AUC = 0.8


def _attention(scores: Tensor) -> Tensor:
    return (SHARPNESS * scores / (scores.std() + 1e-12)).softmax(dim=0)


def _shared_departures(volumes: Sequence[Tensor], others: Sequence[Tensor]) -> list[Tensor]:
    """How far each slice departs from its own volume in the way that slices of the other `volumes` do.

    The ways in which the slices of the `others` differ are anatomy, and do not count.
    """
    usual = torch.cat([each - each.mean(dim=0) for each in others])
    with torch.random.fork_rng([]):
        torch.manual_seed(0)
        axes = torch.svd_lowrank(usual, min(ANATOMY_AXES, min(usual.shape) // 4 + 1))[2]
    own = [each - each @ axes @ axes.T for each in (each - each.mean(dim=0) for each in volumes)]
    scores = [each.norm(dim=1) for each in own]
    for _ in range(ROUNDS):
        shown = torch.stack([_attention(score) @ each for score, each in zip(scores, own, strict=True)])
        directions = functional.normalize(shown.sum(dim=0) - shown)
        scores = [each @ direction for each, direction in zip(own, directions, strict=True)]
    return scores


def telling_slices(volumes: Sequence[Tensor], clear: Sequence[Tensor]) -> list[Tensor] | None:
    """For each volume with the finding, weights over its slices that sum to 1.

    None if the same search finds as much in the clear volumes, as where a finding fills the whole volume.

    Args:
        volumes: The embeddings of each one's slices, (slices, dim), with two slices or more. So is `clear`.
    """
    if len(volumes) < 3 or len(clear) < 3:
        return None
    scores, by_chance = _shared_departures(volumes, clear), _shared_departures(clear, volumes)
    peaks, chance_peaks = (torch.stack([score.max() for score in each]) for each in (scores, by_chance))
    return [*map(_attention, scores)] if (peaks[:, None] > chance_peaks).float().mean() >= LEAST_AUC else None
