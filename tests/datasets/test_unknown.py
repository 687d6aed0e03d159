"""Labels that a table leaves open, and DataFrames in place of tables."""

import numpy as np
import pandas as pd
import pytest
from listings import table, touch
from sklearn.metrics import confusion_matrix, precision_score, recall_score, roc_auc_score

from lunglens.auditing.probes import evidence
from lunglens.datasets.loading import input_paths, load_dataset
from lunglens.datasets.splits import write_split
from lunglens.errors import DataError, UsageError
from lunglens.statistics.metrics import measure, paired_difference
from lunglens.statistics.truth import balancing_weights

CHEXPERT = """Path,No Finding,Edema,Fracture,Support Devices
0.png,,1.0,,
1.png,,-1.0,1.0,1.0
2.png,1.0,,,1.0
3.png,,0.0,0.0,
"""
SOURCES = """path,findings,source
0.png,a|b,north
1.png,No Finding,north
2.png,c,south
3.png,No Finding,South
4.png,No Finding,controls
"""
BY_SOURCE = [[1, 1, -1], [0, 0, -1], [-1, -1, 1], [-1, -1, 0], [0, 0, 0]]


@pytest.fixture
def folder(tmp_path):
    return touch(tmp_path, *(f"{at}.png" for at in range(5)))


@pytest.mark.parametrize(
    ("unsure", "targets"),
    [
        ("unknown", [[1, -1], [-1, 1], [0, 0], [0, 0]]),
        ("present", [[1, 1], [1, 1], [0, 0], [0, 0]]),
        ("empty=absent, -1=unknown", [[1, 0], [-1, 1], [0, 0], [0, 0]]),
        ("empty=absent,-1=present", [[1, 0], [1, 1], [0, 0], [0, 0]]),
    ],
)
def test_the_option_says_what_open_cells_mean_and_a_saved_split_keeps_it(folder, unsure, targets):
    dataset = load_dataset(table(folder, CHEXPERT), unsure=unsure)
    write_split(dataset, folder / "split.csv")
    assert dataset.targets.tolist() == load_dataset(folder / "split.csv").targets.tolist() == targets


def test_open_cells_are_never_guessed(folder):
    with pytest.raises(DataError, match=r"(?s)row 3: Edema is '-1.0'.*--unsure"):
        load_dataset(table(folder, CHEXPERT))
    with pytest.raises(UsageError, match="unknown, absent or present"):
        load_dataset(table(folder, CHEXPERT), unsure="maybe")


def test_a_finding_that_a_source_never_lists_is_unknown_there(folder):
    file = table(folder, SOURCES)
    assert load_dataset(file).targets.tolist() == BY_SOURCE
    write_split(load_dataset(file, unsure="unlisted=absent"), folder / "split.csv")
    assert load_dataset(folder / "split.csv").targets.tolist() == np.maximum(BY_SOURCE, 0).tolist()
    alone = load_dataset(file, findings=["c"])
    assert [sample.source.files[0].stem for sample in alone.samples] == ["2", "3", "4"]
    assert "no finding is known were left out: 2" in alone.notes[0]


def test_separate_tables_are_sources_and_a_column_of_zeros_is_a_verdict(folder):
    north = table(folder, "path,a,b,c\n0.png,1,1,0\n1.png,0,0,0", "north.csv")
    south = table(folder, "path,label\n2.png,C\n3.png,normal", "south.csv")
    both = load_dataset(north, south)
    assert both.classes == ("C", "a", "b")
    assert both.targets.tolist() == [[0, 1, 1], [0, 0, 0], [1, -1, -1], [0, -1, -1]]
    assert both.conflicting_labels([0, 3]) == []
    assert both.conflicting_labels([0, 1]) == ["No Finding", "a|b"]


@pytest.mark.parametrize("seed", range(3))
def test_unknown_labels_count_in_no_figure_and_no_weight(seed):
    rng, groups = np.random.default_rng(seed), np.arange(90) // 2
    truth = rng.choice([-1, 0, 1], (90, 3))
    chances = rng.random((90, 3)) + 0.3 * (truth == 1)
    labels, known = (chances > 0.6).astype(int), truth >= 0
    found = measure(truth, chances, labels, groups, "abc")
    assert found.accuracy.value == pytest.approx(np.mean(truth[known] == labels[known]))
    for place, name in enumerate("abc"):
        true, chance, label = (each[known[:, place], place] for each in (truth, chances, labels))
        figures = [found.per_class[name][key].value for key in ("auc", "precision", "specificity")]
        wanted = roc_auc_score(true, chance), precision_score(true, label), recall_score(1 - true, 1 - label)
        assert figures == pytest.approx(wanted)
        assert found.confusion[place] == confusion_matrix(true, label).ravel().tolist()
    other = np.where(known, chances, 1 - chances), np.where(known, labels, 1 - labels)
    assert [d.value for d in paired_difference(truth, groups, (chances, labels), other).values()] == [0, 0]
    np.testing.assert_allclose(evidence(truth, chances, groups), evidence(truth, other[0], groups))
    weights = balancing_weights(truth, np.zeros(90, int))
    assert not weights[~known].any()
    np.testing.assert_allclose([(weights * (truth == side)).sum(axis=0) for side in (0, 1)], 45)


def test_a_dataframe_reads_as_its_file_does(folder, monkeypatch):
    frame = pd.read_csv(table(folder, CHEXPERT)).assign(patient=[7, 7, None, 8])
    for given in (frame, frame.set_index("Path"), frame.convert_dtypes()):
        dataset = load_dataset(given, images=folder, unsure="unknown")
        assert dataset.targets.tolist() == [[1, -1], [-1, 1], [0, 0], [0, 0]]
        assert [sample.patient for sample in dataset.samples] == ["7", "7", None, "8"]
    monkeypatch.chdir(folder)
    listed = pd.DataFrame({"path": [folder / "0.png", "1.png"], "label": [["a", "b"], []]})
    dataset = load_dataset(listed, patients=frame[["Path", "patient"]])
    assert (dataset.name, dataset.targets.tolist()) == ("DataFrame", [[1, 1], [0, 0]])
    assert dataset.groups.tolist() == [0, 0]
    assert input_paths([listed, folder], {"patients": frame}) == [folder]
    with pytest.raises(DataError, match=r"DataFrame, row 1: no file 'gone\.png'"):
        load_dataset(listed.assign(path=["0.png", "gone.png"]))
