"""The one training loop. Kinds of model differ only in the `Task` that they hand it."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from lunglens.console import progress, say
from lunglens.errors import LungLensError
from lunglens.files import atomic_file
from lunglens.inference.runtime.precision import supported
from lunglens.training.checkpoints import pack, unpack
from lunglens.training.distributed import (
    averaging_gradients,
    check_same,
    device,
    from_first,
    rank,
    world_size,
)

CHECKPOINT_INTERVAL_SECONDS = 20

History = list[dict[str, float]]
"""One record per validation: `step`, `seconds`, `loss`, and whatever `Task.validate` returned."""


@cache
def half_type() -> torch.dtype | None:
    """The 16-bit type to compute in, if any. Emulated bfloat16 is slower than float32."""
    if device().type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if "bfloat16" in supported() else None


def seed_from(rng: np.random.Generator) -> None:
    """Seed torch. `torch.manual_seed` records a stack trace for each idle kind of device, which is slow."""
    (torch.manual_seed if device().type == "cuda" else torch.default_generator.manual_seed)(
        int(rng.integers(2**62))
    )


def autocast() -> torch.autocast:
    # The cache of cast weights would go stale when an optimiser steps inside the block.
    return torch.autocast(device().type, half_type(), enabled=half_type() is not None, cache_enabled=False)


def to_device(module: nn.Module) -> None:
    module.to(device())
    for weight in module.parameters():
        if weight.ndim == 4:
            weight.data = weight.data.contiguous(memory_format=torch.channels_last)


class Task(ABC):
    """What to train and how. Its modules are on `device()` before its optimisers are made.

    Under torchrun every process makes its own, and only the first one validates.
    """

    network: nn.Module
    """What is validated, averaged and kept."""
    optimizers: list[Optimizer]
    companions: tuple[nn.Module, ...] = ()
    """Trained beside `network` and checkpointed, but not kept: a discriminator, say."""

    @abstractmethod
    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        """Draw a batch and yield each loss with its optimiser, which steps before the next is computed.

        Drawing only on `step`, `rng` and torch's generator lets a resumed run repeat an unbroken one.
        Both generators differ between processes, each of which computes its `own_part` of the batch.
        """

    @abstractmethod
    def validate(self, network: nn.Module) -> dict[str, float]:
        """Measure `network` on validation data. The weights with the highest `score` are kept."""

    @abstractmethod
    def rate(self, step: int) -> float:
        """The factor on every optimiser's learning rate."""


@torch.no_grad()
def _blend(average: nn.Module, network: nn.Module, weight: float) -> None:
    for mean, value in zip(average.state_dict().values(), network.state_dict().values(), strict=True):
        if mean.is_floating_point():
            mean.lerp_(value, weight)


class _Steps:
    def __init__(self, task: Task, seed: int) -> None:
        self.task, self.seed = task, seed
        self.trained = nn.ModuleList([task.network, *task.companions])
        self.peaks = [[group["lr"] for group in optimizer.param_groups] for optimizer in task.optimizers]
        # Small gradients vanish in float16 unless the loss is scaled up.
        scaled = half_type() == torch.float16
        self.scalers = {each: torch.GradScaler(device().type, enabled=scaled) for each in task.optimizers}
        self.averaged = {each: averaging_gradients(each) for each in task.optimizers}

    def _descend(self, optimizer: Optimizer, loss: Tensor) -> float:
        scaler = self.scalers[optimizer]
        optimizer.zero_grad()
        scaler.scale(self.averaged[optimizer](loss)).backward()
        scaler.step(optimizer)
        scaler.update()
        return loss.item()

    def take(self, step: int) -> float:
        """Take one step, and return its first loss."""
        torch.backends.cudnn.deterministic = True
        task, rng = self.task, np.random.default_rng([self.seed, step, 0, rank()])
        seed_from(rng)
        for optimizer, peaks in zip(task.optimizers, self.peaks, strict=True):
            for group, peak in zip(optimizer.param_groups, peaks, strict=True):
                group["lr"] = peak * task.rate(step)
        values = []
        with autocast():
            for optimizer, loss in task.losses(step, rng):
                with torch.autocast(device().type, enabled=False):
                    values.append(self._descend(optimizer, loss))
        if not math.isfinite(sum(values)):
            raise LungLensError(f"Training diverged at step {step + 1}. Lower the recipe's learning rate.")
        return values[0]


def fit(
    task: Task,
    *,
    steps: int,
    validate_every: int,
    seed: int,
    checkpoint: Path,
    title: str,
    averaging: float = 0,
) -> History:
    """Train `task.network`, and leave it in evaluation mode with the weights that validated best.

    Args:
        checkpoint: Resumed if it exists, so its name must change with the recipe, data and seed.
        averaging: Validate and keep a moving average that spans about this share of the steps.
    """
    check_same("network to train", title, steps, [each.shape for each in task.network.parameters()])
    kept = deepcopy(task.network) if averaging else task.network
    stepping, first = _Steps(task, seed), rank() == 0
    trained = stepping.trained
    stateful: list[Any] = [nn.ModuleList([trained, kept]), *task.optimizers, *stepping.scalers.values()]
    history: History = []
    best: dict[str, Tensor] = {}
    losses: list[float] = []
    done, seconds = 0, 0.0

    def state() -> bytes:
        return pack([[part.state_dict() for part in stateful], done, seconds, history, best, losses])

    if checkpoint.exists() or world_size() > 1:
        start = from_first(checkpoint.read_bytes() if checkpoint.exists() else state())
        parts, done, seconds, history, best, losses = unpack(start)
        for part, saved in zip(stateful, parts, strict=True):
            # A run that began on other hardware may have had no loss scale.
            if saved:
                part.load_state_dict(saved)
        if 0 < done < steps:
            say(f"{title}: resuming from step {done} of {steps}.")

    last_saved = time.monotonic()
    started = last_saved - seconds
    trained.train()
    with progress(title, steps, done) as advance:
        while done < steps:
            losses.append(stepping.take(done))
            done += 1
            if averaging:
                _blend(kept, task.network, 1 / max(1, min(done, averaging * steps)))
            if first and (done % validate_every == 0 or done == steps):
                with torch.no_grad(), autocast():
                    measured = task.validate(kept.eval())
                trained.train()
                if all(measured["score"] >= record["score"] for record in history):
                    best = deepcopy(kept.state_dict())
                seconds = time.monotonic() - started
                history.append({"step": done, "seconds": seconds, "loss": float(np.mean(losses)), **measured})
                losses = []
            if first and (time.monotonic() - last_saved >= CHECKPOINT_INTERVAL_SECONDS or done == steps):
                seconds = time.monotonic() - started
                with atomic_file(checkpoint) as draft:
                    draft.write_bytes(state())
                last_saved = time.monotonic()
            advance()
    if world_size() > 1:
        history, best = unpack(from_first(pack([history, best])))
    task.network.load_state_dict(best)
    task.network.eval()
    return history
