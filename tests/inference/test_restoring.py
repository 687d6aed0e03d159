"""Pictures much smaller than those that a model learnt from."""

import numpy as np
import pytest

import lunglens
from lunglens.datasets.phantoms import phantom
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.restoring import Restoring, enhanced
from lunglens.scans.preprocessing import prepare, to_levels, to_unit
from lunglens.training.enhancers.degrading import POOR


def drawn(seed, kind="ct", lesion=True):
    return to_levels(phantom(np.random.default_rng(seed), size=256, lesion=lesion, kind=kind).pixels)


def test_a_prepared_slice_is_enhanced_as_its_own_pixels_would_be():
    small = to_unit(POOR(drawn(0)[16:-16], 4, np.random.default_rng(0)))
    direct, plain = (prepare(each, 336).astype(float) for each in (Enhancer(scale=4)(small), small))
    found = enhanced(prepare(small, 336), small.shape)
    assert np.abs(found - direct).mean() < 0.3 * np.abs(plain - direct).mean()


@pytest.mark.parametrize(("side", "expected"), [(50, [2, -2]), (85, [3, -3]), (100, [4, -4]), (900, [4, -4])])
def test_the_correction_fades_out_at_the_limit(side, expected):
    restoring = Restoring(limit=100, enhance=True, slope=(0.25, 0.25), shift=(1, -1), losses=(1, 0.5))
    assert restoring.corrected(np.array([4.0, -4.0]), (1, 20, side)) == pytest.approx(expected)
    assert restoring.is_poor((1, 20, side)) == (side < 100)


@pytest.mark.parametrize(("model", "kind"), [("covid-ct", "ct"), ("chest-xray", "xray")])
def test_a_shipped_model_says_when_a_picture_is_poor(model, kind, tmp_path):
    sharp = drawn(3, kind)
    poor = POOR(sharp, 4, np.random.default_rng(0))
    good, small = lunglens.predict(model, [sharp, poor], explain=tmp_path)
    assert "pixels" not in good.reason
    assert "since it has only 64 by 64 pixels" in small.reason and small.heat_map
