"""Damage is an error, a gap or a fragment is said, and a whole scan raises no alarm."""

import nibabel as nib
import numpy as np
import pytest
import tifffile
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from pydicom import uid
from scan_files import chest, dicom, lung_window, marked, save, save_compressed, whole_chest, write_series

from lunglens import read
from lunglens.cli import main
from lunglens.errors import ScanError
from lunglens.scans.completeness import find_gaps
from lunglens.scans.finding import find_scans
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import to_levels

VOLUME = whole_chest(30, 64)


def export(folder, name="IM{:04}", volume=VOLUME, **attributes):
    """Unsigned, as most scanners store it, so that a zero is air."""
    return [
        save(
            dicom(
                (values + 1024).astype(np.uint16),
                RescaleIntercept=-1024,
                ImagePositionPatient=[0, 0, -8 * index],
                **{"InstanceNumber": index + 1} | attributes,
            ),
            folder / name.format(index + 1),
        )
        for index, values in enumerate(volume)
    ]


def loaded(folder):
    (source,) = find_scans([folder])
    return load(source, to_levels)


def zero_tail(path, share):
    data = path.read_bytes()
    path.write_bytes(data[: round(len(data) * (1 - share))].ljust(len(data), b"\0"))
    return path


@pytest.mark.parametrize("name", ["IM{:04}", "1-{:02}", "{}.dcm", "1.2.840.{}", "{:08X}"])
@pytest.mark.parametrize("content", [b"", bytes(5000), b"<html>Not found</html>"])
def test_files_that_lost_their_content_fail_their_series(tmp_path, name, content):
    files = export(tmp_path, name, VOLUME[:5])
    for other in ("VERSION", "LOCKFILE", "notes1.txt"):
        (tmp_path / other).touch()
    assert loaded(tmp_path).error is None
    for file in files[3:]:
        file.write_bytes(content)
    assert f"{files[3].name}: " in loaded(tmp_path).error


def test_an_emptied_file_that_may_belong_to_two_series_is_an_error_of_its_own(tmp_path):
    files = export(tmp_path, "IM1{:02}", VOLUME[:5])
    export(tmp_path, "IM2{:02}", VOLUME[:5], SeriesInstanceUID="1.2.3")
    files[2].write_bytes(b"")
    gapped, emptied, _ = (load(source, to_levels) for source in find_scans([tmp_path]))
    assert gapped.incomplete == "a slice is missing between IM102 and IM104"
    assert "the file is empty" in emptied.error


@pytest.mark.parametrize("number", [{}, {"InstanceNumber": None}])
def test_missing_middle_slices_are_named(tmp_path, number):
    files = export(tmp_path, **number)
    assert loaded(tmp_path).incomplete is None
    for file in files[8:22]:
        file.unlink()
    said = "about 14 slices are missing between IM0008 and IM0023"
    assert loaded(tmp_path).incomplete == read(tmp_path).incomplete == said


@pytest.mark.parametrize(
    ("kept", "end"), [(slice(15), "last"), (slice(11), "last"), (slice(18, 30), "first")]
)
def test_a_series_that_stops_within_the_lungs_is_a_fragment(tmp_path, kept, end):
    export(tmp_path, volume=VOLUME[kept])
    assert f"its {end} slice cuts through them" in loaded(tmp_path).incomplete


@given(st.sets(st.integers(1, 38), min_size=1, max_size=18), st.booleans(), st.sampled_from([1, -1]))
def test_any_slices_taken_from_a_numbered_series_are_counted(lost, placed, direction):
    kept = np.array([index for index in range(40) if index not in lost])
    said = find_gaps(list(map(str, kept)), 2.5 * kept if placed else None, 50 + direction * kept)
    assert said.startswith("a slice" if len(lost) == 1 else f"about {len(lost)} slices")


@pytest.mark.parametrize(
    "steps",
    [
        [5] * 8 + [2.5] * 8 + [5] * 8,
        [1.25] * 8 + [3] + [5] * 4,
        [0.6, 0.7, 0.6] * 8,
        [1, 1, 10] * 6 + [1, 1],
        [2] * 5 + [0] + [2] * 5,
        list(np.linspace(1, 8, 20)),
    ],
    ids=["three spacings", "a junction", "rounded", "groups", "an overlap", "growing"],
)
@pytest.mark.parametrize("numbering", [0, 1, 2])
def test_uneven_spacing_is_no_gap(steps, numbering):
    depths = np.cumsum([0, *steps])
    assert find_gaps(list(map(str, depths)), depths, numbering * np.arange(len(depths))) is None


@pytest.mark.parametrize("rows", [slice(32, None), slice(32), slice(24, 36), slice(None)])
@pytest.mark.parametrize("intercept", [0, -1024])
def test_a_slice_with_rows_zeroed_is_damaged(tmp_path, rows, intercept):
    stored = VOLUME[12:17] - intercept
    stored[2, rows] = 0
    with pytest.raises(ScanError, match=r"002\.dcm: .*damaged"):
        read(write_series(tmp_path, stored, RescaleIntercept=intercept))


def test_margins_of_zeros_are_no_damage(tmp_path):
    stored = chest(1) + 1024
    y, x = np.mgrid[-1:1:128j, -1:1:128j]
    margins = {
        "round field": np.hypot(x, y) < 0.93,
        "all but the body": np.hypot(x / 0.9, y / 0.65) < 1,
        "table removed": y < 0.63,
        "crop made square": abs(y) < 0.4,
    }
    for name, kept in margins.items():
        write_series(tmp_path / name, [0 * stored, stored * kept, 0 * stored], RescaleIntercept=-1024)
        assert_allclose(read(tmp_path / name).pixels[1][kept], lung_window(chest(1))[kept], atol=1e-6)
    # An edge that falls by less than two rows over the whole width cannot be told from damage.
    for slope in (0, 0.03, 0.05, 1):
        film = marked(128, 128) * (y < 0.5 - slope * x)
        assert_array_equal(to_levels(read(save(dicom(film, "CR"), tmp_path / "a.dcm")).pixels[0]), film)


@pytest.mark.parametrize(
    "name",
    [f"a.{suffix}" for suffix in ("nii.gz", "nii", "png", "jpg", "tif", "bmp")]
    + [f"{kind}ExplicitVRLittleEndian.dcm" for kind in ("", "Deflated")]
    + [f"{kind}.dcm" for kind in ("JPEGBaseline8Bit", "JPEGLSLossless", "JPEG2000Lossless", "RLELossless")],
)
@pytest.mark.filterwarnings("ignore")
def test_a_file_whose_tail_is_zeroed_is_an_error(tmp_path, name):
    rng, path = np.random.default_rng(0), tmp_path / name
    picture = marked(90, 110) // 2 + rng.integers(40, size=(90, 110), dtype=np.uint8)
    if ".nii" in name:
        noise = rng.integers(-20, 20, VOLUME.shape, np.int16)
        nib.Nifti1Image((VOLUME + noise).T, np.diag([-1, -1, -8, 1])).to_filename(path)
    elif name.endswith(".dcm"):
        save_compressed(dicom(picture, "CR"), getattr(uid, path.stem), path)
    else:
        Image.fromarray(picture).save(path)
    read(path)
    with pytest.raises(ScanError, match=name):
        read(zero_tail(path, 0.3))


def test_enhance_makes_no_sound_copy_of_a_damaged_volume(tmp_path):
    noise = np.random.default_rng(0).integers(-20, 20, VOLUME.shape, np.int16)
    nib.Nifti1Image((VOLUME + noise).T, np.diag([-1, -1, -8, 1])).to_filename(tmp_path / "a.nii.gz")
    assert main(["enhance", str(zero_tail(tmp_path / "a.nii.gz", 0.3)), "--out", str(tmp_path / "out")]) == 1
    assert not list(tmp_path.glob("out/**/*.gz"))


def test_signed_ct_of_unspecified_units_is_in_hounsfield_units(tmp_path):
    path = save(dicom(chest(1), RescaleType="US", WindowCenter=40, WindowWidth=400), tmp_path / "a.dcm")
    assert_allclose(read(path).pixels[0], lung_window(chest(1)), atol=1e-6)


@pytest.mark.parametrize("stray", [4096, 4500, 65535, -2000])
@pytest.mark.parametrize("kind", ["tif", "dcm"])
def test_a_stray_pixel_changes_no_other(tmp_path, stray, kind):
    film = np.rint(marked(200, 300) * (4095 / 255)).astype(np.int16 if stray < 0 else np.uint16)
    film[0, 0], path = stray, tmp_path / f"a.{kind}"
    tifffile.imwrite(path, film) if kind == "tif" else save(dicom(film, "DX"), path)
    assert_allclose(read(path).pixels.ravel()[1:], film.ravel()[1:] / 4095, atol=1e-6)


def test_dicom_results_are_no_scans(tmp_path):
    save(dicom(marked(), "OT", Manufacturer="LungLens"), tmp_path / "renamed")
    scan = save(dicom(marked(), "CR", Manufacturer="Agfa"), tmp_path / "film")
    assert [source.files for source in find_scans([tmp_path])] == [(scan,)]
