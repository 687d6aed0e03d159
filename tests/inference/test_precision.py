import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest
import torch
from cohorts import cohort
from tiny_recipes import tiny_recipe

import lunglens
from lunglens.datasets.phantoms import phantom, write_phantoms
from lunglens.errors import UsageError
from lunglens.evaluation import precisions
from lunglens.inference.runtime import graph as engine
from lunglens.inference.runtime import precision
from lunglens.inference.runtime.compiling import cache_folder
from lunglens.inference.runtime.graph import Graph
from lunglens.networks.batching import Batched, load_backbone
from lunglens.statistics.calibration import fit_calibration
from lunglens.training.export import export_graph
from lunglens.training.quantising import quantise

EVERYTHING = frozenset({"int8", "bfloat16", "float32"})


def test_a_precision_passes_only_if_the_answers_stay(monkeypatch):
    monkeypatch.setattr(precisions, "supported", lambda: EVERYTHING)
    rng = np.random.default_rng(0)
    scores, truth, groups = cohort(rng, 200)
    # A change of scale and offset is what refitting the calibration takes out.
    each = {"bfloat16": 3 * scores + [0, 5], "int8": scores + rng.normal(0, 0.2, scores.shape)}
    calibrate = partial(fit_calibration, truth=truth, groups=groups, classes=["a", "b"])
    checks = precisions.check_precisions(["int8", "bfloat16"], each.get, calibrate, scores, truth)
    assert [(name, check.passed) for name, check in checks.items()] == [("int8", False), ("bfloat16", True)]
    assert checks["bfloat16"].calibration.slope == pytest.approx(calibrate(scores).slope / 3, rel=0.01)


@pytest.mark.parametrize(
    ("has", "floor", "expected"),
    [(EVERYTHING, "", "int8"), (EVERYTHING, "BFloat16", "bfloat16"), ({"float32"}, "", "float32")],
)
def test_the_choice_follows_the_processor_and_the_floor(monkeypatch, has, floor, expected):
    monkeypatch.setattr(precision, "supported", lambda: has)
    monkeypatch.setenv("LUNGLENS_PRECISION", floor)
    assert precision.choose(["int8", "bfloat16"]) == expected


def test_the_callers_floor_outranks_the_environments(monkeypatch):
    monkeypatch.setattr(precision, "supported", lambda: EVERYTHING)
    monkeypatch.setenv("LUNGLENS_PRECISION", "float32")
    assert precision.choose(["int8", "bfloat16"], "bfloat16") == "bfloat16"


@pytest.mark.parametrize("variable", ["LUNGLENS_PRECISION", "LUNGLENS_DEVICE"])
def test_a_misspelt_setting_is_named(phantom_model, monkeypatch, variable):
    monkeypatch.setenv(variable, "fastest")
    with pytest.raises(UsageError, match=variable):
        lunglens.Classifier(phantom_model)


def test_a_precision_that_failed_is_not_used(phantom_model, tmp_path):
    card = json.loads((phantom_model / "card.json").read_text())
    check = {
        "scans": 9,
        "auc_change": 0,
        "same_labels": 0.9,
        "passed": False,
        "calibration": card["calibration"],
    }
    model = shutil.copytree(phantom_model, tmp_path / "model")
    (model / "card.json").write_text(json.dumps(card | {"precisions": {"bfloat16": check}}))
    assert lunglens.Classifier(model).precision == "float32"


@pytest.mark.skipif("int8" not in precision.supported(), reason="needs VNNI")
def test_an_int8_model_is_checked_kept_and_close(tmp_path, monkeypatch):
    monkeypatch.setattr(precisions, "FEWEST_SAME_LABELS", 0)
    monkeypatch.setattr(precisions, "AUC_TOLERANCE", 1)
    table = write_phantoms(tmp_path / "data", patients=16, size=64)
    model = lunglens.train(
        table, out=tmp_path / "m", recipe=tiny_recipe(tmp_path, "scratch", 'precisions = ["int8"]')
    ).model
    low, full = lunglens.Classifier(model), lunglens.Classifier(model, "float32")
    assert (low.precision, full.precision) == ("int8", "float32")
    image = np.rint(lunglens.read(table.parent / "images" / "p0000-0.png").pixels[0] * 255).astype(np.uint8)
    found, expected = (each.scorer.pipeline(image).features for each in (low, full))
    assert 0 < np.abs(found - expected).mean() < 0.1 * np.abs(expected).mean()
    assert str(tmp_path).encode() not in b"".join(file.read_bytes() for file in model.iterdir())


def scaling(path, factor):
    layer = torch.nn.Linear(1, 1, bias=False).requires_grad_(False)
    layer.weight.fill_(factor)
    export_graph(layer, torch.zeros(1, 1), path, ["output"])
    return path


def test_the_compile_cache_survives_a_changed_graph_damage_and_no_permission(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    path, one = tmp_path / "graph.onnx", np.ones((1, 1))
    assert [Graph(scaling(path, factor))(one)[0].item() for factor in (2, 3, 2)] == [2, 3, 2]
    entries = list(cache_folder().glob("*.compiled"))
    assert len(entries) == 2
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-40])
    assert Graph(path)(one)[0].item() == 2
    monkeypatch.setenv("XDG_CACHE_HOME", str(path))
    assert Graph(path)(one)[0].item() == 2


@pytest.mark.parametrize("copies", [0, engine.COPIES_BYTES])
def test_threads_get_their_own_answers_even_once_the_file_is_gone(tmp_path, monkeypatch, copies):
    monkeypatch.setattr(engine, "COPIES_BYTES", copies)
    graph = Graph(path := scaling(tmp_path / "graph.onnx", 2))
    path.unlink()
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda value: graph(np.full((1, 1), value))[0].item(), range(400)))
    assert found == list(range(0, 800, 2))


def test_the_batching_engine_gives_the_graphs_outputs(phantom_model):
    card = json.loads((phantom_model / "card.json").read_text())
    network = load_backbone(phantom_model / "weights.safetensors", card["recipe"]["backbone"])
    batched, graph = (
        Batched(network, torch.device("cpu"), mixed=False),
        Graph(phantom_model / "backbone.onnx"),
    )
    sizes = []
    network.register_forward_hook(lambda _module, inputs, _outputs: sizes.append(len(inputs[0])))
    images = np.random.default_rng(0).random((24, 1, 1, 96, 96), np.float32)
    with ThreadPoolExecutor(8) as pool:
        for image, outputs in zip(images, pool.map(batched, images), strict=True):
            for found, expected in zip(outputs, graph(image), strict=True):
                np.testing.assert_allclose(found, expected, atol=1e-3)
    assert sum(sizes) == 24 > len(sizes)


@pytest.mark.skipif("int8" not in precision.supported(), reason="The processor has no VNNI.")
def test_int8_does_not_enlarge_the_opacities(tmp_path):
    graph = shutil.copy(lunglens.Segmenter("ct-lungs").folder / "segmenter.onnx", tmp_path / "graph.onnx")
    rng = np.random.default_rng(0)
    images = [phantom(rng, size=224, lesion=True).pixels[None, None] for _ in range(16)]
    quantise(graph, images[:8])
    full, lower = (
        np.mean([run(image)[0][0, 1] for image in images[8:]])
        for run in (Graph(graph, each) for each in ("float32", "int8"))
    )
    assert lower == pytest.approx(full, rel=0.02)
