"""One label a volume."""

import csv

import numpy as np
import pytest
import torch
from chests import chest_volume, save_nifti
from tiny_recipes import tiny_recipe

import lunglens
from lunglens.datasets.phantoms import phantom
from lunglens.files import write_csv
from lunglens.scans.preprocessing import to_levels
from lunglens.training.classifiers.telling_slices import telling_slices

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
    found = []
    for patient in range(100, 110):
        row, *slices = lunglens.predict(trained.model, volume(patient, True), slices=True)
        likeliest = np.argmax([each.probabilities["opacity"] for each in slices])
        assert row.label == "clear" or f"driven by array#{likeliest + 1}," in row.reason
        found.append(likeliest == patient % SLICES)
    assert np.mean(found) >= 0.7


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


@pytest.mark.parametrize("marked", [3, 40])
def test_telling_slices_are_found_only_where_a_few_stand_out(marked):
    generator = torch.Generator().manual_seed(0)
    anatomy, finding, builds, noise = (
        torch.randn(*shape, 400, generator=generator) for shape in ((), (), (40, 1), (40, 40))
    )
    volumes = 3 * builds + noise + torch.linspace(-2, 2, 40)[:, None] * anatomy
    volumes[:20, :marked] += 0.4 * finding
    found = telling_slices(list(volumes[:20]), list(volumes[20:]))
    assert found is None if marked == 40 else torch.stack(found)[:, :3].sum(dim=1).mean() > 0.9
