"""One label a volume."""

import csv

import numpy as np
from chests import chest_volume, save_nifti
from tiny_recipes import tiny_recipe

import lunglens
from lunglens.datasets.phantoms import phantom
from lunglens.files import write_csv
from lunglens.scans.preprocessing import to_levels

SLICES = 8
ON_SHIPPED_FEATURES = """
extends = "default"
size = 64
backbone = { name = "ct-lungs", frozen = "all" }
head = { parts = [], dim = 32 }
schedule = { epochs = 60, refit = false }
"""


def volume(patient, ill):
    """Any finding is on one slice."""
    clear, marked = (
        phantom(np.random.default_rng(patient), size=64, lesion=each).pixels for each in (False, ill)
    )
    slices = [marked if at == patient % SLICES else clear for at in range(SLICES)]
    return to_levels(slices + np.random.default_rng(patient).normal(0, 0.01, (SLICES, 64, 64)))


def listed(folder, files):
    splits = ["train"] * (len(files) // 2) + ["val", "val", "test", "test"] * len(files)
    rows = [(file, "clear" if at % 2 else "opacity", at, splits[at]) for at, file in enumerate(files)]
    write_csv(folder / "labels.csv", ["path", "label", "patient", "split"], rows)
    return folder / "labels.csv"


def test_a_finding_on_one_slice_is_learnt_and_that_slice_is_named(tmp_path):
    files = [tmp_path / f"{patient}.npy" for patient in range(40)]
    for patient, file in enumerate(files):
        np.save(file, volume(patient, not patient % 2))
    (recipe := tmp_path / "small.toml").write_text(ON_SHIPPED_FEATURES)
    trained = lunglens.train(listed(tmp_path, files), out=tmp_path / "model", recipe=recipe)
    assert trained.evaluation.metrics.macro["auc"].value > 0.85
    patients = range(100, 110)
    rows = lunglens.predict(trained.model, [volume(patient, True) for patient in patients])
    named = [
        f"driven by array#{patient % SLICES + 1}," in row.reason
        for patient, row in zip(patients, rows, strict=True)
    ]
    assert np.mean(named) > 0.7


def test_a_volume_with_no_lung_is_neither_trained_nor_calibrated_on(tmp_path):
    chest, rng = chest_volume(size=64)[0], np.random.default_rng(0)
    files = [
        save_nifti(
            np.roll(chest, rng.integers(-5, 5, 2), (1, 2)) + rng.integers(-99, 99, chest.shape, np.int16),
            tmp_path / f"{at}.nii",
        )
        for at in range(16)
    ]
    for file in (files[0], files[8]):
        save_nifti(np.stack([chest[0]] * 4) + rng.integers(-40, 40, (4, 64, 64), np.int16), file)
    trained = lunglens.train(
        listed(tmp_path, files), out=tmp_path / "model", recipe=tiny_recipe(tmp_path, "scratch")
    )
    split = csv.DictReader((trained.report.parent / "split.csv").read_text("utf-8-sig").splitlines())
    assert [row["split"] for row in split][::8] == ["excluded"] * 2
    assert "CT volumes that show no lung were left out: 2." in str(trained)
