"""A folder that is not the model that its card describes."""

import json
import shutil
from pathlib import Path

import pytest

import lunglens
from lunglens.inference.card import ModelCard
from lunglens.inference.folder import read_card
from lunglens.inference.shipped import find_model

OLD, NEW = (Path(__file__).with_name(f"format-{version}") / "classifier" for version in (1, 2))
FILES = json.loads((NEW / "card.json").read_text())["files"]


@pytest.mark.parametrize("name", FILES)
def test_a_changed_or_missing_file_is_named(name, tmp_path):
    model = shutil.copytree(NEW, tmp_path / "model")
    read_card(model, ModelCard)
    with (model / name).open("ab") as stream:
        stream.write(b" ")
    for _ in ("changed", "missing"):
        with pytest.raises(lunglens.ModelError, match=name):
            lunglens.Classifier(model)
        (model / name).unlink(missing_ok=True)


@pytest.mark.parametrize("name", ["head.onnx", "card.json"])
def test_another_runs_file_is_refused(name, tmp_path):
    model = shutil.copytree(find_model("covid-ct"), tmp_path / "model")
    shutil.copyfile(find_model("chest-xray") / name, model / name)
    with pytest.raises(lunglens.ModelError, match="not the one that"):
        lunglens.Classifier(model)


def test_migration_lists_the_whole_model_and_nothing_else(tmp_path):
    model = shutil.copytree(OLD, tmp_path / "model")
    (model / "scan.dcm").write_text("mine")
    migrated = read_card(model, ModelCard).files
    assert set(migrated) == set(FILES)
    assert {name for name in FILES if migrated[name] != FILES[name]} == {"enhancer/card.json"}
    assert (model / "card.json").read_bytes() == (OLD / "card.json").read_bytes()
