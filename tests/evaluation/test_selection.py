import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import Image

from lunglens.datasets.cache import decode
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.phantoms import write_phantoms
from lunglens.datasets.splits import assign_splits
from lunglens.destinations import report_folder
from lunglens.errors import DataError, ModelError, UsageError
from lunglens.evaluation.exposure import find_exposure, save_split
from lunglens.evaluation.selection import select, wanted_split
from lunglens.inference.shipped import find_model


def changed(dataset, **fields):
    return replace(dataset, samples=tuple(replace(sample, **fields) for sample in dataset.samples))


def model(folder, refit=False, adapted=False):
    """All that a look-up needs of a classifier."""
    card = SimpleNamespace(recipe={"schedule": {"refit": refit}}, adaptation=adapted)
    return SimpleNamespace(folder=folder, card=card)


def pictures(dataset):
    return decode(dataset.sources, 64, None)


def record(dataset, folder, parent=None):
    with report_folder(f"{folder}-run", "train", []) as run:
        save_split(dataset, pictures(dataset), run, parent)
    return model(folder, adapted=parent is not None)


@pytest.fixture
def table(tmp_path):
    return write_phantoms(tmp_path / "data", patients=10, size=64)


@pytest.fixture
def saved(table, tmp_path):
    """The split that a model at `tmp_path / "model"` was trained under."""
    dataset = assign_splits(load_dataset(table), seed=0)
    record(dataset, tmp_path / "model")
    return dataset


@pytest.fixture
def choose(saved, tmp_path):
    def choose(dataset, split=None):
        found = select(model(tmp_path / "model"), dataset, pictures(dataset), split)
        return found.split, found.rows, " ".join(found.warnings(found.rows))

    return choose


def test_the_training_data_is_scored_on_its_saved_test_split(table, saved, choose):
    assert choose(load_dataset(table)) == ("test", saved.rows("test").tolist(), "")


def test_the_saved_split_is_found_after_a_move_and_without_patient_ids(table, saved, choose, tmp_path):
    table.parent.rename(tmp_path / "moved")
    moved = changed(load_dataset(tmp_path / "moved" / table.name), patient=None)
    assert choose(moved) == ("test", saved.rows("test").tolist(), "")


def test_enlarged_and_recompressed_copies_are_known_and_strangers_left_out(saved, choose, tmp_path):
    strangers = load_dataset(write_phantoms(tmp_path / "new", patients=2, size=64, seed=1))
    for number, sample in enumerate(saved.samples + strangers.samples):
        (folder := tmp_path / "converted" / sample.label).mkdir(parents=True, exist_ok=True)
        Image.open(sample.source.files[0]).resize((128, 128)).save(folder / f"{number}.jpg", quality=85)
    converted = load_dataset(tmp_path / "converted")
    split, rows, warning = choose(converted)
    assert (split, warning) == ("test", "")
    assert sorted(int(converted.sources[row].files[0].stem) for row in rows) == saved.rows("test").tolist()
    assert f"{len(saved.rows('train'))} of these 24 scans, or copies" in choose(converted, "all")[2]


def test_a_file_edited_since_training_is_known_by_its_path(table, saved, choose):
    for source in saved.sources:
        Image.open(source.files[0]).resize((48, 48)).save(source.files[0])
    assert choose(changed(load_dataset(table), patient=None))[1] == saved.rows("test").tolist()


@pytest.mark.parametrize(("split", "said"), [("train", "training set"), ("val", "validation set")])
def test_a_saved_split_can_be_named_and_is_then_declared(table, saved, choose, split, said):
    _, rows, warning = choose(load_dataset(table), split)
    assert rows == saved.rows(split).tolist()
    assert f"{len(rows)} of these {len(rows)} scans, or copies of them, were in" in warning
    assert said in warning


def test_training_scans_under_another_test_split_are_declared(table, saved, choose):
    _, rows, warning = choose(changed(load_dataset(table), split="test"))
    assert len(rows) == 20
    assert (
        f"{len(saved.rows('train'))} of these 20 scans, or copies of them, were in the model's training"
        in warning
    )


def test_new_scans_of_training_patients_are_declared_or_kept_with_their_patient(
    table, saved, choose, tmp_path
):
    new = load_dataset(write_phantoms(tmp_path / "new", patients=10, size=64, seed=1))
    new = replace(
        new, samples=tuple(map(lambda s, old: replace(s, patient=old.patient), new.samples, saved.samples))
    )
    split, rows, warning = choose(new)
    assert (split, len(rows)) == ("all", 20)
    assert f"{20 - len(saved.rows('test'))} of these 20 scans have the id of a patient" in warning

    held_out = saved.rows("test").tolist()
    grown = replace(new, samples=load_dataset(table).samples + new.samples)
    assert choose(grown) == ("test", held_out + [row + 20 for row in held_out], "")
    assert choose(changed(new, patient="someone else"))[2] == ""


def test_a_model_without_its_split_says_that_it_cannot_tell(table, choose, tmp_path):
    shutil.rmtree(tmp_path / "model-run")
    assert "may have trained on these scans" in choose(load_dataset(table))[2]
    with pytest.raises(DataError, match="Use --split all"):
        choose(load_dataset(table), "test")


def test_a_damaged_split_is_named(table, choose, tmp_path):
    (tmp_path / "model-run" / "split.csv").write_text("something,else\n1,2\n")
    with pytest.raises(ModelError, match="damaged"):
        choose(load_dataset(table))


def test_split_names():
    assert [wanted_split(name) for name in (None, "ALL", "Validation")] == [None, "all", "val"]
    with pytest.raises(UsageError, match="no split tset"):
        wanted_split("tset")


def test_a_refitted_models_validation_scans_are_not_held_out(table, saved, tmp_path):
    found = select(model(tmp_path / "model", refit=True), load_dataset(table), pictures(saved), "val")
    assert not found.held_out(found.rows)
    assert "the saved model was then trained on" in found.warnings(found.rows)[0]


@pytest.fixture
def local(tmp_path):
    dataset = load_dataset(write_phantoms(tmp_path / "local", patients=2, size=64, seed=1))
    return changed(dataset, split="train", patient="local")


def test_exposure_is_inherited_through_generations_and_outlives_the_parent(table, saved, local, tmp_path):
    child = record(local, tmp_path / "child", model(tmp_path / "model"))
    heir = record(local, tmp_path / "heir", child)
    for name in ("model-run", "child-run"):
        shutil.rmtree(tmp_path / name)
    splits = tuple(sample.split for sample in saved.samples)
    found = find_exposure(heir, saved, pictures(saved))
    assert (found.by_scan, found.by_patient, found.unchecked) == (splits, splits, ())
    moved = load_dataset(table.parent.rename(tmp_path / "moved") / table.name)
    assert find_exposure(heir, moved, pictures(moved)).by_scan == splits


def test_what_the_parent_trained_on_is_no_test_scan_of_the_child(saved, tmp_path):
    child = record(tested := changed(saved, split="test"), tmp_path / "child", model(tmp_path / "model"))
    found = select(child, tested, pictures(saved), None)
    assert found.exposure.seen(found.rows) == len(saved) - len(saved.rows("test"))
    assert not found.held_out(found.rows)


@pytest.mark.parametrize(
    ("parent", "said"), [("covid-ct", "models covid-ct"), ("lost", "lost-run/split.csv")]
)
def test_a_parent_that_cannot_be_checked_is_declared(saved, local, tmp_path, parent, said):
    folder = find_model(parent) if parent == "covid-ct" else tmp_path / parent
    heir = record(local, tmp_path / "heir", record(local, tmp_path / "child", model(folder)))
    found = select(heir, saved, pictures(saved), "train")
    assert said in " ".join(found.warnings(found.rows))
    assert not found.held_out(found.rows)


def test_a_patient_in_two_splits_is_a_warning_even_for_a_model_that_never_met_them(choose, local):
    samples = (replace(sample, split=("train", "test")[row % 2]) for row, sample in enumerate(local.samples))
    assert "in more than one split of this data: 1." in choose(replace(local, samples=tuple(samples)))[2]
