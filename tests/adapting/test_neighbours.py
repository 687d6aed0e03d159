import numpy as np

from lunglens.adapting.neighbours import join_neighbours


def test_a_persons_scans_are_joined_and_a_class_is_not():
    rng, people = np.random.default_rng(0), np.arange(48) // 4
    members = people[:, None] % 2 == [0, 1]
    embeddings = 3 * members @ rng.normal(size=(2, 200)) + rng.normal(size=(12, 200))[people]
    joined = join_neighbours(np.arange(48), embeddings + rng.normal(size=(48, 200)) / 2, members)
    assert np.array_equal(joined[:, None] == joined, people[:, None] == people)


def test_no_patient_is_parted_and_chance_does_not_join_everyone():
    rng = np.random.default_rng(0)
    patients = rng.integers(40, size=400)
    joined = join_neighbours(patients, rng.normal(size=(400, 20)), patients[:, None] % 2 == [0, 1])
    assert all(len(set(joined[patients == patient])) == 1 for patient in set(patients))
    assert np.bincount(joined).max() <= 100
