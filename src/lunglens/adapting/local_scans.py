"""A site's labelled scans, in the terms of the model that is to be adapted."""

from dataclasses import replace

import numpy as np

from lunglens.adapting.regression import Described
from lunglens.arrays import Floats, Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import EXCLUDED, Dataset
from lunglens.datasets.labels import class_key, match_classes, means_no_finding
from lunglens.errors import DataError
from lunglens.inference.card import Modality
from lunglens.inference.classifier import Classifier
from lunglens.inference.scorer import Scorer
from lunglens.inference.view import modality_of
from lunglens.statistics.metrics import rankable

MOST_SCANS = 3000
FEWEST_PATIENTS = 4


def with_model_classes(dataset: Dataset, model: Classifier) -> Dataset:
    """The data under the model's classes, followed by any that are new."""
    labelling, known = model.card.calibration.labelling, set(map(class_key, model.classes))
    new = [
        name
        for name in dataset.classes
        if class_key(name) not in known and not (labelling.multi_label and means_no_finding(name))
    ]
    matched = match_classes(dataset, [*model.classes, *new], labelling)
    if not labelling.multi_label and len(new) == len(dataset.classes):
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


def teaching_split(dataset: Dataset, patients: Integers) -> Dataset:
    """With every scan in `train`, but for the data's own test split, its patients and excluded rows."""
    held = set(patients[dataset.rows("test")])
    samples = (
        each
        if each.split in ("test", EXCLUDED)
        else replace(each, split=EXCLUDED if patient in held else "train")
        for each, patient in zip(dataset.samples, patients, strict=True)
    )
    return replace(dataset, samples=tuple(samples))


def modality_after(model: Classifier, local: Dataset, images: Images) -> Modality | None:
    """The model's own, unless a new class shows other pictures, which it would then refuse at sight."""
    modality = model.card.preprocessing.modality
    added = (np.flatnonzero(members) for members in local.indicators.T[len(model.classes) :])
    shown = {modality_of(images.subset(rows)) for rows in added if modality and len(rows)}
    return modality if shown <= {modality} else None


def describe_scans(scorer: Scorer, images: Images) -> tuple[Described, Floats]:
    """What the adapter and the gate see of each scan."""
    rows = []
    for scored in scorer.described(images):
        found, own = scored.pooled, scorer.own_scores(scored.pooled, volume=len(scored.slices.scores) > 1)
        rows.append((own, *found.description, found.departure * scorer.gate.spread + scorer.gate.mean))
    scores, *parts, summaries = map(np.array, zip(*rows, strict=True))
    return Described(scores, tuple(parts)), summaries
