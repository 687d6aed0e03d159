import json
import shutil
import subprocess

import numpy as np
import pydicom
import pytest
from programs import program
from scan_files import STUDY, dicom, enhanced, save
from studies import evidence, hounsfield, instance_uids, lesion_phantom, phantom_series, said

import lunglens
from lunglens.errors import UsageError

LONG_CLASS = "Verschattung \\ 磨玻璃影 " + "é" * 40


@pytest.fixture(scope="module")
def classifier(phantom_model):
    return lunglens.Classifier(phantom_model)


@pytest.fixture(scope="module")
def foreign_classifier(phantom_model, tmp_path_factory):
    model = shutil.copytree(phantom_model, tmp_path_factory.mktemp("renamed") / "modèle")
    card = json.loads((model / "card.json").read_text())
    (model / "card.json").write_text(json.dumps(card | {"classes": ["clear", LONG_CLASS]}))
    return lunglens.Classifier(model)


def results(classifier, scan, folder):
    (row,) = lunglens.predict(classifier, scan, dicom=folder)
    (report,), heat = (list(map(pydicom.dcmread, folder.glob(f"*.{k}.dcm"))) for k in ("report", "heat"))
    return row, report, heat[0] if heat else None


def test_the_report_gives_the_row_and_lies_in_the_sources_study(classifier, tmp_path):
    files = phantom_series(tmp_path / "ct", IssuerOfPatientID="Ward 3")
    row, report, heat = results(classifier, tmp_path / "ct", tmp_path / "out")
    values = said(report)
    assert report.ContentTemplateSequence[0].TemplateIdentifier == "1500"
    assert (report.VerificationFlag, report.PreliminaryFlag) == ("UNVERIFIED", "PRELIMINARY")
    assert (values["Finding"], values["Status"]) == (["opacity"], [row.status])
    for name, chance in row.probabilities.items():
        assert values[f"Probability of {name}"] == [pytest.approx(chance, abs=1e-6)]
    assert classifier.folder.name in values["Algorithm Name"][0]
    assert evidence(report) == instance_uids(files)
    names = row.reason.split("driven by ")[1].split(", ")
    driving = [pydicom.dcmread(tmp_path / "ct" / name).SOPInstanceUID for name in names]
    assert [image.ReferencedSOPInstanceUID for image in values["Source of Measurement"]] == driving
    assert heat.SourceImageSequence[0].ReferencedSOPInstanceUID == driving[0]
    for result in (report, heat):
        assert (result.StudyInstanceUID, result.PatientName) == (STUDY, "Phantom^One")
        assert (result.PatientID, result.IssuerOfPatientID) == ("P7", "Ward 3")
        assert "unverified" in result.SeriesDescription
    assert len({each.SeriesInstanceUID for each in (report, heat, pydicom.dcmread(files[0]))}) == 3


def test_the_heat_map_is_upright_with_its_peak_on_the_lesion_and_its_caption_below(classifier, tmp_path):
    hits = []
    for seed in range(5):
        drawn = lesion_phantom(seed)
        prone = dicom(hounsfield(drawn.pixels)[::-1, ::-1], ImageOrientationPatient=[-1, 0, 0, 0, -1, 0])
        heat = results(classifier, save(prone, tmp_path / "a.dcm"), tmp_path / str(seed))[2]
        red, _, blue = heat.pixel_array[:512:4, ::4].astype(int).transpose(2, 0, 1)
        hits.append(drawn.mask.flat[(red - blue).argmax()])
        assert heat.PatientOrientation == ["L", "P"]
        assert 0.02 < (heat.pixel_array[512:] > 128).mean() < 0.3
    assert sum(hits) >= 4


def test_a_multi_frame_file_is_referred_to_by_frame(classifier, tmp_path):
    frames = [hounsfield(lesion_phantom(seed).pixels).clip(min=-1024) for seed in range(3)]
    path = save(enhanced(frames, [1, 1, 1], [-4, 0, -2]), tmp_path / "a.dcm")
    row, report, heat = results(classifier, path, tmp_path / "out")
    driving = [int(name.split("#")[1]) for name in row.reason.split("driven by ")[1].split(", ")]
    assert [image.ReferencedFrameNumber for image in said(report)["Source of Measurement"]] == driving
    assert heat.SourceImageSequence[0].ReferencedFrameNumber == driving[0]


def test_a_refusal_is_reported_without_a_finding_or_a_heat_map(classifier, tmp_path):
    noise = np.random.default_rng(0).integers(4096, size=(64, 64), dtype=np.uint16)
    _, report, heat = results(classifier, save(dicom(noise, "CR"), tmp_path / "a.dcm"), tmp_path / "out")
    assert said(report)["Status"] == ["refused"]
    assert heat is None and not any(name.startswith(("Finding", "Probability")) for name in said(report))


@pytest.mark.filterwarnings("ignore:.*Invalid value")
@pytest.mark.parametrize(
    ("characters", "name"), [("ISO_IR 100", "Müller^Zoë"), ("ISO_IR 144", "Иванов^Пётр")]
)
def test_odd_headers_and_any_alphabet_are_carried_over(
    classifier, foreign_classifier, tmp_path, characters, name
):
    odd = {
        "SpecificCharacterSet": characters,
        "PatientName": name,
        "PatientSex": "U",
        "StudyDate": "2024.1.2",
    }
    (file,) = phantom_series(tmp_path / "ct", 1, StudyDescription=name, **odd)
    for model, written in ((classifier, characters), (foreign_classifier, "ISO_IR 192")):
        _, report, heat = results(model, file, tmp_path / written)
        for result in (report, heat):
            assert {key: result[key].value for key in odd} == odd | {"SpecificCharacterSet": written}
            assert result.StudyDescription == name
    assert said(report)["Finding"][0].startswith("Verschattung / 磨玻璃影 é")


@pytest.mark.filterwarnings("ignore:.*Invalid value")
def test_dciodvfy_finds_no_error_and_dsrdump_reads_the_report(classifier, foreign_classifier, tmp_path):
    def run(name, *arguments):
        return subprocess.run([program(name), *arguments], capture_output=True, text=True, errors="replace")

    (source, *_) = phantom_series(tmp_path / "in" / "ct", PatientAge="62")
    save(dicom(np.zeros((64, 64), np.uint16), "CR"), tmp_path / "in" / "blank.dcm")
    frames = [hounsfield(lesion_phantom(seed).pixels).clip(min=-1024) for seed in range(2)]
    save(enhanced(frames, [1, 1], [0, 2]), tmp_path / "in" / "frames.dcm")
    for model in (classifier, foreign_classifier):
        lunglens.predict(model, tmp_path / "in", dicom=tmp_path / "out")
    outputs = list((tmp_path / "out").glob("*.dcm"))
    assert len(outputs) == 10 and "Error" in run("dciodvfy", source).stderr
    for output in outputs:
        assert "Error" not in run("dciodvfy", output).stderr
        if "report" in output.name:
            dumped = run("dsrdump", "+Pl", output)
            assert dumped.returncode == 0 and "For research, not diagnosis" in dumped.stdout


def test_a_second_run_repeats_its_uids_and_never_replaces_another_patients_result(classifier, tmp_path):
    phantom_series(tmp_path / "ct", 2)
    for _ in range(2):
        assert len(lunglens.predict(classifier, tmp_path, dicom=tmp_path / "out")) == 1
        assert len(list((tmp_path / "out").glob("*.dcm"))) == 2
    phantom_series(tmp_path / "ct", 2, PatientID="P8")
    lunglens.predict(classifier, tmp_path, dicom=tmp_path / "out")
    assert len(instance_uids((tmp_path / "out").glob("*.dcm"))) == 4


def test_a_scan_without_a_study_is_answered_and_says_why_it_has_no_report(classifier, tmp_path, capsys):
    (file,) = phantom_series(tmp_path, 1, StudyInstanceUID=None)
    rows = lunglens.predict(classifier, file, lesion_phantom(0).pixels, dicom=tmp_path / "out")
    assert [row.label for row in rows] == ["opacity"] * 2
    assert "StudyInstanceUID" in rows[0].reason and "not a DICOM scan" in rows[1].reason
    assert "2 of the scans got no DICOM report" in capsys.readouterr().err
    with pytest.raises(UsageError, match="is a file"):
        lunglens.predict(classifier, file, dicom=file)
