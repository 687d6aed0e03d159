"""Training one classifier network on a data set's training split."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from lunglens.arrays import Floats, Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import class_place
from lunglens.files import fingerprint
from lunglens.inference.pooling import Pooling
from lunglens.inference.two_steps import normal_first
from lunglens.labelling import hits, indicators, log_loss
from lunglens.networks.classifier import ClassifierNetwork, Diagnosis
from lunglens.networks.covariance import CovarianceHead
from lunglens.statistics.metrics import auc
from lunglens.statistics.scaling import fit_scaling
from lunglens.statistics.truth import balancing_weights
from lunglens.training.classifiers.feature_cache import FeatureCache
from lunglens.training.classifiers.objectives import batch_loss, two_step_weights
from lunglens.training.classifiers.recipe import Recipe
from lunglens.training.distributed import joined, own_part
from lunglens.training.loop import History, Task, autocast, device, fit, to_device

WARM_UP_SHARE = 0.1
WHITENING_IMAGES = 128


class Classification(Task):
    network: ClassifierNetwork
    pooling = Pooling()

    def __init__(
        self,
        recipe: Recipe,
        dataset: Dataset,
        images: Images,
        work: Path,
        seed: int,
        taught: tuple[str, ...] = ("train",),
    ) -> None:
        torch.manual_seed(seed)
        self.recipe, self.dataset, self.images, self.seed = recipe, dataset, images, seed
        self.network = recipe.build(len(dataset.classes))
        to_device(self.network)
        self.cache = FeatureCache(self.network, recipe, images, work, seed)
        self.taught = taught
        self.places, owners = images.slice_rows(np.concatenate([dataset.rows(split) for split in taught]))
        self.targets = dataset.targets[owners]
        self.weights = balancing_weights(self.targets, dataset.cohorts[owners]).astype(np.float32)
        self.normal = class_place(dataset, recipe.objective.normal) if recipe.objective.normal else None
        if self.normal is not None:
            self.weights = two_step_weights(self.targets, dataset.sites[owners], self.normal)

        if isinstance(head := self.network.decision.head, CovarianceHead):
            head.start_from(self._sample_features())
        for layer in self.network.tuned.modules():
            # On a processor, their gradient alone takes longer than the rest of the step.
            if isinstance(layer, nn.Conv2d) and layer.groups == layer.in_channels > 1:
                layer.requires_grad_(not recipe.backbone.pretrained)

        schedule = recipe.schedule
        drawn = self._epoch(0)
        if len(drawn) < len(self.places):
            # A class that is drawn from only in part has that much less say already.
            shares = np.bincount(self.targets[drawn])[self.targets] / np.bincount(self.targets)[self.targets]
            self.weights = (self.weights.T / shares * len(drawn) / len(shares)).T.astype(np.float32)
        self.batches = max(1, len(drawn) // schedule.batch_size)
        self.steps = min(schedule.epochs * self.batches, schedule.max_steps or 2**62)
        groups: list[dict[str, Any]] = [
            {"params": self.network.decision.parameters()},
            {
                "params": self.network.tuned.parameters(),
                "lr": schedule.backbone_rate or schedule.learning_rate,
            },
        ]
        optimizer = torch.optim.AdamW if schedule.optimizer == "adamw" else torch.optim.Adam
        self.optimizers = [
            optimizer(groups, schedule.learning_rate, weight_decay=schedule.weight_decay, fused=True)
        ]

    @torch.no_grad()
    def _sample_features(self) -> Tensor:
        sample = np.random.default_rng(self.seed).permutation(self.places)[:WHITENING_IMAGES]
        with autocast():
            maps = [self.network.tuned.eval()(self.cache.plain(batch)) for batch in self._batches(sample)]
        return torch.cat(maps).float()

    def _batches(self, places: Integers) -> list[Integers]:
        return np.array_split(places, math.ceil(len(places) / self.recipe.schedule.batch_size))

    def _epoch(self, epoch: int) -> Integers:
        """Its images in their order, as indices into `places`."""
        rng = np.random.default_rng([self.seed, epoch, 1])
        order = rng.permutation(len(self.places))
        if not (most := self.recipe.schedule.most_per_class):
            return order
        # By a second shuffle, since keeping the first of each class would put the large ones early.
        lots = rng.permutation(len(order))
        members = indicators(self.targets[order[lots]], len(self.dataset.classes))
        return order[np.sort(lots[members.cumsum(axis=0)[members] <= most])]

    def rate(self, step: int) -> float:
        if self.recipe.schedule.decay == "constant":
            return 1
        warm_up = min(1, (step + 1) / (WARM_UP_SHARE * self.steps))
        return warm_up * (1 + math.cos(math.pi * step / self.steps)) / 2

    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        (epoch, batch), size = divmod(step, self.batches), self.recipe.schedule.batch_size
        chosen = self._epoch(epoch)[batch * size : (batch + 1) * size]
        decision = self.network.decision
        features = self.cache.varied(self.places[own_part(chosen)], epoch, rng)
        scores, embeddings = (
            joined(part, len(chosen)) for part in decision.head(self.network.tuned(features))
        )
        targets, weights = (torch.from_numpy(of[chosen]).to(device()) for of in (self.targets, self.weights))
        objective = self.recipe.objective
        yield (
            self.optimizers[0],
            batch_loss(objective, scores, embeddings, targets, weights, decision.pair_head, self.normal),
        )

    @torch.no_grad()
    def embed(self, network: ClassifierNetwork, places: Integers) -> tuple[Tensor, Tensor]:
        """The head's own scores and its embeddings for these slices, unaugmented."""
        batches = self._batches(places)
        with autocast():
            outputs = [network.decision.head(network.tuned(self.cache.plain(batch))) for batch in batches]
        scores, embeddings = (torch.cat(parts).float() for parts in zip(*outputs, strict=True))
        return scores, embeddings

    @torch.no_grad()
    def score(self, network: ClassifierNetwork, rows: Integers, diagnosis: Diagnosis | None = None) -> Floats:
        """Each scan's scores, pooled over its slices. Shape (rows, classes)."""
        places, owners = self.images.slice_rows(rows)
        with torch.autocast(device().type, enabled=False):
            scores = network.decision.diagnose(
                *self.embed(network, places), diagnosis or network.decision.diagnosis
            )
        scans = np.split(scores.cpu().numpy(), np.flatnonzero(np.diff(owners)) + 1)
        pooled = np.array([self.pooling(slices) for slices in scans])
        return pooled if self.normal is None else normal_first(pooled, self.normal)

    def _fill_gallery(self, network: ClassifierNetwork) -> None:
        references = network.decision.gallery.references
        for members, slots in zip(indicators(self.targets, len(references)).T, references, strict=True):
            own = np.random.default_rng(self.seed).permutation(self.places[members])[: len(slots)]
            if len(own):
                slots.copy_(self.embed(network, own)[1][np.arange(len(slots)) % len(own)])
        network.decision.gallery.settle()

    def validate(self, network: nn.Module) -> dict[str, float]:
        network = cast(ClassifierNetwork, network)
        self._fill_gallery(network)
        rows = self.dataset.rows("val")
        truth, raw = self.dataset.targets[rows], self.score(network, rows).astype(float)
        # Capsule lengths and distances rank classes as the finished model will only once they are scaled.
        slope, biases, _ = fit_scaling(raw, truth, self.dataset.groups[rows])
        labelling = self.dataset.labelling
        probabilities = labelling.probabilities(slope * raw + biases)
        loss = log_loss(truth, probabilities)
        accuracy = float(np.nanmean(hits(truth, labelling.targets(raw))))
        measured = {"val_loss": loss, "val_accuracy": accuracy}
        area = auc(truth, probabilities)
        # The loss only breaks ties, which small validation sets have many of.
        measured |= {"score": -loss} if math.isnan(area) else {"val_auc": area, "score": area - 1e-4 * loss}
        # A refitted head inherits this one's calibration, so both must end at the same point: the last.
        return measured | {"score": 0.0} if self.recipe.schedule.refit else measured


@dataclass(frozen=True)
class Fitted:
    task: Classification
    history: History
    refitted: ClassifierNetwork | None
    """The same backbone under a head that has learnt from the validation scans too."""

    @property
    def network(self) -> ClassifierNetwork:
        """Trained on the training split alone, so that the validation split can calibrate it."""
        return self.task.network

    def scores(self, split: str, diagnosis: Diagnosis | None = None) -> Floats:
        network = self.refitted if self.refitted and split == "test" else self.network
        return self.task.score(network, self.task.dataset.rows(split), diagnosis)


def _train(task: Classification, work: Path, title: str) -> History:
    recipe, dataset, images = task.recipe, task.dataset, task.images
    listing = [
        (sample.label, sample.split, sample.cohort, entry.start)
        for sample, entry in zip(dataset.samples, images.entries, strict=True)
    ]
    name = fingerprint(recipe.model_dump(), images.key, listing, task.seed, task.taught)
    history = fit(
        task,
        steps=task.steps,
        validate_every=task.steps
        if "val" in task.taught
        else math.ceil(task.steps / recipe.schedule.validations),
        seed=task.seed,
        checkpoint=work / f"{name}.checkpoint",
        title=title,
        averaging=recipe.schedule.averaging,
    )
    return [record | {"epoch": record["step"] / task.batches} for record in history]


def fit_classifier(
    recipe: Recipe,
    dataset: Dataset,
    images: Images,
    work: Path,
    seed: int,
    title: str,
    kind: type[Classification] = Classification,
) -> Fitted:
    """Train on the `train` rows, with `images` at the recipe's size. The `val` rows choose the checkpoint."""
    task = kind(recipe, dataset, images, work, seed)
    history = _train(task, work, title)
    if not recipe.schedule.refit:
        return Fitted(task, history, None)
    again = kind(recipe, dataset, images, work, seed, taught=("train", "val"))
    _train(again, work, f"{title}, with the validation scans")
    return Fitted(task, history, again.network)
