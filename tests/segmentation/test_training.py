import csv
import json

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy import ndimage

import lunglens
from lunglens.batch.segment import segment
from lunglens.datasets.phantoms import write_phantoms
from lunglens.errors import DataError
from lunglens.inference.segmentation.segmenter import Segmenter
from lunglens.statistics.overlap import dice, surface_distances
from lunglens.training.segmenters.command import train_segmenter
from lunglens.training.segmenters.task import masked_loss

SMALL = """
extends = "scratch"
size = 64
width = 16
steps = 90
batch_size = 6
learning_rate = 1e-2
precisions = []"""


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """Every third scan lacks one mask or the other."""
    path = write_phantoms(tmp_path_factory.mktemp("masked"), patients=20, size=96, masks=True)
    rows = list(csv.DictReader(path.open(encoding="utf-8-sig")))
    for number, row in enumerate(rows):
        row |= {"source": "north" if number < 20 else "south"}
        row |= {("lung_mask", "opacity_mask")[number % 2]: ""} if number % 3 == 0 else {}
    with (gapped := path.with_name("gapped.csv")).open("w", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return gapped


@pytest.fixture(scope="module")
def trained(table, tmp_path_factory):
    folder = tmp_path_factory.mktemp("segmenter")
    (folder / "small.toml").write_text(SMALL + "\nlabelling = 0.5")
    return train_segmenter(table, out=folder / "model", recipe=folder / "small.toml")


def test_a_segmenter_learns_from_scratch_and_its_figures_are_those_of_its_masks(trained, table, tmp_path):
    metrics = trained.evaluation.metrics
    assert metrics.masks["lung"].figures["dice"].value > 0.75
    assert set(metrics.sources) <= {"north", "south"}
    assert "Worst cases" in trained.report.read_text() and str(table.parent) not in trained.report.read_text()
    split = list(csv.DictReader((trained.report.parent / "split.csv").open(encoding="utf-8-sig")))
    assert len({(row["patient"], row["split"]) for row in split}) == 20

    tested = [row for row in split if row["split"] == "test" and row["lung_mask"]]
    rows = segment([trained.report.parent / row["path"] for row in tested], out=tmp_path, model=trained.model)
    found = [np.asarray(Image.open(row.lung_mask)) > 0 for row in rows]
    drawn = [np.asarray(Image.open(trained.report.parent / row["lung_mask"])) > 0 for row in tested]
    each = [2 * (a & b).sum() / (a.sum() + b.sum()) for a, b in zip(found, drawn, strict=True)]
    assert metrics.masks["lung"].figures["dice"].value == pytest.approx(np.mean(each))


def test_evaluate_scores_a_segmenter_on_its_saved_split(trained, table, tmp_path):
    assert (
        lunglens.evaluate(trained.model, table, out=tmp_path).metrics.masks
        == trained.evaluation.metrics.masks
    )
    seen = lunglens.evaluate(trained.model, table, out=tmp_path, split="all")
    assert "training set" in json.loads((tmp_path / "metrics.json").read_text())["warnings"][0] in str(seen)


def test_the_default_goes_on_from_the_shipped_weights(table, tmp_path):
    trained = train_segmenter(table, out=tmp_path / "model", budget="smoke")
    assert Segmenter(trained.model).card.recipe["start"] == "ct-lungs"
    assert trained.evaluation.metrics.masks["lung"].figures["dice"].value > 0.9


def test_a_mask_on_another_grid_stops_training_with_its_name(tmp_path):
    table = write_phantoms(tmp_path / "data", patients=4, size=64, masks=True)
    mask = table.parent / list(csv.DictReader(table.open(encoding="utf-8-sig")))[2]["lung_mask"]
    Image.new("L", (64, 60)).save(mask)
    with pytest.raises(DataError, match=rf"row 4: {mask.name}: it is 64 x 60 pixels"):
        train_segmenter(table, out=tmp_path / "model")


def test_a_mask_that_is_not_drawn_teaches_nothing():
    logits = torch.randn(2, 2, 4, 4, requires_grad=True)
    weights = torch.ones(2, 2, 4, 4)
    weights[0, 1] = 0
    masked_loss(logits, torch.zeros(2, 2, 4, 4), weights).backward()
    assert torch.equal(logits.grad != 0, weights > 0)


@given(st.integers(0, 999))
def test_surface_distances_match_a_distance_transform(seed):
    rng, spacing = np.random.default_rng(seed), (2.5, 0.7, 0.9)
    first, second = (
        np.pad(ndimage.gaussian_filter(rng.normal(size=(6, 14, 14)), 1) > 0, 1) for _ in range(2)
    )
    a, b = (mask & ~ndimage.binary_erosion(mask) for mask in (first, second))
    both = np.concatenate([ndimage.distance_transform_edt(~to, spacing)[of] for of, to in ((a, b), (b, a))])
    assert surface_distances(first, second, spacing) == pytest.approx((both.mean(), np.quantile(both, 0.95)))
    assert dice(first, first) == 1
