"""Batches for the part of a network that learns. What frozen stages make of an image is computed once."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from lunglens.arrays import Flags, Integers
from lunglens.datasets.cache import Images
from lunglens.files import fingerprint
from lunglens.networks.classifier import ClassifierNetwork
from lunglens.scans.preprocessing import to_levels, to_unit
from lunglens.training.augmentation import augment
from lunglens.training.classifiers.poor_input import restored_copy
from lunglens.training.classifiers.recipe import UNCHANGED_VIEWS, Recipe
from lunglens.training.loop import autocast, device, seed_from

PIXELS_PER_PASS = 8 * 224 * 224


def _open(path: Path, dtype: type, shape: tuple[int, ...]) -> np.memmap:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Made at full length but sparse, so rows that are never asked for take no disk.
    return np.memmap(path, dtype, "r+" if path.exists() else "w+", shape=shape)


def _weights_digest(module: nn.Module) -> str:
    running = hashlib.sha256()
    for value in module.state_dict().values():
        running.update(value.cpu().numpy().tobytes())
    return running.hexdigest()


class FeatureCache:
    """View 0 of a slice is the slice, view 1 its mirror image, and each later one a fixed augmentation."""

    def __init__(
        self, network: ClassifierNetwork, recipe: Recipe, images: Images, work: Path, seed: int
    ) -> None:
        self._fixed, self._pixels, self._seed = network.fixed.eval(), images.pixels, seed
        changes = self._changes = recipe.augmentation
        self._strengths = changes.geometry, changes.intensity, changes.compression
        self._cache: list[Callable[[], np.memmap]] = []
        if network.frozen and len(self._pixels):
            name = fingerprint(
                images.key,
                recipe.backbone.model_dump(),
                _weights_digest(self._fixed),
                changes.views and (changes.model_dump(), seed),
            )
            shape = self._run(self._batch(np.array([0]), np.array([False]))).shape[1:]
            views = (len(self._pixels), changes.views or UNCHANGED_VIEWS)
            self._cache = [
                partial(_open, work / f"{name}.features", np.float16, (*views, *shape[1:], shape[0])),
                partial(_open, work / f"{name}.ready", np.bool_, views),
            ]

    def _batch(self, places: Integers, flipped: Flags) -> Tensor:
        pixels = self._pixels[places]
        pixels = np.where(flipped[:, None, None] & self._changes.flip, pixels[:, :, ::-1], pixels)
        return torch.from_numpy(to_unit(pixels)).unsqueeze(1).to(device())

    @torch.no_grad()
    def _run(self, batch: Tensor) -> Tensor:
        # A few images at a time stay in the processor's cache.
        at_once = len(batch) if device().type == "cuda" else max(1, PIXELS_PER_PASS // batch[0].numel())
        with autocast():
            return torch.cat([self._fixed(part) for part in batch.split(at_once)])

    def _changed(self, image: Tensor, view: int, rng: np.random.Generator) -> Tensor:
        """Shape (1, 1, size, size)."""
        seed_from(rng)
        if view < (self._changes.views or 0) - self._changes.poor:
            return augment(image, *self._strengths)
        moved = to_levels(augment(image, self._changes.geometry / 2, 0)[0, 0].cpu().numpy())
        return torch.from_numpy(to_unit(restored_copy(moved, rng)))[None, None]

    def _compute(self, places: Integers, views: Integers) -> Tensor:
        batch = self._batch(places, views % 2 == 1)
        # A view is the same whichever step first asks for it, and leaves that step's own draws alone.
        with torch.random.fork_rng([batch.device] if batch.is_cuda else []):
            for row in np.flatnonzero(views >= UNCHANGED_VIEWS):
                rng = np.random.default_rng([self._seed, places[row], views[row]])
                batch[row] = self._changed(batch[row][None], views[row], rng)[0]
        return self._run(batch)

    def plain(self, places: Integers, views: Integers | None = None) -> Tensor:
        """The frozen stages' output for one view of each slice, by default the slice itself."""
        views = np.zeros(len(places), np.int64) if views is None else views
        if not self._cache:
            return self._compute(places, views)
        # Mapped for this call only, since Windows cannot remove a file while it is mapped.
        features, ready = (mapped() for mapped in self._cache)
        if (missing := ~ready[places, views]).any():
            computed = self._compute(places[missing], views[missing])
            features[places[missing], views[missing]] = computed.permute(0, 2, 3, 1).half().cpu().numpy()
            ready[places[missing], views[missing]] = True
        return torch.from_numpy(features[places, views]).to(device()).permute(0, 3, 1, 2).float()

    def varied(self, places: Integers, epoch: int, rng: np.random.Generator) -> Tensor:
        """The same with the recipe's augmentation."""
        if self._changes.views:
            # In turn, so that each view is met equally often.
            return self.plain(places, (places + epoch) % self._changes.views)
        flipped = (rng.random(len(places)) < 0.5) & self._changes.flip
        if any(self._strengths):
            return self._run(augment(self._batch(places, flipped), *self._strengths))
        return self.plain(places, flipped.astype(np.int64))
