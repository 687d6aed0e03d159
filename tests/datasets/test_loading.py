import numpy as np
import pytest
from listings import listed, made_up, table, touch
from scan_files import marked_hounsfield, write_series

from lunglens.datasets.labels import match_classes
from lunglens.datasets.loading import find_images, load_dataset
from lunglens.datasets.splits import write_split
from lunglens.errors import DataError


def test_class_folders_are_searched_to_any_depth(tmp_path):
    touch(
        tmp_path, "b/1.png", "a/deep/er/2.JPG", "a/masks/2.png", "notes/read.txt", ".trash/3.png", "cover.png"
    )
    dataset = load_dataset(tmp_path)
    assert listed(dataset, tmp_path) == [("a/deep/er/2.JPG", "a", None, None), ("b/1.png", "b", None, None)]
    assert dataset.notes == (
        "Files in mask folders were left out: 1.",
        "Files in no class folder were left out: 1.",
        "Files passed over, since they are not scans of their own: hidden 1, .txt 1.",
    )


@pytest.mark.parametrize("layout", ["{split}/{label}/1.png", "{label}/{split}/1.png"])
def test_split_folders_lie_above_or_below_the_classes(tmp_path, layout):
    rows = [("Train", "covid"), ("Train", "other"), ("valid", "COVID"), ("test", "covid")]
    touch(tmp_path, *(layout.format(split=split, label=label) for split, label in rows))
    found = sorted((s.split, s.label.lower()) for s in load_dataset(tmp_path).samples)
    assert found == [("test", "covid"), ("train", "covid"), ("train", "other"), ("val", "covid")]
    assert len(load_dataset(tmp_path).classes) == 2


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["read.txt"], "holds no scans"),
        (["1.png"], "not a folder of class folders"),
        (["images/1.png", "masks/1.png"], "not a folder of class folders"),
        (["train/a/1.png", "extra/1.png"], "split folders beside 'extra'"),
    ],
)
def test_other_layouts_are_refused(tmp_path, names, cause):
    with pytest.raises(DataError, match=cause):
        load_dataset(touch(tmp_path, *names))


def test_folders_inside_classes_are_patients_unless_every_split_has_them(tmp_path):
    names = [f"{'ab'[at % 2]}/p{at}/{image}.png" for at in range(6) for image in range(2)]
    dataset = load_dataset(touch(tmp_path / "patients", *names))
    assert all(sample.patient == sample.source.files[0].parent.name for sample in dataset.samples)
    sites = touch(tmp_path / "sites", *(f"{split}/{name}" for split in ("train", "test") for name in names))
    assert not load_dataset(sites).has_patients


@pytest.mark.parametrize("as_data", [False, True])
def test_sheets_add_patients_to_class_folders(tmp_path, as_data):
    root = touch(tmp_path / "data", "a/x.1.png", "a/y.png", "b/0.jpg", "b/1.jpg")
    first = table(
        tmp_path, "File name,Patient ID,Age\nx.1,Patient 1 ,40\ny.png,Patient 1,40\ngone,P9,1\n", "a.csv"
    )
    second = table(tmp_path, ",image name,patient id\n0,0.jpg,other\n", "b.csv")
    dataset = load_dataset(root, first, second) if as_data else load_dataset(root, patients=[first, second])
    assert [sample.patient for sample in dataset.samples] == ["Patient 1", "Patient 1", "other", None]
    assert dataset.samples[0].extra == {"Age": "40"}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("1.png,p", "could be"), ("9.png,p", "none of its files"), ("a/1.png,p\na/1,q", "'q' here and 'p'")],
)
def test_a_sheet_that_does_not_fit_is_refused(tmp_path, rows, cause):
    root = touch(tmp_path / "data", "a/1.png", "b/1.png")
    with pytest.raises(DataError, match=cause):
        load_dataset(root, patients=[table(tmp_path, f"file,patient\n{rows}\n")])


def test_sources_named_as_splits_give_the_split(tmp_path):
    touch(tmp_path, "train/a/1.png", "test/a/2.png")
    assert [s.split for s in load_dataset(tmp_path / "train", tmp_path / "test").samples] == ["train", "test"]
    assert [s.split for s in load_dataset(tmp_path / "train").samples] == [None]


def test_images_need_no_labels(tmp_path):
    touch(tmp_path, "loose/1.png", "2.png", "3.png")
    dataset = find_images(tmp_path / "loose", tmp_path / "2.png", table(tmp_path, "path,patient\n3.png,p\n"))
    assert listed(dataset, tmp_path) == [
        ("loose/1.png", "", None, None),
        ("2.png", "", None, None),
        ("3.png", "", "p", None),
    ]


def test_a_series_is_one_sample_and_a_saved_split_reads_back(tmp_path, monkeypatch):
    volume = np.stack([marked_hounsfield(level) for level in range(3)])
    for number in (1, 2):
        write_series(tmp_path / "data/a/both", volume, f"s{number}-", SeriesInstanceUID=f"1.2.{number}")
    write_series(tmp_path / "data/-b/one", volume)
    touch(tmp_path, "data/-b/=1+1.png")
    monkeypatch.chdir(tmp_path)
    dataset = load_dataset("data")
    assert [len(source.files) for source in dataset.sources] == [1, 3, 3, 3]

    write_split(dataset, tmp_path / "runs/first/split.csv")
    monkeypatch.chdir(tmp_path / "runs")
    again = load_dataset("first/split.csv")
    assert [[file.name for file in s.files] for s in again.sources] == [
        [f.name for f in s.files] for s in dataset.sources
    ]
    assert again.classes == ("-b", "a")

    assert len(load_dataset(table(tmp_path, "path,label\ndata/-b/one,b\n")).sources[0].files) == 3
    with pytest.raises(DataError, match="holds 2 scans"):
        load_dataset(table(tmp_path, "path,label\ndata/a/both,a\n"))


def test_classes_are_matched_to_a_model_by_name():
    matched = match_classes(made_up([("C", None, None), ("b", None, None)]), ["a", "b", "c"])
    assert (matched.classes, matched.targets.tolist()) == (("a", "b", "c"), [2, 1])
    with pytest.raises(DataError, match="no class 'd'"):
        match_classes(made_up([(label, None, None) for label in "bcd"]), ["a", "b", "c"])


def test_unlabelled_folders_side_by_side_are_patients(tmp_path):
    dataset = find_images(touch(tmp_path, *(f"p{at // 2}/{at}.png" for at in range(12))))
    assert (dataset.classes, dataset.groups.tolist()) == (("",), [at // 2 for at in range(12)])


def test_labels_that_are_really_ids_are_refused(tmp_path):
    with pytest.raises(DataError, match="501 classes"):
        load_dataset(touch(tmp_path, *(f"{at}/1.png" for at in range(501))))
