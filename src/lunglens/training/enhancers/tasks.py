"""The stages of training an enhancer, as tasks for the one loop."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim import Adam, Optimizer

from lunglens.arrays import Bytes
from lunglens.datasets.lesions import add_opacities
from lunglens.inference.enhancer import bicubic, input_planes
from lunglens.networks.enhancers import losses
from lunglens.networks.enhancers.esrgan import EsrganDiscriminator
from lunglens.networks.enhancers.srgan import SrganDiscriminator
from lunglens.scans.preprocessing import to_unit
from lunglens.statistics.image_quality import psnr
from lunglens.training.distributed import joined, own_part
from lunglens.training.enhancers.degrading import CLEAN, conditions, draw_degradation
from lunglens.training.enhancers.patches import Patches
from lunglens.training.enhancers.recipe import (
    AdversarialStage,
    EnhancerRecipe,
    LesionStage,
    PixelStage,
    Stage,
)
from lunglens.training.enhancers.restorer import Restorer
from lunglens.training.enhancers.soap import Soap
from lunglens.training.loop import Task, device, to_device

WARM_UP = 0.03
SMALLER_SCALE_EVERY = 7
"""Doubling is the easier job, so a network with both scales practises it on only one step in this many."""
SOAP_WEIGHT_DECAY = 0.04
FULL_EMPHASIS_LEVELS = 8
"""A pixel counts as wholly inside an opacity that brightens it by this many grey levels."""


def _batch(images: Sequence[np.ndarray]) -> Tensor:
    """Arrays of (h, w) or (channels, h, w) to one tensor of (n, channels, h, w)."""
    stacked = torch.from_numpy(np.stack(images).reshape(len(images), -1, *images[0].shape[-2:]))
    return stacked.to(device()).contiguous(memory_format=torch.channels_last)


def restore(restorer: Restorer, small: Sequence[Bytes]) -> Tensor:
    """Enlarge images of one size as `Enhancer` will. Returns float32 (n, 1, h * scale, w * scale)."""
    pixels = [to_unit(image) for image in small]
    # bfloat16 cannot hold 256 grey levels, so only a network that leaves them to the skip may use it.
    with nullcontext() if restorer.skip else torch.autocast(device().type, enabled=False):
        output = restorer(_batch([input_planes(each) for each in pixels])).float()
    return output + _batch([bicubic(each, restorer.scale) for each in pixels]) if restorer.skip else output


@dataclass(eq=False)
class StageTask(Task):
    """What the stages share: drawing pairs, the schedule, and validating by PSNR gain over bicubic."""

    network: Restorer
    recipe: EnhancerRecipe
    patches: Patches
    validation: Sequence[Bytes]
    stage: Stage
    steps: int

    def __post_init__(self) -> None:
        self.pixel_loss = losses.PIXEL_LOSSES[self.stage.loss]
        to_device(self.network)

    def draw(self, step: int, rng: np.random.Generator) -> tuple[Tensor, Tensor]:
        """A batch of restored patches, and the sharp ones that they should be."""
        recipe = self.recipe
        scale = self.network.scale = (min if step % SMALLER_SCALE_EVERY == 1 else max)(recipe.scales)
        sharp = bare = [
            self.patches.draw(recipe.crop * scale // max(recipe.scales), rng)
            for _ in own_part(np.arange(recipe.batch_size))
        ]
        if recipe.opacities:
            density = recipe.opacities * (scale / max(recipe.scales)) ** 2
            sharp = [add_opacities(patch, rng.poisson(density), rng) for patch in sharp]
        mixed = recipe.degradation == "mixed"
        small = [(draw_degradation(rng, scale) if mixed else CLEAN)(patch, scale, rng) for patch in sharp]
        restored, targets = restore(self.network, small), _batch([to_unit(patch) for patch in sharp])
        if not isinstance(self.stage, LesionStage):
            return restored, targets
        painted = 255 * (targets - _batch([to_unit(patch) for patch in bare]))
        # Scaling both by its root weighs each squared error.
        root = (1 + self.stage.emphasis * (painted / FULL_EMPHASIS_LEVELS).clamp(0, 1)).sqrt()
        return restored * root, targets * root

    def rate(self, step: int) -> float:
        halved = 0.5 ** sum(step >= milestone for milestone in self.stage.halve_at)
        if not self.stage.anneal:
            return halved
        return halved * min((step + 1) / max(1, WARM_UP * self.steps), 1 - step / self.steps)

    def validate(self, network: nn.Module) -> dict[str, float]:
        assert isinstance(network, Restorer)
        scale = network.scale = max(self.recipe.scales)
        rng = np.random.default_rng(0)
        gains = []
        for degrade in conditions(scale).values() if self.recipe.degradation == "mixed" else [CLEAN]:
            for image in self.validation:
                sharp, small = to_unit(image), degrade(image, scale, rng)
                restored = restore(network, [small])[0, 0].clamp(0, 1).cpu().numpy()
                gains.append(psnr(sharp, restored) - psnr(sharp, bicubic(to_unit(small), scale).clip(0, 1)))
        return {"score": float(np.mean(gains))}


class PixelTask(StageTask):
    stage: PixelStage

    def __post_init__(self) -> None:
        super().__post_init__()
        restorer, stage = self.network, self.stage
        last = set(restorer.last_layer_weights)
        groups: list[dict[str, object]] = [
            {"params": [weight for weight in restorer.parameters() if weight not in last]},
            {"params": restorer.last_layer_weights, "lr": stage.learning_rate * stage.last_layer_rate},
        ]
        if stage.optimizer == "soap":
            self.optimizers = [Soap(groups, stage.learning_rate, SOAP_WEIGHT_DECAY)]
        else:
            self.optimizers = [Adam(groups, stage.learning_rate, fused=True)]

    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        yield self.optimizers[0], self.pixel_loss(*self.draw(step, rng))


class AdversarialTask(StageTask):
    stage: AdversarialStage

    def __post_init__(self) -> None:
        super().__post_init__()
        restorer, stage = self.network, self.stage
        kind = SrganDiscriminator if stage.discriminator == "srgan" else EsrganDiscriminator
        self.discriminator = kind(self.recipe.crop, restorer.channels, stage.discriminator_width)
        self.companions = (self.discriminator,)
        self.perceptual = losses.PerceptualLoss(**stage.perceptual.model_dump(exclude={"weight"}))
        to_device(self.discriminator)
        to_device(self.perceptual)
        trained = restorer, self.discriminator
        self.optimizers = [Adam(each.parameters(), stage.learning_rate, fused=True) for each in trained]

    def _judge(self, images: Tensor) -> Tensor:
        logits = self.discriminator(images.expand(-1, self.network.channels, -1, -1))
        return joined(logits.float(), self.recipe.batch_size)

    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        stage = self.stage
        relativistic = stage.discriminator == "esrgan"
        restored, sharp = self.draw(step, rng)
        self.discriminator.requires_grad_(True)
        real = self._judge(sharp)
        self.discriminator.requires_grad_(False)
        fake = self._judge(restored)
        fooling = (
            losses.relativistic_loss(fake, real.detach()) if relativistic else losses.generator_loss(fake)
        )
        content = stage.pixel_weight * self.pixel_loss(restored, sharp)
        content = content + stage.perceptual.weight * self.perceptual(restored, sharp)
        yield self.optimizers[0], content + stage.weight * fooling

        self.discriminator.requires_grad_(True)
        telling_apart = losses.relativistic_loss if relativistic else losses.discriminator_loss
        yield self.optimizers[1], telling_apart(real, self._judge(restored.detach()))
