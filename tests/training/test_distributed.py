import csv
import json
import os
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
from lunglens.training.batch_sharing import own_part

UNVARIED = """
extends = "scratch"
size = 64
precisions = []
schedule = { max_steps = 40, validations = 2 }
augmentation = { flip = false, geometry = 0, intensity = 0 }
"""


def torchrun(*arguments):
    """Two processes that talk over loopback only."""
    loopback = next(name for _, name in socket.if_nameindex() if name.startswith("lo"))
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--local-addr=127.0.0.1"]
    command += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", *map(str, arguments)]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": loopback, "CUDA_VISIBLE_DEVICES": ""}
    finished = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where two processes have finished a run that one began."""
    folder = tmp_path_factory.mktemp("processes")
    np.save(folder / "pixels.npy", np.random.default_rng(0).normal(size=(40, 1, 8, 8)).astype(np.float32))
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "CHECKPOINT_INTERVAL_SECONDS", 0)
        trained(Pairs(folder, killed_at=3), folder / "killed.checkpoint")
    torchrun(shared_steps.__file__, folder)
    return folder


def test_two_processes_resume_a_run_and_end_where_one_would(folder):
    weights, losses = torch.load(folder / "resumed.pt")
    expected_weights, expected_losses = trained(Pairs(folder), folder / "alone.checkpoint")
    assert losses == pytest.approx(expected_losses, rel=1e-3)
    torch.testing.assert_close(weights, expected_weights, rtol=1e-3, atol=1e-4, check_device=False)
    assert not torch.allclose(weights["0.weight"], Pairs(folder).network[0].weight.cpu(), atol=1e-2)


def test_the_command_under_torchrun_matches_one_process(tmp_path):
    table, recipe = write_phantoms(tmp_path, patients=24, size=64), tmp_path / "unvaried.toml"
    recipe.write_text(UNVARIED)
    printed = torchrun("-m", "lunglens", "train", table, "--out", tmp_path / "two", "--recipe", recipe)
    lunglens.train(table, out=tmp_path / "one", recipe=recipe)
    assert printed.count("Model:") == 1
    two, one = (
        [row["path"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())]
        for path in (tmp_path / "two-run" / "predictions.csv", tmp_path / "one-run" / "predictions.csv")
    )
    assert two == one and len(set(two)) == len(two)
    two, one = (
        [record["loss"] for record in json.loads((tmp_path / name / "card.json").read_text())["history"]]
        for name in ("two", "one")
    )
    # Only 16-bit rounding is left to tell them apart.
    assert two == pytest.approx(one, abs=0.05)
    assert two[-1] < 0.8 * two[0]


@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_every_row_of_a_batch_has_exactly_one_owner(monkeypatch, size):
    monkeypatch.setattr(processes.team, "size", size)
    parts = []
    for rank in range(size):
        monkeypatch.setattr(processes.team, "rank", rank)
        parts.append(own_part(np.arange(7)))
    assert np.concatenate(parts).tolist() == list(range(7))
    assert min(map(len, parts)) == 7 // size


def test_more_processes_than_images_in_a_batch_is_an_error(monkeypatch):
    monkeypatch.setattr(processes.team, "size", 3)
    with pytest.raises(UsageError, match="batch_size"):
        own_part(np.arange(2))
