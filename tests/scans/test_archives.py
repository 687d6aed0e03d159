"""ZIP archives and DICOMDIR, and the count of all that a search passes over."""

import sys
import tempfile
import zipfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import nibabel as nib
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from pydicom import dcmread, uid
from pydicom.fileset import FileSet
from scan_files import (
    dicom,
    enhanced,
    lung_window,
    marked,
    marked_hounsfield,
    save,
    save_compressed,
    write_itk,
    write_series,
    zipped,
)

from lunglens import read
from lunglens.errors import ScanError
from lunglens.scans import limits
from lunglens.scans.finding import find_scans, passed_over_sentence

VOLUME = np.stack([marked_hounsfield(20 * index) for index in range(5)])


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    write_series(folder / "Łódź" / "ct", VOLUME)
    save(dicom(VOLUME[0], ImageType=["ORIGINAL", "PRIMARY", "LOCALIZER"]), folder / "Łódź" / "scout")
    save(dicom(marked(), "SR"), folder / "Łódź" / "dose")
    save_compressed(enhanced(VOLUME[:3], [1, 1, 1], [-2, 0, -4]), uid.RLELossless, folder / "frames")
    save_compressed(dicom(marked(), "DX"), uid.DeflatedExplicitVRLittleEndian, folder / "film")
    Image.fromarray(marked()).save(folder / "a.png")
    Image.fromarray(marked()).save(folder / "a.tif", compression="tiff_lzw")
    for name in ("v.nii", "v.nii.gz"):
        nib.Nifti1Image(VOLUME.T, np.diag([-0.6, -0.8, -2, 1])).to_filename(folder / name)
    write_itk(VOLUME, folder / "v.mhd", compressed=True)
    write_itk(VOLUME, folder / "v.nrrd")
    np.save(folder / "v.npy", VOLUME)
    for name in ("notes.txt", "README.TXT", "viewer.exe", "Smith.John Henry", ".DS_Store", "a.heat.png"):
        (folder / name).write_text("text")
    return folder


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_an_archive_reads_as_its_folder_does_and_leaves_nothing(export, tmp_path, monkeypatch, method):
    archive, counts = zipped(export, tmp_path / "in" / "Export.ZIP", method), (Counter(), Counter())
    monkeypatch.setattr(tempfile, "tempdir", tempfile.mkdtemp(dir=tmp_path))
    loose, packed = list(find_scans([export], counts[0])), list(find_scans([archive.parent], counts[1]))
    assert [s.name.replace(str(export), str(archive)) for s in loose] == [s.name for s in packed]
    for one, other in zip(loose, packed, strict=True):
        assert_array_equal(read(one).pixels, read(other).pixels)
    kinds = {".txt": 2, ".exe": 1, "no suffix": 1, "hidden": 1, "LungLens result": 1}
    assert counts[0] == counts[1] == kinds | {"scout": 1, "DICOM report": 1}
    data_files, files = 1, sum(file.is_file() for file in export.rglob("*"))
    assert sum(len(source.files) for source in packed) + data_files + counts[1].total() == files
    assert ": .txt 2, " in passed_over_sentence(counts[0]) and passed_over_sentence(Counter()) == ""
    assert_allclose(read(archive / "Łódź" / "ct").pixels, lung_window(VOLUME), atol=1e-6)
    with pytest.raises(ScanError, match="no such file"):
        read(archive / "b.png")
    assert not any(Path(tempfile.tempdir).iterdir()) and list(archive.parent.iterdir()) == [archive]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_no_name_leads_out_of_an_archive_or_hides_another(export, tmp_path):
    names = ["../up.png", "/root.png", "a\\..\\..\\b.png", "x.png", "x.png", "x.png/y.png"]
    with zipfile.ZipFile(archive := tmp_path / "a.zip", "w") as opened:
        for name in names:
            opened.writestr(name, (export / "a.png").read_bytes())
    files = {source.files[0] for source in find_scans([archive])}
    assert len(files) == len(names)
    for file in files:
        assert file.resolve().is_relative_to(archive.resolve()) and read(file).pixels.shape == (1, 40, 56)


def changed(**fields):
    def change(opened):
        for name, value in fields.items():
            setattr(opened.infolist()[0], name, value)

    return change


@pytest.mark.parametrize(
    ("change", "limit", "cause"),
    [
        (changed(file_size=5 * 2**30), {}, "limit of 4 GiB"),
        (changed(file_size=2 * 2**30), {}, "200 times its size"),
        (changed(flag_bits=1), {}, "password"),
        (changed(compress_type=zipfile.ZIP_BZIP2), {}, "another method"),
        (changed(), {"MAX_ARCHIVE_FILES": 2}, "limit of 2 files"),
        (changed(), {"MAX_ARCHIVE_INDEX_BYTES": 100}, "list of files is over"),
    ],
)
def test_an_archive_is_refused_on_its_list_of_files(tmp_path, monkeypatch, change, limit, cause):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as opened:
        for name in "abc":
            opened.writestr(f"{name}.png", "x")
        change(opened)
    for name, value in limit.items():
        monkeypatch.setattr(limits, name, value)
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *_: pytest.fail("A member was unpacked."))
    (source,) = find_scans([tmp_path])
    with pytest.raises(ScanError, match=rf"a\.zip: .*{cause}"):
        read(source)


def test_damage_and_nesting_have_their_cause(export, tmp_path):
    data = zipped(export / "Łódź" / "ct", tmp_path / "inner" / "ct.zip", zipfile.ZIP_STORED).read_bytes()
    at = data.index(VOLUME[3].tobytes()) + 1000
    (tmp_path / "cut.zip").write_bytes(data[:-500])
    (tmp_path / "flipped.zip").write_bytes(data[:at] + b"?" + data[at + 1 :])
    zipped(tmp_path / "inner", tmp_path / "outer.zip")
    for name, cause in {"cut": "cut short", "flipped": "003.dcm: it is damaged", "outer": "inside"}.items():
        with pytest.raises(ScanError, match=cause):
            read(tmp_path / f"{name}.zip")


def test_randomly_damaged_archives_never_give_other_pixels(export, tmp_path):
    data, rng = zipped(export / "Łódź" / "ct", tmp_path / "ct.zip").read_bytes(), np.random.default_rng(0)
    for trial in range(25):
        damaged = np.frombuffer(data, np.uint8).copy()
        damaged[rng.integers(len(data), size=2)] ^= 0xFF
        (archive := tmp_path / f"{trial}.zip").write_bytes(damaged.tobytes())
        for source in find_scans([archive]):
            with suppress(ScanError):
                for pixels in read(source).pixels:
                    assert np.abs(lung_window(VOLUME) - pixels).max(axis=(1, 2)).min() < 1e-6


@pytest.fixture
def disc(tmp_path):
    files, needed = FileSet(), {"StudyDate": "20240102", "StudyTime": "10", "StudyID": "1", "SeriesNumber": 2}
    for index, values in enumerate(VOLUME):
        files.add(dicom(values, ImagePositionPatient=[0, 0, -2 * index], InstanceNumber=index, **needed))
    files.write(tmp_path / "disc")
    Image.fromarray(marked()).save(tmp_path / "disc" / "logo.png")
    return tmp_path / "disc"


def test_a_dicomdir_gives_its_series_in_any_case_and_in_an_archive(disc, tmp_path):
    for path in sorted(disc.rglob("*"), reverse=True):
        path.rename(path.with_name(path.name.lower()))
    for index in (disc / "dicomdir", zipped(disc, tmp_path / "disc.zip") / "dicomdir"):
        (source,) = find_scans([index])
        assert len(source.files) == 5
        assert_allclose(read(index).pixels, lung_window(VOLUME), atol=1e-6)


def test_a_dicomdir_that_lists_a_missing_or_outside_file(disc):
    next(disc.rglob("IM000004")).unlink()
    with pytest.raises(ScanError, match="IM000004: no such file"):
        read(disc / "DICOMDIR")
    index = dcmread(disc / "DICOMDIR")
    with pytest.warns(UserWarning):
        index.DirectoryRecordSequence[-1].ReferencedFileID = ["..", "IM1"]
    index.save_as(disc / "DICOMDIR")
    with pytest.raises(ScanError, match="outside its own folder"):
        read(disc / "DICOMDIR")


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems allow no such path.")
def test_folders_1100_deep_give_a_clear_error(tmp_path):
    folders = [Path(tmp_path, *"d" * depth) for depth in range(1, 1101)]
    try:
        for folder in folders:
            folder.mkdir()
        (source,) = find_scans([tmp_path])
        with pytest.raises(ScanError, match="200 folders deep"):
            read(source)
    finally:
        # Too deep for pytest's own cleaning.
        for folder in reversed(folders):
            folder.rmdir()
