"""SOAP (Vyas et al., 2024): Adam in the eigenbasis of each weight's gradient covariances."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.optim.optimizer import Optimizer, ParamsT

MOMENTUM, VARIANCE_DECAY, COVARIANCE_DECAY = 0.95, 0.99, 0.97
OBSERVE_EVERY, REFRESH_EVERY = 4, 40


def _rotate(values: Tensor, bases: Sequence[Tensor]) -> Tensor:
    """Multiply each axis by its basis. Every product moves the first axis last, so their order survives."""
    shape = values.shape
    for basis in bases:
        values = values.reshape(len(basis), -1).T @ basis
    return values.reshape(shape)


class Soap(Optimizer):
    """Neighbouring pixels are so alike that gradients are badly conditioned, which this undoes.

    A kernel has three axes: outputs, inputs and positions. Biases get plain Adam.
    """

    def __init__(self, parameters: ParamsT, lr: float, weight_decay: float = 0) -> None:
        super().__init__(parameters, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is not None:
                    gradient = weight.grad.flatten(2) if weight.ndim > 2 else weight.grad
                    direction = self._direction(gradient.contiguous(), self.state[weight])
                    weight.mul_(1 - group["lr"] * group["weight_decay"])
                    weight.sub_(direction.view(weight.shape), alpha=group["lr"])

    def _direction(self, gradient: Tensor, state: dict[str, Any]) -> Tensor:
        if not state:
            sizes = gradient.shape if gradient.ndim > 1 else ()
            state["step"] = 0
            state["mean"], state["variance"] = torch.zeros_like(gradient), torch.zeros_like(gradient)
            state["covariances"] = [gradient.new_zeros(size, size) for size in sizes]
            state["bases"] = [torch.eye(size, device=gradient.device) for size in sizes]
        state["step"] = step = state["step"] + 1
        if step % OBSERVE_EVERY == 0:
            for axis, covariance in enumerate(state["covariances"]):
                rows = gradient.movedim(axis, 0).flatten(1)
                covariance.addmm_(rows, rows.T, beta=COVARIANCE_DECAY)
        if step % REFRESH_EVERY == 0:
            bases = [torch.linalg.eigh(each.double()).eigenvectors.float() for each in state["covariances"]]
            turns = [old.T @ new for old, new in zip(state["bases"], bases, strict=True)]
            state["mean"] = _rotate(state["mean"], turns)
            state["variance"] = _rotate(state["variance"], [turn.square() for turn in turns])
            state["bases"] = bases
        gradient = _rotate(gradient, state["bases"])
        state["mean"].lerp_(gradient, 1 - MOMENTUM)
        state["variance"].lerp_(gradient.square(), 1 - VARIANCE_DECAY)
        correction = (1 - VARIANCE_DECAY**step) ** 0.5 / (1 - MOMENTUM**step)
        direction = state["mean"] / state["variance"].sqrt().add_(1e-12)
        return _rotate(direction.mul_(correction), [basis.T for basis in state["bases"]])
