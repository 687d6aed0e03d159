import json
import shutil

import pytest
from web_servers import hospital_zip, running

from lunglens.serving.service import load_models


@pytest.fixture(scope="session")
def models(phantom_model, tmp_path_factory):
    """`model`, and `findings`: the same network read as two findings, both called on every scan."""
    folder = shutil.copytree(phantom_model, tmp_path_factory.mktemp("served") / "findings")
    card = json.loads((folder / "card.json").read_text())
    card["classes"] = ["<b>effusion</b>", "opacity"]
    card["calibration"] |= {"multi_label": True, "slope": 0.1, "biases": [2, 3], "positive": None}
    card |= {"results": {}, "precisions": {}}
    (folder / "card.json").write_text(json.dumps(card))
    return load_models([phantom_model, folder])


@pytest.fixture(scope="session")
def client(models):
    with running(models) as client:
        yield client


@pytest.fixture(scope="session")
def shipped():
    """A client of what `lunglens serve` gives with no arguments."""
    with running(load_models([])) as client:
        yield client


@pytest.fixture(scope="session")
def hospital(tmp_path_factory):
    """A ZIP, with the folder `export` beside it that it was made from."""
    return hospital_zip(tmp_path_factory.mktemp("hospital"))
