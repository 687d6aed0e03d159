"""Several processes under `torchrun`. The first runs the command, and hands the others their work.

So only one process reads the data, writes files and scores the test split, and no folder need be shared.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import Any

import torch
from torch import distributed

from lunglens.console import say
from lunglens.errors import LungLensError
from lunglens.files import cores
from lunglens.training.parcels import receive, send

# The others wait for as long as the first process takes to read an archive.
IDLE_TIMEOUT = timedelta(days=30)
STEP_TIMEOUT = timedelta(hours=2)


@dataclass
class Team:
    rank: int = 0
    size: int = 1
    group: Any = None
    """For tensors on the training device."""


team = Team()


@cache
def device() -> torch.device:
    """This process's own graphics card, or the processor."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def part_of(count: int) -> slice:
    """This process's share of `count` things. Shares are consecutive, and differ by at most one."""
    return slice(team.rank * count // team.size, (team.rank + 1) * count // team.size)


def start_elsewhere(job: Callable[[], object]) -> None:
    """Have every other process call its own copy of `job`. The caller must then take its part in it."""
    if team.size > 1:
        send(job)


def _follow() -> int:
    while True:
        try:
            job = receive(device())
        except RuntimeError as error:
            say(f"Process {team.rank} stops, as no more work reaches it: {error}")
            return 1
        if job is None:
            return 0
        try:
            job()
        except LungLensError as error:
            say(f"Error in process {team.rank}: {error}")
            return 1
        del job


def run_under_torchrun(command: Callable[[], int]) -> int:
    """Run `command` in the first process and its jobs in the others. Returns the exit status."""
    local_rank, neighbours = (int(os.environ[name]) for name in ("LOCAL_RANK", "LOCAL_WORLD_SIZE"))
    on_cards = device().type == "cuda"
    if on_cards and neighbours > (cards := torch.cuda.device_count()):
        say(f"Error: {neighbours} processes cannot share {cards} graphics cards. Give --nproc-per-node gpu.")
        return 2
    if on_cards:
        torch.cuda.set_device(local_rank)
    # torchrun would leave each process one thread, however many cores there are.
    torch.set_num_threads(max(1, cores() // neighbours))
    distributed.init_process_group("gloo", timeout=IDLE_TIMEOUT)
    team.rank, team.size = distributed.get_rank(), distributed.get_world_size()
    kinds = [on_cards] * team.size
    distributed.all_gather_object(kinds, on_cards)
    if len(set(kinds)) > 1:
        say("Error: only some of these machines have a graphics card. Train on those alone.")
        return 2
    team.group = distributed.new_group(backend="nccl" if on_cards else "gloo", timeout=STEP_TIMEOUT)
    status = _follow() if team.rank else command()
    # After a failure the others may be in the middle of a step. They stop when the connection closes.
    if status == 0:
        if team.rank == 0:
            send(None)
        distributed.barrier()
        distributed.destroy_process_group()
    return status
