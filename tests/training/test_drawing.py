"""Which images an epoch draws, and how much each counts."""

from dataclasses import replace

import numpy as np
import pytest

from lunglens.datasets.cache import decode
from lunglens.datasets.loading import load_dataset
from lunglens.training.classifiers.fitting import Classification
from lunglens.training.classifiers.recipe import load_classifier_recipe


def test_a_capped_class_is_drawn_afresh_and_keeps_an_equal_say(phantom_table, tmp_path):
    listed = load_dataset(phantom_table)
    rows = np.concatenate([np.flatnonzero(listed.targets == 0)[:60], np.flatnonzero(listed.targets == 1)[:8]])
    dataset = replace(listed, samples=tuple(replace(listed.samples[row], split="train") for row in rows))
    images = decode(dataset.sources, 96, tmp_path)

    def task(most):
        recipe, _ = load_classifier_recipe("scratch", changes={"schedule": {"most_per_class": most}})
        return Classification(recipe, dataset, images, tmp_path, 0)

    capped = task(20)
    first, second = capped._epoch(0), capped._epoch(1)
    assert np.bincount(capped.targets[first]).tolist() == [20, 8] and {*first} != {*second}
    assert np.bincount(capped.targets[first], capped.weights[first]) == pytest.approx([14, 14])
    # The small class lies all over an epoch, so that its mean place is the middle.
    places = [np.flatnonzero(capped.targets[capped._epoch(epoch)]) for epoch in range(100)]
    assert np.mean(places) == pytest.approx(13.5, abs=1)
    assert np.array_equal(task(60)._epoch(3), task(None)._epoch(3))
