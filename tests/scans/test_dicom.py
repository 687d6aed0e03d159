from pathlib import Path

import numpy as np
import pydicom
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from pydicom import uid
from pydicom.pixels import apply_modality_lut, apply_voi, apply_windowing
from scan_files import (
    dicom,
    enhanced,
    item,
    lung_window,
    marked,
    marked_hounsfield,
    save,
    save_compressed,
    wrap,
)

from lunglens import read
from lunglens.errors import ScanError

HOUNSFIELD = marked_hounsfield()
XRAY = np.rint(marked() * (4095 / 255)).astype(np.uint16)
BUNDLED = Path(pydicom.__file__).parent / "data" / "test_files"


@pytest.fixture
def shown(tmp_path):
    return lambda dataset, **options: read(save(dataset, tmp_path / "a.dcm"), **options).pixels[0]


@pytest.mark.parametrize("function", ["LINEAR", "LINEAR_EXACT", "SIGMOID"])
@pytest.mark.parametrize("shape", [None, "INVERSE"])
def test_monochrome1_matches_its_twin(shown, function, shape):
    common = {"BitsStored": 12, "WindowWidth": 1500, "VOILUTFunction": function}
    twin = dicom(XRAY, "CR", WindowCenter=1200, **common)
    negative = {"PhotometricInterpretation": "MONOCHROME1", "PresentationLUTShape": shape}
    expected = apply_windowing(XRAY, twin) / 4095
    assert_allclose(shown(twin), expected, atol=1e-5)
    assert_allclose(
        shown(dicom(4095 - XRAY, "CR", WindowCenter=2896, **negative, **common)), expected, atol=1e-3
    )


@pytest.mark.parametrize(
    ("dtype", "slope", "intercept", "padding"),
    [
        (np.int16, 1, 0, -2000),
        (np.int16, 1, -1024, -32768),
        (np.int16, 1, 0, 3000),
        (np.uint16, 1, -1024, 0),
        (np.uint16, 0.1, -1024, 65535),
        (np.uint16, 1, -40000, 7),
        (np.uint16, -1, 3000, 0),
    ],
)
def test_hounsfield_encodings_agree_whatever_window_they_suggest(shown, dtype, slope, intercept, padding):
    stored = np.rint((HOUNSFIELD.astype(float) - intercept) / slope).astype(dtype)
    stored[-3:] = padding
    dataset = dicom(stored, RescaleSlope=slope, RescaleIntercept=intercept, WindowCenter=40, WindowWidth=400)
    dataset.add_new("PixelPaddingValue", "US", padding % 2**16)
    expected = lung_window(HOUNSFIELD)
    expected[-3:] = 0
    assert_allclose(shown(dataset), expected, atol=1e-5)
    assert_allclose(
        shown(dataset, window=(0, 400))[:-3], np.clip(HOUNSFIELD[:-3] / 400 + 0.5, 0, 1), atol=1e-5
    )


def test_padding_is_black_in_a_negative_too(shown):
    stored = XRAY.copy()
    stored[-1, :3] = [0, 2, 3]
    dataset = dicom(stored, "CR", BitsStored=12, PhotometricInterpretation="MONOCHROME1")
    dataset.add_new("PixelPaddingValue", "US", 0)
    dataset.add_new("PixelPaddingRangeLimit", "US", 2)
    assert_allclose(shown(dataset)[-1, :3], [0, 0, 1], atol=1e-3)


@pytest.mark.parametrize(
    "dataset",
    [
        dicom(XRAY, "CR", BitsStored=12),
        dicom(XRAY, "DX"),
        dicom(XRAY | 0xA000, "CR", BitsStored=12),
        dicom(XRAY, "CR", BitsStored=12, RescaleSlope=2, RescaleIntercept=-5000),
        dicom(marked(), "CR", WindowCenter=2048, WindowWidth=2000),
        dicom(marked(), "CT", SOPClassUID=uid.SecondaryCaptureImageStorage),
    ],
    ids=["12 bits", "12 in 16", "stray high bits", "rescaled", "stale window", "screenshot of CT"],
)
def test_with_no_usable_window_it_matches_the_picture(shown, dataset):
    assert_allclose(shown(dataset), marked() / 255, atol=1e-3)


def test_look_up_tables_agree_with_pydicom(shown):
    def table(first, entries, bits):
        one = item(ModalityLUTType="US")
        one.add_new("LUTDescriptor", "US", [len(entries), first, bits])
        one.add_new("LUTData", "OW", entries.astype("<u2").tobytes())
        return [one]

    dataset = dicom(marked(), "CR", ModalityLUTSequence=table(30, np.arange(200) ** 1.5, 16))
    dataset.VOILUTSequence = table(100, np.sqrt(np.linspace(0, 1, 2000)) * 4095, 12)
    expected = apply_voi(apply_modality_lut(marked(), dataset), dataset) / 4095
    assert_allclose(shown(dataset), expected, atol=1e-6)


@pytest.mark.parametrize(
    "syntax",
    [
        uid.ImplicitVRLittleEndian,
        uid.ExplicitVRBigEndian,
        uid.DeflatedExplicitVRLittleEndian,
        uid.RLELossless,
        uid.JPEGLosslessSV1,
        uid.JPEGLSLossless,
        uid.JPEG2000Lossless,
    ],
    ids=lambda syntax: syntax.keyword,
)
def test_every_lossless_encoding_with_no_extension(tmp_path, syntax):
    dataset = dicom((HOUNSFIELD + 1024).astype(np.uint16), BitsStored=12, RescaleIntercept=-1024)
    path = save_compressed(dataset, syntax, tmp_path / "IM0001")
    assert pydicom.dcmread(path).file_meta.TransferSyntaxUID == syntax
    assert_allclose(read(path).pixels[0], lung_window(HOUNSFIELD), atol=1e-6)


def test_lossy_jpeg_of_8_and_12_bits(tmp_path):
    path = save_compressed(dicom(marked(), "CR"), uid.JPEGBaseline8Bit, tmp_path / "a")
    assert_allclose(read(path).pixels[0], marked() / 255, atol=0.02)
    jpeg, twin = (read(BUNDLED / name).pixels.ravel() for name in ("JPGExtended.dcm", "JPEG2000.dcm"))
    assert np.corrcoef(jpeg, twin)[0, 1] > 0.9


@pytest.mark.parametrize("implicit", [True, False])
def test_a_file_with_no_preamble(tmp_path, implicit):
    dataset = dicom(HOUNSFIELD)
    del dataset.file_meta
    dataset.save_as(tmp_path / "a", implicit_vr=implicit, little_endian=True)
    assert_allclose(read(tmp_path / "a").pixels[0], lung_window(HOUNSFIELD), atol=1e-6)


@pytest.mark.parametrize("syntax", [uid.ExplicitVRLittleEndian, uid.RLELossless])
def test_frames_have_their_own_rescale_and_position(tmp_path, syntax):
    frames = [marked_hounsfield(level) for level in (0, 40, 80)]
    scan = read(save_compressed(enhanced(frames, [1, 0.5, 2], [-2, 0, -4]), syntax, tmp_path / "a.dcm"))
    assert scan.slice_names == ("a.dcm#2", "a.dcm#1", "a.dcm#3")
    assert_allclose(scan.pixels, lung_window(frames)[[1, 0, 2]], atol=1e-6)


@pytest.mark.parametrize(
    ("stored", "orientation"),
    [
        (HOUNSFIELD[::-1, ::-1], [-1, 0, 0, 0, -1, 0]),
        (HOUNSFIELD[:, ::-1], [-1, 0, 0, 0, 0.97, 0.24]),
        (HOUNSFIELD.T[::-1], [0, 1, 0, -1, 0, 0]),
        (HOUNSFIELD[::-1], [1, 0, 0, 0, 0, 1]),
        (HOUNSFIELD, [0, 0, 0, 0, 0, 0]),
    ],
    ids=["prone", "feet first and tilted", "on one side", "coronal", "blanked"],
)
def test_slices_are_turned_upright(shown, stored, orientation):
    assert_allclose(
        shown(dicom(stored, ImageOrientationPatient=orientation)), lung_window(HOUNSFIELD), atol=1e-6
    )


@pytest.mark.parametrize("given", ["", " ", "anonymous", "ANONYMIZED", "Anon", "N/A", "000000", "Patient ID"])
def test_a_placeholder_is_no_patient(tmp_path, given):
    assert read(save(dicom(HOUNSFIELD, PatientID=given), tmp_path / "a.dcm")).patient is None


@pytest.mark.parametrize("given", ["007", "0", "anon12", "Patient 1", "王"])
def test_a_patient_id_stays_text(tmp_path, given):
    dataset = dicom(HOUNSFIELD, SpecificCharacterSet="ISO_IR 192", PatientID=given)
    assert read(save(dataset, tmp_path / "a.dcm")).patient == given


@pytest.mark.parametrize(
    ("dataset", "cause"),
    [
        (dicom(HOUNSFIELD, Rows=60000, Columns=60000), "over the limit"),
        (dicom(HOUNSFIELD, NumberOfFrames=10**9), "over the limit"),
        (dicom(HOUNSFIELD, NumberOfFrames=4000, Rows=4000, Columns=4000), "over the limit"),
        (dicom(HOUNSFIELD, NumberOfFrames=2), "cut short"),
        (
            wrap(dicom(marked()), uid.JPEGBaseline8Bit, b"\xff\xd8\xff\xc0\0\x0b\x08" + b"\xf0" * 9),
            "its data",
        ),
        (wrap(dicom(marked()), uid.MPEG2MPML, b"film"), "MPEG2.*not supported"),
    ],
)
def test_a_header_that_cannot_be_honoured_is_refused(shown, dataset, cause):
    with pytest.raises(ScanError, match=cause):
        shown(dataset)


@pytest.mark.filterwarnings("ignore")
def test_pydicoms_bundled_images_read_or_are_refused_with_their_cause():
    refused = {}
    for path in sorted(BUNDLED.glob("*.dcm")):
        try:
            pixels = read(path).pixels
        except ScanError as error:
            refused[path.name] = str(error)
        else:
            assert 0 <= pixels.min() < pixels.max() <= 1, path.name
    images = {
        name for name, why in refused.items() if "not an image" not in why and "any pixel data" not in why
    }
    assert images == {"JPEG2000-embedded-sequence-delimiter.dcm", "MR_truncated.dcm", "no_meta.dcm"}
    assert "cut short" in refused["MR_truncated.dcm"]
    assert "RT Dose" in refused["rtdose.dcm"]


def test_pydicoms_bundled_twins_agree():
    for twin in BUNDLED.glob("MR_small_*.dcm"):
        assert_array_equal(read(twin).pixels, read(BUNDLED / "MR_small.dcm").pixels, twin.name)
    colours = read(BUNDLED / "SC_rgb_rle.dcm").pixels
    for name in (
        "rgb_rle_16bit",
        "rgb_rle_32bit",
        "rgb_jpeg_dcmtk",
        "rgb_jpeg_gdcm",
        "ybr_full_422_uncompressed",
    ):
        assert np.abs(read(BUNDLED / f"SC_{name}.dcm").pixels - colours).mean() < 0.01, name
