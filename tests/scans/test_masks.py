from itertools import permutations

import nibabel as nib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scan_files import chest, dicom, enhanced, save

import lunglens
from lunglens.errors import ScanError
from lunglens.scans.masks import mask_suffix, read_mask, write_mask
from lunglens.scans.reading import open_scan

VOLUME = np.random.default_rng(0).integers(-1000, 200, (5, 12, 14)).astype(np.int16)
SIGNS = st.sampled_from([-1, 1])


def dense(path):
    """A mask that only the right voxels can match, made from the scan as it is read."""
    return (lunglens.read(path).hounsfield > -400).astype(np.uint8)


@given(st.sampled_from(list(permutations(range(3)))), st.tuples(SIGNS, SIGNS, SIGNS))
def test_a_nifti_mask_lies_on_its_scans_voxels_in_any_axis_order(tmp_path_factory, axes, signs):
    folder = tmp_path_factory.mktemp("nifti")
    affine = nib.affines.from_matvec(np.diag([-0.6, -0.8, 3]), [10, 20, -30])
    stored = nib.Nifti1Image(VOLUME.T, affine).as_reoriented(np.column_stack([axes, signs]))
    stored.to_filename(scan := folder / "scan.nii")
    geometry, read = open_scan(scan).geometry, lunglens.read(scan)
    write_mask(dense(scan).__getitem__, geometry, mask := folder / f"mask{mask_suffix(geometry)}")

    assert np.array_equal(nib.load(mask).dataobj, np.asarray(stored.dataobj) > -400)
    assert np.allclose(nib.load(mask).affine, stored.affine)
    assert read.spacing == pytest.approx((3, 0.8, 0.6))
    assert np.array_equal(read.hounsfield, VOLUME[::-1])
    assert np.allclose(read.affine @ [1, 2, 3, 1], affine @ [3, 2, 3, 1], atol=1e-4)
    nib.Nifti1Image((VOLUME.T > -400).astype("u1"), affine).to_filename(other := folder / "other.nii")
    assert np.array_equal(read_mask(other, geometry), dense(scan))


@pytest.mark.parametrize(
    "cosines", [(1, 0, 0, 0, 1, 0), (-1, 0, 0, 0, -1, 0), (-1, 0, 0, 0, 1, 0), (0, 1, 0, -1, 0, 0)]
)
def test_a_series_mask_marks_the_same_points_of_the_patient(tmp_path, cosines):
    for index, values in enumerate(VOLUME):
        placed = {"ImageOrientationPatient": list(cosines), "ImagePositionPatient": [5, 7, 2.5 * index]}
        save(dicom(values, **placed), tmp_path / "ct" / f"{index}.dcm")
    geometry = open_scan(tmp_path / "ct").geometry
    write_mask(dense(tmp_path / "ct").__getitem__, geometry, path := tmp_path / "mask.nii.gz")

    mask, (right, down) = nib.load(path), np.reshape(cosines, (2, 3))
    index, row, column = np.indices(VOLUME.shape).reshape(3, -1, 1)
    points = ([5, 7, 0] + index * [0, 0, 2.5] + 0.8 * row * down + 0.6 * column * right) * [-1, -1, 1]
    voxels = np.rint(nib.affines.apply_affine(np.linalg.inv(mask.affine), points)).astype(int)
    assert voxels.min() == 0
    assert np.array_equal(np.asarray(mask.dataobj)[tuple(voxels.T)], VOLUME.ravel() > -400)
    assert np.array_equal(read_mask(path, geometry), dense(tmp_path / "ct"))
    assert np.array_equal(geometry.as_stored(lunglens.read(tmp_path / "ct").hounsfield[0]), VOLUME[-1])
    assert geometry.voxel_ml == pytest.approx([2.5 * 0.8 * 0.6 / 1000] * 5)


def test_each_slice_stands_for_its_own_thickness(tmp_path):
    path = save(enhanced([chest(0)] * 5, [1] * 5, [0, -1, -2, -4, -6]), tmp_path / "uneven.dcm")
    assert open_scan(path).geometry.thicknesses == pytest.approx([1, 1, 1.5, 2, 2])


def test_what_a_file_does_not_say_is_none(tmp_path):
    Image.fromarray(np.zeros((9, 11), np.uint8)).save(tmp_path / "picture.png")
    picture = lunglens.read(tmp_path / "picture.png")
    assert (picture.spacing, picture.affine, picture.hounsfield) == (None, None, None)
    nib.Nifti1Image(VOLUME.T, np.eye(4)).to_filename(tmp_path / "bare.nii")
    assert lunglens.read(tmp_path / "bare.nii").spacing is None


@pytest.mark.parametrize(
    ("shape", "spacing", "origin"), [((14, 12, 4), 3, 0), ((14, 12, 5), 2.5, 0), ((14, 12, 5), 3, 3)]
)
def test_a_mask_on_another_grid_is_named(tmp_path, shape, spacing, origin):
    nib.Nifti1Image(VOLUME.T, np.diag([-1, -1, 3, 1])).to_filename(tmp_path / "scan.nii")
    affine = nib.affines.from_matvec(np.diag([-1, -1, spacing]), [0, 0, origin])
    nib.Nifti1Image(np.zeros(shape, np.uint8), affine).to_filename(tmp_path / "odd.nii")
    with pytest.raises(ScanError, match=r"odd\.nii: it (is|lies) .* Resample"):
        read_mask(tmp_path / "odd.nii", open_scan(tmp_path / "scan.nii").geometry)
