"""`lunglens reproduce`: a paper's tables and figures, claimed beside measured."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Unpack

import numpy as np

from lunglens.datasets.loading import Data, TableOptions, input_paths, load_dataset
from lunglens.datasets.splits import write_split
from lunglens.destinations import report_folder
from lunglens.errors import DataError
from lunglens.inference.folder import REPORT_FILE, SPLIT_FILE
from lunglens.papers.experiments import BASELINE, Experiments, split_by_image
from lunglens.papers.outcomes import EnhancerOutcome, Outcome
from lunglens.papers.study import ClaimedRow, Study, load_study
from lunglens.papers.tables import FilledTable, fill
from lunglens.reports.figures import picture
from lunglens.reports.pages import write_page
from lunglens.scans.scan import Window
from lunglens.training.classifiers.checks import check_classes
from lunglens.training.classifiers.presenting import enhancer_recipe
from lunglens.training.classifiers.recipe import load_classifier_recipe
from lunglens.training.distributed import continue_in_first_process
from lunglens.training.recipe_files import Budget
from lunglens.training.run import RunContext, inputs_of, own_output, screen_and_split, summarise

RESULTS_FILE = "results.json"
FILES = (REPORT_FILE, RESULTS_FILE, SPLIT_FILE)


@dataclass(frozen=True)
class Reproduction:
    study: Study
    protocols: dict[str, Outcome]
    """The paper's full system, under the honest split and then under the paper's own."""
    tables: list[FilledTable]
    enhancers: dict[str, EnhancerOutcome]
    report: Path

    def __str__(self) -> str:
        lines = [f"Claimed: accuracy {self.study.claimed['accuracy'] / 100:.3f}"]
        for name, outcome in self.protocols.items():
            pairs = f", pair accuracy {outcome.pair_accuracy}" if outcome.pair_accuracy else ""
            lines.append(f"{name}: accuracy {outcome.figure('accuracy')}, AUC {outcome.figure('auc')}{pairs}")
        return "\n".join([*lines, f"Report: {self.report}"])

    def figures(self) -> dict[str, Any]:
        """The content of `results.json`."""

        def measured(outcome: Outcome | None) -> dict[str, Any] | None:
            return outcome.model_dump(include={"metrics", "pair_accuracy", "history"}) if outcome else None

        return {
            "claimed": self.study.claimed,
            "protocols": {name: measured(outcome) for name, outcome in self.protocols.items()},
            "enhancers": {
                name: each.model_dump(exclude={"example"}) for name, each in self.enhancers.items()
            },
            "tables": {
                table.comparison.title: {
                    "rows": {
                        line.row.name: {"claimed": line.row.claimed, "measured": measured(line.outcome)}
                        for line in table.lines
                    },
                    "differences": {
                        f"{each.first} minus {each.second}": {
                            "auc": each.auc.model_dump(),
                            "accuracy": each.accuracy.model_dump(),
                        }
                        for each in table.differences()
                    },
                }
                for table in self.tables
            },
        }


def _focus(classes: tuple[str, ...], outcome: Outcome) -> int:
    """The class that curves are drawn for."""
    if outcome.positive is not None:
        return outcome.positive
    return next((place for place, name in enumerate(classes) if name.casefold().startswith("covid")), 0)


def reproduce(
    recipe: str,
    data: Data,
    *,
    out: Path | str,
    budget: Budget = "quick",
    seed: int = 0,
    window: Window | None = None,
    **table: Unpack[TableOptions],
) -> Reproduction:
    """Regenerate a paper's tables, claimed beside measured. Run again after a kill, it resumes.

    Args:
        recipe: srgan-vgg16, mesrgan-siamese-capsnet, srwcnn or nw-capsnet.
        data: A folder of class folders, or a label table.
        out: The folder for report.html and results.json.
        budget: How much of each experiment to run. quick suits two cores, and paper a GPU.
        seed: The same seed gives the same splits and results.
        window: Centre and width for CT, in Hounsfield units. By default, the lung window.
    """
    study, folder = load_study(recipe), Path(out)
    context = RunContext(budget, seed, window)
    full, reductions = load_classifier_recipe(recipe, budget)
    reductions += enhancer_recipe(full, budget)[1]
    if any(row.baseline for comparison in study.comparisons for row in comparison.rows):
        reductions += [f"baselines' {line}" for line in load_classifier_recipe(BASELINE, budget)[1]]
    listed = load_dataset(data, **table)
    check_classes(listed)
    if listed.multi_label:
        raise DataError(
            f"{listed.name} gives a scan any number of findings, and the paper's experiments give it one "
            "class. Keep the rows with one finding, or set one against the rest, as with "
            f"--findings {listed.classes[0]!r}."
        )

    with (
        own_output(folder, folder) as target,
        report_folder(target, "reproduce", FILES, inputs_of(input_paths([data], table), listed)) as place,
    ):
        context = replace(context, work=place.work)
        screened = screen_and_split(context, listed, full.preprocessing().input_size, full)
        check_classes(dataset := screened.dataset)
        if not len(dataset.rows("test")):
            raise DataError(f"{dataset.name} has no test split. Add one, or remove the split column.")
        honest = Experiments(recipe, context, dataset, screened.images.key, place)
        leaky = replace(
            honest, dataset=split_by_image(dataset, study.protocol, seed), pairs=study.protocol.pairs
        )
        honest_name = "Split by patient" if dataset.has_patients else "Split by image, copies kept together"
        protocols = {
            name: experiments.classifier(ClaimedRow(name=name))
            for name, experiments in ((honest_name, honest), ("The paper's protocol", leaky))
        }
        enhancers = {
            row.name: honest.enhancer(row.recipe) for row in (study.enhancers.rows if study.enhancers else ())
        }
        tables = [fill(comparison, honest) for comparison in study.comparisons]

        continue_in_first_process()
        reproduction = Reproduction(study, protocols, tables, enhancers, folder / REPORT_FILE)
        write_split(dataset, place.draft / SPLIT_FILE, folder)
        (place.draft / RESULTS_FILE).write_text(json.dumps(reproduction.figures(), indent=2) + "\n")
        write_page(
            "reproduction.html",
            place.draft / REPORT_FILE,
            **vars(reproduction),
            recipe=recipe,
            budget=budget,
            seed=seed,
            reductions=reductions,
            classes=dataset.classes,
            focus=_focus(dataset.classes, protocols[honest_name]),
            data=summarise(dataset, listed),
            audit=screened.audit,
            crops={
                name: [picture(np.array(crop, np.uint8), name) for crop in each.example]
                for name, each in enhancers.items()
            },
        )
    return reproduction
