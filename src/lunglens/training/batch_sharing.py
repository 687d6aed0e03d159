"""One batch across several processes, such that the gradient is that of one process with all of it."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import numpy as np
import torch
from torch import Tensor, distributed
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from lunglens.errors import UsageError
from lunglens.training.distributed import part_of, team


def own_part(batch: np.ndarray) -> np.ndarray:
    """The rows of a batch that this process computes."""
    if len(batch) < team.size:
        raise UsageError(
            f"A batch of {len(batch)} cannot be shared among {team.size} processes. "
            "Raise the recipe's batch_size, or start fewer."
        )
    return batch[part_of(len(batch))]


class _Total(torch.autograd.Function):
    """The sum over all processes. Each one's loss depends on it, so its gradient is a sum too."""

    @staticmethod
    def forward(_context: Any, values: Tensor) -> Tensor:
        values = values.clone(memory_format=torch.contiguous_format)
        distributed.all_reduce(values, group=team.group)
        return values

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> Tensor:
        return _Total.forward(context, *gradients)


def joined(own: Tensor, count: int) -> Tensor:
    """All `count` rows of a batch from each process's `own_part`, for a loss that compares images."""
    if team.size == 1:
        return own
    whole = own.new_zeros(count, *own.shape[1:], dtype=torch.float32)
    whole[part_of(count)] = own.float()
    return _Total.apply(whole)


def _batch_norm(
    features: Tensor,
    running_mean: Tensor | None,
    running_var: Tensor | None,
    weight: Tensor | None,
    bias: Tensor | None,
    momentum: float,
    eps: float,
) -> Tensor:
    own_variance, own_mean = (
        each.double()
        for each in torch.var_mean(features.float(), [0, *range(2, features.ndim)], correction=0)
    )
    moments = torch.stack([torch.ones_like(own_mean), own_mean, own_variance + own_mean.square()])
    count, total, squares = _Total.apply(moments * (features.numel() / len(own_mean)))
    mean = total / count
    variance = squares / count - mean.square()
    if running_mean is not None and running_var is not None:
        running_mean.lerp_(mean.detach().float(), momentum)
        running_var.lerp_((variance * count / (count - 1)).detach().float(), momentum)
    scale = (variance + eps).rsqrt() * (1 if weight is None else weight)
    shift = (0 if bias is None else bias) - mean * scale
    scale, shift = (each.float().view(-1, *[1] * (features.ndim - 2)) for each in (scale, shift))
    return torch.addcmul(shift, features, scale).to(features.dtype)


class _SharedStatistics(TorchFunctionMode):
    # Unlike SyncBatchNorm this runs on processors too, and reaches timm's layers that only call the function.
    def __torch_function__(
        self, function: Callable, _types: Any, arguments: Sequence = (), options: dict | None = None
    ) -> Any:
        options = dict(options or {})
        if function is functional.batch_norm and options["training"]:
            del options["training"]
            return _batch_norm(*arguments, **options)
        return function(*arguments, **options)


def whole_batch_statistics() -> AbstractContextManager:
    """Within it, batch normalisation sees every process's images. Its own few would be too noisy."""
    return _SharedStatistics() if team.size > 1 else nullcontext()


@torch.no_grad()
def average(tensors: Iterable[Tensor]) -> None:
    """Replace each float32 tensor by its mean over the processes, in one exchange."""
    if team.size > 1:
        listed = list(tensors)
        flat = torch.cat([tensor.flatten() for tensor in listed])
        distributed.all_reduce(flat, group=team.group)
        for tensor, total in zip(listed, flat.split([each.numel() for each in listed]), strict=True):
            tensor.copy_(total.view(tensor.shape) / team.size)
