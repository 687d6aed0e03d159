import pytest
import torch
from torch import nn

from lunglens.errors import LungLensError
from lunglens.training import loop
from lunglens.training.checkpoints import pack, unpack


class Line(loop.Task):
    """Fits y = 3x through dropout, and is scored by nearness to a slope of `wanted`."""

    def __init__(self, wanted=3.0, killed_at=None, scale=1.0):
        torch.manual_seed(0)
        self.network = nn.Sequential(nn.Dropout(0.1), nn.Linear(1, 1, bias=False))
        loop.to_device(self.network)
        self.optimizers = [torch.optim.Adam(self.network.parameters(), 0.1)]
        self.wanted, self.killed_at, self.scale, self.taken = wanted, killed_at, scale, []

    def losses(self, step, rng):
        if step == self.killed_at:
            raise KeyboardInterrupt
        self.taken.append(step)
        x = torch.tensor(rng.normal(size=(16, 1)), dtype=torch.float32, device=loop.device())
        yield self.optimizers[0], self.scale * (self.network(x) - 3 * x).square().mean()

    def validate(self, network):
        return {"score": -abs(network[1].weight.item() - self.wanted)}

    def rate(self, step):
        return 1 - step / 120


def slope_after(task, checkpoint, **options):
    loop.fit(task, steps=60, validate_every=5, seed=0, checkpoint=checkpoint, title="Line", **options)
    return task.network[1].weight.item()


@pytest.mark.parametrize("averaging", [0, 0.2])
def test_a_killed_run_resumes_and_ends_as_an_unbroken_one(tmp_path, monkeypatch, averaging):
    monkeypatch.setattr(loop, "CHECKPOINT_INTERVAL_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):
        slope_after(Line(killed_at=23), tmp_path / "broken", averaging=averaging)
    resumed = Line()
    slope = slope_after(resumed, tmp_path / "broken", averaging=averaging)
    assert resumed.taken == list(range(23, 60))
    assert slope == slope_after(Line(), tmp_path / "whole", averaging=averaging) == pytest.approx(3, abs=0.5)


def test_the_weights_kept_are_those_that_validated_best(tmp_path):
    assert slope_after(Line(wanted=1.0), tmp_path / "checkpoint") == pytest.approx(1, abs=0.25)


def test_divergence_is_an_error(tmp_path):
    with pytest.raises(LungLensError, match="diverged"):
        slope_after(Line(scale=float("inf")), tmp_path / "checkpoint")


def test_gradients_too_small_for_float16_still_train(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "half_type", lambda: torch.float16)
    task = Line(scale=1e-9)
    task.optimizers = [torch.optim.Adam(task.network.parameters(), 0.1, eps=1e-20)]
    assert slope_after(task, tmp_path / "checkpoint") == pytest.approx(3, abs=0.5)


def test_a_checkpoint_keeps_values_numbered_keys_and_memory_order():
    kernel = torch.rand(2, 3, 4, 5).contiguous(memory_format=torch.channels_last)
    state = {"state": {0: {"mean": kernel, "step": torch.tensor(3)}}, "same": [kernel, torch.zeros(2, 0)]}
    restored = unpack(pack(state))
    torch.testing.assert_close(restored, state, rtol=0, atol=0, check_stride=True)
