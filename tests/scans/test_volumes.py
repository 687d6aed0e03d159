import gzip
import itertools
import shutil
from collections import Counter

import nibabel as nib
import numpy as np
import pytest
from numpy.testing import assert_allclose
from pydicom import uid
from scan_files import dicom, lung_window, marked, marked_hounsfield, save, write_series

from lunglens import read
from lunglens.errors import ScanError
from lunglens.scans import limits
from lunglens.scans.finding import find_scans

VOLUME = np.stack([marked_hounsfield(20 * index) for index in range(5)])
EXPECTED = lung_window(VOLUME)


def as_nifti(spacing=2.0):
    # Columns run to the patient's left, rows to the back and slices to the feet: all against RAS.
    return nib.Nifti1Image(VOLUME.T, np.diag([-0.6, -0.8, -spacing, 1]))


def test_slices_are_ordered_by_position_and_rescaled_each_by_its_own(tmp_path):
    for index, (name, slope) in enumerate(zip("dbeac", [1, 0.5, 2, 4, 0.1], strict=True)):
        stored = np.rint((VOLUME[index] + 1024) / slope).astype(np.uint16)
        place = {"ImagePositionPatient": [0, 0, 4 - 3 * index], "InstanceNumber": index * 3 % 5}
        save(dicom(stored, RescaleSlope=slope, RescaleIntercept=-1024, **place), tmp_path / name)
    scan = read(tmp_path)
    assert (scan.slice_names, scan.patient, scan.modality) == (tuple("dbeac"), "P7", "CT")
    assert_allclose(scan.pixels, EXPECTED, atol=1e-6)


def test_instance_numbers_stand_in_for_positions(tmp_path):
    for index, name in enumerate("dbeac"):
        save(dicom(VOLUME[index], ImagePositionPatient=None, InstanceNumber=index + 8), tmp_path / name)
    assert_allclose(read(tmp_path).pixels, EXPECTED, atol=1e-6)


def test_an_export_with_two_series_and_clutter(tmp_path):
    write_series(tmp_path, VOLUME, "a", SeriesNumber=2)
    write_series(tmp_path, VOLUME[:3], "b", SeriesNumber=2, SeriesInstanceUID="1.2.3")
    save(dicom(VOLUME[0], ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"]), tmp_path / "scout.dcm")
    for name, kind in (
        ("report.dcm", uid.BasicTextSRStorage),
        ("DICOMDIR", uid.MediaStorageDirectoryStorage),
    ):
        other = dicom(VOLUME[0], SOPClassUID=kind, Modality=None)
        del other.PixelData
        save(other, tmp_path / name)
    for name in (".DS_Store", "._a000.dcm", "notes.txt"):
        (tmp_path / name).write_bytes(b"\0\0\0\1Bud1")
    first, second = find_scans([tmp_path])
    assert (first.name, second.name) == (f"{tmp_path}#series2", f"{tmp_path}#series2-2")
    assert_allclose(read(first).pixels, EXPECTED, atol=1e-6)
    assert_allclose(read(second).pixels, EXPECTED[:3], atol=1e-6)
    with pytest.raises(ScanError, match="holds 2 scans"):
        read(tmp_path)
    assert len(read(tmp_path / "scout.dcm").pixels) == 1


def test_xray_views_of_one_series_are_separate_scans(tmp_path):
    for name in ("front", "side"):
        save(dicom(marked(), "DX"), tmp_path / name)
    assert [source.files for source in find_scans([tmp_path])] == [
        (tmp_path / "front",),
        (tmp_path / "side",),
    ]


def test_a_slice_named_alone_is_read_alone(tmp_path):
    (source,) = find_scans([write_series(tmp_path, VOLUME) / "002.dcm"])
    assert_allclose(read(source).pixels, EXPECTED[2:3], atol=1e-6)


def test_a_copied_slice_counts_once_but_a_shared_uid_loses_none(tmp_path):
    write_series(tmp_path, VOLUME, SOPInstanceUID="1.2.3")
    shutil.copy(tmp_path / "001.dcm", tmp_path / "001 (copy).dcm")
    assert_allclose(read(tmp_path).pixels, EXPECTED, atol=1e-6)


def test_identical_slices_under_new_uids_count_once(tmp_path):
    write_series(tmp_path, VOLUME, "a")
    write_series(tmp_path, VOLUME, "b")
    (source,) = find_scans([tmp_path], passed_over := Counter())
    assert passed_over == {"copy of a slice": 5}
    assert_allclose(read(source).pixels, EXPECTED, atol=1e-6)


@pytest.mark.parametrize(
    "series_uid", [uid.generate_uid, lambda: None, lambda: "1.2"], ids=["own", "none", "same"]
)
def test_series_are_told_apart_whatever_their_uids(tmp_path, series_uid):
    kinds = [{"SeriesNumber": 2}, {"SeriesNumber": 3}, {"SeriesNumber": 4, "PixelSpacing": [1, 1]}]
    for number, kind in enumerate(kinds):
        for index, values in enumerate(VOLUME + number):
            broken = {"SeriesInstanceUID": series_uid(), "StudyInstanceUID": series_uid(), "PatientID": ""}
            dataset = dicom(values, ImagePositionPatient=[0, 0, -2 * index], **broken, **kind)
            save(dataset, tmp_path / f"{number}{index}")
    assert_allclose([read(s).hounsfield for s in find_scans([tmp_path])], [VOLUME + n for n in range(3)])


@pytest.mark.parametrize(
    "positions", [[[n, 0, -2 * n] for n in range(5)], [[0, 0, z] for z in (0, -7, -20, -22, -61)], [None] * 5]
)
def test_lone_slices_of_nameless_patients_stay_apart(tmp_path, positions):
    for index, (values, position) in enumerate(zip(VOLUME, positions, strict=True)):
        own = {"SeriesInstanceUID": uid.generate_uid(), "PatientID": "anonymous", "InstanceNumber": index}
        save(dicom(values, ImagePositionPatient=position, **own), tmp_path / str(index))
    assert len(list(find_scans([tmp_path]))) == 5


def test_two_whole_acquisitions_and_a_short_one_are_three_scans(tmp_path):
    for number, count in enumerate([5, 5, 2]):
        write_series(tmp_path, VOLUME[:count] + number, f"{number}-", AcquisitionNumber=number)
    assert [len(read(source).pixels) for source in find_scans([tmp_path])] == [5, 5, 2]


def test_repeated_acquisitions_are_separate_volumes(tmp_path):
    write_series(tmp_path, VOLUME, "in", AcquisitionNumber=1)
    write_series(tmp_path, VOLUME[::-1], "out", AcquisitionNumber=2)
    assert_allclose([read(s).pixels for s in find_scans([tmp_path])], [EXPECTED, EXPECTED[::-1]], atol=1e-6)


def test_acquisitions_that_only_overlap_are_one_volume(tmp_path):
    for index, depth in enumerate([0, -2, -4, -4, -6]):
        place = {"ImagePositionPatient": [0, 0, depth], "InstanceNumber": index}
        save(dicom(VOLUME[index], AcquisitionNumber=index // 3, **place), tmp_path / f"{9 - index}")
    assert_allclose(read(tmp_path).pixels, EXPECTED, atol=1e-6)


@pytest.mark.parametrize("kept", [0, 200, -100])
def test_a_slice_cut_short_is_named(tmp_path, kept):
    path = write_series(tmp_path, VOLUME) / "003.dcm"
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(ScanError, match=r"003\.dcm: (it|the file)"):
        read(tmp_path)


@pytest.mark.parametrize("spacing", [0.7, 2.0])
@pytest.mark.parametrize("axes", list(itertools.permutations(range(3))))
def test_nifti_in_any_axis_order_matches_the_series(tmp_path, monkeypatch, axes, spacing):
    monkeypatch.setattr(limits, "CHUNK_VOXELS", 2 * VOLUME[0].size)
    series = read(write_series(tmp_path / "series", VOLUME)).pixels
    for flips in itertools.product([1, -1], repeat=3):
        path = tmp_path / ("a.nii.gz" if flips[0] == 1 else "a.nii")
        as_nifti(spacing).as_reoriented(np.column_stack([axes, flips])).to_filename(path)
        assert_allclose(read(path).pixels, series, atol=1e-6)


def test_a_coronal_series_matches_its_nifti(tmp_path):
    for index, values in enumerate(VOLUME):
        place = {"ImagePositionPatient": [0, 3 * index, 0], "ImageOrientationPatient": [1, 0, 0, 0, 0, -1]}
        save(dicom(values, **place), tmp_path / "series" / f"{9 - index}")
    affine = np.array([[-0.6, 0, 0, 0], [0, 0, -3, 0], [0, -0.8, 0, 0], [0, 0, 0, 1]])
    nib.as_closest_canonical(nib.Nifti1Image(VOLUME.T, affine)).to_filename(tmp_path / "a.nii")
    for name in ("series", "a.nii"):
        assert_allclose(read(tmp_path / name).pixels, EXPECTED, atol=1e-6)


@pytest.mark.parametrize("kind", [nib.Nifti1Image, nib.Nifti2Image])
def test_nifti_scaling_byte_order_and_a_spare_axis(tmp_path, kind):
    header = kind.header_class(endianness=">")
    image = kind(VOLUME.T[..., None].astype(float), as_nifti().affine, header, dtype=np.uint16)
    image.to_filename(tmp_path / "a.nii")
    assert nib.load(tmp_path / "a.nii").dataobj.slope != 1
    assert_allclose(read(tmp_path / "a.nii").pixels, EXPECTED, atol=1e-4)


@pytest.mark.parametrize(
    ("shape", "cause"),
    [
        ((30000, 30000, 2), "over the limit"),
        ((9, 9, 9, 2), "several volumes"),
        ((512, 512, 900), "cut short"),
    ],
)
def test_nifti_headers_that_cannot_be_honoured(tmp_path, shape, cause):
    header = as_nifti().header
    header.set_data_shape(shape)
    header.set_data_offset(352)
    (tmp_path / "a.nii.gz").write_bytes(gzip.compress(header.binaryblock + bytes(99)))
    with pytest.raises(ScanError, match=cause):
        read(tmp_path / "a.nii.gz")
