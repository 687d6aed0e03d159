"""Multiple-instance learning: with one label a volume, the network learns which slices matter."""

import math
from collections import defaultdict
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
from lunglens.training.classifiers.telling_slices import telling_slices
from lunglens.training.distributed import device, own_part, world_size

MOST_SLICES = 48
"""Of one volume in one step, evenly spread."""
SLICES_PER_STEP = 128
FEWEST_BATCHES = 10
"""In an epoch, or a few volumes would give too few steps."""
VIEWS = 2
"""Of each slice. Its neighbours are further views of it."""
MOST_SEARCHED = 128
"""The volumes whose telling slices are looked for. It bounds the memory of the search."""
SHARPNESS = 4
TELLING_WEIGHT, TELLING_MARGIN = 6.0, 16.0
"""The margin is in sharpened log odds, and so wide that three slices outweigh forty."""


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
            Pooling(kind="findings", sharpness=SHARPNESS)
            if dataset.multi_label
            else Pooling(kind="classes", negative=_negative(dataset), sharpness=SHARPNESS)
        )
        self._rows = np.concatenate([dataset.rows(split) for split in taught])
        self._truth, schedule = dataset.targets[self._rows], recipe.schedule
        self._weights = balancing_weights(self._truth, dataset.cohorts[self._rows]).astype(np.float32)
        usual = np.mean([min(len(images.slices(row)), MOST_SLICES) for row in self._rows])
        most = min(schedule.batch_size, round(SLICES_PER_STEP / usual), len(self._rows) // FEWEST_BATCHES)
        self._scans = max(2 * world_size(), most)
        self.batches = max(1, len(self._rows) // self._scans)
        self.steps = min(schedule.epochs * self.batches, schedule.max_steps or 2**62)
        self._bags = [
            np.arange(entry.start, entry.stop, math.ceil((entry.stop - entry.start) / MOST_SLICES))
            for entry in (images.entries[row] for row in self._rows)
        ]
        self._telling = self._find_telling()

    def _find_telling(self) -> dict[int, dict[int, Tensor]]:
        """By bag and then by class, weights over the bag's slices."""
        order = np.random.default_rng(self.seed).permutation(len(self._bags)).tolist()
        searched = [at for at in order if len(self._bags[at]) > 1][:MOST_SEARCHED]
        seen = {at: self.embed(self.network.eval(), self._bags[at])[1].cpu() for at in searched}
        classes, found = len(self.dataset.classes), defaultdict[int, dict[int, Tensor]](dict)
        for place in set(range(classes)) - {self.pooling.negative}:
            truth = self._truth[:, place] if self.dataset.multi_label else self._truth == place
            having, clear = ([at for at in searched if truth[at] == wanted] for wanted in (1, 0))
            weights = telling_slices([seen[at] for at in having], [seen[at] for at in clear])
            for at, each in zip(having, weights or (), strict=False):
                found[at][place] = each.to(device())
        return found

    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        epoch, batch = divmod(step, self.batches)
        order = np.random.default_rng([self.seed, epoch, 1]).permutation(len(self._rows))
        chosen = own_part(order[batch * self._scans : (batch + 1) * self._scans])
        bags, decision = [self._bags[at] for at in chosen], self.network.decision
        features = self.cache.varied(np.concatenate(bags), epoch % VIEWS, rng)
        scores, embeddings = decision.head(self.network.tuned(features))
        odds = [self.pooling.log_odds(each) for each in scores.float().split([len(bag) for bag in bags])]
        pooled = torch.stack([each.logsumexp(dim=0) - math.log(len(each)) for each in odds])
        targets, weights = (torch.from_numpy(of[chosen]).to(device()) for of in (self._truth, self._weights))
        loss = batch_loss(self.recipe.objective, pooled, embeddings, targets, weights, decision.pair_head)
        # Telling slices must stand out from their own volume, which no patient's build can explain.
        shortfall = sum(
            functional.softplus(TELLING_MARGIN + each[:, place].mean() - (telling * each[:, place]).sum())
            for at, each in zip(chosen.tolist(), odds, strict=True)
            for place, telling in self._telling.get(at, {}).items()
        )
        yield self.optimizers[0], loss + TELLING_WEIGHT * shortfall / len(chosen)
