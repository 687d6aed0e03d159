import itertools
import shutil
import subprocess

import cv2
import nibabel as nib
import numpy as np
import pydicom
import pytest
import tifffile
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from programs import program
from pydicom import uid
from pydicom.data import get_testdata_file
from scan_files import dicom, enhanced, marked, marked_hounsfield, save, save_compressed, write_series

from lunglens import enhance, read
from lunglens.batch import enhance as enhancing
from lunglens.errors import UsageError
from lunglens.scans import limits

HOUNSFIELD = marked_hounsfield()
HOUNSFIELD[20:24, 20:24] = 2900
VOLUME = np.stack([HOUNSFIELD + 20 * index for index in range(3)])


def blocks(values, scale=2):
    return values.repeat(scale, axis=-1).repeat(scale, axis=-2)


class Blocky:
    """An enhancer whose right output is known exactly."""

    def __init__(self, model, scale):
        self.scale, self.precision, self.digest, self.arguments = scale, "float32", "blocky", (model, scale)

    def close(self):
        pass

    def __call__(self, pixels):
        assert 0 <= pixels.min() <= pixels.max() <= 1
        return blocks(pixels, self.scale)

    def hounsfield(self, values):
        assert -1100 < values.min() < -700
        return blocks(values, self.scale)


class Ringing(Blocky):
    def __call__(self, pixels):
        return 3 * cv2.resize(pixels, None, fx=self.scale, fy=self.scale, interpolation=cv2.INTER_CUBIC) - 1

    hounsfield = __call__


@pytest.fixture(autouse=True)
def blocky(monkeypatch):
    monkeypatch.setattr(enhancing, "Enhancer", Blocky)


@pytest.fixture
def enlarged(tmp_path):
    def run(path, **options):
        result = enhance(path, out=tmp_path / "out", overwrite=True, **options)
        assert result.errors == ()
        assert [file.name for file in result.files] == [path.name]
        return result.files[0]

    return run


def picture(path, values=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(marked() if values is None else values).save(path, lossless=True)
    return path


@pytest.mark.parametrize("suffix", ["png", "JPG", "bmp", "webp", "tif"])
@pytest.mark.parametrize("scale", [None, 1, 4])
def test_a_picture_keeps_its_name_and_format(tmp_path, enlarged, suffix, scale):
    source = picture(tmp_path / f"é 1.{suffix}")
    output = enlarged(source, scale=scale)
    assert Image.open(output).format == Image.open(source).format
    assert_allclose(
        read(output).pixels, blocks(read(source).pixels, scale or 2), atol=0.02 * (suffix == "JPG")
    )


def test_sixteen_bits_stay_sixteen(tmp_path, enlarged):
    values = np.random.default_rng(0).integers(2**16, size=(9, 7), dtype=np.uint16)
    assert_array_equal(
        cv2.imread(enlarged(picture(tmp_path / "a.png", values)), -1), blocks(values), strict=True
    )


@pytest.mark.parametrize("values", [VOLUME, VOLUME[0].astype(np.float32)])
def test_tiff_keeps_its_type_pages_and_units(tmp_path, enlarged, values):
    tifffile.imwrite(tmp_path / "a.tif", values, photometric="minisblack")
    assert_array_equal(tifffile.imread(enlarged(tmp_path / "a.tif")), blocks(values), strict=True)


def test_overshoot_neither_wraps_nor_changes_the_depth_nor_becomes_padding(tmp_path, enlarged, monkeypatch):
    monkeypatch.setattr(enhancing, "Enhancer", Ringing)
    output = cv2.imread(enlarged(picture(tmp_path / "a.png", marked().astype(np.uint16) * 16)), -1)
    assert (output[0, 0], output[18, 0], output.max()) == (4095, 0, 4095)
    stored = (HOUNSFIELD + 1024).astype(np.uint16)
    stored[-2:] = 0
    dataset = dicom(stored, BitsStored=12, RescaleIntercept=-1024)
    dataset.add_new("PixelPaddingValue", "US", 0)
    output = pydicom.dcmread(enlarged(save(dataset, tmp_path / "a.dcm"))).pixel_array
    assert_array_equal(output == 0, blocks(stored == 0))
    assert output[44, 44] == 4095


@pytest.mark.parametrize("axes", list(itertools.permutations(range(3))))
def test_nifti_keeps_its_units_and_its_place(tmp_path, enlarged, monkeypatch, axes):
    monkeypatch.setattr(limits, "CHUNK_VOXELS", 1000)
    turn = nib.affines.from_matvec(nib.eulerangles.euler2mat(0.2, 0.1), [5, -7, 90])
    image = nib.Nifti1Image(VOLUME.T.astype(float), turn @ np.diag([-0.6, -0.8, 2, 1]), dtype=np.int16)
    image = image.as_reoriented(np.column_stack([axes, [1, -1, 1]]))
    image.set_qform(image.affine, 1)
    path = tmp_path / ("a.nii.gz" if axes[0] else "a.nii")
    image.to_filename(path)
    source, output = nib.load(path), nib.load(enlarged(path))
    assert output.get_data_dtype() == np.int16
    assert_allclose(output.get_fdata(), source.get_fdata().repeat(2, axes[0]).repeat(2, axes[1]), atol=0.1)

    def corners(volume, affine):
        return nib.affines.apply_affine(
            affine, list(itertools.product(*[(-0.5, n - 0.5) for n in volume.shape]))
        )

    for affine in (output.get_sform(), output.get_qform()):
        assert_allclose(corners(output, affine), corners(source, source.affine), atol=1e-2)


def test_a_series_becomes_one_derived_series_in_the_same_study(tmp_path):
    write_series(
        tmp_path / "ct", VOLUME, ImageOrientationPatient=[0, 1, 0, -1, 0, 0], ShutterLeftVerticalEdge=10
    )
    result = enhance(tmp_path / "ct", out=tmp_path / "out", scale=4)
    assert (result.scans, result.failed) == (1, False)
    outputs = [pydicom.dcmread(file) for file in result.files]
    assert len({o.SeriesInstanceUID for o in outputs}) == 1 and len({o.SOPInstanceUID for o in outputs}) == 3
    for index, output in enumerate(outputs):
        source = pydicom.dcmread(tmp_path / "ct" / f"{index:03}.dcm")
        assert_array_equal(output.pixel_array, blocks(VOLUME[index], 4))
        assert output.ImageType == ["DERIVED", "SECONDARY", "AXIAL"]
        assert output.StudyInstanceUID == source.StudyInstanceUID
        assert output.SeriesInstanceUID != source.SeriesInstanceUID
        assert output.file_meta.MediaStorageSOPInstanceUID == output.SOPInstanceUID != source.SOPInstanceUID
        assert output.SourceImageSequence[0].ReferencedSOPInstanceUID == source.SOPInstanceUID
        assert output.ShutterLeftVerticalEdge == 38
        assert_allclose(output.PixelSpacing, [0.2, 0.15])
        assert_allclose(output.ImagePositionPatient, [0.8 * 3 / 8, -0.6 * 3 / 8, -2 * index])


def test_each_frame_keeps_its_units_and_gets_its_place(tmp_path, enlarged):
    source = enhanced(VOLUME, [1, 0.5, 2], [-2, 0, -4])
    output = pydicom.dcmread(enlarged(save(source, tmp_path / "a.dcm")))
    assert_array_equal(output.pixel_array, blocks(source.pixel_array))
    shared, last = output.SharedFunctionalGroupsSequence[0], output.PerFrameFunctionalGroupsSequence[2]
    assert_allclose(shared.PixelMeasuresSequence[0].PixelSpacing, [0.4, 0.3])
    assert shared.CTImageFrameTypeSequence[0].FrameType[0] == "DERIVED"
    assert_allclose(last.PlanePositionSequence[0].ImagePositionPatient, [-0.15, -0.2, -4])
    assert last.DerivationImageSequence[0].SourceImageSequence[0].ReferencedFrameNumber == 3


@pytest.mark.parametrize(
    "syntax",
    [
        uid.ImplicitVRLittleEndian,
        uid.ExplicitVRBigEndian,
        uid.DeflatedExplicitVRLittleEndian,
        uid.RLELossless,
    ],
)
def test_an_xray_keeps_the_values_outside_its_window(tmp_path, enlarged, syntax):
    stored = marked().astype(np.uint16) * 100
    source = dicom(stored, "CR", PhotometricInterpretation="MONOCHROME1", WindowCenter=9000, WindowWidth=500)
    path = save_compressed(source, syntax, tmp_path / "IM1")
    assert_array_equal(pydicom.dcmread(enlarged(path)).pixel_array, blocks(stored))


def test_dciodvfy_finds_no_new_error(tmp_path, enlarged):
    def errors(path):
        report = subprocess.run(
            [program("dciodvfy"), path], capture_output=True, text=True, check=False
        ).stderr
        return {line for line in report.splitlines() if line.startswith("Error")}

    names = ("CT_small.dcm", "JPEG2000.dcm", "SC_rgb_jpeg_dcmtk.dcm", "examples_overlay.dcm")
    sources = [shutil.copyfile(get_testdata_file(name, download=False), tmp_path / name) for name in names]
    sources.append(save(enhanced(VOLUME, [1, 1, 1], [0, 2, 4]), tmp_path / "enhanced.dcm"))
    sources.append(save_compressed(dicom(marked(), "CR"), uid.JPEGBaseline8Bit, tmp_path / "xray.dcm"))
    assert errors(sources[-1]), "the validator must notice that this file is incomplete"
    for source in sources:
        assert errors(enlarged(source)) <= errors(source), source.name


def test_inputs_with_one_name_do_not_collide(tmp_path):
    first, second = picture(tmp_path / "a" / "x.png"), picture(tmp_path / "b" / "x.png", 255 - marked())
    for index, paths in enumerate([(first, second, first), (first.parent, second.parent, second)]):
        out = tmp_path / f"out{index}"
        assert enhance(*paths, out=out).files == (out / "a" / "x.png", out / "b" / "x.png")
        assert_array_equal(Image.open(out / "b" / "x.png"), blocks(255 - marked()))


def test_an_input_is_never_overwritten(tmp_path):
    source = picture(tmp_path / "in" / "x.png")
    nested = picture(tmp_path / "in" / "sub" / "x.png")
    (tmp_path / "link").symlink_to(source.parent)
    for out in (source.parent, nested.parent, tmp_path / "link", source):
        with pytest.raises(UsageError, match="is a file" if out == source else "--out"):
            enhance(source.parent, out=out, overwrite=True)
    assert Image.open(source).size == Image.open(nested).size == (56, 40)


def test_an_earlier_output_is_replaced_only_on_request(tmp_path):
    source, earlier = picture(tmp_path / "x.png"), tmp_path / "out" / "x.png"
    enhance(source, out=earlier.parent, scale=4)
    assert "--overwrite" in enhance(source, out=earlier.parent).errors[0]
    assert Image.open(earlier).size == (224, 160)
    assert not enhance(source, out=earlier.parent, overwrite=True).failed
    assert Image.open(earlier).size == (112, 80)


def test_broken_scans_are_reported_and_leave_nothing_behind(tmp_path):
    picture(tmp_path / "in" / "good.png")
    (tmp_path / "in" / "bad.png").write_text("text")
    cut = write_series(tmp_path / "in" / "ct", VOLUME) / "002.dcm"
    cut.write_bytes(cut.read_bytes()[:-50])
    result = enhance(tmp_path / "in", tmp_path / "missing.png", out=tmp_path / "out")
    assert result.failed and str(result).endswith("3 failed.")
    assert all(name in why for name, why in zip(("bad", "002.dcm", "missing"), result.errors, strict=True))
    left = {file.name for file in (tmp_path / "out").rglob("*") if file.is_file()}
    assert left - {"ledger", "lock"} == {"good.png"}
