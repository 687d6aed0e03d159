import csv
import subprocess

import highdicom
import nibabel as nib
import numpy as np
import pydicom
import pytest
from chests import AFFINE, SPACING, chest_volume, save_nifti, save_series
from PIL import Image
from programs import program
from scan_files import dicom, save

from lunglens.batch.segment import segment
from lunglens.datasets.loading import load_masked
from lunglens.datasets.phantoms import phantom
from lunglens.inference.segmentation import segmented
from lunglens.inference.segmentation.anatomy import large_pieces, septum
from lunglens.scans.preprocessing import to_levels
from lunglens.statistics.overlap import dice

VOLUME, LUNGS, OPACITY = chest_volume()
VOXEL_ML = np.prod(SPACING) / 1000


def voxels(path):
    return np.asarray(nib.load(path).dataobj)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    return segment(save_nifti(VOLUME, folder / "chest.nii"), out=folder / "out")


def test_lungs_and_opacities_are_found_and_measured(plain):
    (row,) = plain
    lung, opacity = voxels(row.lung_mask).T, voxels(row.opacity_mask).T
    assert (row.status, row.reason) == ("ok", "")
    assert min(dice(lung == side, side == LUNGS) for side in (1, 2)) > 0.88
    assert lung[opacity > 0].all() and dice(opacity > 0, OPACITY) > 0.6
    assert row.right_lung_ml == pytest.approx((lung == 1).sum() * VOXEL_ML, abs=0.06)
    assert row.opacity_ml == pytest.approx(opacity.sum() * VOXEL_ML, abs=0.06)
    assert row.left_opacity_percent == pytest.approx(100 * opacity[lung == 2].mean(), abs=0.006)
    assert np.allclose(nib.load(row.lung_mask).affine, AFFINE)


def test_in_a_very_long_volume_neighbours_share_their_masks(plain, tmp_path, monkeypatch):
    monkeypatch.setattr(segmented, "MOST_SLICES", len(VOLUME))
    fine = save_nifti(VOLUME.repeat(3, axis=0), tmp_path / "fine.nii", AFFINE @ np.diag([1, 1, 1 / 3, 1]))
    (row,) = segment(fine, out=tmp_path / "out")
    assert np.array_equal(voxels(row.lung_mask), voxels(plain[0].lung_mask).repeat(3, axis=2))
    assert row.values == pytest.approx(plain[0].values, abs=0.11)
    assert (row.status, row.reason) == ("ok", "masks drawn on 12 slices, which stand for all 36")


def test_the_table_is_data_for_training(plain):
    (written,) = csv.DictReader(plain.table.open(encoding="utf-8-sig"))
    assert written["lung_mask"] == "masks/chest.lung.mask.nii.gz"
    assert float(written["lung_ml"]) == plain[0].lung_ml
    (sample,) = load_masked(plain.table).samples
    assert {name: str(path) for name, path in sample.masks.items()} == {
        name: plain[0].files[f"{name}_mask"] for name in ("lung", "opacity")
    }


@pytest.mark.parametrize(
    "order", [[[0, -1], [1, 1], [2, 1]], [[0, -1], [1, -1], [2, -1]], [[2, 1], [0, -1], [1, 1]]]
)
def test_a_volume_stored_any_way_round_gets_the_same_mask(plain, tmp_path, order):
    nib.Nifti1Image(VOLUME.T, AFFINE).as_reoriented(np.array(order)).to_filename(tmp_path / "turned.nii")
    (row,) = segment(tmp_path / "turned.nii", out=tmp_path / "out")
    assert row.values == plain[0].values
    assert np.array_equal(
        voxels(row.lung_mask), nib.load(plain[0].lung_mask).as_reoriented(np.array(order)).dataobj
    )


@pytest.mark.parametrize("cosines", [(1, 0, 0, 0, 1, 0), (-1, 0, 0, 0, -1, 0)], ids=["supine", "prone"])
def test_a_series_gets_a_valid_segmentation_of_the_same_voxels(plain, tmp_path, cosines):
    series = save_series(VOLUME, tmp_path / "ct", cosines)
    (row,) = segment(series, out=tmp_path / "out", dicom=True)
    assert (row.values, row.reason) == (plain[0].values, "")
    mask = nib.load(row.lung_mask)
    right, left = (
        nib.affines.apply_affine(mask.affine, np.argwhere(voxels(row.lung_mask) == s)) for s in (1, 2)
    )
    assert right[:, 0].mean() > left[:, 0].mean() + 80

    (path,), (report,) = ((tmp_path / "out/dicom").glob(f"*.{kind}.dcm") for kind in ("seg", "report"))
    instances = [pydicom.dcmread(file).SOPInstanceUID for file in sorted(series.iterdir())]
    read = highdicom.seg.segread(path).get_pixels_by_source_instance(
        instances, assert_missing_frames_are_empty=True
    )
    lung, opacity = (voxels(plain[0].files[f"{name}_mask"]).T for name in ("lung", "opacity"))
    assert np.array_equal(
        read[:, :: cosines[4], :: cosines[0]], np.stack([lung == 1, lung == 2, opacity], -1)
    )
    groups = highdicom.sr.srread(report).content.get_volumetric_roi_measurement_groups()
    assert [g.get_measurements()[0].value for g in groups] == [
        row.right_lung_ml,
        row.left_lung_ml,
        row.opacity_ml,
    ]
    for file in (path, report):
        checked = subprocess.run(
            [program("dciodvfy"), file], capture_output=True, text=True, errors="replace"
        )
        assert not [line for line in checked.stderr.splitlines() if line.startswith("Error")]


def test_each_picture_gets_its_own_model_and_what_shows_no_lung_is_refused(tmp_path):
    drawn = {
        kind: phantom(np.random.default_rng(5), size=200, lesion=False, kind=kind) for kind in ("ct", "xray")
    }
    for kind, each in drawn.items():
        Image.fromarray(to_levels(each.pixels)).resize((240, 200)).save(tmp_path / f"{kind}.png")
    Image.fromarray(np.random.default_rng(0).integers(256, size=(99, 99), dtype=np.uint8)).save(
        tmp_path / "y.png"
    )
    save(dicom(VOLUME[0]), tmp_path / "z.dcm")
    (tmp_path / "zz.png").write_bytes(b"")
    ct, xray, noise, neck, empty = rows = segment(tmp_path, out=tmp_path / "out")

    for row, each in zip((ct, xray), drawn.values(), strict=True):
        found = np.asarray(Image.open(row.lung_mask).resize((200, 200), Image.NEAREST))
        assert Image.open(row.lung_mask).size == (240, 200)
        assert min(dice(found == side, each.lungs == side) for side in (1, 2)) > 0.8
        assert (row.status, row.lung_ml) == ("ok", None)
    assert (ct.opacity_percent < 1, xray.opacity_percent, xray.opacity_mask) == (True, None, None)
    assert [row.status for row in (noise, neck, empty)] == ["refused", "refused", "error"]
    assert (neck.reason, neck.lung_mask, rows.failed) == ("it shows no lung", None, True)
    assert len(segment(tmp_path, out=tmp_path / "out")) == len(rows)


def test_part_of_a_chest_is_never_ok(tmp_path):
    (row,) = segment(save_nifti(VOLUME[6:], tmp_path / "bases.nii"), out=tmp_path / "out")
    assert (row.status, "part" in row.reason) == ("uncertain", True)


def test_a_corrected_mask_is_kept(tmp_path):
    picture = to_levels(phantom(np.random.default_rng(5), lesion=False).pixels)
    (first,) = segment(picture, out=tmp_path)
    Image.new("L", (128, 128), 1).save(first.lung_mask)
    (second,) = segment(picture, out=tmp_path)
    assert np.asarray(Image.open(first.lung_mask)).all()
    assert not np.asarray(Image.open(second.lung_mask)).all()


def test_the_septum_follows_a_shifted_mediastinum():
    lung = np.zeros((1, 40, 60), np.float32)
    lung[0, 5:35, 5:55] = 1
    gap = np.rint(np.linspace(38, 26, 40)).astype(int)
    lung[0, np.arange(40), gap] = 0.2
    assert np.array_equal(septum(lung, 30)[0, 5:35], gap[5:35])


def test_specks_are_no_lung():
    lung = np.zeros((9, 30, 30), bool)
    lung[1:8, 5:25, 2:12] = lung[2:6, 5:25, 18:24] = True
    speckled = lung.copy()
    speckled[8, 27:, 27:] = True
    assert np.array_equal(large_pieces(speckled), lung)
