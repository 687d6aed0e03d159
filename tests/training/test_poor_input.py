from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from lunglens.datasets.cache import decode
from lunglens.datasets.loading import load_dataset
from lunglens.files import write_csv
from lunglens.training.classifiers.poor_input import fit_restoring


def scores_of(slices, gain=1, lean=0):
    """A picture's grey level is its evidence."""
    evidence = gain * (slices.mean(axis=(1, 2)) - 128) / 20 + lean
    return np.stack([-evidence, evidence], axis=1) / 2


def fitted(folder, side, gain, lean):
    rng, rows = np.random.default_rng(0), []
    for at in range(90):
        level = round(128 + 20 * rng.normal(2 * (at % 2) - 1))
        Image.new("L", (side, side), level).save(folder / f"{at}.png")
        rows.append((f"{at}.png", "ab"[at % 2], at, "train" if at < 10 else "val"))
    write_csv(folder / "labels.csv", ["path", "label", "patient", "split"], rows)
    dataset = load_dataset(folder / "labels.csv")
    images = decode(dataset.sources, 128, folder)
    scorer = SimpleNamespace(
        pipeline=SimpleNamespace(preprocessing=SimpleNamespace(size=128)),
        slices=lambda slices: SimpleNamespace(scores=scores_of(slices, gain, lean)),
    )
    return fit_restoring(scorer, dataset, images, scores_of(images.pixels[10:]), seed=0), images.pixels


def test_a_model_that_leans_and_is_too_sure_on_poor_pictures_is_set_right(tmp_path):
    restoring, pixels = fitted(tmp_path, 300, gain=2, lean=3)
    assert restoring.limit == 96
    corrected = restoring.corrected(scores_of(pixels, 2, 3), (1, 50, 50))
    assert np.diff(corrected) == pytest.approx(np.diff(scores_of(pixels)), abs=0.3)


def test_a_poor_picture_is_never_made_surer(tmp_path):
    assert fitted(tmp_path, 300, gain=0.5, lean=0)[0].slope == (1, 1)


def test_a_model_of_tiny_pictures_restores_none(tmp_path):
    assert fitted(tmp_path, 64, gain=1, lean=0)[0] is None
