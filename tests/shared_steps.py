"""A task with all that makes sharing a batch hard. Run by torchrun, it saves what the processes computed."""

import sys
from pathlib import Path

import numpy as np
import torch
from timm.layers import BatchNormAct2d
from torch import nn

from lunglens.training import distributed as processes
from lunglens.training import loop
from lunglens.training.batch_sharing import joined, own_part

BATCH = 5


class Pairs(loop.Task):
    """An odd batch from a mapped file, batch normalisation, and a loss that compares images."""

    def __init__(self, folder, killed_at=None):
        torch.manual_seed(0)
        self.pixels, self.killed_at = np.load(folder / "pixels.npy", mmap_mode="r"), killed_at
        self.network = nn.Sequential(
            nn.Conv2d(1, 4, 3, bias=False),
            BatchNormAct2d(4),
            nn.Flatten(),
            nn.BatchNorm1d(144, affine=False),
            nn.Linear(144, 3),
            nn.Tanh(),
        )
        loop.to_device(self.network)
        self.optimizers = [torch.optim.SGD(self.network.parameters(), 0.01, momentum=0.9)]

    def losses(self, step, rng):
        if step == self.killed_at:
            raise KeyboardInterrupt
        chosen = np.random.default_rng(step).choice(len(self.pixels), BATCH, replace=False)
        with torch.autocast(loop.device().type, enabled=False):
            own = self.network(torch.from_numpy(self.pixels[own_part(chosen)]).to(loop.device()))
            embeddings = joined(own, BATCH)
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


def main():
    folder = Path(sys.argv[1])
    torch.save(trained(Pairs(folder), folder / "killed.checkpoint"), folder / "resumed.pt")
    return 0


if __name__ == "__main__":
    sys.exit(processes.run_under_torchrun(main))
