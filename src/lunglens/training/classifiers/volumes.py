"""Multiple-instance learning: with one label a volume, the network learns which slices matter."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.optim import Optimizer

from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import means_no_finding
from lunglens.inference.pooling import Pooling
from lunglens.statistics.calibration import positive_class
from lunglens.statistics.truth import balancing_weights
from lunglens.training.classifiers.fitting import Classification
from lunglens.training.classifiers.objectives import batch_loss
from lunglens.training.classifiers.recipe import Recipe
from lunglens.training.distributed import device, own_part, world_size

MOST_SLICES = 48
"""Of one volume in one step, evenly spread."""
SLICES_PER_STEP = 128
VIEWS = 2
"""Of each slice. Its neighbours are further views of it."""
BACKGROUND_WEIGHT = 1.0


def learns_from_volumes(recipe: Recipe, dataset: Dataset, images: Images) -> bool:
    """Pairs, capsule lengths and two questions in turn have no odds to pool, so they learn slice by slice."""
    objective = recipe.objective
    plain = not (objective.siamese or objective.margin or objective.normal or recipe.head.name == "capsule")
    return (
        plain
        and objective.diagnosis == "scores"
        and any(len(images.slices(row)) > 1 for row in dataset.rows("train"))
    )


def _negative(dataset: Dataset) -> int | None:
    named = [place for place, name in enumerate(dataset.classes) if means_no_finding(name)]
    positive = positive_class(dataset.classes, None)
    return 1 - positive if positive is not None else named[0] if len(named) == 1 else None


class VolumeClassification(Classification):
    """A step takes a few whole scans, and the loss is on their pooled scores."""

    def __init__(
        self,
        recipe: Recipe,
        dataset: Dataset,
        images: Images,
        work: Path,
        seed: int,
        taught: tuple[str, ...] = ("train",),
    ) -> None:
        super().__init__(recipe, dataset, images, work, seed, taught)
        self.pooling = (
            Pooling(kind="findings")
            if dataset.multi_label
            else Pooling(kind="classes", negative=_negative(dataset))
        )
        self._rows = np.concatenate([dataset.rows(split) for split in taught])
        self._truth, schedule = dataset.targets[self._rows], recipe.schedule
        self._weights = balancing_weights(self._truth, dataset.cohorts[self._rows]).astype(np.float32)
        usual = np.mean([min(len(images.slices(row)), MOST_SLICES) for row in self._rows])
        self._scans = max(2 * world_size(), min(schedule.batch_size, round(SLICES_PER_STEP / usual)))
        self.batches = max(1, len(self._rows) // self._scans)
        self.steps = min(schedule.epochs * self.batches, schedule.max_steps or 2**62)

    def _background_loss(self, odds: list[Tensor]) -> Tensor:
        """The quieter half of any volume should show no finding.

        A few dozen patients can be told apart by their build, which their own quiet slices rule out.
        """
        if self.pooling.kind == "classes" and self.pooling.negative is None:
            return torch.zeros((), device=device())
        quiet = [each.sort(dim=0).values[: len(each) // 2].mean(dim=0) for each in odds if len(each) > 1]
        return sum(
            (functional.softplus(each).mean() for each in quiet), torch.zeros((), device=device())
        ) / len(odds)

    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        epoch, batch = divmod(step, self.batches)
        order = np.random.default_rng([self.seed, epoch, 1]).permutation(len(self._rows))
        chosen, bags = own_part(order[batch * self._scans : (batch + 1) * self._scans]), []
        for entry in (self.images.entries[row] for row in self._rows[chosen]):
            stride = math.ceil((entry.stop - entry.start) / MOST_SLICES)
            bags.append(np.arange(entry.start + epoch % min(stride, VIEWS), entry.stop, stride))
        features, decision = (
            self.cache.varied(np.concatenate(bags), epoch % VIEWS, rng),
            self.network.decision,
        )
        scores, embeddings = decision.head(self.network.tuned(features))
        odds = [self.pooling.log_odds(each) for each in scores.float().split([len(bag) for bag in bags])]
        pooled = torch.stack([each.logsumexp(dim=0) - math.log(len(each)) for each in odds])
        targets, weights = (torch.from_numpy(of[chosen]).to(device()) for of in (self._truth, self._weights))
        loss = batch_loss(self.recipe.objective, pooled, embeddings, targets, weights, decision.pair_head)
        yield self.optimizers[0], loss + BACKGROUND_WEIGHT * self._background_loss(odds)
