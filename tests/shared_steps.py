"""A task with all that makes sharing a batch hard. Run by torchrun, it saves what the processes computed."""

import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn

import lunglens
from lunglens import cli
from lunglens.errors import DataError
from lunglens.training import distributed as processes
from lunglens.training import loop
from lunglens.training.distributed import joined, own_part

BATCH = 5


class Pairs(loop.Task):
    """An odd batch, a loss that compares images, a weight after the comparison, and one that is unused."""

    def __init__(self, folder, killed_at=None):
        torch.manual_seed(processes.rank())
        self.pixels, self.killed_at = np.load(folder / "pixels.npy", mmap_mode="r"), killed_at
        self.network = nn.Sequential(
            nn.Conv2d(1, 4, 3, bias=False),
            nn.GroupNorm(2, 4),
            nn.Flatten(),
            nn.Linear(144, 3),
            nn.Tanh(),
        )
        self.network.gain, self.network.unused = (nn.Parameter(torch.ones(())) for _ in range(2))
        loop.to_device(self.network)
        self.optimizers = [torch.optim.SGD(self.network.parameters(), 0.01, momentum=0.9)]

    def losses(self, step, rng):
        if step == self.killed_at:
            raise KeyboardInterrupt
        chosen = np.random.default_rng(step).choice(len(self.pixels), BATCH, replace=False)
        with torch.autocast(loop.device().type, enabled=False):
            own = self.network(torch.from_numpy(self.pixels[own_part(chosen)]).to(loop.device()))
            embeddings = self.network.gain * joined(own, BATCH)
            wanted = torch.from_numpy(self.pixels[chosen, 0, 4, 4]).to(embeddings)
            loss = (embeddings @ embeddings.T - wanted.outer(wanted)).square().mean()
        yield self.optimizers[0], loss

    def validate(self, network):
        return {"score": 0}

    def rate(self, step):
        return 1 - step / 20


def trained(task, checkpoint):
    history = loop.fit(task, steps=12, validate_every=4, seed=0, checkpoint=checkpoint, title="Pairs")
    return task.network.state_dict(), [record["loss"] for record in history]


def refuse(*_, **__):
    raise AssertionError("An object was pickled for another process.")


def main():
    """Each process has a folder and a copy of the scans of its own, as on two machines."""
    folder, own = Path(sys.argv[1]), str(processes.rank())
    for name in dir(torch.distributed):
        if "_object" in name and not name.startswith("_"):
            setattr(torch.distributed, name, refuse)
    torch.save(trained(Pairs(folder), folder / own / "killed.checkpoint"), folder / own / "resumed.pt")
    torch.save(trained(Pairs(folder), folder / own / "fresh.checkpoint"), folder / own / "fresh.pt")
    with pytest.raises(DataError, match="Process 1 does not have the same scans"):
        lunglens.train(folder / own / "altered/labels.csv", out=folder / own / "refused", recipe="scratch")
    arguments = ["train", folder / own / "data/labels.csv", "--out", folder / "model"]
    return cli.main([*map(str, arguments), "--recipe", str(folder / "recipe.toml")])


if __name__ == "__main__":
    sys.exit(processes.run_under_torchrun(main))
