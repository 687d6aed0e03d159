import json

import pytest
import torch

import lunglens
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.phantoms import write_phantoms
from lunglens.datasets.splits import assign_splits, crossing_patients
from lunglens.networks import backbones
from lunglens.papers import command
from lunglens.papers.experiments import Experiments, split_by_image, thinned
from lunglens.papers.study import STUDIES, load_study
from lunglens.training.classifiers import experiment
from lunglens.training.enhancers.recipe import load_enhancer_recipe
from lunglens.training.run import RunContext

PAPERS = sorted(path.stem for path in STUDIES.glob("*.toml"))


@pytest.mark.parametrize("budget", ["smoke", "quick", "paper"])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_row_is_a_valid_recipe_and_every_enhanced_ablation_has_both_controls(paper, budget):
    study = load_study(paper)
    experiments = Experiments(paper, RunContext(budget, 0), None, "", None)
    controlled = 0
    for comparison in study.comparisons:
        recipes = {row.name: experiments.recipe(row, comparison) for row in comparison.rows}
        for row in comparison.rows:
            controls = {recipes[name].enhancer.name for name in row.against} - {
                recipes[row.name].enhancer.name
            }
            assert controls in (set(), {"bicubic", "none"})
            controlled += bool(controls)
            for control in (recipes[name] for name in row.against):
                if control.enhancer.name == "bicubic":
                    assert control.preprocessing().input_size == recipes[row.name].preprocessing().input_size
    assert bool(controlled) == (study.enhancers is not None)
    for row in study.enhancers.rows if study.enhancers else ():
        assert load_enhancer_recipe(row.recipe, budget)[0].name == row.recipe


def test_the_papers_protocol_lets_patients_cross_and_thinning_does_not(phantom_table):
    dataset = load_dataset(phantom_table)
    leaky = split_by_image(dataset, load_study("srwcnn").protocol, 0)
    assert [len(leaky.rows(split)) for split in ("train", "val", "test")] == [140, 40, 20]
    assert crossing_patients(leaky)
    thin = thinned(assign_splits(dataset, 0), 100, 0)
    assert sum(len(thin.rows(split)) for split in ("train", "val", "test")) == pytest.approx(100, abs=10)
    assert len({(sample.patient, sample.split) for sample in thin.samples}) == 100


def test_a_reproduction_resumes_and_shows_what_it_could_not_run(tmp_path, monkeypatch):
    def offline(*_, pretrained, **__):
        if pretrained:
            raise OSError("offline")
        return torch.nn.Identity()

    def cut_short(name):
        study = load_study(name)
        ablation, diagnoses, baselines, quoted, _ = study.comparisons
        comparisons = (ablation, diagnoses.model_copy(update={"rows": diagnoses.rows[:3]}), baselines, quoted)
        enhancers = study.enhancers.model_copy(update={"rows": study.enhancers.rows[3:4]})
        return study.model_copy(update={"comparisons": comparisons, "enhancers": enhancers})

    def counted(recipe, *arguments):
        if len(fits) == 2 and not interrupted:
            interrupted.append(True)
            raise KeyboardInterrupt
        fitted = fit(
            recipe.model_copy(update={"schedule": recipe.schedule.model_copy(update={"max_steps": 2})}),
            *arguments,
        )
        fits.append(arguments[-2])
        return fitted

    fit, fits, interrupted = experiment.fit_classifier, [], []
    monkeypatch.setattr(backbones.timm, "create_model", offline)
    monkeypatch.setattr(command, "load_study", cut_short)
    monkeypatch.setattr(experiment, "fit_classifier", counted)
    table = write_phantoms(tmp_path / "data", patients=25, size=64)
    with pytest.raises(KeyboardInterrupt):
        lunglens.reproduce("srwcnn", table, out=tmp_path / "out", budget="smoke")
    result = lunglens.reproduce("srwcnn", table, out=tmp_path / "out", budget="smoke")

    assert fits == [
        "Split by patient",
        "The paper's protocol",
        "EFSRCNN",
        "Bicubic",
        "No enhancer",
        "Similarity to training references",
        "Softmax",
    ]
    page = result.report.read_text()
    assert page.count(">not run<") == 11
    assert all(
        text in page for text in ("98.98", "Pair accuracy", "backbone.width: 32 instead of 64", "COVID-Net")
    )
    assert str(tmp_path) not in page + (tmp_path / "out" / "results.json").read_text()
    assert len(load_dataset(tmp_path / "out" / "split.csv")) == 50
    figures = json.loads((tmp_path / "out" / "results.json").read_text())
    assert figures["enhancers"]["EFSRCNN"]["weights"] == 13_248
    ablation = next(iter(figures["tables"].values()))
    accuracy = {
        name: row["measured"]["metrics"]["accuracy"]["value"] for name, row in ablation["rows"].items()
    }
    difference = ablation["differences"]["EFSRCNN minus Bicubic"]["accuracy"]
    assert difference["value"] == pytest.approx(accuracy["EFSRCNN"] - accuracy["Bicubic"])
    assert difference["low"] < difference["high"]
