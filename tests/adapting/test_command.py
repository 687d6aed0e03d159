import shutil
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image
from sklearn.metrics import roc_auc_score

import lunglens
from lunglens.adapting import command
from lunglens.datasets.phantoms import phantom
from lunglens.errors import DataError, UsageError
from lunglens.scans.preprocessing import to_levels


def site(folder, counts, seed=0, split=None):
    """A table of phantoms. Its `clear` ones are the hazy ones, so a model of opacities is wrong here."""
    rng, lines = np.random.default_rng(seed), []
    folder.mkdir(exist_ok=True)
    for label, count in counts.items():
        for number in range(count):
            pixels = phantom(
                rng, lesion=label == "clear", kind="xray" if label == "radiograph" else "ct"
            ).pixels
            name = f"{label}-{seed}-{number}"
            Image.fromarray(to_levels(pixels)).save(folder / f"{name}.png")
            lines.append(f"{name}.png,{label},{name}" + (f",{split}" if split else ""))
    table = folder / "labels.csv"
    head = table.read_text() if table.exists() else "path,label,patient" + ",split" * bool(split) + "\n"
    table.write_text(head + "\n".join(lines) + "\n")
    return table


def answers(model, table):
    rows = lunglens.predict(model, table.parent)
    return rows, [row.path.rsplit("/", 1)[1].split("-")[0] for row in rows]


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    return site(tmp_path_factory.mktemp("site"), {"clear": 20, "opacity": 20})


@pytest.fixture(scope="module")
def adapted(local, tmp_path_factory):
    return lunglens.adapt("covid-ct", site_as_covid(local), out=tmp_path_factory.mktemp("adapted") / "model")


def site_as_covid(table):
    renamed = table.with_name("covid.csv")
    renamed.write_text(table.read_text().replace(",clear,", ",Non-COVID,").replace(",opacity,", ",COVID,"))
    return renamed


def test_a_shipped_model_learns_a_site_and_its_estimate_holds(adapted, tmp_path):
    rows, truth = answers(adapted.model, site(tmp_path, {"clear": 30, "opacity": 30}, seed=1))
    assert all(row.label for row in rows)
    area = roc_auc_score(np.equal(truth, "opacity"), [row.probabilities["covid"] for row in rows])
    estimate = adapted.after.macro["auc"]
    assert area > 0.75 > adapted.before.macro["auc"].value
    assert estimate.low <= area <= estimate.high + 0.02
    assert "adaptation  40 scans" in str(lunglens.models(adapted.model))
    assert "on-commercial" in (adapted.model / "NOTICE").read_text()


def test_evaluate_knows_the_scans_that_it_was_adapted_to(adapted, local, tmp_path):
    evaluation = lunglens.evaluate(adapted.model, site_as_covid(local), out=tmp_path)
    assert "40 of these 40 scans" in evaluation.metrics.warnings[0]
    assert "adapted to 40 local scans" in (tmp_path / "report.html").read_text()


def test_a_class_is_added_from_three_scans_without_torch_and_survives_a_second_adaptation(
    phantom_model, tmp_path
):
    table = site(tmp_path / "first", {"clear": 8, "opacity": 8, "radiograph": 3})
    program = (
        "import lunglens, sys; print(lunglens.adapt(*sys.argv[1:3], out=sys.argv[3]), 'torch' in sys.modules)"
    )
    printed = subprocess.run(
        [sys.executable, "-c", program, phantom_model, table, tmp_path / "once"],
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    assert "Added: radiograph." in printed and printed.strip().endswith("False")
    twice = lunglens.adapt(
        tmp_path / "once", site(tmp_path / "second", {"clear": 6, "radiograph": 3}, 2), out=tmp_path / "twice"
    )
    assert "no local scan of opacity" in str(twice)
    new = site(tmp_path / "new", {"opacity": 10, "radiograph": 10}, seed=3)
    for model in ("once", "twice"):
        rows, truth = answers(tmp_path / model, new)
        assert (
            np.mean(
                [
                    (row.label == "radiograph") == (own == "radiograph")
                    for row, own in zip(rows, truth, strict=True)
                ]
            )
            >= 0.85
        )


def test_a_test_split_has_no_effect(phantom_model, tmp_path):
    table = site(tmp_path / "site", {"clear": 6, "opacity": 6}, split="train")
    lunglens.adapt(phantom_model, table, out=tmp_path / "without")
    site(tmp_path / "site", {"clear": 3, "opacity": 3}, seed=1, split="test")
    assert "were not used: 6" in str(lunglens.adapt(phantom_model, table, out=tmp_path / "with"))
    for name in ("adapter.safetensors", "gate.safetensors", "card.json"):
        assert (tmp_path / "with" / name).read_bytes() == (tmp_path / "without" / name).read_bytes()


@pytest.mark.parametrize(
    ("counts", "message"),
    [
        ({"clear": 5}, "at least two classes"),
        ({"yes": 3, "no": 3}, "none is among the model's"),
        ({"clear": 1, "opacity": 2}, "at least 4 patients"),
    ],
)
def test_data_that_could_teach_only_the_site_are_refused(phantom_model, tmp_path, counts, message):
    with pytest.raises(DataError, match=message):
        lunglens.adapt(phantom_model, site(tmp_path / "site", counts), out=tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_the_given_model_is_never_replaced(phantom_model, local):
    with pytest.raises(UsageError, match="would be lost"):
        lunglens.adapt(phantom_model, local, out=phantom_model, overwrite=True)


def test_only_the_files_that_the_card_lists_are_carried_over(phantom_model, tmp_path):
    given = shutil.copytree(phantom_model, tmp_path / "given")
    (given / "dcm").mkdir()
    (given / "dcm/IM1.report.dcm").write_text("Phantom^One")
    model = lunglens.adapt(
        given, site(tmp_path / "site", {"clear": 4, "opacity": 4}), out=tmp_path / "new"
    ).model
    listed = {*lunglens.Classifier(model).card.files, "card.json"}
    assert {file.name for file in model.rglob("*")} == listed
    assert listed == {file.name for file in phantom_model.iterdir()} | {"adapter.safetensors"}


def test_a_second_run_is_refused_and_a_killed_one_leaves_no_scan(phantom_model, tmp_path, monkeypatch):
    table, run = site(tmp_path / "site", {"clear": 4, "opacity": 4}), tmp_path / "model-run"

    def fit_to_site(*arguments, fit=command.fit_to_site):
        with pytest.raises(UsageError, match="Another run"):
            lunglens.adapt(phantom_model, table, out=tmp_path / "model")
        # What a kill would leave at this moment.
        assert sum(file.stat().st_size for file in run.rglob("*") if file.is_file()) < 100
        return fit(*arguments)

    monkeypatch.setattr(command, "fit_to_site", fit_to_site)
    assert lunglens.adapt(phantom_model, table, out=tmp_path / "model").after.scans == 8


def test_a_falling_estimate_is_said(phantom_model, adapted, tmp_path, monkeypatch):
    assert "lowered" not in str(adapted)

    def fit_to_site(*arguments, fit=command.fit_to_site):
        fitted = fit(*arguments)
        worse, better = sorted([fitted.before, fitted.after], key=lambda each: each.macro["auc"].value)
        return replace(fitted, before=better, after=worse)

    monkeypatch.setattr(command, "fit_to_site", fit_to_site)
    table = site(tmp_path / "site", {"clear": 5, "opacity": 5})
    assert "Adapting lowered the estimated AUC" in str(
        lunglens.adapt(phantom_model, table, out=tmp_path / "m")
    )


def test_runs_of_slices_without_ids_do_not_flatter_the_estimate(tmp_path):
    """The labels are arbitrary, so only knowing the person could beat chance."""
    rng = np.random.default_rng(0)
    for person in range(10):
        pixels = phantom(rng, lesion=False).pixels
        (folder := tmp_path / "site" / ("covid", "non-covid")[person % 2]).mkdir(parents=True, exist_ok=True)
        for number in range(4):
            # Too different in fine detail to be copies.
            varied = pixels + 0.2 * cv2.GaussianBlur(rng.standard_normal(pixels.shape), (0, 0), 1.2)
            Image.fromarray(to_levels(varied.clip(0, 1))).save(folder / f"{person}-{number}.png")
    adapted = lunglens.adapt("covid-ct", tmp_path / "site", out=tmp_path / "model")
    assert '"duplicate"' not in (tmp_path / "model-run/audit.json").read_text()
    assert adapted.after.patients <= 20
    assert adapted.after.macro["auc"].value < 0.8
    assert adapted.after.macro["auc"].low < 0.5
