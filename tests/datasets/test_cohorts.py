from collections import Counter
from dataclasses import replace

import pytest
from listings import made_up, table, touch

from lunglens.datasets.cohorts import name_cohorts
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.splits import assign_splits, write_split
from lunglens.errors import DataError


def joined(**cohorts):
    """A data set from each cohort's (label, patient, split) rows."""
    dataset = made_up([row for rows in cohorts.values() for row in rows])
    names = [name for name, rows in cohorts.items() for _ in rows]
    samples = (replace(sample, cohort=name) for sample, name in zip(dataset.samples, names, strict=True))
    return replace(dataset, samples=tuple(samples))


def numbered(patients, splits=(None,), prefix=""):
    return [("ab"[at % 2], f"{prefix}{at}", splits[at % len(splits)]) for at in range(patients)]


@pytest.mark.parametrize(
    "names",
    [
        {"covid-ct/labels.csv": "covid-ct", "sao-paulo-ct/labels.csv": "sao-paulo-ct"},
        {"north.csv": "north", "south/data/Labels.xlsx": "south"},
        {"north/2020.csv": "north 2020", "south/2020.csv": "south 2020"},
        {"north/labels.csv": "north 1", "north/metadata.csv": "north 2"},
        {"north_train.csv": "north", "north_test.csv": "north", "south/train.csv": "south"},
        {"train/labels.csv": "", "test/labels.csv": ""},
    ],
)
def test_a_source_is_named_by_its_table_or_folder(tmp_path, names):
    assert list(name_cohorts([tmp_path / path for path in names]).values()) == list(names.values())


@pytest.mark.parametrize(
    "names",
    [
        {"north/train.csv": "train", "south/test.csv": "test"},
        {"train/labels.csv": "train", "test/labels.csv": "test"},
        {"north_train.csv": "train", "north_test.csv": "test", "south/train.csv": "train"},
        {"north/train.csv": "train", "north/test.csv": "test", "south.csv": None},
        {"north/train.csv": None, "south/train.csv": None},
    ],
)
def test_names_state_a_split_only_beside_another(tmp_path, names):
    touch(tmp_path, *names, *(f"{at}.png" for at in range(3)))
    files = [table(tmp_path, f"path,label\n{at}.png,a", name) for at, name in enumerate(names)]
    assert [s.split for s in load_dataset(*files, images=tmp_path).samples] == list(names.values())


def test_sources_share_classes_but_not_patients_even_once_saved(tmp_path):
    touch(tmp_path, "1.png", "2.png", "3.png", "more/Non COVID/4.png")
    first = table(tmp_path, "path,label,patient\n1.png,non-covid,7\n2.png,non-covid,7\n", "north.csv")
    second = table(tmp_path, "path,label,patient\n3.png,covid,7\n", "south.csv")
    dataset = load_dataset(first, second, tmp_path / "more")
    write_split(dataset, tmp_path / "split.csv")
    for found in (dataset, load_dataset(tmp_path / "split.csv")):
        assert (found.classes, found.groups.tolist()) == (("covid", "non-covid"), [0, 0, 1, 2])
        assert [(s.cohort, s.extra) for s in found.samples[1:]] == [
            ("north", {}),
            ("south", {}),
            ("more", {}),
        ]
        assert "north has no scan of covid" in " ".join(found.notes)


def test_equal_ids_under_given_splits_are_two_people_and_said_to_be():
    dataset = joined(north=numbered(6, ("train", "val", "test")), south=numbered(6, ("test", "val", "train")))
    split = assign_splits(dataset, 0)
    assert split.samples == dataset.samples
    assert "taken as different people: 4" in split.notes[0]
    with pytest.raises(DataError, match="patient 0 of south is in both train and test"):
        assign_splits(joined(north=numbered(4), south=[("a", "0", "train"), ("a", "0", "test")]), 0)


def test_a_made_split_divides_each_source_and_keeps_equal_ids_together():
    split = assign_splits(joined(north=numbered(200), south=numbered(40), west=numbered(40, prefix="w")), 0)
    assert len({(s.patient, s.split) for s in split.samples}) == 240
    counts = Counter((s.cohort, s.label) for s in split.samples if s.split == "test")
    assert counts == {
        (c, label): pytest.approx(n, abs=2)
        for c, n in (("north", 20), ("south", 4), ("west", 4))
        for label in "ab"
    }


def test_each_source_gets_the_splits_that_it_lacks():
    dataset = joined(
        whole=numbered(30, ("train", "val", "test"), "w"),
        unvalidated=numbered(30, ("train", "train", "test"), "u"),
        unsplit=numbered(30, prefix="n"),
        external=numbered(10, ("test",), "e"),
    )
    split = assign_splits(dataset, 0)
    assert split.samples[:30] == dataset.samples[:30]
    reached = Counter(cohort for cohort, _ in {(s.cohort, s.split) for s in split.samples})
    assert reached == {"whole": 3, "unvalidated": 3, "unsplit": 3, "external": 1}


@pytest.mark.parametrize("seed", range(5))
def test_copies_across_sources_never_cross_the_split(seed):
    dataset = joined(
        north=numbered(30, ("train", "val", "test"), "n"),
        south=numbered(30, prefix="s"),
        west=numbered(30, ("train",), "w"),
    )
    copies = [(at, 30 + at, 60 + at) for at in range(15)]
    samples = assign_splits(dataset, seed, copies).samples
    assert all(len({samples[row].split for row in rows} - {"excluded"}) == 1 for rows in copies)
