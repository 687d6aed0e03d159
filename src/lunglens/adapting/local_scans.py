"""A site's labelled scans, in the terms of the model that is to be adapted."""

import numpy as np

from lunglens.adapting.regression import Described
from lunglens.arrays import Bytes, Floats
from lunglens.console import progress
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import class_key, match_classes, means_no_finding
from lunglens.errors import DataError
from lunglens.inference.classifier import Classifier
from lunglens.inference.pipeline import Pipeline
from lunglens.parallel import ahead
from lunglens.statistics.metrics import rankable

MOST_SCANS = 3000
FEWEST_PATIENTS = 4


def with_model_classes(dataset: Dataset, model: Classifier) -> Dataset:
    """The data under the model's classes, followed by any that are new."""
    multi_label, known = model.card.calibration.multi_label, set(map(class_key, model.classes))
    new = [
        name
        for name in dataset.classes
        if class_key(name) not in known and not (multi_label and means_no_finding(name))
    ]
    matched = match_classes(dataset, [*model.classes, *new], multi_label)
    if not multi_label and len(new) == len(dataset.classes):
        raise DataError(
            f"{dataset.name} has the classes {', '.join(new)}, and none is among the model's: "
            f"{', '.join(model.classes)}. Rename them to match. A new class needs local scans of a known one "
            "beside it, or the model would learn the site and not the class."
        )
    return matched


def check_teachable(dataset: Dataset) -> None:
    if len(dataset) > MOST_SCANS:
        raise DataError(
            f"adapt takes up to {MOST_SCANS:,} scans, and {dataset.name} has {len(dataset):,}. Use train."
        )
    if not len(dataset) or not rankable(dataset.targets, len(dataset.classes)).any():
        raise DataError(
            f"{dataset.name} needs readable scans of at least two classes outside its test split. "
            "From one class, the model would learn the site and not the class."
        )
    if (patients := len(np.unique(dataset.groups))) < FEWEST_PATIENTS:
        raise DataError(
            f"adapt needs at least {FEWEST_PATIENTS} patients to check its result, "
            f"and {dataset.name} has {patients}."
        )


def describe_scans(pipeline: Pipeline, images: Images) -> tuple[Described, Floats]:
    """What the adapter and the gate see of each scan."""

    def describe(slices: Bytes) -> list[Floats]:
        each = ((*pipeline.described(passed.features), passed.summary) for passed in map(pipeline, slices))
        return [np.mean(part, axis=0) for part in zip(*each, strict=True)]

    scans = []
    with progress("Describing", len(images.entries)) as advance:
        for scan in ahead(describe, map(images.slices, range(len(images.entries)))):
            scans.append(scan)
            advance()
    scores, *parts, summaries = map(np.array, zip(*scans, strict=True))
    return Described(scores, tuple(parts)), summaries
