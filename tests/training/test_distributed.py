import json
import os
import shutil
import socket
import subprocess
import sys

import numpy as np
import pytest
import shared_steps
import torch
from shared_steps import Pairs, trained

import lunglens
from lunglens.datasets.phantoms import write_phantoms
from lunglens.errors import UsageError
from lunglens.training import distributed as processes
from lunglens.training import loop
from lunglens.training.distributed import own_part

RECIPE = """
extends = "scratch"
size = 64
precisions = []
schedule = { max_steps = 40, validations = 2 }
augmentation = { flip = false, geometry = 0, intensity = 0 }
enhancer = { name = "esrgan", batch_size = 4, precisions = [], pixel.steps = 2, adversarial.steps = 2 }
budgets.quick.enhancer.adversarial.perceptual = { network = "vgg11", layer = "relu1_1", pretrained = false }
"""


def torchrun(*arguments):
    """Two processes that talk over loopback only."""
    loopback = next(name for _, name in socket.if_nameindex() if name.startswith("lo"))
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--local-addr=127.0.0.1"]
    command += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", *map(str, arguments)]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": loopback, "CUDA_VISIBLE_DEVICES": ""}
    finished = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout + finished.stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where two processes have run `shared_steps.main`. Only the first had a checkpoint."""
    folder = tmp_path_factory.mktemp("processes")
    np.save(folder / "pixels.npy", np.random.default_rng(0).normal(size=(40, 1, 8, 8)).astype(np.float32))
    (folder / "recipe.toml").write_text(RECIPE)
    for own in (folder / "0", folder / "1"):
        write_phantoms(own / "data", patients=24, size=64)
        write_phantoms(own / "altered", patients=12, size=64)
    shutil.copy(folder / "1/data/images/p0020-0.png", folder / "1/altered/images/p0000-0.png")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "CHECKPOINT_INTERVAL_SECONDS", 0)
        trained(Pairs(folder, killed_at=3), folder / "0/killed.checkpoint")
    (folder / "printed.txt").write_text(torchrun(shared_steps.__file__, folder))
    return folder


@pytest.mark.parametrize("run", ["0/resumed.pt", "1/resumed.pt", "0/fresh.pt", "1/fresh.pt"])
def test_two_processes_end_where_one_would(folder, run):
    weights, losses = torch.load(folder / run)
    expected_weights, expected_losses = trained(Pairs(folder), folder / "alone.checkpoint")
    assert losses == pytest.approx(expected_losses, rel=1e-3)
    torch.testing.assert_close(weights, expected_weights, rtol=1e-3, atol=1e-4, check_device=False)
    assert not torch.allclose(weights["0.weight"], Pairs(folder).network[0].weight.cpu(), atol=1e-2)


def test_only_the_first_process_speaks_and_writes(folder):
    printed = (folder / "printed.txt").read_text()
    assert printed.count("Model:") == printed.count("resuming from step 3") == 1
    assert not list(folder.glob("1/*.checkpoint")) and not list(folder.glob("*/refused"))
    assert {each.name for each in (folder / "model-run/.lunglens").iterdir()} <= {"ledger", "lock"}
    assert "../0/data/images" in (folder / "model-run/split.csv").read_text()
    first, last = (
        record["loss"] for record in json.loads((folder / "model/card.json").read_text())["history"]
    )
    assert last < 0.8 * first
    assert lunglens.predict(folder / "model", folder / "1/data/images/p0000-0.png")[0].status != "error"


@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_every_row_of_a_batch_has_exactly_one_owner(monkeypatch, size):
    monkeypatch.setattr(processes, "world_size", lambda: size)
    parts = []
    for rank in range(size):
        monkeypatch.setattr(processes, "rank", lambda rank=rank: rank)
        parts.append(own_part(np.arange(15)))
    assert np.concatenate(parts).tolist() == list(range(15))
    assert min(map(len, parts)) == 15 // size


def test_too_many_processes_for_a_batch_is_an_error(monkeypatch):
    monkeypatch.setattr(processes, "world_size", lambda: 3)
    with pytest.raises(UsageError, match="batch_size"):
        own_part(np.arange(5))
