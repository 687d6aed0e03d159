"""Batches for the part of a network that learns. What frozen stages make of an image is computed once."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from lunglens.arrays import Flags, Integers
from lunglens.files import fingerprint
from lunglens.inference.image_cache import Images
from lunglens.inference.preprocessing import to_unit
from lunglens.networks.classifier import ClassifierNetwork
from lunglens.training.augmentation import augment
from lunglens.training.loop import autocast, device
from lunglens.training.recipe import Recipe

PIXELS_PER_PASS = 8 * 224 * 224


def _open(path: Path, dtype: type, shape: tuple[int, ...]) -> np.memmap:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Made at full length but sparse, so rows that are never asked for take no disk.
    return np.memmap(path, dtype, "r+" if path.exists() else "w+", shape=shape)


class Feed:
    def __init__(
        self, network: ClassifierNetwork, recipe: Recipe, images: Images, work: Path, seed: int
    ) -> None:
        self._fixed, self._pixels, self._augmentation = (
            network.fixed.eval(),
            images.pixels,
            recipe.augmentation,
        )
        self._cache: tuple[np.memmap, np.memmap] | None = None
        if network.frozen and len(self._pixels):
            weights = (
                "pretrained" if recipe.backbone.pretrained and recipe.backbone.name != "wavelet-cnn" else seed
            )
            name = fingerprint(images.key, recipe.backbone.model_dump(), weights)
            shape = self._compute(np.array([0]), np.array([False])).shape[1:]
            views = (len(self._pixels), 2)
            self._cache = (
                _open(work / f"{name}.features", np.float16, (*views, *shape[1:], shape[0])),
                _open(work / f"{name}.ready", np.bool_, views),
            )

    @torch.no_grad()
    def _compute(self, places: Integers, flipped: Flags, augmented: bool = False) -> Tensor:
        pixels = self._pixels[places]
        pixels = np.where(flipped[:, None, None], pixels[:, :, ::-1], pixels)
        batch = torch.from_numpy(to_unit(pixels)).unsqueeze(1).to(device())
        if augmented:
            batch = augment(batch, self._augmentation.geometry, self._augmentation.intensity)
        # A few images at a time stay in the processor's cache.
        at_once = len(batch) if device().type == "cuda" else max(1, PIXELS_PER_PASS // pixels[0].size)
        with autocast():
            return torch.cat([self._fixed(part) for part in batch.split(at_once)])

    def plain(self, places: Integers, flipped: Flags | None = None) -> Tensor:
        """The frozen stages' output for these slices."""
        flipped = np.zeros(len(places), bool) if flipped is None else flipped
        if self._cache is None:
            return self._compute(places, flipped)
        (features, ready), views = self._cache, flipped.astype(int)
        if (missing := ~ready[places, views]).any():
            computed = self._compute(places[missing], flipped[missing])
            features[places[missing], views[missing]] = computed.permute(0, 2, 3, 1).half().cpu().numpy()
            ready[places[missing], views[missing]] = True
        return torch.from_numpy(features[places, views]).to(device()).permute(0, 3, 1, 2).float()

    def varied(self, places: Integers, rng: np.random.Generator) -> Tensor:
        """The same with the recipe's augmentation."""
        flipped = (rng.random(len(places)) < 0.5) & self._augmentation.flip
        if self._augmentation.geometry or self._augmentation.intensity:
            return self._compute(places, flipped, augmented=True)
        return self.plain(places, flipped)
