"""Scans that a model cannot judge are refused with the cause, or answered as their upright, plain twin."""

from pathlib import Path

import cv2
import nibabel as nib
import numpy as np
import pytest
from chests import chest_volume, save_nifti, save_series
from PIL import Image, ImageOps
from scan_files import dicom, save

import lunglens
from lunglens.datasets.phantoms import phantom
from lunglens.scans.preprocessing import to_levels

VOLUME = chest_volume()[0]
FILM = to_levels(phantom(np.random.default_rng(5), size=200, lesion=False, kind="xray").pixels)
ANSWERED = ("ok", "uncertain")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def ct():
    return lunglens.Classifier("covid-ct")


@pytest.fixture(scope="module")
def xray():
    return lunglens.Classifier("chest-xray")


@pytest.fixture(scope="module")
def whole(ct, tmp_path_factory):
    return answer(ct, save_series(VOLUME, tmp_path_factory.mktemp("whole")))


def answer(model, scan):
    (row,) = lunglens.predict(model, scan)
    return row


def refusal(model, scan):
    row = answer(model, scan)
    assert (row.status, row.label, row.probabilities) == ("refused", None, {})
    return row.reason


def without_lungs(values):
    """A neck or an abdomen: the same body, with tissue where its lungs were."""
    body = cv2.morphologyEx((values > -500).view(np.uint8), cv2.MORPH_CLOSE, np.ones((61, 61), np.uint8))
    return np.where((body > 0) & (values < -100), 30, values).astype(np.int16)


def test_a_volume_is_judged_by_its_opacities_and_says_their_share(ct, whole):
    clear = answer(ct, save_series(chest_volume(ill=False)[0], Path("clear")))
    (measured,) = lunglens.segment(save_nifti(VOLUME, Path("ill.nii")), out="out")
    share, none = (
        float(row.reason.partition("opacities in ")[2].partition("%")[0]) for row in (whole, clear)
    )
    assert share == pytest.approx(measured.opacity_percent, abs=0.3) and share > 0.5
    assert clear.label == "non-covid" and none <= 0.3
    assert whole.probabilities["covid"] > clear.probabilities["covid"] + 0.2


@pytest.mark.parametrize(
    ("plane", "axis", "cosines"), [("coronal", 1, [1, 0, 0, 0, 0, -1]), ("sagittal", 2, [0, 1, 0, 0, 0, -1])]
)
def test_a_reformat_is_refused(ct, plane, axis, cosines):
    for at in range(3):
        values = np.take(VOLUME, 60 + at, axis).repeat(16, axis=0)
        position = np.roll([at, 0, 0], 2 - axis).tolist()
        save(
            dicom(values, ImageOrientationPatient=cosines, ImagePositionPatient=position),
            Path(f"ct/{at}.dcm"),
        )
    assert plane in refusal(ct, "ct")


def test_mr_is_refused(ct):
    assert "MR" in refusal(ct, save(dicom(VOLUME[6] + 1250, "MR"), Path("mr.dcm")))


def test_a_slice_with_little_or_no_lung_is_refused(ct):
    apex = without_lungs(VOLUME[6])
    assert "too little lung" in refusal(ct, save(dicom(apex), Path("neck.dcm")))
    for column in (66, 126):
        cv2.circle(apex, (column, 90), 11, -850, cv2.FILLED)
    assert "too little lung" in refusal(ct, save(dicom(apex), Path("apex.dcm")))


def test_neck_slices_do_not_count_in_a_series(ct, whole):
    neck = without_lungs(VOLUME[6])
    cv2.circle(neck, (96, 80), 6, -1000, cv2.FILLED)
    longer = answer(ct, save_series(np.concatenate([[neck] * 6, VOLUME]), Path("ct")))
    assert longer.probabilities == pytest.approx(whole.probabilities, abs=1e-6)


def test_only_the_lung_bases_are_refused(ct):
    assert "of the lungs, which go on" in refusal(ct, save_series(VOLUME[8:], Path("ct")))


@pytest.mark.parametrize("turns", range(4))
def test_a_volume_with_an_identity_affine_is_stood_upright(ct, whole, turns):
    nib.Nifti1Image(np.rot90(VOLUME, turns, (1, 2)).T, np.eye(4)).to_filename("ct.nii")
    assert answer(ct, "ct.nii").probabilities == pytest.approx(whole.probabilities, abs=0.1)


def test_a_volume_with_its_slices_first_is_not_misread(ct, whole):
    nib.Nifti1Image(VOLUME.repeat(8, axis=0), np.eye(4)).to_filename("ct.nii")
    row = answer(ct, "ct.nii")
    assert row.status == "refused" or row.probabilities == pytest.approx(whole.probabilities, abs=0.1)


def test_a_soft_tissue_window_is_refused(ct):
    assert "soft-tissue window" in refusal(ct, to_levels((VOLUME + 160) / 400))


def test_one_position_scanned_eight_times_is_no_volume(ct):
    for at in range(8):
        save(dicom(VOLUME[6] + at, ImagePositionPatient=[0, 0, -90], InstanceNumber=at), Path(f"ct/{at}.dcm"))
    assert "one position" in refusal(ct, "ct")


@pytest.mark.parametrize(("width", "level"), [(30, 0), (30, 255), ((60, 0), 0)])
def test_a_film_with_a_border_is_answered_as_without(xray, width, level):
    plain, bordered = answer(xray, FILM), answer(xray, ImageOps.expand(Image.fromarray(FILM), width, level))
    assert bordered.status in ANSWERED
    assert bordered.probabilities == pytest.approx(plain.probabilities, abs=0.1)


@pytest.mark.parametrize("twin", [np.rot90(FILM), np.rot90(FILM, 2), np.rot90(FILM, 3), ~FILM])
def test_a_turned_or_negative_film_is_answered_as_its_twin(xray, twin):
    row = answer(xray, twin)
    assert row.probabilities == pytest.approx(answer(xray, FILM).probabilities, abs=0.01)
    assert "turned upright" in row.reason or "negative" in row.reason


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ({"ViewPosition": "LL"}, "lateral"),
        ({"BodyPartExamined": "ABDOMEN"}, "abdomen"),
        ({"PresentationIntentType": "FOR PROCESSING"}, "FOR PROCESSING"),
    ],
)
def test_a_film_is_refused_by_its_header(xray, header, cause):
    assert answer(xray, save(dicom(FILM, "DX"), Path("plain.dcm"))).status in ANSWERED
    assert cause in refusal(xray, save(dicom(FILM, "DX", **header), Path("film.dcm")))


def test_each_model_refuses_the_other_modality(ct, xray):
    assert "a frontal X-ray" in refusal(ct, FILM) and "axial CT" in refusal(xray, VOLUME[6])


def test_a_heat_map_peaks_on_the_opacity(ct):
    drawn = phantom(np.random.default_rng(3), size=ct.input_size, lesion=True)
    heat = ct.heat_map(to_levels(drawn.pixels), ct.classes.index("covid"), drawn.pixels.shape)
    assert drawn.mask.flat[heat.argmax()]
