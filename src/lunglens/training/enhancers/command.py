"""`lunglens train-enhancer`."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

import numpy as np

from lunglens.arrays import Floats
from lunglens.console import say
from lunglens.datasets.dataset import SPLITS, Dataset
from lunglens.datasets.loading import TableOptions, find_images
from lunglens.datasets.splits import assign_splits, write_split
from lunglens.errors import UsageError
from lunglens.files import atomic_folder
from lunglens.inference.enhancer import Enhancer, EnhancerCard
from lunglens.inference.folder import check_destination, read_card, run_folder
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window
from lunglens.training.budgets import Budget
from lunglens.training.enhancers.fitting import fit_enhancer
from lunglens.training.enhancers.recipe import load_enhancer_recipe


def drawing_weights(train: Dataset) -> Floats:
    """Draw every label equally often, and a patient with n scans only √n times as often as one with one."""
    groups, targets = train.groups, train.targets
    weights = np.bincount(groups)[groups] ** -0.5
    return weights / np.bincount(targets, weights)[targets]


def train_enhancer(
    *data, out, recipe="compact", budget="quick", seed=0, window=None, overwrite=False, **table
):
    settings, reductions = load_enhancer_recipe(recipe, budget)
    dataset = assign_splits(find_images(*data, **table), seed)
    train, val = (dataset.subset(dataset.rows(split)) for split in SPLITS[:2])
    fit_enhancer(
        settings,
        train.sources,
        val.sources,
        Path(out),
        run_folder(Path(out)) / "checkpoints",
        seed=seed,
        window=window,
        weights=drawing_weights(train),
    )
