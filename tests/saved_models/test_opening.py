"""Model folders as each format version saved them. Add one for a new version; never remake an old one."""

import json
from pathlib import Path

import pytest

import lunglens
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.folder import FORMAT_VERSION
from lunglens.inference.shipped import SHIPPED_NAMES
from lunglens.scans.preprocessing import prepare

SHIPPED = Path(__file__).with_name("shipped")
SHIPPED_ANSWERS = json.loads((SHIPPED / "answers.json").read_text())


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


@pytest.mark.parametrize("name", SHIPPED_NAMES)
def test_a_shipped_classifier_answers_as_when_it_was_released(name):
    classifier = lunglens.Classifier(name, "float32")
    for picture, saved in SHIPPED_ANSWERS[name].items():
        pixels = lunglens.read(SHIPPED / picture).pixels[0]
        scored = classifier.score_slices(prepare(pixels, classifier.input_size)[None])
        probabilities = classifier.card.calibration.probabilities(scored.scores[0])
        assert probabilities == pytest.approx(saved["probabilities"], abs=0.01)
        assert scored.distance[0] == pytest.approx(saved["distance"], rel=0.02)


@pytest.mark.parametrize("scale", [1, 2, 4])
def test_the_shipped_enhancer_answers_as_when_it_was_released(scale):
    enhanced = Enhancer(scale=scale, precision="float32")(lunglens.read(SHIPPED / "ct-opacity.png").pixels[0])
    assert enhanced[64 * scale, :: 8 * scale] == pytest.approx(
        SHIPPED_ANSWERS["enhancer"][str(scale)], abs=0.001
    )
