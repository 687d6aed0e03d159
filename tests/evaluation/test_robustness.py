import numpy as np
import pytest

from lunglens.datasets.phantoms import phantom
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
