import csv
import subprocess
import sys
from itertools import islice
from pathlib import Path

import distributed
import numpy as np
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file
from studies import lesion_phantom, phantom_series

import lunglens
from lunglens.batch import embed as embedding
from lunglens.batch.embed import embed, embed_each
from lunglens.errors import UsageError
from lunglens.scans.preprocessing import prepare, to_levels, to_unit
from lunglens.training.classifiers.recipe import Recipe

WITHOUT_TORCH = """
import sys
from lunglens.cli.embed import embed
status = embed(sys.argv[1], "in", out="vectors.npz")
sys.exit(9 if {"torch", "pandas"} & set(sys.modules) else status)
"""


@pytest.fixture(scope="module")
def classifier(phantom_model):
    return lunglens.Classifier(phantom_model, "float32")


@pytest.fixture(autouse=True)
def scans(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    for seed in range(4):
        Image.fromarray(to_levels(lesion_phantom(seed).pixels)).save(f"in/{seed}.png")


@torch.no_grad()
def test_a_vector_is_what_the_last_layer_reads_in_pytorch(classifier):
    network = Recipe.model_validate(classifier.card.recipe).build(2).eval()
    network.load_state_dict(load_file(classifier.folder / "weights.safetensors"))
    prepared = prepare(lunglens.read("in/0.png").pixels[0], classifier.input_size)
    seen = torch.from_numpy(to_unit(classifier.scorer.pipeline.present(prepared).image))[None, None]
    expected = network.decision(network.backbone(seen))[1]
    np.testing.assert_allclose(embed(classifier, "in/0.png").embeddings, expected, atol=1e-3)


def test_both_files_account_for_every_scan(classifier):
    Path("in/1.png").write_bytes(Path("in/1.png").read_bytes()[:60])
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (96, 96), np.uint8)).save("in/2.png")
    found = embed(classifier, "in", out="vectors.csv")
    with Path("vectors.csv").open(encoding="utf-8-sig") as stream:
        header, *rows = csv.reader(stream)
    assert header[:4] == ["path", "status", "reason", "e_0"] == [*found.to_frame().columns[:4]]
    assert [row[1] for row in rows] == ["ok", "error", "refused", "ok"]
    assert not any(rows[1][3:])
    np.testing.assert_array_equal(np.float32([rows[at][3:] for at in (0, 2, 3)]), found.embeddings)

    assert subprocess.run([sys.executable, "-c", WITHOUT_TORCH, classifier.folder]).returncode == 1
    with np.load("vectors.npz") as archive:
        np.testing.assert_array_equal(archive["embeddings"], found.embeddings)
        assert archive["paths"].tolist() == found.paths == [rows[at][0] for at in (0, 2, 3)]
        assert archive["statuses"].tolist() == ["ok", "refused", "ok"]
        assert [*archive["error_paths"], *archive["error_reasons"]] == [rows[1][0], rows[1][2]]


def test_a_volumes_vector_is_the_mean_of_its_slices(classifier):
    phantom_series(Path("series"), slices=3)
    whole, parts = (embed(classifier, "series", slices=slices) for slices in (False, True))
    assert len(whole) == 1
    assert len(set(parts.paths)) == 3
    np.testing.assert_allclose(whole.embeddings[0], parts.embeddings.mean(axis=0), atol=1e-5)


@pytest.mark.parametrize("suffix", [".csv", ".npz"])
def test_an_interrupted_run_resumes_to_the_same_file(classifier, suffix, monkeypatch):
    embed(classifier, "in", out=f"whole{suffix}")
    rows = embed_each(classifier, sorted(Path("in").iterdir())[:2], out=f"resumed{suffix}")
    assert len(list(islice(rows, 2))) == 2
    rows.close()
    read, load = [], embedding.load
    monkeypatch.setattr(
        embedding, "load", lambda scan, *rest, **named: read.append(scan) or load(scan, *rest, **named)
    )
    embed(classifier, "in", out=f"resumed{suffix}")
    assert len(read) == 2
    assert Path(f"resumed{suffix}").read_bytes() == Path(f"whole{suffix}").read_bytes()


def test_nothing_is_replaced_by_mistake(classifier):
    np.savez("own.npz", values=[1])
    embed(classifier, "in", out="vectors.npz")
    before = {name: Path(name).read_bytes() for name in ("own.npz", "vectors.npz")}
    for given, out in (("in", "own.npz"), ("mistyped", "vectors.npz")):
        with pytest.raises(lunglens.errors.LungLensError):
            embed(classifier, given, out=out)
    assert before == {name: Path(name).read_bytes() for name in before}
    with pytest.raises(UsageError, match=r"\.csv or \.npz"):
        embed(classifier, "in", out="vectors.jsonl")


def test_a_cluster_gives_the_same_vectors(classifier):
    local = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **local) as cluster:
        assert embed(classifier, "in", scheduler=cluster.scheduler_address) == embed(classifier, "in")
