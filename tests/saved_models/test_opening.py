"""Model folders as each format version saved them. Add one for a new version; never remake an old one."""

import json
from pathlib import Path

import pytest

import lunglens
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.folder import FORMAT_VERSION


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_saved_folder_opens_whole_and_answers_as_it_did(version, tmp_path, monkeypatch):
    folder = Path(__file__).with_name(f"format-{version}")
    model, picture = folder / "classifier", folder / "phantom.png"
    saved = json.loads((folder / "answers.json").read_text())
    assert lunglens.predict(model, picture)[0].probabilities == pytest.approx(saved["probabilities"], abs=0.1)

    monkeypatch.setenv("LUNGLENS_PRECISION", "float32")
    (row,) = lunglens.predict(model, picture, explain=tmp_path)
    assert (row.status, row.label) == (saved["status"], saved["label"])
    assert row.probabilities == pytest.approx(saved["probabilities"], abs=0.02)
    enhanced = Enhancer(model / "enhancer")(lunglens.read(picture).pixels[0])
    assert enhanced[64, ::8] == pytest.approx(saved["enhanced_row"], abs=0.003)
    assert "adaptation" in str(lunglens.models(model))
