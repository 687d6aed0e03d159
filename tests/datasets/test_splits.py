from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from listings import made_up

from lunglens.datasets.splits import assign_splits, linked_groups, patient_folds
from lunglens.errors import DataError


def splits_of(dataset):
    return [sample.split for sample in dataset.samples]


def cohort(patients, split=None, prefix="p"):
    """One patient in five is of class b, and each has one to three images."""
    return [("ab"[at % 5 == 0], f"{prefix}{at}", split) for at in range(patients) for _ in range(at % 3 + 1)]


@given(
    st.lists(st.tuples(st.sampled_from("abc"), st.integers(1, 30)), min_size=5, max_size=40),
    st.integers(0, 99),
)
def test_no_patient_or_copy_crosses_a_made_split(patients, seed):
    patients = [("a", 1)] * 4 + patients
    dataset = made_up([(label, f"p{at}", None) for at, (label, n) in enumerate(patients) for _ in range(n)])
    splits = splits_of(assign_splits(dataset, seed, copies=[(0, len(dataset) - 1)]))
    assert len(set(zip(dataset.groups, splits, strict=True))) == len(patients)
    assert splits[0] == splits[-1]
    assert set(splits) == {"train", "val", "test"}


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(1, 20)), min_size=2, max_size=6), st.integers(0, 99))
def test_a_class_reaches_training_first_and_every_split_if_it_can(classes, seed):
    classes = [(3, 1), *classes]
    rows = [
        (f"c{c}", f"{c}-{p}", None)
        for c, (n, size) in enumerate(classes)
        for p in range(n)
        for _ in range(size)
    ]
    dataset = assign_splits(made_up(rows), seed)
    for place, (patients, _) in enumerate(classes):
        reached = {s.split for s in dataset.samples if s.label == f"c{place}"}
        assert "train" in reached
        assert len(reached) == min(patients, 3)


def test_a_made_split_is_stratified_and_seeded():
    dataset = made_up(cohort(300))
    split = assign_splits(dataset, 1)
    counts, totals = (
        Counter((s.label, s.split) for s in split.samples),
        Counter(s.label for s in split.samples),
    )
    for (label, name), count in counts.items():
        assert count / totals[label] == pytest.approx(
            {"train": 0.65, "val": 0.15, "test": 0.2}[name], abs=0.02
        )
    assert split == assign_splits(dataset, 1) != assign_splits(dataset, 2)
    assert split.notes == ()


def test_missing_patient_ids_are_noted():
    assert "no patient ids" in assign_splits(made_up([("a", None, None)] * 9), 0).notes[0]


def test_too_few_patients_are_refused():
    with pytest.raises(DataError, match="the data has 2"):
        assign_splits(made_up([("a", "p", None), ("b", "q", None)] * 9), 0)


def test_a_crossing_patient_is_refused_by_name():
    dataset = made_up([("a", "P031", "train"), ("a", "P2", "val"), ("a", "P031", "test")])
    with pytest.raises(DataError, match="row 2 and row 4: patient P031 is in both train and test"):
        assign_splits(dataset, 0)


@pytest.mark.parametrize("tested", [0, 10])
def test_a_missing_validation_set_is_carved_from_training(tested):
    dataset = made_up(cohort(60, "train") + cohort(tested, "test", "t"))
    split = assign_splits(dataset, 0)
    assert split.rows("test").tolist() == dataset.rows("test").tolist()
    assert len(split.rows("val")) == pytest.approx(18, abs=3)
    assert not set(split.groups[split.rows("val")]) & set(split.groups[split.rows("train")])


def test_under_a_given_split_only_the_most_held_out_copies_stay():
    given_splits = ["train", "val", "test", "train", "val", "train", "train", "test"]
    dataset = made_up([("a", f"p{at}", split) for at, split in enumerate(given_splits)])
    split = assign_splits(dataset, 0, copies=[(0, 1, 2, 7), (3, 4), (5, 6)])
    assert splits_of(split) == ["excluded", "excluded", "test", "excluded", "val", "train", "train", "test"]
    assert "test images, with their patients' other scans, were left out: 2" in split.notes[0]
    assert splits_of(assign_splits(split, 5)) == splits_of(split)


def test_images_with_no_split_follow_their_patient_or_else_train():
    dataset = made_up([("a", "p", "test"), ("a", "q", "val"), ("a", "p", None), ("a", "r", None)])
    assert splits_of(assign_splits(dataset, 0)) == ["test", "val", "test", "train"]


def test_copies_link_patients_through_chains():
    groups = linked_groups(made_up([("a", patient, None) for patient in "pqqrs"]), [(0, 1), (2, 3)])
    assert len(set(groups[:4])) == 1
    assert groups[4] != groups[0]


def test_folds_are_balanced_and_keep_patients_whole():
    dataset = made_up(cohort(100))
    folds = patient_folds(dataset.targets, dataset.groups, 5, 0)
    assert len(set(zip(dataset.groups, folds, strict=True))) == 100
    assert all(np.ptp(np.bincount(folds[dataset.targets == place], minlength=5)) <= 3 for place in (0, 1))
    with pytest.raises(DataError, match="5 folds need"):
        patient_folds(dataset.targets[:4], dataset.groups[:4], 5, 0)


def test_a_copy_across_a_given_split_takes_its_patients_other_scans_with_it():
    rows = [("p", "train"), ("p", "train"), ("q", "test"), ("q", "test"), ("r", "train"), ("s", "val")]
    split = assign_splits(made_up([("a", *row) for row in rows]), 0, [(1, 2)])
    assert [s.split for s in split.samples] == ["excluded", "excluded", "test", "test", "train", "val"]
