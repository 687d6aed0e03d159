"""A recipe against frozen DenseNet-121, on the same patient folds of the training and validation data.

python -m benchmarks.accuracy DATA [--uniform]
"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import cyclopts
import numpy as np
import torch
from PIL import Image
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, GroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import lunglens
from lunglens.arrays import Floats, Integers
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.loading import load_dataset
from lunglens.networks.backbones import build_backbone
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.scans.reading import as_source
from lunglens.statistics.metrics import auc
from lunglens.training.classifiers.cross_validation import cross_validate, development_folds
from lunglens.training.classifiers.recipe import load_classifier_recipe
from lunglens.training.loop import autocast
from lunglens.training.run import RunContext, screen_and_split

UNIFORM_SIDE, UNIFORM_QUALITY = 224, 75


def made_uniform(dataset: Dataset, folder: Path) -> Dataset:
    """Every picture at one shape and JPEG quality, so that neither can give the label away."""
    samples = []
    for row, sample in enumerate(dataset.samples):
        path = folder / f"{row}.jpg"
        pixels = prepare(lunglens.read(sample.source).pixels[0], UNIFORM_SIDE)
        Image.fromarray(pixels).save(path, quality=UNIFORM_QUALITY)
        samples.append(replace(sample, source=as_source(path)))
    return replace(dataset, samples=tuple(samples))


@torch.no_grad()
def densenet_features(dataset: Dataset, work: Path) -> Floats:
    backbone = build_backbone("densenet121.tv_in1k").eval().to(memory_format=torch.channels_last)
    batches = torch.from_numpy(to_unit(decode(dataset.sources, 224, work).pixels)).unsqueeze(1).split(8)
    with autocast():
        return torch.cat([backbone(batch).float().mean(dim=(2, 3)) for batch in batches]).numpy()


def regression_auc(features: Floats, truth: Integers, groups: Integers, fold_of: Integers) -> float:
    """Each fold chooses its own penalty, by cross-validation within its training patients."""
    probabilities = np.zeros((len(truth), truth.max() + 1))
    model = make_pipeline(StandardScaler(), LogisticRegression(max_iter=500, class_weight="balanced"))
    grid = {"logisticregression__C": [0.002, 0.02, 0.2]}
    for held in (fold_of == fold for fold in np.unique(fold_of)):
        search = GridSearchCV(model, grid, scoring="roc_auc_ovr", cv=GroupKFold(3))
        search.fit(features[~held], truth[~held], groups=groups[~held])
        probabilities[held] = search.predict_proba(features[held])
    return auc(truth, probabilities)


def main(data: Path, recipe: str = "default", folds: int = 5, seeds: int = 3, uniform: bool = False) -> None:
    """DATA lists single pictures. No test picture is scored."""
    chosen, areas = load_classifier_recipe(recipe)[0], []
    with TemporaryDirectory() as folder:
        work, listed = Path(folder), load_dataset(data)
        listed = made_uniform(listed, work) if uniform else listed
        features = densenet_features(listed, work)
        for seed in range(seeds):
            context = RunContext("quick", seed, work=work)
            screened = screen_and_split(context, listed, chosen.preprocessing().input_size, chosen)
            dataset, copies = screened.dataset, screened.audit.copies
            rows, groups, fold_of = development_folds(dataset, copies, folds, seed)
            own = cross_validate(context, chosen, dataset, screened.images, copies, folds)
            frozen = regression_auc(features[rows], dataset.targets[rows], groups, fold_of)
            areas.append((own.pooled.macro["auc"].value, frozen))
            print(
                f"seed {seed}: {recipe} {own.pooled.macro['auc']}, frozen DenseNet-121 {frozen:.3f}",
                flush=True,
            )
    own_mean, frozen_mean = np.mean(np.array(areas, float), axis=0)
    cut = 1 - (1 - own_mean) / (1 - frozen_mean)
    print(f"mean: {recipe} {own_mean:.3f}, frozen DenseNet-121 {frozen_mean:.3f}, error cut by {cut:.0%}")


if __name__ == "__main__":
    cyclopts.run(main)
