"""NRRD, MetaImage and .npy, in and out. SimpleITK is the reference for where voxels lie."""

import nibabel as nib
import numpy as np
import pytest
import SimpleITK as sitk
from numpy.testing import assert_allclose, assert_array_equal
from scan_files import lung_window, marked, marked_hounsfield, write_itk, write_series

from lunglens import read
from lunglens.errors import ScanError
from lunglens.scans.enlarging import repeated
from lunglens.scans.masks import mask_suffix, read_mask, write_mask
from lunglens.scans.reading import as_source
from lunglens.scans.writing import write_enlarged

VOLUME = np.stack([marked_hounsfield(20 * index) for index in range(5)])
SUFFIXES = [".nrrd", ".nhdr", ".mha", ".mhd"]


class Repeater:
    scale = 2

    def __call__(self, pixels):
        return repeated(pixels, 2)

    hounsfield = __call__


@pytest.mark.parametrize("compressed", [False, True])
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_any_axis_order_gives_the_pixels_and_places_of_the_series(tmp_path, suffix, compressed):
    series, image = (
        read(write_series(tmp_path / "ct", VOLUME)),
        sitk.ReadImage(write_itk(VOLUME, tmp_path / "a.mha")),
    )
    for order in ("LPS", "RAI", "SPR"):
        sitk.WriteImage(sitk.DICOMOrient(image, order), path := tmp_path / f"{order}{suffix}", compressed)
        scan = read(path)
        assert_array_equal(scan.pixels, series.pixels)
        assert_allclose(scan.affine, series.affine, atol=1e-6)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_enlargement_and_a_mask_lie_on_their_source(tmp_path, suffix):
    image = sitk.DICOMOrient(sitk.ReadImage(write_itk(VOLUME, tmp_path / "a.mha")), "SPR")
    sitk.WriteImage(image, source := tmp_path / f"b{suffix}")
    write_enlarged(as_source(source), [target := tmp_path / "out" / source.name], Repeater(), "")
    assert list(target.parent.iterdir()) == [target]
    larger = sitk.ReadImage(target)
    assert (larger.GetSize(), larger.GetPixelID()) == ((5, 80, 112), sitk.sitkInt16)
    assert_array_equal(*map(sitk.GetArrayFromImage, (sitk.Resample(larger, image), image)))
    geometry, labels = read(source).geometry, (VOLUME > -500).astype(np.uint8)
    write_mask(labels.__getitem__, geometry, path := tmp_path / f"m{mask_suffix(geometry)}")
    assert path.suffix == {".nhdr": ".nrrd", ".mhd": ".mha"}.get(suffix, suffix)
    # ITK compares only images that lie on one grid.
    assert sitk.GetArrayFromImage(sitk.ReadImage(path) == (image > -500)).all()
    assert_array_equal(read_mask(path, read(write_series(tmp_path / "ct", VOLUME)).geometry), labels)


@pytest.mark.parametrize("name", ["film.nrrd", "film.mha", "film.npy"])
def test_a_picture_stays_a_picture(tmp_path, name):
    load = np.load if "npy" in name else lambda path: sitk.GetArrayFromImage(sitk.ReadImage(path))
    source = tmp_path / name
    np.save(source, marked()) if "npy" in name else sitk.WriteImage(sitk.GetImageFromArray(marked()), source)
    scan = read(source)
    assert_allclose(scan.pixels[0], marked() / 255, atol=1e-6)
    write_enlarged(as_source(source), [tmp_path / "out" / name], Repeater(), "")
    assert_array_equal(load(tmp_path / "out" / name), repeated(marked(), 2), strict=True)
    write_mask(lambda _: marked() // 200, scan.geometry, path := tmp_path / f"m{mask_suffix(scan.geometry)}")
    assert_array_equal(load(path), marked() // 200)
    assert_array_equal(read_mask(path, scan.geometry)[0], marked() // 200)


@pytest.mark.parametrize("suffix", [".mhd", ".nhdr"])
@pytest.mark.parametrize("name", ["../a.raw", "{}/a.raw", "..\\a.raw", "LIST", "a%d.raw 1 5 1", "-", "~a"])
def test_a_header_may_not_point_outside_its_folder(tmp_path, suffix, name):
    text = write_itk(VOLUME, tmp_path / f"a{suffix}").read_text()
    (header := tmp_path / "inner" / f"a{suffix}").parent.mkdir()
    header.write_text(text.replace("a.raw", name.format(tmp_path)))
    with pytest.raises(ScanError, match="in its own folder"):
        read(header)
    header.write_text(text)
    with pytest.raises(ScanError, match=r"a\.raw, is missing"):
        read(header)


@pytest.mark.parametrize("compressed", [False, True])
@pytest.mark.parametrize("suffix", [".nrrd", ".mha"])
def test_damage_is_an_error(tmp_path, capfd, suffix, compressed):
    noisy = VOLUME + np.random.default_rng(0).integers(9, size=VOLUME.shape, dtype=np.int16)
    data = (path := write_itk(noisy, tmp_path / f"a{suffix}", compressed)).read_bytes()
    for damaged in (data[:100], data[:-3000], data[:-3000] + bytes(3000)):
        path.write_bytes(damaged)
        with pytest.raises(ScanError, match="damaged"):
            read(path)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("sizes", "cause"), [("30000 30000 2", "over the limit"), ("9 9 9 2", "several")])
def test_a_header_that_cannot_be_honoured(tmp_path, sizes, cause):
    fields = f"NDims = {len(sizes.split())}\nDimSize = {sizes}\nElementType = MET_SHORT\n"
    (tmp_path / "a.mha").write_text(fields + "ElementDataFile = LOCAL\n")
    with pytest.raises(ScanError, match=cause):
        read(tmp_path / "a.mha")


def test_npy_is_checked_on_its_header(tmp_path):
    np.save(path := tmp_path / "a.npy", np.asfortranarray(VOLUME.astype(">f4")))
    assert_allclose(read(path).pixels, lung_window(VOLUME), atol=1e-6)
    np.save(path, np.array([[print]]), allow_pickle=True)
    with pytest.raises(ScanError, match="its type is object"):
        read(path)
    with path.open("wb") as stream:
        header = {"descr": "<i2", "fortran_order": False, "shape": (30000, 30000)}
        np.lib.format.write_array_header_1_0(stream, header)
    with pytest.raises(ScanError, match="over the limit"):
        read(path)


@pytest.mark.parametrize("field", ["pixdim", "vox_offset"])
def test_nifti_slips_that_the_standard_forgives(tmp_path, capfd, field):
    image = nib.Nifti1Image(VOLUME.T[..., ::-1], None)
    image.set_qform(np.diag([-0.6, -0.8, 2, 1]), 1)
    data, at = bytearray(image.to_bytes()), image.header.template_dtype.fields[field][1]
    data[at : at + 4] = bytes(4)
    (tmp_path / "a.nii").write_bytes(data)
    assert_allclose(read(tmp_path / "a.nii").pixels, lung_window(VOLUME), atol=1e-6)
    assert capfd.readouterr() == ("", "")
