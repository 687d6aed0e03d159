"""Fixed augmented views, JPEG, planted opacities, and the head that is trained twice."""

import csv
import io
from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image
from safetensors.numpy import load_file
from tiny_recipes import tiny_recipe

import lunglens
from lunglens.datasets.cache import decode
from lunglens.datasets.lesions import plant_opacities
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.phantoms import phantom, write_phantoms
from lunglens.datasets.splits import assign_splits
from lunglens.errors import DataError, UsageError
from lunglens.scans.preprocessing import to_levels
from lunglens.training.augmentation import _through_jpeg
from lunglens.training.classifiers.feature_cache import FeatureCache
from lunglens.training.classifiers.fitting import fit_classifier
from lunglens.training.classifiers.recipe import load_classifier_recipe

FROZEN = {"size": 64, "backbone": {"frozen": 3}, "schedule": {"max_steps": 6, "refit": True}}


def clear(seed):
    return to_levels(phantom(np.random.default_rng(seed), lesion=False).pixels)


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return write_phantoms(tmp_path_factory.mktemp("views"), patients=16, size=64)


def test_a_view_is_the_same_in_any_batch_and_leaves_the_generator_alone(table, tmp_path):
    recipe, _ = load_classifier_recipe("scratch", changes={"augmentation": {"views": 4, "compression": 0.5}})
    feed = FeatureCache(
        recipe.build(2), recipe, decode(load_dataset(table).sources, 96, tmp_path), tmp_path, 0
    )
    state = torch.get_rng_state()
    batch = feed.plain(np.array([5, 5, 5, 5, 2]), np.array([0, 1, 2, 3, 2]))
    assert torch.equal(torch.get_rng_state(), state)
    assert torch.equal(feed.plain(np.array([2]), np.array([2]))[0], batch[4])
    assert torch.equal(batch[0].flip(-1), batch[1])
    assert len({view.sum().item() for view in batch[1:4]}) == 3


def test_the_jpeg_imitation_errs_as_a_real_encoder_does():
    image = clear(0)
    Image.fromarray(image).save(stream := io.BytesIO(), "JPEG", quality=50)
    real = np.asarray(Image.open(stream)) - image.astype(float)
    own = (
        255
        * _through_jpeg(torch.tensor(image / 255).float()[None, None], torch.tensor(12 / 255))[0, 0].numpy()
        - image
    )
    assert own.std() == pytest.approx(real.std(), rel=0.2)
    assert np.corrcoef(own.ravel(), real.ravel())[0, 1] > 0.6


@pytest.mark.parametrize("seed", range(5))
def test_planting_only_brightens_and_only_what_was_dark(seed):
    image = clear(seed)
    added = plant_opacities(image, np.random.default_rng(seed)) - image.astype(int)
    assert added.min() == 0
    assert (added > 15).sum() > 20
    assert np.median(image[added > 15]) < 100
    assert not added[:6].any()


def test_a_picture_without_lung_gets_no_opacity():
    assert plant_opacities(np.full((64, 64), 200, np.uint8), np.random.default_rng(0)) is None


def test_a_recipe_that_names_a_missing_class_stops_before_training(table, tmp_path):
    with pytest.raises(DataError, match="needs a class covid"):
        lunglens.train(table, out=tmp_path / "model", recipe="covid-ct")


def test_validation_labels_reach_only_the_second_head(table, tmp_path):
    recipe, dataset = (
        load_classifier_recipe("scratch", changes=FROZEN)[0],
        assign_splits(load_dataset(table), 0),
    )
    other = {"clear": "opacity", "opacity": "clear"}
    samples = [replace(s, label=other[s.label]) if s.split == "val" else s for s in dataset.samples]
    images = decode(dataset.sources, 64, tmp_path)
    right, wrong = (
        fit_classifier(recipe, each, images, tmp_path, 0, "Training")
        for each in (dataset, replace(dataset, samples=tuple(samples)))
    )
    np.testing.assert_array_equal(right.scores("val"), wrong.scores("val"))
    assert not np.allclose(right.scores("test"), wrong.scores("test"))


def test_no_test_saves_the_same_model(table, tmp_path):
    recipe = tiny_recipe(tmp_path, "default")
    scored, unscored = (
        lunglens.train(table, out=tmp_path / str(no_test), recipe=recipe, no_test=no_test)
        for no_test in (False, True)
    )
    assert (scored.model / "head.onnx").read_bytes() == (unscored.model / "head.onnx").read_bytes()
    assert load_file(scored.model / "weights.safetensors")["decision.head.dense.weight"].any()
    rows = list(
        csv.DictReader((scored.report.parent / "predictions.csv").read_text("utf-8-sig").splitlines())
    )
    answered = lunglens.predict(unscored.model, [row["path"] for row in rows])
    assert [row.label for row in answered if row.label] == [
        row["label"] for row in rows if row["status"] != "refused"
    ]


def test_refitting_needs_a_frozen_backbone():
    with pytest.raises(UsageError, match="frozen = 3"):
        load_classifier_recipe("scratch", changes={"schedule": {"refit": True}})[0].build(2)
