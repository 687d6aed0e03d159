import csv
import json
import shutil
from pathlib import Path

import nibabel
import numpy as np
import pytest
from PIL import Image

import lunglens
from lunglens.datasets.phantoms import phantom
from lunglens.errors import ModelError, UsageError
from lunglens.inference.scan_result import predict_scan
from lunglens.scans.preprocessing import to_levels


@pytest.fixture(scope="module")
def classifier(phantom_model):
    return lunglens.Classifier(phantom_model)


def drawn(seed, lesion=True, **options):
    return phantom(np.random.default_rng([77, seed]), lesion=lesion, **options)


def save(path, seed=0, size=(128, 128), lesion=True):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(to_levels(drawn(seed, lesion).pixels)).resize(size).save(path)
    return path


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_a_broken_file_gets_its_reason_and_the_rest_are_answered(classifier, tmp_path):
    save(tmp_path / "a.png")
    (tmp_path / "b.png").write_bytes(save(tmp_path / "c.png", lesion=False).read_bytes()[:200])
    rows = lunglens.predict(classifier, tmp_path, tmp_path / "missing.png")
    assert [row.label for row in rows] == ["opacity", None, "clear", None]
    assert all(row.reason and not row.probabilities for row in rows if row.status == "error")
    assert [row.status == "error" for row in rows] == [False, True, False, True]


def test_predict_and_evaluate_agree_on_files_that_are_not_square(phantom_model, tmp_path):
    for seed in range(6):
        save(tmp_path / "data" / ("clear", "opacity")[seed % 2] / f"{seed}.png", seed, (170, 110), seed % 2)
    lunglens.evaluate(phantom_model, tmp_path / "data", out=tmp_path / "out")
    evaluated = {
        row["path"]: float(row["p_opacity"]) for row in rows_of(tmp_path / "out" / "predictions.csv")
    }
    predicted = {
        row.path: row.probabilities["opacity"] for row in lunglens.predict(phantom_model, tmp_path / "data")
    }
    assert predicted == pytest.approx(evaluated, abs=1e-5)


def test_arrays_and_pillow_images_get_their_files_answer(classifier, tmp_path):
    file = save(tmp_path / "a.png")
    rows = lunglens.predict(classifier, file, Image.open(file), [np.asarray(Image.open(file))])
    assert rows[0].probabilities == rows[1].probabilities == rows[2].probabilities != {}


def test_rows_come_before_the_inputs_have_run_out(classifier):
    def endless():
        while True:
            yield drawn(0).pixels

    assert next(lunglens.predict_each(classifier, endless())).label == "opacity"


def test_other_kinds_of_image_are_refused_and_its_own_are_not(classifier):
    rng = np.random.default_rng(0)
    foreign = [
        rng.random((128, 128), np.float32),
        np.zeros((64, 64), np.uint8),
        np.full((64, 64), 255, np.uint8),
    ]
    foreign += [drawn(seed, kind="xray").pixels for seed in range(10)]
    assert {(row.status, row.label) for row in lunglens.predict(classifier, foreign)} == {("refused", None)}
    own = lunglens.predict(classifier, [drawn(seed, seed % 2).pixels for seed in range(60)])
    assert sum(row.status == "refused" for row in own) <= 3


def test_a_batch_from_another_source_is_answered_with_a_warning(classifier, capsys):
    batch = [drawn(seed, seed % 2).pixels for seed in range(30)]
    lunglens.predict(classifier, batch)
    assert "differ" not in capsys.readouterr().err
    rows = lunglens.predict(classifier, [0.85 * pixels + 0.08 for pixels in batch])
    assert sum(row.status == "refused" for row in rows) <= 6
    assert "differ from the training data" in capsys.readouterr().err


def test_the_heat_maps_peak_lies_on_the_lesion_in_the_original_image(classifier, tmp_path):
    size, phantoms = (200, 140), [drawn(seed) for seed in range(40)]
    files = [save(tmp_path / "in" / f"{seed}.png", seed, size) for seed in range(40)]
    hits = []
    for row, each, file in zip(
        lunglens.predict(classifier, files, explain=tmp_path / "heat"), phantoms, files, strict=True
    ):
        if row.label == "opacity":
            red, _, blue = np.asarray(Image.open(row.heat_map), float).transpose(2, 0, 1)
            # The overlay blends in a colour with full red and no blue, so their gap is its weight.
            peak = np.unravel_index((red - blue).argmax(), red.shape)
            assert Image.open(file).size == red.shape[::-1]
            hits.append(np.asarray(Image.fromarray(each.mask).resize(size))[peak])
    assert len(hits) >= 30
    assert np.mean(hits) >= 0.9


def test_heat_maps_of_files_with_one_name_do_not_collide_or_come_back_as_inputs(classifier, tmp_path):
    save(tmp_path / "a" / "scan.png", 0)
    save(tmp_path / "b" / "Scan.jpg", 1)
    for _ in range(2):
        rows = lunglens.predict(classifier, tmp_path, explain=tmp_path / "heat")
        assert len({row.heat_map.casefold() for row in rows}) == len(rows) == 2


def test_a_volume_is_one_row_that_names_the_slices_that_drove_it(classifier, tmp_path):
    slices = [drawn(seed, lesion=seed != 2).pixels for seed in range(4)] + [np.ones((128, 128), np.float32)]
    hounsfield = np.stack(slices) * 1500 - 1350
    volume = nibabel.Nifti1Image(hounsfield.T.astype(np.int16), np.diag([-2.5, -2.5, -5, 1]))
    nibabel.save(volume, tmp_path / "chest.nii.gz")
    (scan,) = lunglens.predict(classifier, tmp_path / "chest.nii.gz", explain=tmp_path / "heat")
    listed = lunglens.predict(classifier, tmp_path / "chest.nii.gz", slices=True)[1:]
    assert scan.label == "opacity"
    assert [row.label for row in listed] == ["opacity", "opacity", "clear", "opacity"]
    assert "4 of 5 slices" in scan.reason
    assert [Path(row.path).name in scan.reason for row in listed] == [True, True, False, True]
    assert Image.open(scan.heat_map).size == (128, 128)


def test_a_slice_that_would_be_refused_alone_does_not_drive_its_volume(classifier):
    noise = np.random.default_rng(0).random((2, 128, 128), np.float32)
    volume = np.concatenate([noise, [drawn(seed).pixels for seed in range(5)]])
    result = predict_scan(classifier, volume[..., None])
    assert [row.status for row in result.slice_rows[:2]] == ["refused"] * 2
    assert len(result.driving) == 3 and min(result.driving) >= 2


def test_csv_keeps_a_formula_as_text_and_json_lines_keep_it_whole(classifier, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "=1+1.png")
    lunglens.predict(classifier, "=1+1.png", out="rows.csv")
    lunglens.predict(classifier, "=1+1.png", out="rows.jsonl")
    (row,), record = rows_of(tmp_path / "rows.csv"), json.loads((tmp_path / "rows.jsonl").read_text())
    assert list(row) == ["path", "status", "label", "p_clear", "p_opacity", "reason"]
    assert (row["path"], record["path"]) == ("'=1+1.png", "=1+1.png")
    assert float(row["p_opacity"]) == pytest.approx(record["probabilities"]["opacity"], abs=1e-6)


def test_predictions_replace_predictions_but_not_a_label_table(classifier, tmp_path):
    file, labels = save(tmp_path / "a.png"), tmp_path / "labels.csv"
    labels.write_text("path,label\na.png,opacity\n")
    with pytest.raises(UsageError, match="not an unedited result"):
        lunglens.predict(classifier, file, out=labels)
    for _ in range(2):
        lunglens.predict(classifier, file, out=tmp_path / "rows.csv")
    assert len(rows_of(tmp_path / "rows.csv")) == 1


@pytest.mark.parametrize("name", ["card.json", "backbone.onnx", "head.onnx", "gate.safetensors"])
def test_a_damaged_model_file_is_named(phantom_model, tmp_path, name):
    model = shutil.copytree(phantom_model, tmp_path / "model")
    (model / name).write_bytes((model / name).read_bytes()[:50])
    with pytest.raises(ModelError, match=name):
        lunglens.Classifier(model)


def test_a_model_from_a_later_release_asks_for_an_upgrade(tmp_path):
    (tmp_path / "card.json").write_text('{"format_version": 99}')
    with pytest.raises(ModelError, match="Upgrade"):
        lunglens.Classifier(tmp_path)
