import numpy as np
import pytest
from listings import table, touch
from PIL import Image

from lunglens.datasets.loading import load_dataset, load_masked
from lunglens.datasets.phantoms import write_phantoms
from lunglens.datasets.splits import write_split
from lunglens.errors import DataError


@pytest.fixture
def folder(tmp_path):
    return touch(tmp_path, *(f"{kind}/{at}.png" for kind in ("im", "lung", "haze") for at in (1, 2, 3)))


def masks(dataset, folder):
    return [
        {name: path.resolve().relative_to(folder).as_posix() for name, path in sample.masks.items()}
        for sample in dataset.samples
    ]


def test_any_mask_may_be_undrawn_and_a_saved_split_keeps_them(folder):
    text = (
        "Lung mask,image,ground_glass_mask,source\nlung/1.png,im/1.png,haze/1.png,a\nNA,im/2.png,haze/2,a\n"
    )
    dataset = load_masked(table(folder, text + ",im/3.png,,b\n"))
    write_split(dataset, folder / "run/split.csv")
    for found in (dataset, load_masked(folder / "run/split.csv")):
        assert masks(found, folder) == [
            {"lung": "lung/1.png", "ground_glass": "haze/1.png"},
            {"ground_glass": "haze/2.png"},
            {},
        ]
        assert [sample.extra for sample in found.samples] == [{"source": name} for name in "aab"]


def test_measurements_are_data_and_their_masks_lie_beside_the_table(folder):
    text = "path,status,lung_ml,lung_mask,opacity_mask\n1.png,ok,4100,lung/1.png,\ngone,error,,,\n"
    dataset = load_masked(table(folder, text), images=folder / "im")
    assert masks(dataset, folder) == [{"lung": "lung/1.png"}]
    assert "left out: 1" in dataset.notes[0]


def test_two_rows_of_one_scan_give_it_both_masks(folder):
    dataset = load_masked(table(folder, "path,a_mask,b_mask\nim/1.png,lung/1.png,\nim/1.png,,haze/1.png\n"))
    assert masks(dataset, folder) == [{"a": "lung/1.png", "b": "haze/1.png"}]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("im/1.png,lung/9.png", "row 2: lung_mask: no file 'lung/9.png'"),
        ("im/1.png,1.png", "row 2: lung_mask: '1.png' could be"),
        ("im/1.png,im/1.png", "the scan itself"),
        ("im/1.png,lung/1.png\nim/1.png,lung/2.png", "row 3: 1.png has another mask"),
        ("im/1.png,", "names no mask"),
    ],
)
def test_a_mask_that_cannot_be_found_stops_with_its_row(folder, rows, cause):
    with pytest.raises(DataError, match=cause):
        load_masked(table(folder, f"path,lung_mask\n{rows}\n"))


def test_a_classifier_passes_over_mask_columns(folder):
    sample = load_dataset(table(folder, "path,label,lung_mask\nim/1.png,a,gone.png\n")).samples[0]
    assert (sample.masks, sample.extra) == ({}, {})


@pytest.mark.parametrize("kind", ["ct", "xray"])
def test_phantoms_come_with_true_masks(tmp_path, kind):
    for sample in load_masked(write_phantoms(tmp_path, patients=4, kind=kind, masks=True)).samples:
        files = (sample.source.files[0], sample.masks["lung"], sample.masks["opacity"])
        pixels, lungs, opacity = (np.asarray(Image.open(file)) for file in files)
        assert np.nonzero(lungs == 1)[1].mean() < 52 < 76 < np.nonzero(lungs == 2)[1].mean()
        assert lungs[opacity > 0].all()
        assert opacity.any() == (sample.label == "opacity")
        assert np.median(pixels[(lungs > 0) & (opacity == 0)]) < 110
