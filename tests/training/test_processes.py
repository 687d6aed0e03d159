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

from lunglens.errors import UsageError
from lunglens.training import loop, processes
from lunglens.training.batch_sharing import own_part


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
    """Where two processes have finished a run that one began, and shared out a list."""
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


def test_shared_work_comes_back_in_order_from_both_processes(folder):
    seven, one = np.load(folder / "shared.npz").values()
    assert seven[:, 0] == pytest.approx(np.load(folder / "pixels.npy")[:7].sum(axis=(1, 2, 3)))
    assert len(set(seven[:, 1])) == 2
    assert one[:, 0].tolist() == [seven[0, 0]]


def test_the_command_under_torchrun_matches_one_process(phantom_table, phantom_model, tmp_path):
    printed = torchrun(
        "-m", "lunglens", "train", phantom_table, "--out", tmp_path / "model", "--recipe=scratch"
    )
    assert printed.count("Model:") == 1
    models = tmp_path / "model", phantom_model
    scored = [
        [row["path"] for row in csv.DictReader(table.read_text("utf-8-sig").splitlines())]
        for table in (model.with_name("model-run") / "predictions.csv" for model in models)
    ]
    assert scored[0] == scored[1]
    assert len(set(scored[0])) == len(scored[0])
    two, one = (json.loads((model / "card.json").read_text())["history"] for model in models)
    assert [record["step"] for record in two] == [record["step"] for record in one]
    best = [max(record["val_auc"] for record in history) for history in (two, one)]
    assert best[0] == pytest.approx(best[1], abs=0.03)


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
