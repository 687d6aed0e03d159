"""A hospital's export, one CT in every format, and what a notebook holds."""

import csv
import shutil
from collections import Counter
from pathlib import Path

import nibabel as nib
import numpy as np
import pandas as pd
import pydicom
import pytest
import torch
from chests import chest_volume
from scan_files import write_itk, write_series, zipped
from studies import lesion_phantom, phantom_series, write_patient

import lunglens
from lunglens.batch.segment import segment
from lunglens.cli import main
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.phantoms import phantom
from lunglens.errors import UsageError
from lunglens.inference import auto
from lunglens.inference.scan_result import predict_scan
from lunglens.scans.finding import find_scans
from lunglens.scans.masks import read_mask
from lunglens.scans.preprocessing import to_levels

ANSWERED = ("ok", "uncertain")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def classifier(phantom_model):
    return lunglens.Classifier(phantom_model)


@pytest.fixture(scope="module")
def volume():
    values = chest_volume()[0]
    return values[np.linspace(0, len(values) - 1, 8).astype(int)].astype(np.int16)


def film(seed):
    return to_levels(phantom(np.random.default_rng(seed), size=192, lesion=False, kind="xray").pixels)


def test_a_zip_of_ten_patients(volume, capsys, monkeypatch):
    for number in range(10):
        coronal = volume.transpose(1, 0, 2)[volume.shape[1] // 2 :][:3].repeat(16, axis=1)
        write_patient(Path("export"), number, volume + number, coronal, film(number), film(number).T)
    zipped(Path("export"), Path("export.zip"))
    with monkeypatch.context() as patch:
        patch.setattr(auto, "predict_scan", lambda *_: pytest.fail("A scan was decoded twice."))
        rows = lunglens.predict("auto", "export.zip", out="python.csv", ids=True)
    assert "scout 10, DICOM report 10." in capsys.readouterr().err
    expected = {"ST1#series2": "covid-ct", "ST1#series3": None, "IM10001": "chest-xray", "IM10002": None}
    assert [(row.patient, Path(row.path).name, row.model) for row in rows] == [
        (f"P{number}", *each) for number in range(10) for each in expected.items()
    ]
    assert all(row.status in ANSWERED for row in rows if row.model)
    assert all("coronal" in row.reason for row in rows[1::4]) and all(
        "lateral" in r.reason for r in rows[3::4]
    )
    assert sorted(Counter(row.study for row in rows).values()) == [2] * 20
    assert main(["predict", "auto", "export.zip/P003", "--ids", "--out", "command.csv"]) == 0
    whole, part = (Path(name).read_text("utf-8-sig").splitlines() for name in ("python.csv", "command.csv"))
    assert part == [whole[0], *whole[13:17]] and whole[0].endswith(",reason,model,patient,study,series")
    for row in rows[:4:2]:
        alone = lunglens.predict(
            row.model, Path("export", *Path(row.path).parts[1:3]).as_posix().split("#")[0]
        )
        assert (alone[0].probabilities, alone[0].reason) == (row.probabilities, row.reason)


def test_ids_are_written_only_on_request_and_dicom_results_come_from_an_archive(classifier):
    files = phantom_series(Path("ct"), 3)
    lunglens.predict(classifier, zipped(Path("ct"), Path("ct.zip")), out="rows.jsonl", dicom="dicom")
    assert "P7" not in Path("rows.jsonl").read_text()
    (report,) = map(pydicom.dcmread, Path("dicom").glob("*.report.dcm"))
    assert report.StudyInstanceUID == pydicom.dcmread(files[0]).StudyInstanceUID


def test_one_ct_in_every_format_has_one_probability_and_one_mask(volume):

    write_series(Path("in/ct"), volume)
    zipped(Path("in/ct"), Path("in/ct.zip"))
    nib.Nifti1Image(volume.T, np.diag([-0.6, -0.8, -2, 1])).to_filename("in/a.nii.gz")
    for name in ("b.nrrd", "c.mha", "d.mhd"):
        write_itk(volume, Path("in", name))
    np.save("in/e.npy", volume)
    model = lunglens.Classifier("covid-ct")
    scans = list(find_scans(["in"]))
    # Before any refusal: at these spacings the phantom is a few centimetres long.
    chances = [predict_scan(model, scan).scored.scores for scan in scans]
    assert len(chances) == 7 and np.ptp(chances, axis=0).max() < 1e-3
    rows = segment("in", out="out")
    suffixes = [Path(row.lung_mask).name.partition(".mask")[2] for row in rows]
    assert suffixes == [".nii.gz", ".nrrd", ".mha", ".nii.gz", ".nii.gz", ".mha", ".npy"]
    masks = [read_mask(Path(row.lung_mask), lunglens.read(row.path).geometry) for row in rows]
    assert masks[0].any() and all(np.array_equal(masks[0], mask) for mask in masks)


def test_enhance_mirrors_an_archive_and_says_what_a_series_lacks(capsys):
    write_series(Path("in/ct"), np.stack([np.arange(64, dtype=np.int16).reshape(8, 8) * 9 - 900] * 9))
    Path("in/ct/004.dcm").unlink()
    np.save("in/a.npy", film(0)[:16, :16])
    Path("in/notes.txt").touch()
    done = lunglens.enhance(zipped(Path("in"), Path("in.zip")), out="out")
    assert (done.scans, np.load("out/a.npy").shape) == (2, (32, 32))
    assert lunglens.read("out/ct").pixels.shape == (8, 16, 16)
    said = capsys.readouterr().err
    assert "a slice is missing between 003.dcm and 005.dcm" in said and ".txt 1" in said


def test_archives_in_class_folders_and_tables():
    for label in ("covid", "normal"):
        phantom_series(Path("loose", label, "ct"), 2, PatientID=label)
        np.save(f"loose/{label}/{label}.npy", film(0))
        zipped(Path("loose", label, "ct"), Path("classes", label, "one.zip"))
    zipped(Path("loose"), Path("all.zip"))
    with Path("labels.csv").open("w", newline="") as stream:
        cells = ["all.zip/covid/ct", "all.zip/normal/normal.npy", "classes/normal/one.zip"]
        csv.writer(stream).writerows([["path", "label"], *zip(cells, "aba", strict=True)])
    for data, slices in {"classes": [2, 2], "all.zip": [1, 2, 2, 1], "labels.csv": [2, 1, 2]}.items():
        dataset = load_dataset(data)
        assert len(dataset.classes) == 2
        assert [len(lunglens.read(sample.source).pixels) for sample in dataset.samples] == slices


def test_scans_tensors_and_columns_get_the_rows_of_their_files(classifier):
    files = [str(phantom_series(Path(f"ct{seed}"), seed + 1)[-1]) for seed in range(3)]
    expected = [row.probabilities for row in lunglens.predict(classifier, files)]
    table, scans = pd.DataFrame({"path": files}), [lunglens.read(file, window=(40, 400)) for file in files]
    batch = torch.tensor(np.stack([scan.hounsfield for scan in scans]), requires_grad=True)
    for given in (table, table.path, table.path.to_numpy(), scans, batch, list(batch.expand(-1, 3, -1, -1))):
        assert [row.probabilities for row in lunglens.predict(classifier, given)] == expected
    with pytest.raises(UsageError, match="empty cell"):
        lunglens.predict(classifier, table.path.shift())


def test_a_stack_of_pictures_is_never_a_volume_without_a_word(classifier):
    (row,) = lunglens.predict("auto", np.stack([film(seed) for seed in range(5)]))
    assert row.status == "refused" and "stack of X-rays" in row.reason
    (row,) = lunglens.predict(classifier, np.stack([lesion_phantom(seed).pixels for seed in range(5)]))
    assert "5 pictures were taken as one volume" in row.reason


def test_a_heat_map_can_be_of_another_class(classifier):
    picture, maps = lesion_phantom(0).pixels, {}
    for name in (None, *classifier.classes):
        (row,) = lunglens.predict(classifier, picture, explain="heat", explain_class=name)
        maps[name] = Path(row.heat_map).read_bytes()
        shutil.rmtree("heat")
    assert maps[None] == maps[row.label] and len(set(maps.values())) == 2
    with pytest.raises(UsageError, match="one of"):
        lunglens.predict(classifier, picture, explain="heat", explain_class="fracture")
