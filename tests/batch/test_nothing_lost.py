"""What `predict` and `enhance` leave alone."""

import shutil
from pathlib import Path

import pydicom
import pytest
from PIL import Image
from studies import lesion_phantom, names_in, phantom_series, said

import lunglens
from lunglens.cli import main
from lunglens.errors import UsageError
from lunglens.inference.scan_result import predict_scan
from lunglens.outputs.dicom.classification import write_results
from lunglens.scans.finding import find_scans
from lunglens.scans.preprocessing import to_levels


@pytest.fixture(scope="module")
def classifier(phantom_model):
    return lunglens.Classifier(phantom_model)


@pytest.fixture(autouse=True)
def two_patients(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for seed, patient in enumerate("ab"):
        Path(patient).mkdir()
        Image.fromarray(to_levels(lesion_phantom(seed).pixels)).save(f"{patient}/IM1.png")


def contents(folder="."):
    return {file: file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("labels.jsonl", '{"path": "a/IM1.png", "label": "opacity"}\n'),
        ("review.csv", "path,status,reader\na/IM1.png,done,2\n"),
        ("copied.csv", "path,status,label,p_clear,p_opacity,reason\n"),
    ],
)
def test_a_table_that_only_looks_like_predictions_is_kept(classifier, name, text):
    Path(name).write_text(text)
    before = contents()
    with pytest.raises(UsageError, match=name):
        lunglens.predict(classifier, "a", out=name)
    assert contents() == before


def test_rows_that_the_user_has_added_to_are_theirs(classifier):
    lunglens.predict(classifier, "a", out="rows.csv")
    with Path("rows.csv").open("a") as rows:
        rows.write("checked,yes\n")
    with pytest.raises(UsageError, match="unedited"):
        lunglens.predict(classifier, "a", out="rows.csv")
    assert Path("rows.csv").read_bytes().endswith(b"checked,yes\n")


@pytest.mark.parametrize("paths", [["typo"], ["a", "typo"], ["unmounted"]])
def test_a_mistyped_path_is_a_wrong_call_and_keeps_the_rows(classifier, capsys, paths):
    Path("unmounted").mkdir()
    lunglens.predict(classifier, "a", "b", out="rows.csv")
    before = contents()
    assert main(["predict", str(classifier.folder), *paths, "--out", "rows.csv"]) == 2
    assert paths[-1] in capsys.readouterr().err
    assert contents() == before


def test_two_runs_with_one_file_name_keep_both_heat_maps(classifier):
    (first,) = lunglens.predict(classifier, "a", explain="heat", out="a.csv")
    picture = Path(first.heat_map).read_bytes()
    # The next export may even land on the same path.
    shutil.copy("b/IM1.png", "a/IM1.png")
    (second,) = lunglens.predict(classifier, "a", explain="heat", out="b.csv")
    assert Path(first.heat_map) == Path("heat/IM1.heat.png")
    assert Path(first.heat_map).read_bytes() == picture != Path(second.heat_map).read_bytes()
    assert second.heat_map in Path("b.csv").read_text()
    assert lunglens.predict(classifier, "b", explain="heat")[0].heat_map == second.heat_map
    assert len(names_in("heat")) == 2


def test_results_left_among_the_inputs_are_passed_over(classifier):
    phantom_series(Path("a/ct"), 2)
    rows = lunglens.predict(classifier, "a", explain="a/heat", dicom="a/ct")
    assert len(names_in("a/heat")) == 2 and len(names_in("a/ct")) == 4
    assert [row.path for row in lunglens.predict(classifier, "a")] == [row.path for row in rows]


@pytest.mark.parametrize("option", ["out", "explain", "dicom", "enhance"])
def test_nothing_is_written_inside_a_model(classifier, option):
    before = contents(shutil.copytree(classifier.folder, "model"))
    with pytest.raises(UsageError, match="model folder"):
        if option == "enhance":
            lunglens.enhance("a", out="model/larger")
        else:
            lunglens.predict(classifier, "a", **{option: "model/results/rows.csv"})
    assert contents("model") == before


def test_rows_that_are_named_as_an_input_are_kept(classifier):
    lunglens.predict(classifier, "a", out="rows.csv")
    with pytest.raises(UsageError, match="one of the inputs"):
        lunglens.predict(classifier, "a", "rows.csv", out="rows.csv")


def test_overwrite_spares_a_picture_that_enhance_did_not_write():
    before = contents("b")
    assert "not an unedited result" in lunglens.enhance("a", out="b", overwrite=True).errors[0]
    assert contents("b") == before


def test_a_series_with_a_gap_is_never_ok_and_a_later_report_replaces_its_partial_one(classifier):
    files = phantom_series(Path("ct"), 12)
    whole = predict_scan(classifier, next(find_scans(["ct"])))
    assert whole.row.status == "ok"
    held = {file: file.read_bytes() for file in files[4:8]}
    for file in held:
        file.unlink()
    (row,) = lunglens.predict(classifier, "ct", dicom="reports")
    partial = pydicom.dcmread(next(Path("reports").glob("*.report.dcm")))
    assert (row.status, partial.CompletionFlag) == ("uncertain", "PARTIAL")
    assert "missing" in row.reason and "missing" in " ".join(said(partial)["Comment"])
    for file, content in held.items():
        file.write_bytes(content)
    later = pydicom.dcmread(write_results(whole, Path("later"), "ct", [partial])[0])
    (series,) = later.PredecessorDocumentsSequence[0].ReferencedSeriesSequence
    assert later.CompletionFlag == "COMPLETE"
    assert series.ReferencedSOPSequence[0].ReferencedSOPInstanceUID == partial.SOPInstanceUID
    again = pydicom.dcmread(write_results(whole, Path("later"), "ct", [later])[0])
    assert "PredecessorDocumentsSequence" not in again
