"""`lunglens train-segmenter`: from scans and their masks to a segmenter's model folder and its report."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

import numpy as np
import torch

from lunglens.arrays import Integers
from lunglens.console import say
from lunglens.datasets.cache import stamps
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.loading import Data, TableOptions, input_paths, load_masked
from lunglens.errors import DataError
from lunglens.evaluation.masks.scoring import MaskEvaluation, check_grids, evaluate_masks
from lunglens.files import fingerprint
from lunglens.inference.folder import read_card
from lunglens.inference.segmentation.card import LUNG, SegmenterCard
from lunglens.inference.segmentation.segmenter import SHIPPED, Segmenter
from lunglens.inference.shipped import find_model
from lunglens.inference.view import modality_of
from lunglens.scans.scan import Source, Window
from lunglens.training.recipe_files import Budget
from lunglens.training.run import RunContext, model_run
from lunglens.training.segmenters.fitting import drawing_odds, fit_segmenter
from lunglens.training.segmenters.packaging import build_network, package
from lunglens.training.segmenters.recipe import load_segmenter_recipe
from lunglens.training.segmenters.slices import read_slices

SCREENING_SIZE = 128
RANGE_SLICES, CHECK_SLICES = 48, 96


@dataclass(frozen=True)
class TrainedSegmenter:
    model: Path
    report: Path
    evaluation: MaskEvaluation
    """On the test split, or on the validation split where no test split was scored."""

    def __str__(self) -> str:
        return f"{self.evaluation}\nModel: {self.model}"


def _usable(listed: Dataset, unmasked: int, seed: int) -> Dataset:
    """The scans with a mask, and a draw of so many training scans with none."""
    rows = [row for row, sample in enumerate(listed.samples) if sample.masks]
    bare = [row for row, sample in enumerate(listed.samples) if not sample.masks and sample.split == "train"]
    rows += np.random.default_rng(seed).permutation(bare)[:unmasked].tolist()
    notes = [f"Scans with no mask were left out: {len(listed) - len(rows)}."] * (len(rows) < len(listed))
    return replace(listed.subset(sorted(rows)), notes=(*listed.notes, *notes))


def _mask_names(dataset: Dataset) -> tuple[str, ...]:
    names = sorted(
        {name for sample in dataset.samples for name in sample.masks}, key=lambda n: (n != LUNG, n)
    )
    taught = {name for sample in dataset.samples if sample.split == "train" for name in sample.masks}
    if lacking := [f"{name}_mask" for name in names if name not in taught]:
        raise DataError(
            f"{dataset.name} has no training scan with {', '.join(lacking)}. Add some, or drop the column."
        )
    return tuple(names)


def train_segmenter(
    *data: Data,
    out: Path | str,
    recipe: str | Path = "default",
    start: Path | str | None = None,
    budget: Budget = "quick",
    seed: int = 0,
    no_test: bool = False,
    window: Window | None = None,
    overwrite: bool = False,
    **table: Unpack[TableOptions],
) -> TrainedSegmenter:
    """Train a segmenter on your own masks, and measure it. Run again after a kill, it resumes.

    Args:
        data: Tables with a path column and NAME_mask columns, such as a corrected measurements.csv.
        out: The model folder to write. The report and the split go beside it, in OUT-run.
        recipe: default goes on from the shipped weights, and scratch needs none. Or a TOML file.
        start: The segmenter to go on from: a model folder, ct-lungs or xray-lungs.
        budget: How much of the recipe to run. quick suits two cores, and paper a GPU.
        seed: The same seed gives the same split and result.
        no_test: Leave the test split unscored, as when comparing settings.
        window: Centre and width for CT, in Hounsfield units. By default, the lung window.
        overwrite: Replace a model that is already at OUT.
    """
    context, (chosen, reductions) = RunContext(budget, seed, window), load_segmenter_recipe(recipe, budget)
    listed = _usable(load_masked(*data, **table), chosen.unmasked, seed)
    labels = {sample.source: sample.label for sample in listed.samples}
    # Labels only tell the controls. They may be far too many to split by.
    listed = replace(listed, classes=("",), samples=tuple(replace(each, label="") for each in listed.samples))
    check_grids(listed)
    inputs = [*input_paths(data, table), *filter(None, [start])]

    with model_run(
        "segmenter",
        out,
        inputs,
        listed,
        size=SCREENING_SIZE,
        recipe=chosen,
        context=context,
        overwrite=overwrite,
    ) as run:
        dataset, names = run.dataset, _mask_names(run.dataset)
        dataset = replace(dataset, samples=tuple(replace(s, label=labels[s.source]) for s in dataset.samples))
        train, val = dataset.rows("train"), dataset.rows("val")
        modality = modality_of(run.images.subset(train))
        first = str(start or chosen.start or "") or None
        torch.manual_seed(seed)
        first = (modality and SHIPPED[modality]) if first == "auto" else first
        inherited = set(names) & set(
            read_card(find_model(first, "segmenter"), SegmenterCard).masks if first else ()
        )
        network, chosen = build_network(chosen.model_copy(update={"start": first}), names)

        rows, side = np.union1d(train, val), chosen.size * 3 // 2
        slices = read_slices(dataset, rows, names, side, chosen.controls, run.context)
        odds = drawing_odds(slices, dataset.sites, dataset.groups, train)
        masks = [Source("", tuple(sample.masks.values())) for sample in dataset.samples]
        key = fingerprint(
            chosen.model_dump(),
            first,
            run.images.key,
            stamps(masks),
            odds.tolist(),
            slices.known.tolist(),
            seed,
        )
        history = fit_segmenter(
            network, chosen, slices, odds, val, run.context.work / f"{key}.checkpoint", seed, inherited
        )

        (model, results), split = run.drafts(), run.held_out(no_test)
        say("Exporting and measuring.")

        def some(of: Integers, count: int) -> list[np.ndarray]:
            places = np.random.default_rng(seed).permutation(np.flatnonzero(np.isin(slices.scans, of)))
            return [slices.image(place) for place in places[:count]]

        card = SegmenterCard(
            masks=names,
            size=chosen.size,
            modality=modality,
            window=window,
            recipe=chosen.model_dump(),
            budget=budget,
            reductions=reductions,
            seed=seed,
            precisions=package(model, network, chosen, some(train, RANGE_SLICES), some(val, CHECK_SLICES)),
            data=run.summary,
            history=history,
        )
        card.write(model)
        warnings = ["These scans also chose the weights, so the figures may be too good."] * (split == "val")
        evaluation = evaluate_masks(
            Segmenter(model), dataset.subset(dataset.rows(split)), results, run.name, split, warnings
        )
        card.model_copy(update={"results": evaluation.metrics.model_dump(mode="json")}).write(model)
    return TrainedSegmenter(run.out, run.report, replace(evaluation, out=run.report.parent))
