"""`lunglens train-enhancer`: from sharp scans to an enhancer's model folder and its report."""

from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

import numpy as np

from lunglens.arrays import Floats
from lunglens.console import say
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.loading import Data, TableOptions, find_images, input_paths
from lunglens.inference.enhancer import EnhancerCard
from lunglens.inference.folder import REPORT_FILE, read_card
from lunglens.scans.scan import Window
from lunglens.training.enhancers.fitting import fit_enhancer
from lunglens.training.enhancers.recipe import load_enhancer_recipe
from lunglens.training.enhancers.report import Trial, run_trials, scans_to_score, write_report
from lunglens.training.recipe_files import Budget
from lunglens.training.run import RunContext, model_run

AUDIT_SIZE = 128


@dataclass(frozen=True)
class TrainedEnhancer:
    model: Path
    report: Path
    split: str
    """What was scored: test, or val where the data has no test split."""
    trials: list[Trial]

    def __str__(self) -> str:
        images = self.trials[0].measurement.quality.images
        title = (
            f"Change from bicubic on {images} {self.split} images, with 95% intervals (lower GMSD is better):"
        )
        return "\n".join([title, *map(str, self.trials), f"Report: {self.report}", f"Model: {self.model}"])


def drawing_weights(train: Dataset) -> Floats:
    """Draw every label equally often, and a patient with n scans only √n times as often as one with one."""
    groups, targets = train.groups, train.targets
    weights = np.bincount(groups)[groups] ** -0.5
    return weights / np.bincount(targets, weights)[targets]


def train_enhancer(
    *data: Data,
    out: Path | str,
    recipe: str | Path = "compact",
    budget: Budget = "quick",
    seed: int = 0,
    window: Window | None = None,
    overwrite: bool = False,
    **table: Unpack[TableOptions],
) -> TrainedEnhancer:
    """Train super-resolution on sharp images, and measure it. Run again after a kill, it resumes.

    Args:
        data: Folders of sharp scans, or tables that list them. Labels are not needed.
        out: The model folder to write. The report and the split go beside it, in OUT-run.
        recipe: A shipped recipe's name, such as compact, srgan, esrgan or efsrcnn, or a TOML file.
        budget: How much of the recipe to run. quick takes a minute or two, and paper is the full size.
        seed: The same seed gives the same split and result.
        window: Centre and width for CT, in Hounsfield units. By default, the lung window.
        overwrite: Replace a model that is already at OUT.
    """
    context = RunContext(budget, seed, window)
    chosen, reductions = load_enhancer_recipe(recipe, budget)
    listed, tables = find_images(*data, **table), input_paths(data, table)

    with model_run(
        "enhancer", out, tables, listed, size=AUDIT_SIZE, recipe=chosen, context=context, overwrite=overwrite
    ) as run:
        train, val = (run.dataset.subset(run.dataset.rows(split)) for split in ("train", "val"))
        work, weights = run.context.work, drawing_weights(train)
        fitted = work / "model"
        fit_enhancer(
            chosen, train.sources, val.sources, fitted, work, seed=seed, window=window, weights=weights
        )

        (model, results), split = run.drafts(), run.held_out()
        say("\n".join([*run.dataset.notes, "Measuring."]))
        scored = scans_to_score(run.dataset, split)
        trials = run_trials(fitted, chosen.scales, scored, window)
        card = read_card(fitted, EnhancerCard).model_copy(
            update={
                "budget": budget,
                "reductions": tuple(reductions),
                "data": {name: part.scans for name, part in run.summary.splits.items()},
                "results": {"split": split, "trials": [trial.figures() for trial in trials]},
            }
        )
        card.copy_files(fitted, model)
        card.write(model)
        write_report(results / REPORT_FILE, run.name, card, trials, scored, split)
    return TrainedEnhancer(run.out, run.report, split, trials)
