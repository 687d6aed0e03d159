import csv
import json
import os
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import accuracy_score, roc_auc_score

from lunglens import compare, evaluate
from lunglens.datasets.cache import decode
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.phantoms import write_phantoms
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.scoring import score_scans
from lunglens.files import write_csv
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import run_folder
from lunglens.statistics.metrics import Metrics

MARKUP = "<script>alert(1)</script>"


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


@pytest.fixture(scope="module")
def messy_table(tmp_path_factory):
    """New patients, respelt labels, three wrong ones, a broken file and a picture of noise."""
    table = write_phantoms(tmp_path_factory.mktemp("messy"), patients=16, seed=99)
    rows = [[row["path"], row["label"].upper(), f"new {row['patient']}"] for row in read_rows(table)]
    for row in rows[:3]:
        row[1] = "CLEAR" if row[1] == "OPACITY" else "OPACITY"
    (table.parent / "broken.png").write_bytes(b"\x89PNG")
    noise = np.random.default_rng(0).integers(256, size=(128, 128), dtype=np.uint8)
    Image.fromarray(noise).save(table.parent / "noise.png")
    rows[5:5] = [["broken.png", "CLEAR", "=1+1"], ["noise.png", "CLEAR", "nobody"]]
    sites = [
        MARKUP if number < 12 else ("south", "south", "SOUTH ")[number % 3] for number in range(len(rows))
    ]
    write_csv(
        table, ["path", "label", "patient", "site"], [[*a, b] for a, b in zip(rows, sites, strict=True)]
    )
    return table


@pytest.fixture(scope="module")
def messy(phantom_model, messy_table):
    return evaluate(phantom_model, messy_table, out=messy_table.parent / "out")


def test_refused_scans_are_scored_and_unreadable_ones_fail_the_run(messy):
    rows = read_rows(messy.out / "predictions.csv")
    assert list(rows[0]) == [
        "path",
        "status",
        "label",
        "p_clear",
        "p_opacity",
        "reason",
        "truth",
        "patient",
        "site",
    ]
    broken, noise = rows[5:7]
    assert (broken["status"], broken["label"], broken["p_clear"], broken["truth"]) == (
        "error",
        "",
        "",
        "clear",
    )
    assert broken["patient"] == "'=1+1"
    assert noise["status"] == "refused"
    assert float(noise["p_clear"]) + float(noise["p_opacity"]) == pytest.approx(1)
    assert messy.failed
    assert (messy.metrics.scans, messy.metrics.unreadable, messy.metrics.warnings) == (33, 1, [])


def test_the_written_metrics_follow_from_the_written_predictions(messy):
    rows = [row for row in read_rows(messy.out / "predictions.csv") if row["status"] != "error"]
    written = json.loads((messy.out / "metrics.json").read_text(), parse_constant=pytest.fail)
    truth, labels = ([row[column] for row in rows] for column in ("truth", "label"))
    assert written["accuracy"]["value"] == pytest.approx(accuracy_score(truth, labels))
    area = roc_auc_score(truth, [float(row["p_opacity"]) for row in rows])
    assert written["macro"]["auc"]["value"] == pytest.approx(area, abs=0.005)
    assert list(written["subgroups"]["site"]) == [MARKUP, "south"]
    south = written["subgroups"]["site"]["south"]
    assert south["accuracy"]["value"] == pytest.approx(accuracy_score(truth[11:], labels[11:]))
    assert written["per_patient"]["scans"] == len({(row["patient"], row["truth"]) for row in rows})
    # All 33 scans fit in the robustness sample.
    assert written["robustness"]["original"]["accuracy"]["value"] == pytest.approx(
        written["accuracy"]["value"]
    )


def test_its_own_predictions_given_back_as_scores_give_the_same_metrics(messy, messy_table, tmp_path):
    again = evaluate(messy.out / "predictions.csv", messy_table, out=tmp_path).metrics
    same = {*Metrics.model_fields, "statuses", "subgroups", "unreadable", "positive"}
    assert again.model_dump(include=same) == messy.metrics.model_dump(include=same)
    assert again.per_patient.macro["auc"] == messy.metrics.per_patient.macro["auc"]
    assert again.reliability.brier_score == messy.metrics.reliability.brier_score


def test_a_model_of_classes_is_scored_on_a_table_of_findings(phantom_model, messy, tmp_path):
    frame = messy.to_frame("predictions").query("status != 'error'")[:12]
    data = frame[["path"]].assign(Opacity=(frame.truth == "opacity").astype(int), Mass=1)
    found = evaluate(phantom_model, data, out=tmp_path)
    assert (found.metrics.multi_label, found.metrics.classes) == (True, ["opacity"])
    assert found.metrics.macro["auc"].value == pytest.approx(roc_auc_score(data.Opacity, frame.p_opacity))
    assert found.labels[:, 0].tolist() == (frame.label == "opacity").tolist()
    assert "the model lacks them: Mass" in str(found)


def test_the_report_is_whole_self_contained_and_escaped(messy):
    page = (messy.out / "report.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert all(link.startswith(("data:", "#")) for link in re.findall(r'(?:src|href)="([^"]*)', page))
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r'id="(\w+)"', page))
    assert str(messy.metrics.macro["auc"]) in page.partition('id="classes"')[0]
    assert "shortcut probes" in page
    assert 'alt="Its heat map"' in page
    items = re.findall(r'<tr><td class="number">(\d+)</td>', page.partition('id="claim"')[2])
    assert items == [str(number) for number in range(1, 45)]


def test_the_summary_for_the_card_names_no_file_patient_or_column(messy):
    summary = json.dumps(messy.summary())
    assert "accuracy" in summary
    assert not any(word in summary for word in (".png", "nobody", "south", "site", "messy"))


def test_training_data_is_scored_as_train_scored_it(phantom_model, phantom_table, tmp_path):
    found = evaluate(phantom_model, phantom_table, out=tmp_path)
    at_training = json.loads((run_folder(phantom_model) / "metrics.json").read_text())
    assert found.metrics.model_dump()["macro"] == at_training["macro"]
    assert not found.failed
    assert "saved at training" in str(found)


def test_a_folder_of_one_class_from_training_says_so_first(phantom_model, tmp_path):
    run = run_folder(phantom_model)
    trained = next(r for r in read_rows(run / "split.csv") if (r["split"], r["label"]) == ("train", "clear"))
    (tmp_path / "data" / "Clear").mkdir(parents=True)
    shutil.copy(run / trained["path"], tmp_path / "data" / "Clear" / "renamed.png")
    found = evaluate(phantom_model, tmp_path / "data", out=tmp_path / "out")
    assert str(found).startswith("Not an independent test")
    assert "no patient ids" in str(found)
    assert found.metrics.macro["auc"].value is None
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert page.index("Not an independent test") < page.index("the model was right")


def test_bad_calls_are_refused_by_name(phantom_model, phantom_table, tmp_path):
    with pytest.raises(UsageError, match="is a model folder"):
        evaluate(phantom_model, phantom_table, out=phantom_model / "results")
    for name in ("clear", "nodule"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "scan.png").write_bytes(b"\x89PNG")
    with pytest.raises(DataError, match="no class 'nodule'"):
        evaluate(phantom_model, tmp_path, out=tmp_path / "out")
    shutil.rmtree(tmp_path / "nodule")
    with pytest.raises(DataError, match="can be read"):
        evaluate(phantom_model, tmp_path, out=tmp_path / "out")


def test_compare_matches_classes_by_name_and_names_the_better_model(
    phantom_model, messy, messy_table, tmp_path
):
    # With its class names swapped, the model gets wrong whatever it got right.
    swapped = shutil.copytree(phantom_model, tmp_path / "swapped")
    card = json.loads((swapped / "card.json").read_text())
    (swapped / "card.json").write_text(json.dumps(card | {"classes": card["classes"][::-1]}))
    found = compare(swapped, phantom_model, messy_table, out=tmp_path)
    assert found.second.accuracy == messy.metrics.accuracy
    assert found.difference["accuracy"].value == pytest.approx(1 - 2 * messy.metrics.accuracy.value)
    assert found.difference["auc"].value == pytest.approx(1 - 2 * messy.metrics.macro["auc"].value)
    assert f"{phantom_model.name} is better" in str(found)
    assert found.failed
    assert json.loads((tmp_path / "comparison.json").read_text()) == found.model_dump(mode="json")


def test_compare_scores_only_what_both_models_held_out(phantom_model, phantom_table, tmp_path):
    twin = shutil.copytree(phantom_model, tmp_path / "twin")
    run = run_folder(phantom_model)
    rows = read_rows(run / "split.csv")
    held_out = [row for row in rows if row["split"] == "test"]
    for row in rows:
        row["path"] = os.path.relpath(run / row["path"], run_folder(twin))
        row["split"] = "train" if row["patient"] == held_out[0]["patient"] else row["split"]
    write_csv(run_folder(twin) / "split.csv", list(rows[0]), [row.values() for row in rows])
    found = compare(phantom_model, twin, phantom_table)
    assert found.first.scans == sum(row["split"] == "test" for row in rows) < len(held_out)
    assert found.warnings == []
    assert "cannot tell the two apart" in str(found)


def test_no_winner_is_named_on_scans_that_a_model_has_met(phantom_model, phantom_table):
    found = compare(phantom_model, phantom_model, phantom_table, split="val")
    assert not found.held_out
    assert "(not held out)" in found.cohort
    assert str(found).count("no verdict") == 2


def test_inputs_and_other_files_in_the_way_are_kept(phantom_model, messy_table, tmp_path):
    rows = [[messy_table.parent / row["path"], row["label"]] for row in read_rows(messy_table)]
    write_csv(table := tmp_path / "predictions.csv", ["path", "label"], rows)
    (tmp_path / "comparison.json").write_text("mine")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(UsageError, match="one of the inputs"):
        evaluate(phantom_model, table, out=tmp_path)
    with pytest.raises(UsageError, match="not replaced"):
        compare(phantom_model, phantom_model, table, out=tmp_path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_scan_with_a_gap_is_never_ok(phantom_model, phantom_table):
    classifier, dataset = Classifier(phantom_model), load_dataset(phantom_table).subset(range(8))
    images = decode(dataset.sources, classifier.input_size, None)
    gapped = replace(
        images, entries=tuple(replace(e, incomplete="14 slices are missing") for e in images.entries)
    )
    assert "ok" in {row.status for row in score_scans(classifier, dataset, images)[0].predictions}
    for row in score_scans(classifier, dataset, gapped)[0].predictions:
        assert row.status != "ok"
        assert "14 slices are missing" in row.reason
