"""`lunglens train-enhancer`: from sharp scans to an enhancer's model folder and its report."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

import numpy as np

from lunglens.arrays import Floats
from lunglens.auditing.screening import screen
from lunglens.console import say
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import SPLITS, Dataset
from lunglens.datasets.loading import TableOptions, find_images
from lunglens.datasets.splits import assign_splits, check_seed, write_split
from lunglens.files import atomic_folder
from lunglens.inference.enhancer import EnhancerCard
from lunglens.inference.folder import REPORT_FILE, SPLIT_FILE, check_destination, read_card, run_folder
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window
from lunglens.training.enhancers.fitting import fit_enhancer
from lunglens.training.enhancers.recipe import load_enhancer_recipe
from lunglens.training.enhancers.report import Trial, run_trials, scans_to_score, write_report
from lunglens.training.recipe_files import Budget
from lunglens.training.workspace import workspace

SCREENING_SIZE = 128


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


def _split(listed: Dataset, work: Path, seed: int, window: Window | None) -> Dataset:
    """The readable scans, split so that no patient and no copy is on two sides."""
    screened = screen(listed, decode(listed.sources, SCREENING_SIZE, work, window), seed)
    for finding in screened.audit.findings:
        if finding.kind == "unreadable":
            say(f"Left out {finding.sentence}")
    dataset = assign_splits(screened.dataset, seed, screened.audit.copies)
    for note in dataset.notes:
        say(note)
    return dataset


def train_enhancer(
    *data: Path | str,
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
    model, run = Path(out), run_folder(Path(out))
    check_seed(seed)
    check_window(window)
    check_destination(model, overwrite)
    chosen, reductions = load_enhancer_recipe(recipe, budget)
    listed = find_images(*data, **table)

    with workspace(run) as work:
        dataset = _split(listed, work, seed, window)
        counts = {split: len(dataset.rows(split)) for split in SPLITS}
        say(", ".join(f"{count} {split}" for split, count in counts.items()) + " scans.")
        train, val = (dataset.subset(dataset.rows(split)) for split in ("train", "val"))
        trained, weights = work / "model", drawing_weights(train)
        fit_enhancer(
            chosen, train.sources, val.sources, trained, work, seed=seed, window=window, weights=weights
        )

        say("Measuring.")
        split = "test" if counts["test"] else "val"
        scored = scans_to_score(dataset, split)
        trials = run_trials(trained, chosen.scales, scored, window)
        results = {"split": split, "trials": [trial.figures() for trial in trials]}
        card = read_card(trained, EnhancerCard).model_copy(
            update={"budget": budget, "reductions": tuple(reductions), "data": counts, "results": results}
        )
        with atomic_folder(model) as draft:
            shutil.copytree(trained, draft, dirs_exist_ok=True)
            card.write(draft)
            check_destination(model, overwrite)
        write_split(dataset, run / SPLIT_FILE)
        write_report(run / REPORT_FILE, model.resolve().name, card, trials, scored, split)
    shutil.rmtree(work, ignore_errors=True)
    return TrainedEnhancer(model, run / REPORT_FILE, split, trials)
