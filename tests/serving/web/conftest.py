import json
import shutil

import pytest
from web_servers import running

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
