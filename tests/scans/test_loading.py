import itertools
import os
import subprocess
import sys
import tracemalloc

import nibabel as nib
import numpy as np
import pytest
import tifffile
from numpy.testing import assert_array_equal
from PIL import Image
from pydicom import uid
from scan_files import chest, dicom, marked, marked_hounsfield, save_compressed, write_series

from lunglens import read
from lunglens.errors import ScanError
from lunglens.files import cores
from lunglens.scans.finding import find_scans
from lunglens.scans.formats.isolation import isolated
from lunglens.scans.loading import load, load_each


def shrink(pixels):
    return np.rint(pixels[::4, ::4] * 255).astype(np.uint8)


def picture(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(marked()).save(path, "PNG")
    return path


def test_folders_are_searched_in_order_and_only_broken_scans_are_errors(tmp_path):
    for name in ("b/2.PNG", "b/1.png", "a/bare", "c.png", ".hidden/x.png", "__MACOSX/x.png"):
        picture(tmp_path / name)
    for name in ("broken.jpg", "broken.dcm", "labels.csv", "Thumbs.db"):
        (tmp_path / name).write_text("BMI,age\n")
    (tmp_path / "empty").mkdir()
    results = load_each(find_scans([tmp_path]), shrink)
    assert [(r.source.files[0].relative_to(tmp_path).as_posix(), r.error is None) for r in results] == [
        *[("a/bare", True), ("b/1.png", True), ("b/2.PNG", True)],
        *[("broken.dcm", False), ("broken.jpg", False), ("c.png", True)],
    ]


def test_links_are_followed_but_never_upward_or_twice(tmp_path):
    picture(tmp_path / "outside.png")
    picture(tmp_path / "elsewhere" / "b.png")
    root = picture(tmp_path / "root" / "a.png").parent
    for name, target in {
        "in": "../elsewhere",
        "in2": "in",
        "loop": ".",
        "up": "..",
        "x.png": "x.png",
    }.items():
        (root / name).symlink_to(target)
    results = list(load_each(find_scans([root]), shrink))
    assert [(r.source.files[0].name, r.error is None) for r in results] == [
        ("a.png", True),
        ("b.png", True),
        ("x.png", False),
    ]


def test_what_was_named_always_gets_an_answer(tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "notes.txt").write_text("text")
    (tmp_path / "zero.png").touch()
    causes = {"missing.png": "no such file", "empty": "no scan", "notes.txt": "not PNG", "zero.png": "empty"}
    results = load_each(find_scans(tmp_path / name for name in causes), shrink)
    for (name, cause), result in zip(causes.items(), results, strict=True):
        assert result.error.startswith(f"{tmp_path / name}: ") and cause in result.error
        assert len(result.slices) == 0


def test_loading_is_lazy_and_matches_read(tmp_path):
    (source,) = find_scans([picture(tmp_path / "a.png")])
    drawn = itertools.count()
    first = next(load_each((source for _ in drawn), shrink))
    assert next(drawn) <= 2 * cores() + 1
    assert_array_equal(first.slices[0], shrink(read(source).pixels[0]))
    assert first.properties["width"] == 56 and first.properties["format"] == "PNG"


def test_a_fault_in_the_transform_is_not_blamed_on_the_file():
    with pytest.raises(ZeroDivisionError):
        load(marked(), lambda pixels: 1 // 0)


@pytest.mark.parametrize("size", [64, 512])
@pytest.mark.parametrize("window", [None, (40, 400)])
def test_only_slices_with_lung_are_kept(size, window):
    volume = np.stack([chest(radius, size) for radius in (0, 0.4, 1, 0.5)] + [chest(0, size, gas=True)])
    volume += np.random.default_rng(0).integers(-25, 25, volume.shape, np.int16)
    loaded = load(volume, shrink, window=window)
    assert (loaded.positions, loaded.total_slices, loaded.shows_lung) == ((1, 2, 3), 5, True)
    assert loaded.slice_names == ("array#2", "array#3", "array#4")
    assert_array_equal(loaded.slices[1], shrink(read(volume, window=window).pixels[2]))


def test_lung_is_found_when_cropped_or_as_empty_as_air():
    volume = np.stack([chest(0), chest(1)])
    assert load(volume[:, 50:80, 30:100], shrink).positions == (1,)
    assert load(np.where(volume == -820, -1000, volume), shrink).positions == (1,)


def test_a_volume_without_lung_says_so_and_keeps_its_slices():
    loaded = load(np.stack([chest(0), chest(0, gas=True), chest(0) * 0 - 1000]), shrink)
    assert (loaded.positions, loaded.shows_lung, loaded.error) == ((0, 1, 2), False, None)
    assert load(chest(0), shrink).shows_lung


def test_a_series_is_never_held_whole(tmp_path):
    volume = np.stack([chest(1, 512)] * 40)
    (source,) = find_scans([write_series(tmp_path, volume)])
    load(volume[:2], shrink)
    tracemalloc.start()
    loaded = load(source, shrink)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(loaded.slices) == 40 and peak < volume.nbytes / 2


def test_a_crash_costs_only_its_own_call():
    with pytest.raises(ScanError, match="crashed the decoder"):
        isolated(os._exit, 134)
    assert isolated(os.getpid) != os.getpid()
    assert isolated(print, "noise from a decoder") is None


def test_a_script_needs_no_main_guard(tmp_path):
    save_compressed(dicom(marked(), "CR"), uid.RLELossless, tmp_path / "a.dcm")
    (tmp_path / "script.py").write_text("import lunglens\nprint(lunglens.read('a.dcm').pixels.shape)")
    assert subprocess.check_output([sys.executable, "script.py"], cwd=tmp_path, text=True) == "(1, 40, 56)\n"


def write_sample(path):
    name = path.name
    if name.endswith((".nii", ".nii.gz")):
        nib.Nifti1Image(np.dstack([marked_hounsfield()] * 3), np.eye(4)).to_filename(path)
    elif name.endswith(".dcm"):
        stored = marked() if "Baseline" in name else marked().astype(np.uint16)
        save_compressed(dicom(stored, "CR", SOPInstanceUID="1.2.3"), getattr(uid, path.stem), path)
    else:
        Image.fromarray(marked()).save(path, **({"compression": "tiff_lzw"} if "lzw" in name else {}))
    return path.read_bytes()


def test_a_file_that_makes_gdcm_abort_does_not_end_the_batch(tmp_path):
    data = bytearray(write_sample(tmp_path / "JPEGLosslessSV1.dcm"))
    data[data.index(b"\xff\xc3") + 4] = 17  # bits of precision
    (tmp_path / "A.dcm").write_bytes(data)
    bad, good = load_each(find_scans([tmp_path]), shrink)
    assert "damaged" in bad.error
    assert_array_equal(good.slices[0], marked()[::4, ::4])


@pytest.mark.filterwarnings("ignore")
def test_a_cut_tiff_never_passes_for_one_with_fewer_pages(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", np.stack([marked(10, 20)] * 5))
    data = (tmp_path / "a.tif").read_bytes()
    for length in range(8, len(data), 13):
        (tmp_path / f"{length}.tif").write_bytes(data[:length])
    assert {loaded.total_slices for loaded in load_each(find_scans([tmp_path]), shrink)} == {0, 5}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "name",
    [f"a.{suffix}" for suffix in ("png", "jpg", "tif", "lzw.tif", "bmp", "webp", "nii", "nii.gz")]
    + [
        f"{syntax}.dcm"
        for syntax in ("ExplicitVRLittleEndian", "DeflatedExplicitVRLittleEndian", "RLELossless")
    ]
    + [f"JPEG{kind}.dcm" for kind in ("Baseline8Bit", "LosslessSV1", "LSLossless", "2000Lossless")],
)
def test_damaged_files_give_a_scan_or_a_clear_error(tmp_path, name):
    data, rng = write_sample(tmp_path / name), np.random.default_rng(0)
    whole = read(tmp_path / name).pixels
    folder = tmp_path / "damaged"
    folder.mkdir()
    for trial in range(12):
        (folder / f"cut{trial}-{name}").write_bytes(data[: rng.integers(len(data))])
        flipped = np.frombuffer(data, np.uint8).copy()
        flipped[rng.integers(min(len(data), 900), size=3)] = rng.integers(256, size=3)
        (folder / f"flipped{trial}-{name}").write_bytes(flipped.tobytes())
    results = list(load_each(find_scans(sorted(folder.iterdir())), lambda pixels: pixels))
    assert len(results) == 24 and sum(result.error is not None for result in results) >= 6
    for result in results:
        if result.error:
            assert result.error.startswith(f"{result.source.name}: ") and result.error.endswith(".")
        elif result.source.files[0].name.startswith("cut") or name in ("a.png", "a.nii.gz"):
            # A cut, or damage under a checksum, must never pass as another picture.
            assert_array_equal(result.slices, whole[list(result.positions)])
        else:
            assert 0 <= result.slices.min() <= result.slices.max() <= 1
