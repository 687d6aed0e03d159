"""Several processes under `torchrun`. Each runs the command on its own copy of the data, and the first saves.

Only tensors pass between them: gradients, weights, a batch's scores and embeddings, and digests.
"""

import os
from collections.abc import Callable
from contextlib import redirect_stderr
from datetime import timedelta
from functools import cache
from io import StringIO

import numpy as np
import torch
from torch import Tensor, distributed, nn
from torch.nn.parallel import DistributedDataParallel
from torch.optim import Optimizer

from lunglens.console import say
from lunglens.errors import DataError, UsageError
from lunglens.files import cores, fingerprint

# One machine may take hours longer than another to read an archive.
TIMEOUT = timedelta(days=1)


class ShareFinished(Exception):
    """Ends the command in a process other than the first, once there is nothing left to train."""


def rank() -> int:
    return distributed.get_rank() if distributed.is_available() and distributed.is_initialized() else 0


def world_size() -> int:
    return distributed.get_world_size() if distributed.is_available() and distributed.is_initialized() else 1


def continue_in_first_process() -> None:
    if rank():
        raise ShareFinished


@cache
def device() -> torch.device:
    """This process's own graphics card, or the processor."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def gathered(value: int) -> list[int]:
    """Every process's `value`, in order of rank. It waits for them all."""
    values = torch.zeros(world_size(), dtype=torch.int64)
    values[rank()] = value
    if world_size() > 1:
        distributed.all_reduce(values)
    return values.tolist()


def check_same(what: str, *parts: object) -> None:
    """Stop every process unless the digest of `parts` is the same in all."""
    digests = gathered(int(fingerprint(*parts), 16) >> 1)
    if others := ", ".join(str(place) for place, digest in enumerate(digests) if digest != digests[0]):
        raise DataError(
            f"Process {others} does not have the same {what} as process 0. Give every machine the same "
            "files, command, pretrained weights and version of LungLens."
        )


def from_first(data: bytes) -> bytes:
    """The first process's `data`."""
    if world_size() == 1:
        return data
    length = gathered(len(data))[0]
    buffer = bytearray(length if rank() else data)
    distributed.broadcast(torch.frombuffer(buffer, dtype=torch.uint8), 0)
    return bytes(buffer)


def _part_of(count: int) -> slice:
    return slice(rank() * count // world_size(), (rank() + 1) * count // world_size())


def own_part(batch: np.ndarray) -> np.ndarray:
    """The rows of a batch that this process computes. Batch normalisation needs at least two."""
    if world_size() > max(1, len(batch) // 2):
        raise UsageError(
            f"A batch of {len(batch)} cannot give two images to each of {world_size()} processes. "
            "Raise the recipe's batch_size, or start fewer."
        )
    return batch[_part_of(len(batch))]


def joined(own: Tensor, count: int) -> Tensor:
    """All `count` rows of a batch from each process's `own_part`, for a loss that compares images."""
    if world_size() == 1:
        return own
    own, part = own.float(), _part_of(count)
    whole = own.new_zeros(count, *own.shape[1:])
    whole[part] = own.detach()
    distributed.all_reduce(whole)
    # A row's gradient arises in its own process alone, and averaging over the processes will divide it.
    whole[part] = own.detach() + world_size() * (own - own.detach())
    return whole


class _Loss(nn.ParameterList):
    def __call__(self, loss: Tensor) -> Tensor:
        return loss


def averaging_gradients(optimizer: Optimizer) -> Callable[[Tensor], Tensor]:
    """A function to pass a loss through, so that its backward pass averages this optimiser's gradients.

    The loss is wrapped and not a network, since a task may call several, each in parts.
    """
    weights = _Loss(weight for group in optimizer.param_groups for weight in group["params"])
    return DistributedDataParallel(weights, find_unused_parameters=True) if world_size() > 1 else weights


def _as_follower(command: Callable[[], int]) -> int:
    """Its messages would repeat the first process's, so they are shown only if it fails."""
    try:
        with redirect_stderr(messages := StringIO()):
            status = command()
    except ShareFinished:
        return 0
    say(f"Process {rank()} stopped:\n{messages.getvalue()}")
    return status


def run_under_torchrun(command: Callable[[], int]) -> int:
    """Join the other processes and run `command`. Returns the exit status."""
    local_rank, neighbours = (int(os.environ[name]) for name in ("LOCAL_RANK", "LOCAL_WORLD_SIZE"))
    on_cards = device().type == "cuda"
    if on_cards and neighbours > (cards := torch.cuda.device_count()):
        say(f"Error: {neighbours} processes cannot share {cards} graphics cards. Give --nproc-per-node gpu.")
        return 2
    if on_cards:
        torch.cuda.set_device(local_rank)
    # torchrun would leave each process one thread, however many cores there are.
    torch.set_num_threads(max(1, cores() // neighbours))
    distributed.init_process_group("cpu:gloo,cuda:nccl" if on_cards else "gloo", timeout=TIMEOUT)
    if len(set(gathered(on_cards))) > 1:
        say("Error: only some of these machines have a graphics card. Train on those alone.")
        return 2
    status = _as_follower(command) if rank() else command()
    if status == 0:
        distributed.barrier()
        distributed.destroy_process_group()
    return status
