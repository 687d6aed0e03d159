import csv
import json

import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import roc_auc_score
from tiny_recipes import tiny_recipe

import lunglens
from lunglens.datasets.phantoms import write_phantoms
from lunglens.errors import DataError, UsageError
from lunglens.files import write_csv
from lunglens.inference.folder import run_folder
from lunglens.labelling import split_findings
from lunglens.training.classifiers import experiment

FINDINGS = ("Bright", "Dark", "Striped")
RECIPE = """
extends = "scratch"
size = 64
backbone.stages = 1
schedule = {{ max_steps = {steps}, validations = 2, learning_rate = 1e-2 }}
augmentation = {{ flip = false, geometry = 0, intensity = 0 }}
"""


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def train(*data, out, steps=2, **options):
    recipe = out.with_suffix(".toml")
    recipe.write_text(RECIPE.format(steps=steps))
    return lunglens.train(*data, out=out, recipe=recipe, **options)


def write_findings(folder, scans, seed):
    """Each finding is a band of its own kind on noise. The view gives the first one away."""
    rng, rows = np.random.default_rng(seed), []
    folder.mkdir()
    bands = (255, 0, 255 * (np.arange(64) // 2 % 2))
    for at, flags in enumerate(rng.random((scans, 3)) < 0.4):
        pixels = rng.integers(90, 160, (64, 64), dtype=np.uint8)
        for place in np.flatnonzero(flags):
            pixels[8 + 16 * place : 20 + 16 * place, 8:56] = np.broadcast_to(bands[place], 64)[8:56]
        Image.fromarray(pixels).save(folder / f"{at}.png", compress_level=0)
        rows.append([f"{at}.png", f"{seed}-{at // 2}", "AP" if flags[0] else "PA", *flags.astype(int)])
    write_csv(folder / "labels.csv", ["path", "patient", "view", *FINDINGS], rows)
    return folder / "labels.csv"


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("findings")
    table = write_findings(folder / "data", 120, seed=0)
    return table, train(table, out=folder / "model", steps=50)


def test_findings_are_learnt_and_the_metrics_follow_from_the_predictions(findings):
    run = run_folder(findings[1].model)
    rows, written = rows_of(run / "predictions.csv"), json.loads((run / "metrics.json").read_text())
    truth, labels = (
        np.array([[name in split_findings(row[column]) for name in FINDINGS] for row in rows])
        for column in ("truth", "label")
    )
    area = roc_auc_score(truth, [[float(row[f"p_{name}"]) for name in FINDINGS] for row in rows])
    assert written["macro"]["auc"]["value"] == pytest.approx(area, abs=0.005)
    assert written["accuracy"]["value"] == pytest.approx(np.mean(truth == labels))
    assert area > 0.95
    assert set(written["subgroups"]) == {"view"}
    assert "Calls on each finding" in (run / "report.html").read_text(encoding="utf-8")


def test_predict_evaluate_and_compare_agree_on_findings(findings, tmp_path):
    table, trained = findings
    scored = [
        row for row in rows_of(trained.report.with_name("predictions.csv")) if row["status"] != "refused"
    ]
    predicted = lunglens.predict(trained.model, [row["path"] for row in scored], explain=tmp_path / "heat")
    assert [row.label for row in predicted] == [row["label"] for row in scored]
    assert all(row.lead in FINDINGS and row.heat_map for row in predicted)
    compared = lunglens.compare(trained.model, trained.model, table)
    assert compared.first.macro == trained.evaluation.metrics.macro
    assert [each.value for each in compared.difference.values()] == [0, 0]

    # Scans that lack every finding leave most figures undefined, and give a report all the same.
    clear = [row["path"] for row in rows_of(table) if not any(int(row[name]) for name in FINDINGS)]
    write_csv(tmp_path / "clear.csv", ["path", "label"], [[name, "normal"] for name in clear[:5]])
    found = lunglens.evaluate(
        trained.model, tmp_path / "clear.csv", images=table.parent, out=tmp_path / "out", split="all"
    )
    assert (found.metrics.scans, found.metrics.macro["auc"].value) == (5, None)
    assert "No scan has Bright, Dark, Striped" in str(found)


def test_the_audit_names_the_finding_that_a_column_gives_away(findings, tmp_path):
    audit = lunglens.audit(findings[0], out=tmp_path)
    probes = {probe.name: probe for probe in audit.probes}
    assert list(probes["view"].classes) == ["Bright"]
    assert not probes["border"].above_chance
    assert "The average of No Finding" in audit.report.read_text(encoding="utf-8")


def test_recipes_and_papers_for_one_class_refuse_findings(findings, tmp_path):
    for name in ("nw-capsnet", "srwcnn", "mesrgan-siamese-capsnet"):
        with pytest.raises(UsageError, match="is built for one class a scan"):
            lunglens.train(findings[0], out=tmp_path / "model", recipe=tiny_recipe(tmp_path, name))
    with pytest.raises(DataError, match="the paper's experiments give it one class"):
        lunglens.reproduce("srgan-vgg16", findings[0], out=tmp_path / "paper")


def test_no_command_writes_scans_names_into_a_model_folder(findings):
    table, trained = findings
    before, out = sorted(trained.model.iterdir()), trained.model / "inside"
    for command in (
        lambda: lunglens.audit(table, out=out),
        lambda: lunglens.reproduce("nw-capsnet", table, out=out, findings=["Dark"]),
        lambda: lunglens.train(table, out=out, recipe="scratch"),
    ):
        with pytest.raises(UsageError, match="is a model folder"):
            command()
    assert sorted(trained.model.iterdir()) == before


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """Two sources that number their patients alike, split them differently, and share one picture."""
    folder, tables = tmp_path_factory.mktemp("sources"), []
    for seed, name in enumerate(("north", "south")):
        table = write_phantoms(folder / name, patients=12, size=64, seed=seed)
        splits = ["train"] * 12 + ["val"] * 6 + ["test"] * 6
        lines = [
            [*row.values(), split] for row, split in zip(rows_of(table), splits[:: 1 - 2 * seed], strict=True)
        ]
        write_csv(table, ["path", "label", "patient", "split"], lines)
        tables.append(table)
    (folder / "south/images/p0011-0.png").write_bytes((folder / "north/images/p0001-0.png").read_bytes())
    return tables


@pytest.fixture
def fits(monkeypatch):
    """The data set that each network is fitted to."""
    seen, fit = [], experiment.fit_classifier

    def watched(recipe, dataset, *others):
        seen.append(dataset)
        return fit(recipe, dataset, *others)

    monkeypatch.setattr(experiment, "fit_classifier", watched)
    return seen


def test_each_source_is_scored_by_the_model_and_by_one_that_never_saw_it(tables, fits, tmp_path):
    trained = train(*tables, out=tmp_path / "model")
    for name, dataset in zip(("north", "south"), fits, strict=False):
        assert {s.split for s in dataset.samples if s.cohort == name} == {"test", "excluded"}
        taught = [s for s in dataset.samples if s.split in ("train", "val")]
        # The shared picture's patient is in neither source when the other is left out.
        assert len(taught) == 16
        assert {"north": "p0011", "south": "p0001"}[name] not in {s.patient for s in taught}

    run = run_folder(trained.model)
    written, card = (json.loads(f.read_text()) for f in (run / "metrics.json", trained.model / "card.json"))
    for name in ("north", "south"):
        rows = [row for row in rows_of(run / "predictions.csv") if row["source"] == name]
        area = roc_auc_score([row["truth"] for row in rows], [float(row["p_opacity"]) for row in rows])
        assert written["sources"][name]["macro"]["auc"]["value"] == pytest.approx(area, abs=0.07)
        assert written["leave_one_source_out"][name]["scans"] == len(rows) == 6
        assert str(trained).count(f"  {name}  AUC") == 2
        assert f"{name}, left out" in trained.report.read_text(encoding="utf-8")
    assert all(card["results"][key] == written[key] for key in ("sources", "leave_one_source_out"))
    assert not any(word in json.dumps(card) for word in ("p00", ".csv", tables[0].parent.parent.name))

    # North's test patients have the ids of south's training patients, and are still other people.
    again = lunglens.evaluate(trained.model, tables[0], out=tmp_path / "out").metrics
    assert (again.warnings, again.macro) == ([], trained.evaluation.metrics.sources["north"].macro)


def test_no_test_scores_no_test_scan_in_any_model(tables, fits, tmp_path):
    trained = train(*tables, out=tmp_path / "model", no_test=True, folds=2)
    held_out = {sample.source for sample in fits[-1].samples if sample.split == "test"}
    assert len(held_out) == 12
    assert not held_out & {s.source for each in fits[:-1] for s in each.samples if s.split != "excluded"}
    assert {row["path"] for row in rows_of(trained.report.with_name("predictions.csv"))}.isdisjoint(
        source.name for source in held_out
    )
    assert {each.split for each in trained.evaluation.metrics.leave_one_source_out.values()} == {"val"}


def test_what_the_other_sources_cannot_teach_is_left_out_and_said_to_be(tmp_path):
    tables = [
        write_findings(tmp_path / name, 30, seed) for seed, name in enumerate(("north", "south", "west"))
    ]
    for table, split in zip(tables[1:], ("", "test"), strict=True):
        rows = [[row["path"], row["Bright"], row["Dark"], split] for row in rows_of(table)]
        write_csv(table, ["path", "Bright", "Dark", "split"], rows)
    results = train(*tables, out=tmp_path / "model").evaluation.metrics
    assert {name: list(each.per_class) for name, each in results.leave_one_source_out.items()} == {
        "north": ["Bright", "Dark"],
        "south": list(FINDINGS),
    }
    assert results.sources["west"].scans == 30
    assert "With north left out, Striped can be neither learnt nor scored." in results.notes
    assert any(note.startswith("west has no training or validation scans") for note in results.notes)
