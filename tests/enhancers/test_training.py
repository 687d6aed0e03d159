import csv
import shutil

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from torch.nn import functional

import lunglens
from lunglens.datasets.loading import find_images
from lunglens.datasets.phantoms import write_phantoms
from lunglens.errors import ModelError, UsageError
from lunglens.inference.enhancer import DETAIL_GAIN, Enhancer
from lunglens.inference.folder import WEIGHTS_FILE
from lunglens.inference.runtime.precision import VARIABLE, supported
from lunglens.training import loop
from lunglens.training.enhancers import command, precisions, tasks
from lunglens.training.enhancers.fitting import fit_enhancer
from lunglens.training.enhancers.recipe import RECIPES, load_enhancer_recipe
from lunglens.training.enhancers.restorer import build_network

NAMES = sorted(path.stem for path in RECIPES.glob("*.toml"))


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    return write_phantoms(tmp_path_factory.mktemp("sharp"), patients=10, per_patient=1, size=96)


def brief(name, steps=3, **changes):
    recipe, _ = load_enhancer_recipe(name, "smoke")
    changes = {"batch_size": 2, "pixel": {"steps": steps}, "precisions": []} | changes
    return load_enhancer_recipe(
        name, "smoke", changes | ({"adversarial": {"steps": 2}} if recipe.adversarial else {})
    )[0]


def fit(recipe, table, folder):
    sources = find_images(table).sources
    fit_enhancer(recipe, sources[:3], sources[3:4], folder / "model", folder / "work", seed=0)
    return folder / "model"


def in_pytorch(recipe, model, pixels, scale):
    """The saved weights in a bare network, with the preprocessing written afresh."""
    network = build_network(recipe).eval()
    network.load_state_dict(load_file(model / WEIGHTS_FILE))
    image = torch.from_numpy(pixels)[None, None]
    channels = getattr(recipe.network, "channels", 1)
    if not recipe.skip:
        signed = recipe.name == "srgan"
        output = network((2 * image - 1 if signed else image).expand(1, channels, -1, -1)).mean(1)[0]
        return ((output + 1) / 2 if signed else output), 0
    detail = DETAIL_GAIN * (image - functional.avg_pool2d(functional.pad(image, [2] * 4, "replicate"), 5, 1))
    compact = recipe.network.name == "compact"
    added = (
        network(torch.cat([image - 0.5, detail], 1), scale) if compact else network(detail)
    ) / DETAIL_GAIN
    return (functional.interpolate(image, scale_factor=scale, mode="bicubic") + added)[
        0, 0
    ], added.abs().max()


@pytest.mark.parametrize(
    ("name", "skip"),
    [*((name, True) for name in NAMES), ("srgan", False), ("esrgan", False), ("efsrcnn", False)],
)
def test_every_network_trains_exports_and_runs_as_in_pytorch(name, skip, table, tmp_path):
    colour = {"network": {"channels": 3}} if "gan" in name and not skip else {}
    recipe = brief(name, skip=skip, **colour)
    model = fit(recipe, table, tmp_path)
    pixels = np.random.default_rng(0).random((19, 27), np.float32)
    for scale in recipe.scales:
        with torch.no_grad():
            expected, learnt = in_pytorch(recipe, model, pixels, scale)
        assert not skip or learnt > 1e-4
        np.testing.assert_allclose(Enhancer(model, scale)(pixels), expected, atol=2e-5)


@pytest.mark.parametrize("allowed", [100, -100])
def test_a_lower_precision_is_used_only_if_it_passed(allowed, table, tmp_path, monkeypatch):
    monkeypatch.setattr(precisions, "MOST_DECIBELS_LOST", allowed)
    monkeypatch.setattr(precisions, "CALIBRATION_PATCHES", 4)
    model = fit(brief("efsrcnn", precisions=["int8", "bfloat16"]), table, tmp_path)
    enhancer, native = Enhancer(model), [name for name in ("int8", "bfloat16") if name in supported()]
    assert [(t.precision, t.passed) for t in enhancer.card.precisions] == [(n, allowed > 0) for n in native]
    assert enhancer.precision == [*(native if allowed > 0 else []), "float32"][0]
    assert any(model.glob("*.int8.*")) == (enhancer.precision == "int8")
    monkeypatch.setenv(VARIABLE, "float32")
    exact, pixels = Enhancer(model), lunglens.read(find_images(table).sources[5]).pixels[0]
    assert exact.precision == "float32"
    assert np.abs(enhancer(pixels) - exact(pixels)).mean() < 1 / 255


@pytest.mark.parametrize("name", ["compact", "esrgan"])
def test_an_interrupted_run_ends_with_the_same_weights(name, table, tmp_path, monkeypatch):
    recipe = brief(name, steps=42 if name == "compact" else 2)
    whole = load_file(fit(recipe, table, tmp_path / "whole") / WEIGHTS_FILE)
    draw, calls = tasks.StageTask.draw, []
    fatal = 7 if name == "compact" else 4

    def dying(*arguments):
        calls.append(1)
        if len(calls) == fatal:
            raise KeyboardInterrupt
        return draw(*arguments)

    monkeypatch.setattr(tasks.StageTask, "draw", dying)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "CHECKPOINT_INTERVAL_SECONDS", 0)
        fit(recipe, table, tmp_path / "broken")
    resumed = load_file(fit(recipe, table, tmp_path / "broken") / WEIGHTS_FILE)
    assert len(calls) == 1 + recipe.pixel.steps + (recipe.adversarial or recipe.lesions).steps
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)


def test_the_command_learns_from_training_scans_only_and_reports(table, tmp_path, monkeypatch):
    seen = []

    def watched(recipe, train, val, *rest, **options):
        seen.extend(source.files[0].name for source in (*train, *val))
        fit_enhancer(recipe, train, val, *rest, **options)

    monkeypatch.setattr(command, "fit_enhancer", watched)
    result = lunglens.train_enhancer(table, out=tmp_path / "<b>model", budget="smoke")
    gains = {
        (t.scale, t.condition): t.measurement.quality.whole["psnr"].difference.value for t in result.trials
    }
    assert len(gains) == 4 and gains[4, "clean"] > 0.2 and gains[4, "poor"] > 0.2
    assert f"x4 clean: PSNR {gains[4, 'clean']:+.2f}" in str(result)

    with (result.report.parent / "split.csv").open(encoding="utf-8-sig") as stream:
        rows = list(csv.DictReader(stream))
    tested = {row["path"].rpartition("/")[2] for row in rows if row["split"] == "test"}
    assert tested and not tested & set(seen)

    page = result.report.read_text()
    assert all(words in page for words in ("GMSD", "False lesions", "data:image/png", "&lt;b&gt;model"))
    assert str(table.parent) not in page and str(tmp_path) not in page
    stored = b"".join(path.read_bytes() for path in result.model.iterdir())
    assert not any(name.encode() in stored for name in (*seen, str(table.parent), str(tmp_path)))

    with pytest.raises(ModelError, match="--overwrite"):
        lunglens.train_enhancer(table, out=result.model, budget="smoke")
    card = Enhancer(shutil.move(result.model, tmp_path / "moved")).card
    assert card.budget == "smoke" and "network.blocks: 2 instead of 6" in card.reductions


def test_labels_are_drawn_equally_and_a_prolific_patient_less(table, tmp_path):
    paths = [source.files[0] for source in find_images(table).sources]
    owners = [("ct", "a")] * 4 + [("ct", "b"), ("xray", "c")]
    lines = [f"{path},{label},{patient}" for path, (label, patient) in zip(paths, owners, strict=False)]
    (tmp_path / "few.csv").write_text("\n".join(["path,label,patient", *lines]))
    weights = command.drawing_weights(find_images(tmp_path / "few.csv"))
    np.testing.assert_allclose(weights, [1 / 6] * 4 + [1 / 3, 1])


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("srcnn", {"scales": [2, 4]}, "two scales"),
        ("compact", {"skip": False}, "needs skip"),
        ("compact", {"scales": [3]}, "scales.0"),
        ("compact", {"crop": 50}, "multiple of 4"),
        ("esrgan", {"batch_size": 1}, "at least 2"),
        ("esrgan", {"network": {"block": 2}}, "block"),
    ],
)
def test_a_wrong_recipe_names_its_fault(name, changes, message):
    with pytest.raises(UsageError, match=message):
        load_enhancer_recipe(name, "quick", changes)
