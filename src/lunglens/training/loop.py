"""The one training loop. Classifiers and enhancers differ only in the `Task` that they hand it."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from lunglens.console import progress, say
from lunglens.errors import LungLensError
from lunglens.files import atomic_file

CHECKPOINT_INTERVAL_SECONDS = 20

History = list[dict[str, float]]
"""One record per validation: `step`, `seconds`, `loss`, and whatever `Task.validate` returned."""


@cache
def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def autocast() -> torch.autocast:
    """bfloat16 where the hardware has it. Emulated, it is slower than float32."""
    if device().type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    # The cache of cast weights would go stale when an optimiser steps inside the block.
    return torch.autocast(device().type, torch.bfloat16, enabled=native, cache_enabled=False)


def to_device(module: nn.Module) -> None:
    module.to(device())
    for weight in module.parameters():
        if weight.ndim == 4:
            weight.data = weight.data.contiguous(memory_format=torch.channels_last)


class Task(ABC):
    """What to train and how. Its modules are on `device()` before its optimisers are made."""

    network: nn.Module
    """What is validated, averaged and kept."""
    optimizers: list[Optimizer]
    companions: tuple[nn.Module, ...] = ()
    """Trained beside `network` and checkpointed, but not kept: a discriminator, say."""

    @abstractmethod
    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        """Draw a batch and yield each loss with its optimiser, which steps before the next is computed.

        Drawing only on `step`, `rng` and torch's generator lets a resumed run repeat an unbroken one.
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


def _step(task: Task, rates: list[list[float]], step: int, seed: int) -> float:
    """Take one step, and return its first loss."""
    rng = np.random.default_rng([seed, step])
    torch.manual_seed(int(rng.integers(2**62)))
    for optimizer, peaks in zip(task.optimizers, rates, strict=True):
        for group, peak in zip(optimizer.param_groups, peaks, strict=True):
            group["lr"] = peak * task.rate(step)
    values = []
    with autocast():
        for optimizer, loss in task.losses(step, rng):
            with torch.autocast(device().type, enabled=False):
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()
            values.append(loss.item())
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
    torch.backends.cudnn.deterministic = True
    kept = deepcopy(task.network) if averaging else task.network
    trained = nn.ModuleList([task.network, *task.companions])
    saved = nn.ModuleList([trained, kept])
    rates = [[group["lr"] for group in optimizer.param_groups] for optimizer in task.optimizers]
    history: History = []
    best: dict[str, Tensor] = {}
    losses: list[float] = []
    done, seconds = 0, 0.0
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=device(), weights_only=True)
        saved.load_state_dict(state["modules"])
        for optimizer, optimizer_state in zip(task.optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(optimizer_state)
        done, seconds, history, best, losses = state["progress"]
        if done < steps:
            say(f"{title}: resuming from step {done} of {steps}.")

    last_saved = time.monotonic()
    started = last_saved - seconds
    trained.train()
    with progress(title, steps, done) as advance:
        while done < steps:
            losses.append(_step(task, rates, done, seed))
            done += 1
            if averaging:
                _blend(kept, task.network, 1 / max(1, min(done, averaging * steps)))
            if done % validate_every == 0 or done == steps:
                with torch.no_grad(), autocast():
                    measured = task.validate(kept.eval())
                trained.train()
                if all(measured["score"] >= record["score"] for record in history):
                    best = deepcopy(kept.state_dict())
                seconds = time.monotonic() - started
                history.append({"step": done, "seconds": seconds, "loss": float(np.mean(losses)), **measured})
                losses = []
            if time.monotonic() - last_saved >= CHECKPOINT_INTERVAL_SECONDS or done == steps:
                state = {
                    "modules": saved.state_dict(),
                    "optimizers": [optimizer.state_dict() for optimizer in task.optimizers],
                    "progress": (done, time.monotonic() - started, history, best, losses),
                }
                with atomic_file(checkpoint) as draft, draft.open("wb") as stream:
                    torch.save(state, stream)
                last_saved = time.monotonic()
            advance()
    task.network.load_state_dict(best)
    task.network.eval()
    return history
