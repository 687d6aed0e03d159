"""The two CT papers' networks at their published widths and depths, on small pictures."""

import json

import pytest
import torch
from safetensors.torch import load_file

import lunglens
from lunglens.datasets.phantoms import write_phantoms
from lunglens.evaluation import robustness
from lunglens.inference.enhancer import Enhancer, input_planes
from lunglens.scans.preprocessing import stretch
from lunglens.training.enhancers.recipe import EnhancerRecipe
from lunglens.training.enhancers.restorer import Restorer

BRIEF = """
extends = "{name}"
size = {size}
precisions = []
backbone.pretrained = false
schedule = {{ max_steps = 2, batch_size = 2, validations = 1 }}

[enhancer]
input_size = 64
crop = 32
batch_size = 2
precisions = []
pixel.steps = 2
adversarial = {{ steps = 2, perceptual.pretrained = false }}
"""


def weights_in(path):
    return sum(each.numel() for each in load_file(path).values() if each.ndim == 4)


@pytest.mark.parametrize(
    ("name", "size", "enhancer_weights"),
    [("srgan-vgg16", 128, 1_273_632), ("mesrgan-siamese-capsnet", 64, 16_903_552)],
)
def test_every_stage_trains_and_the_export_predicts(name, size, enhancer_weights, tmp_path, monkeypatch):
    monkeypatch.setattr(robustness, "SAMPLE_SIZE", 1)
    (recipe := tmp_path / "brief.toml").write_text(BRIEF.format(name=name, size=size))
    table = write_phantoms(tmp_path / "data", patients=10, per_patient=1, size=48)
    model = lunglens.train(table, out=tmp_path / "model", recipe=recipe, budget="paper").model

    card = json.loads((model / "card.json").read_text())
    enhancer = Enhancer(model / "enhancer")
    assert card["reductions"] == [] and card["history"][-1]["step"] == 2
    assert [record["step"] for record in enhancer.card.history] == [2, 4]
    assert weights_in(model / "enhancer/weights.safetensors") == enhancer_weights
    # VGG16's thirteen convolutions.
    assert weights_in(model / "weights.safetensors") >= 14_710_464

    picture = next((table.parent / "images").iterdir())
    pixels = stretch(lunglens.read(picture).pixels[0], 24)
    restorer = Restorer(EnhancerRecipe.model_validate(enhancer.card.recipe)).eval()
    restorer.network.load_state_dict(load_file(model / "enhancer/weights.safetensors"))
    with torch.no_grad():
        expected = restorer(torch.from_numpy(input_planes(pixels))[None])[0, 0].numpy()
    assert enhancer(pixels) == pytest.approx(expected, abs=1e-3)

    (row,) = lunglens.predict(model, picture)
    assert sum(row.probabilities.values()) == pytest.approx(1)
