"""Tables of scores in place of a model. No image exists."""

import json
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from listings import table, touch
from matplotlib.figure import Figure
from sklearn.metrics import accuracy_score, brier_score_loss, recall_score, roc_auc_score

from lunglens import compare, evaluate
from lunglens.datasets.labels import under_shared_classes
from lunglens.datasets.loading import load_labels, scan_folder
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.score_tables import ScoreTable
from lunglens.inference.predictions import Prediction
from lunglens.notebook import Rows
from lunglens.statistics import intervals

MARKUP = "=<script>$x$"
LABELS = "path,label\nct/a/1.png,covid\nct/a/2.png,normal\nct/b/1.png,normal\n"


@pytest.fixture(scope="module", autouse=True)
def few_draws():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(intervals, "DRAWS", 200)
        yield


@pytest.fixture(scope="module")
def data():
    rng, rows = np.random.default_rng(0), np.arange(120)
    ill = rng.random(120) < 0.4
    return pd.DataFrame(
        {
            "path": [f"ct/{row}.png" for row in rows],
            "label": np.where(ill, "covid", "normal"),
            "patient": rows // 2,
            "Patient Name": [f"Roe {row // 2}" for row in rows],
            "age": 20 + rows // 2,
            "site": np.where(rows % 3, "north", MARKUP),
            "p_covid": 1 / (1 + np.exp(0.7 - 1.5 * ill - rng.normal(size=120))),
        }
    )


@pytest.fixture(scope="module")
def found(data, tmp_path_factory):
    # Its `label` column is the truth, and must not be taken for the answers.
    scores = data.sample(frac=1, random_state=0)
    return evaluate(scores, data, out=tmp_path_factory.mktemp("scores"), age_bands=[40, 65])


def read(tmp_path, scores, labels=LABELS, threshold=None):
    dataset = load_labels(file := table(tmp_path, labels))
    given = ScoreTable(table(tmp_path, scores, "scores.csv"), dataset, scan_folder(file, {}), threshold, {})
    return given.score(dataset)


def test_one_column_gives_the_figures_of_scikit_learn(found, data):
    ill, metrics = data.label == "covid", found.metrics
    assert metrics.macro["auc"].value == pytest.approx(roc_auc_score(ill, data.p_covid))
    assert metrics.accuracy.value == pytest.approx(accuracy_score(ill, data.p_covid > 0.5))
    assert metrics.reliability.brier_score == pytest.approx(brier_score_loss(ill, data.p_covid))
    assert (metrics.positive, metrics.patients, list(metrics.subgroups)) == ("covid", 60, ["age", "site"])
    page = (found.out / "report.html").read_text("utf-8")
    assert all(text in page for text in ("without their network", "was not audited"))


def test_the_tables_hold_the_cohort_and_the_differences_between_subgroups(found, data):
    cohort = pd.read_csv(found.out / "tables/cohort.csv").set_index("group")
    assert cohort.scans[["under 40", "40 to under 65", "65 and over"]].tolist() == [40, 50, 30]
    assert cohort.n_covid["65 and over"] == (data.label[data.age >= 65] == "covid").sum()
    rows = pd.read_csv(found.out / "tables/subgroups.csv").set_index(["group", "class", "metric"])
    row = rows.loc[f"'{MARKUP}", "covid", "sensitivity"]
    caught = {
        site: recall_score(own.label == "covid", own.p_covid > 0.5) for site, own in data.groupby("site")
    }
    assert (row.reference, row.difference) == ("north", pytest.approx(caught[MARKUP] - caught["north"]))
    assert row.difference_low < row.difference < row.difference_high
    predictions = pd.read_csv(found.out / "predictions.csv")
    assert list(predictions)[-4:] == ["truth", "patient", "age", "site"]
    assert predictions.age.tolist() == data.age.tolist()
    assert not any("Roe" in file.read_text("utf-8") for file in found.out.rglob("[a-z]*.*") if file.is_file())
    assert f"site: {MARKUP}" in ElementTree.parse(found.out / "figures/subgroups.svg").getroot().itertext()


def test_the_interval_on_a_difference_is_newcombes():
    """Example (a) of Newcombe, Statistics in Medicine 17:873: 56/70 against 48/80, from Wilson's limits."""
    from scipy.stats import binomtest

    first, second = (
        intervals.Estimate(value=k / n, **binomtest(k, n).proportion_ci(method="wilson")._asdict())
        for k, n in ((56, 70), (48, 80))
    )
    gap = intervals.difference(first, second)
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert intervals.difference(first, intervals.Estimate()).value is None


def test_results_show_in_a_notebook_with_their_text_escaped(found):
    rows = Rows([Prediction(MARKUP, "ok", "a", {"a": 0.75}), Prediction("b.png", "error", reason="gone")])
    assert isinstance(rows, list)
    assert rows.to_frame().p_a.tolist() == pytest.approx([0.75, np.nan], nan_ok=True)
    assert "&lt;script&gt;" in rows._repr_html_()
    assert all("<script" not in html and "<img" in html for html in (rows._repr_html_(), found._repr_html_()))
    assert (
        found.to_frame().set_index(["class", "metric"]).value["", "auc"] == found.metrics.macro["auc"].value
    )
    x, y = found.plot(ax=Figure().subplots()).lines[-1].get_data()
    assert np.trapezoid(y, x) == pytest.approx(found.metrics.macro["auc"].value)
    with pytest.raises(UsageError, match="Choose one of: roc"):
        found.plot("pie")


@pytest.mark.parametrize(
    "scores",
    [
        "path,p_covid\nct/b/1.png,0.1\nct/a/1.png,0.9\nct/a/2.png,0.4\nct/c/9.png,7\n",
        "File;P_Normal\nA\\1.PNG;0,1\na\\2.png;0,6\nb\\1.png;9,0E-01\n",
        "path,p_covid,p_normal\nD:/x/ct/a/1,90%,10%\nD:/x/ct/a/2,40%,60%\nD:/x/ct/b/1,10%,90%\n",
    ],
)
def test_scores_find_their_scans_however_they_are_saved(tmp_path, scores):
    dataset = load_labels(file := table(tmp_path, LABELS))
    given = ScoreTable(table(tmp_path, scores, "s.csv"), dataset, file.parent, None, {})
    scored = given.score(under_shared_classes(dataset, given.classes, given.labelling))
    assert scored.probabilities[:, scored.dataset.classes.index("covid")] == pytest.approx([0.9, 0.4, 0.1])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("a/1.png,0.9\na/2.png,0.1", r"labels.csv, row 4: scores.csv has no row for .*b/1"),
        ("a/1.png,0.9\na/2.png,\nb/1.png,0", "scores.csv, row 3: p_covid is empty"),
        ("a/1.png,1.2\na/2.png,-3\nb/1.png,high", r"(?s)row 2: .*'1.2'.*row 3: .*'-3'.*row 4: .*'high'"),
        ("a/1.png,1\na/2.png,0\nb/1.png,0\nA/1.png,0", "row 5: 'A/1.png' has scores in scores.csv, row 2"),
        ("1.png,1\n2.png,0", "row 2: '1.png' could be"),
        ("ct/a/1.png,1\nct/a/2.png,0\n/other/c/1.png,0", "row 4: scores.csv has no row"),
        ("x.png,1", "none of its paths"),
    ],
)
def test_unusable_scores_stop_with_their_rows(tmp_path, rows, cause):
    with pytest.raises(DataError, match=cause):
        read(tmp_path, f"path,p_covid\n{rows}")


def test_a_namesake_on_this_machine_lends_no_score(tmp_path):
    touch(tmp_path / "other", "ct/a/1.png")
    with pytest.raises(DataError, match="none of its paths"):
        read(tmp_path, f"path,p_covid\n{tmp_path}/other/ct/a/1.png,1")


def test_a_file_that_the_labels_leave_out_lends_no_score(tmp_path):
    touch(tmp_path, "b/1.png")
    with pytest.raises(DataError, match=r"row 4: scores\.csv has no row"):
        read(tmp_path, "path,p_covid,p_id\na/1.png,1,7\na/2.png,0,7\nb/1.png,0,8")


def test_classes_must_sum_to_one_and_a_threshold_moves_the_answers(tmp_path):
    with pytest.raises(DataError, match=r"row 4: the scores sum to 0\.5"):
        read(tmp_path, "path,p_covid,p_normal\na/1,1,0\na/2,0,1\nb/1,.2,.3")
    assert read(tmp_path, "path,p_covid\na/1,.9\na/2,.3\nb/1,.2", threshold=0.3).labels.tolist() == [0, 0, 1]


def test_findings_are_scored_and_compared_where_they_are_shared_and_known(data, tmp_path):
    rng = np.random.default_rng(0)
    truth = rng.choice([-1, 0, 0, 1], (120, 3))
    labels = pd.DataFrame(truth, data.path, ["a", "b", "c"])
    first, second = (
        pd.DataFrame((rng.random((120, 3)) + lead * (truth == 1)) / 2, data.path, ["p_b", "p_a", "p_d"])
        for lead in (np.array([0.8, 0.8, 0]), 0)
    )
    first[["p_b", "p_a"]] = first[["p_a", "p_b"]]
    areas = [
        [roc_auc_score(labels[n][labels[n] >= 0], each[f"p_{n}"][labels[n] >= 0]) for n in "ba"]
        for each in (first, second)
    ]
    found = evaluate(first, labels, out=tmp_path / "one", unsure="unknown")
    assert [own["auc"].value for own in found.metrics.per_class.values()] == pytest.approx(areas[0])
    both = compare(first, second, labels, out=tmp_path, unsure="unknown")
    assert [gap.value for gap in both.auc_differences.values()] == pytest.approx(np.subtract(*areas))
    assert "scores (first) is better" in (tmp_path / "report.html").read_text("utf-8")
    written = json.loads((tmp_path / "comparison.json").read_text())["difference"]["auc"]["value"]
    assert pd.read_csv(tmp_path / "tables/differences.csv").value[0] == pytest.approx(written)
