import json

import numpy as np
import pytest

import lunglens
from lunglens.datasets.phantoms import phantom, write_phantoms
from lunglens.evaluation.robustness import _damages, add_noise
from lunglens.scans.preprocessing import prepare


def test_each_step_of_a_sweep_is_further_from_the_original():
    rng = np.random.default_rng(0)
    image = prepare(phantom(rng, lesion=True).pixels, 100)
    for steps in _damages(100, rng).values():
        errors = [np.abs(damage(image) - image.astype(int)).mean() for damage in steps.values()]
        assert 0 < errors[0] < errors[1] < errors[2]


def test_noise_has_its_stated_spread_and_does_not_wrap_around():
    rng = np.random.default_rng(0)
    assert add_noise(np.full((100, 100), 128, np.uint8), 10, rng).std() == pytest.approx(10, rel=0.03)
    assert add_noise(np.zeros((100, 100), np.uint8), 10, rng).max() < 60


def test_small_pictures_are_scored_with_and_without_restoring(tmp_path):
    table = write_phantoms(tmp_path / "data", patients=6, per_patient=1, size=256)
    table.write_text(table.read_text("utf-8-sig").replace("opacity", "covid").replace("clear", "non-covid"))
    evaluation = lunglens.evaluate("covid-ct", table, out=tmp_path / "out")
    sweeps = json.loads((tmp_path / "out/metrics.json").read_text())["robustness"]["sweeps"]
    assert {name: [bool(step["restored"]) for step in steps] for name, steps in sweeps.items()} == {
        "Resolution, pixels": [False, True, True],
        "Noise, grey levels": [False] * 3,
        "JPEG quality": [False] * 3,
        "Noise at 84 pixels": [True] * 2,
        "JPEG at 84 pixels": [True] * 2,
    }
    assert {"AUC", "AUC, restored"} <= {*evaluation.figures()["robustness-noise-small"].series}
    assert "JPEG at 84 pixels, restored" in (tmp_path / "out/tables/robustness.csv").read_text()
