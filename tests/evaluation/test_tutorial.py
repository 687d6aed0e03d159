"""The tutorial's code, run as it stands."""

import re
from pathlib import Path

import matplotlib
import pytest
from sklearn.metrics import roc_auc_score

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


def test_the_tutorial_runs_from_a_folder_to_figures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    matplotlib.use("agg")
    made = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", TUTORIAL.read_text("utf-8"), re.DOTALL)), made)
    test = made["split"].split == "test"
    area = roc_auc_score(made["split"].label[test] == "opacity", made["scores"].p_opacity[test])
    assert made["comparison"].second.macro["auc"].value == pytest.approx(area)
    assert made["cohort"].group.tolist() == ["all", "under 50", "50 and over"]
    assert len(made["rows"].to_frame()) == 4
    assert all("<table" in made[name]._repr_html_() for name in ("audit", "trained", "comparison", "rows"))
    for file in (
        "figure-2.pdf",
        "model-run/figures/roc.svg",
        "model-run/tables/subgroups.csv",
        "comparison/report.html",
    ):
        assert (tmp_path / file).stat().st_size
