"""Learning masks from slices, any of which may lack any mask."""

import math
from collections.abc import Iterator

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim import Optimizer

from lunglens.arrays import Bytes, Floats, Integers
from lunglens.datasets.phantoms import phantom
from lunglens.inference.segmentation.card import LUNG, OPACITY
from lunglens.scans.framing import Frame, find_frame, framed, levelled
from lunglens.scans.preprocessing import stretch, to_levels, to_unit
from lunglens.training.distributed import device, own_part
from lunglens.training.loop import Task, autocast, to_device
from lunglens.training.segmenters.recipe import SegmenterRecipe
from lunglens.training.segmenters.slices import MaskedSlices
from lunglens.training.segmenters.variation import (
    breathed_out,
    exported,
    hazy,
    placed,
    placement,
    transplanted,
    with_mass,
)

WARM_UP_STEPS = 60
CROPPED_SHARE = 0.25
"""Of the slices, those cut tightly around the lungs, as in published figures."""
BATCH = 16
THIN_SLICES = 100
"""In a scan of so many, neighbours are alike enough to be averaged."""


def masked_loss(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    """Cross-entropy and Dice over the batch, where `weights` are not zero. All are (n, masks, h, w)."""
    axes, chances = (0, 2, 3), logits.sigmoid()
    entropy = functional.binary_cross_entropy_with_logits(logits, targets, weights, reduction="none")
    # Squared, so that a pixel which is partly inside is best answered by that part.
    missed = (weights * (chances - targets).square()).sum(axes)
    whole = (weights * (chances.square() + targets.square())).sum(axes)
    return (2 * entropy.sum(axes) / (weights.sum(axes) + 1) + missed / (whole + 20)).sum()


@torch.no_grad()
def framed_chances(network: nn.Module, slices: MaskedSlices, places: Integers, size: int) -> Iterator[Floats]:
    """For each slice, the chance of each mask over all of it. Shape (names, side, side)."""
    for batch in np.array_split(places, math.ceil(len(places) / BATCH)):
        images = [slices.image(place) for place in batch]
        inputs = torch.from_numpy(to_unit(np.stack([framed(image, size) for image in images]))[:, None])
        with autocast():
            outputs = network(inputs.to(device())).float().sigmoid().cpu().numpy()
        for image, chances in zip(images, outputs, strict=True):
            whole, frame = np.zeros((len(chances), *image.shape), np.float32), find_frame(image)
            for plane, chance in zip(whole, chances, strict=True):
                plane[frame] = cv2.resize(chance, image[frame].shape[::-1])
            yield whole


class Segmentation(Task):
    def __init__(
        self, network: nn.Module, recipe: SegmenterRecipe, slices: MaskedSlices, odds: Floats, val: Integers
    ) -> None:
        """`odds` are how often each slice is drawn, and `val` the places of the validation slices."""
        self.network, self.recipe, self.slices, self.val = network, recipe, slices, val
        self.first_step = 0
        self._cumulative = np.cumsum(odds / odds.sum())
        self._lung, self._opacity = (
            slices.names.index(name) if name in slices.names else None for name in (LUNG, OPACITY)
        )
        self._frames: dict[int, Frame] = {}
        self._donors = np.zeros(1)
        if recipe.transplanting and self._lung is not None and self._opacity is not None:
            # By their size, since small ones would mostly fall outside the other patient's lung.
            areas = slices.masks[:, self._opacity, ::4, ::4].sum(axis=(1, 2))
            self._donors = np.cumsum(odds * np.sqrt(areas))
        to_device(network)
        self.optimizers = [
            torch.optim.AdamW(
                network.parameters(),
                recipe.learning_rate,
                (0.9, 0.99),
                weight_decay=recipe.weight_decay,
                fused=True,
            )
        ]

    def rate(self, step: int) -> float:
        return min(1, (step + 1) / WARM_UP_STEPS, 1.6 * (1 - (self.first_step + step) / self.recipe.steps))

    def _placed(self, place: int, rng: np.random.Generator, cropped: bool) -> tuple[Floats, Floats]:
        """A slice's values (size, size) and masks (names, size, size)."""
        slices, size = self.slices, self.recipe.size
        if place not in self._frames:
            self._frames[place] = find_frame(slices.image(place))
        frame = self._frames[place]
        if cropped and self._lung is not None and slices.known[place, self._lung]:
            left, top, width, height = cv2.boundingRect(
                (slices.masks[place, self._lung] > 127).view(np.uint8)
            )
            if min(width, height) > slices.values.shape[-1] / 4:
                margin = int(rng.uniform(0.02, 0.1) * width)
                frame = (
                    slice(top - margin, top + height + margin),
                    slice(left - margin, left + width + margin),
                )
        matrix = placement(frame, size, rng, self.recipe.upturned)
        values, around = slices.values[place].astype(np.float32), slice(max(place - 1, 0), place + 2)
        if rng.random() < self.recipe.mimics and (slices.scans == slices.scans[place]).sum() >= THIN_SLICES:
            # A thick slice blurs vessels and the diaphragm into what looks like ground glass.
            values = slices.values[around][slices.scans[around] == slices.scans[place]].mean(0, np.float32)
        masks = np.stack([placed(mask, matrix, size) for mask in slices.masks[place]])
        return placed(values, matrix, size, rng.uniform(0, 0.25)), to_unit(masks)

    def _sample(self, rng: np.random.Generator) -> tuple[Bytes, Floats, Floats]:
        recipe, lung, opacity = self.recipe, self._lung, self._opacity
        place, cropped = int(np.searchsorted(self._cumulative, rng.random())), rng.random() < CROPPED_SHARE
        (values, masks), known = self._placed(place, rng, cropped), self.slices.known[place]
        if (
            rng.random() < recipe.transplanting
            and self._donors[-1]
            and known.all()
            and not masks[opacity].any()
        ):
            donor = int(np.searchsorted(self._donors, rng.random() * self._donors[-1]))
            donor_values, donor_masks = self._placed(donor, rng, cropped)
            values, masks[opacity] = transplanted(values, masks[lung], donor_values, donor_masks[opacity])
        if rng.random() < recipe.haze and lung is not None:
            values = hazy(values, masks[lung], rng)
        if recipe.mimics and lung is not None and known.all() and not masks[1:].any():
            for mimic in (with_mass, breathed_out):
                values = mimic(values, masks[lung], rng) if rng.random() < recipe.mimics else values
        if recipe.phantoms and rng.random() < recipe.phantoms:
            drawn = phantom(rng, size=int(rng.choice([128, 192])), lesion=rng.random() < 0.6)
            matrix = placement(find_frame(to_levels(drawn.pixels)), recipe.size, rng)
            planes = (drawn.pixels, drawn.lungs > 0, drawn.mask)
            values, *both = (placed(plane.astype(np.float32), matrix, recipe.size) for plane in planes)
            masks, known = np.stack(both), np.ones(2, bool)
        masks = np.stack([stretch(mask, recipe.size // 2) for mask in masks])
        weights = np.ones_like(masks) * known[:, None, None]
        if lung is not None and opacity is not None:
            # An opacity is lung, whether or not the rest of the lung is drawn.
            masks[lung] = np.maximum(masks[lung], masks[opacity])
            weights[lung] = np.maximum(weights[lung], masks[opacity] > 0.99)
        return levelled(exported(values.astype(np.float32), rng)), masks, weights

    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        images, targets, weights = map(
            np.stack,
            zip(*(self._sample(rng) for _ in own_part(np.arange(self.recipe.batch_size))), strict=True),
        )
        inputs, *wanted = (
            torch.from_numpy(each).to(device()) for each in (to_unit(images)[:, None], targets, weights)
        )
        yield self.optimizers[0], masked_loss(self.network(inputs).float().contiguous(), *wanted)

    def validate(self, network: nn.Module) -> dict[str, float]:
        """Each mask's Dice over all the validation slices that have it."""
        slices, counts = self.slices, np.zeros((2, len(self.slices.names)))
        for place, chances in zip(
            self.val, framed_chances(network, slices, self.val, self.recipe.size), strict=True
        ):
            found, drawn = chances > 0.5, slices.masks[place] > 127
            sums = [2 * (found & drawn).sum(axis=(1, 2)), found.sum(axis=(1, 2)) + drawn.sum(axis=(1, 2))]
            counts += np.array(sums) * slices.known[place]
        dice = {
            f"val_{name}_dice": float(both / either)
            for name, (both, either) in zip(slices.names, counts.T, strict=True)
            if either
        }
        return dice | {"score": float(np.mean([*dice.values()] or 0))}
