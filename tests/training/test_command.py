import csv
import json
import shutil
from pathlib import Path

import numpy as np
import psutil
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file
from tiny_recipes import CHANGES, tiny_recipe

import lunglens
from lunglens import destinations
from lunglens.datasets.phantoms import write_phantoms
from lunglens.errors import DataError, LungLensError, ModelError
from lunglens.inference.folder import new_model, run_folder
from lunglens.inference.pipeline import load_enlarger, present
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.training import loop
from lunglens.training.classifiers import fitting
from lunglens.training.classifiers.recipe import Recipe


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return write_phantoms(tmp_path_factory.mktemp("few"), patients=20, size=64)


@pytest.fixture
def train(table, tmp_path):
    def run(data=table, out="model", name="nw-capsnet", **options):
        return lunglens.train(
            data, out=tmp_path / out, recipe=tiny_recipe(tmp_path, name), budget="smoke", **options
        )

    return run


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def pytorch_scores(classifier, slices):
    network = Recipe.model_validate(classifier.card.recipe).build(len(classifier.classes))
    network.load_state_dict(load_file(classifier.folder / "weights.safetensors"))
    if classifier.card.preprocessing.enhancer == "learned":
        slices = list(map(load_enlarger(classifier.folder), slices))
    seen = np.stack([present(image, classifier.card.preprocessing).image for image in slices])
    with torch.no_grad():
        batch = torch.from_numpy(to_unit(seen))[:, None]
        together = network.eval()(batch)
        torch.testing.assert_close(network(batch[:1]), together[:1], atol=1e-4, rtol=1e-3)
    return together.numpy()


@pytest.mark.parametrize("name", CHANGES)
def test_every_recipe_trains_exports_and_predicts_once_moved(train, table, tmp_path, name):
    if "xray" in name:
        table = write_phantoms(tmp_path / "films", patients=20, size=64, kind="xray")
    trained = train(table, name=name)
    moved = shutil.move(trained.model, tmp_path / "moved")
    shutil.rmtree(run_folder(trained.model))
    classifier, files = lunglens.Classifier(moved), sorted((table.parent / "images").iterdir())[:6]

    slices = np.stack([prepare(lunglens.read(file).pixels[0], classifier.input_size) for file in files])
    # A model with a segmenter has steps that exist only as graphs.
    if not classifier.card.preprocessing.segmenter:
        expected = pytorch_scores(classifier, slices)
        np.testing.assert_allclose(
            classifier.score_slices(slices).scores, expected, atol=0.03 * np.abs(expected).max()
        )

    rows = lunglens.predict(classifier, files, explain=tmp_path / "heat")
    answered = [row for row in rows if row.label]
    assert len(answered) >= 4
    assert all(Image.open(row.heat_map).size == (64, 64) for row in answered)
    assert lunglens.predict(classifier, files[0])[0].probabilities == rows[0].probabilities
    assert (trained.pair_accuracy is not None) == (name in ("srwcnn", "mesrgan-siamese-capsnet"))


def test_the_exported_graph_gives_the_networks_probabilities(phantom_model, phantom_table):
    classifier, files = (
        lunglens.Classifier(phantom_model),
        sorted((phantom_table.parent / "images").iterdir())[:20],
    )
    slices = np.stack([prepare(lunglens.read(file).pixels[0], classifier.input_size) for file in files])
    probabilities = classifier.card.calibration.probabilities
    exported, network = classifier.score_slices(slices).scores, pytorch_scores(classifier, slices)
    np.testing.assert_allclose(probabilities(exported), probabilities(network), atol=0.02)


def test_the_model_learns_and_its_split_keeps_patients_apart(phantom_model):
    card = json.loads((phantom_model / "card.json").read_text())
    assert card["results"]["macro"]["auc"]["value"] > 0.9
    split = rows_of(run_folder(phantom_model) / "split.csv")
    assert len({(row["patient"], row["split"]) for row in split}) == len({row["patient"] for row in split})


def test_the_model_folder_names_no_file_and_no_patient(phantom_model, phantom_table):
    assert {file.suffix for file in phantom_model.iterdir()} == {".json", ".onnx", ".safetensors"}
    everything = b"".join(file.read_bytes() for file in phantom_model.iterdir())
    private = [row["patient"] for row in rows_of(phantom_table)] + [
        str(phantom_table.parent),
        ".png",
        "site-packages",
    ]
    assert [word for word in private if word.encode() in everything] == []


def test_one_seed_gives_one_model_even_across_a_kill(train, tmp_path, monkeypatch, capsys):
    whole = train(out="whole", seed=3)
    losses = fitting.Classification.losses

    def killed(task, step, rng):
        if step == 3:
            raise KeyboardInterrupt
        return losses(task, step, rng)

    with monkeypatch.context() as patch:
        patch.setattr(loop, "CHECKPOINT_INTERVAL_SECONDS", 0)
        patch.setattr(fitting.Classification, "losses", killed)
        with pytest.raises(KeyboardInterrupt):
            train(seed=3)
    assert not (tmp_path / "model").exists()
    resumed = train(seed=3)
    assert "resuming from step 3 of 4" in capsys.readouterr().err
    for name in ("model/weights.safetensors", "model-run/split.csv"):
        assert (tmp_path / name).read_bytes() == (tmp_path / name.replace("model", "whole")).read_bytes()
    np.testing.assert_array_equal(resumed.evaluation.probabilities, whole.evaluation.probabilities)


def test_test_images_never_reach_the_model(train, table, tmp_path):
    """With other test images, the enhancer, the references and the calibration all stay as they were."""
    first = train(out="first", name="srwcnn", no_test=True)
    assert first.evaluation.metrics.split == "val"
    split = rows_of(tmp_path / "first-run" / "split.csv")
    others = iter(
        sorted((write_phantoms(tmp_path / "other", patients=8, size=64, seed=9).parent / "images").iterdir())
    )
    swapped = [row | {"path": str(next(others))} if row["split"] == "test" else row for row in split]
    lines = [",".join(row.values()) for row in swapped]
    (tmp_path / "first-run" / "swapped.csv").write_text("\n".join(["path,label,patient,split", *lines]))
    second = train(tmp_path / "first-run" / "swapped.csv", out="second", name="srwcnn")
    for name in ("weights.safetensors", "enhancer/weights.safetensors", "gate.safetensors"):
        assert (first.model / name).read_bytes() == (second.model / name).read_bytes()
    assert (
        lunglens.Classifier(first.model).card.calibration
        == lunglens.Classifier(second.model).card.calibration
    )


def test_cross_validation_scores_every_scan_outside_the_test_split_once(train):
    trained = train(folds=3)
    assert trained.cross_validation.pooled.scans == 40 - trained.evaluation.metrics.scans
    assert len(trained.cross_validation.fold_aucs) == 3


def test_class_folders_with_three_classes_and_no_patient_ids(train, table, tmp_path):
    for number, file in enumerate(sorted((table.parent / "images").iterdir())):
        folder = tmp_path / "data" / ("None", "b", "c")[number % 3]
        folder.mkdir(parents=True, exist_ok=True)
        Image.open(file).resize((90, 64)).save(folder / f"{number}.jpg")
    (folder / "broken.png").write_bytes(b"not a picture")
    trained = train(tmp_path / "data")
    assert set(trained.evaluation.metrics.classes) == {"None", "b", "c"}
    assert "no patient ids" in str(trained)


def test_only_an_unchanged_model_is_replaced_and_only_when_asked(train, tmp_path):
    model = train().model
    with pytest.raises(ModelError, match="--overwrite"):
        train()
    (model / "scan.png").write_text("mine")
    with pytest.raises(ModelError, match=r"scan\.png"):
        train(overwrite=True)
    assert (model / "scan.png").rename(tmp_path / "card.json").read_text() == "mine"
    assert lunglens.Classifier(train(overwrite=True).model).classes == ("clear", "opacity")


def test_no_file_is_mapped_when_the_caches_are_removed(train, tmp_path, monkeypatch):
    def watched(folder):
        held = [each.path for each in psutil.Process().memory_maps() if each.path.startswith(str(tmp_path))]
        removed.extend(folder.glob("*.features"))
        # A file without a name hinders nothing.
        assert [path for path in held if Path(path).exists()] == []
        remove(folder)

    remove, removed = destinations.remove_folder, []
    monkeypatch.setattr(destinations, "remove_folder", watched)
    trained = train(name="default", no_test=True)
    assert removed and not any(file.exists() for file in removed)
    assert "synthetic" in trained.report.read_text()
    assert "saved head has learnt from the validation scans" in (trained.model / "card.json").read_text()
    assert "a head that had not learnt from the validation scans" in trained.report.read_text()


def test_two_runs_cannot_share_a_folder(train, tmp_path):
    with (
        new_model(tmp_path / "model", "classifier", [], False),
        pytest.raises(LungLensError, match="Another run"),
    ):
        train()


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["a,P1,train", "a,P2,train", "a,P3,val"], "only the class a"),
        (["a,P1,train", "a,P2,val", "b,P3,test"], "no training scan of b"),
        (["a,P1,train", "b,P2,train", "a,P1,test"], "patient P1 is in both train and test"),
    ],
)
def test_data_that_cannot_give_an_honest_model_is_refused(train, table, tmp_path, rows, message):
    files = sorted((table.parent / "images").iterdir())
    lines = [f"{file},{row}" for file, row in zip(files, rows, strict=False)]
    (tmp_path / "labels.csv").write_text("\n".join(["path,label,patient,split", *lines]))
    with pytest.raises(DataError, match=message):
        train(tmp_path / "labels.csv")
