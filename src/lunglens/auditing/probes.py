"""Shortcut probes: small models that try to tell the label from things other than the anatomy."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, Literal

import numpy as np

from lunglens.arrays import Bytes, Floats, Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.splits import patient_folds
from lunglens.labelling import UNKNOWN, sides
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import auc, measure

FOLDS = 5
TREES = 30
MIN_PATIENTS_PER_CLASS = 3
MAX_SCANS = 4000
MAX_CATEGORIES = 30
THUMBNAIL = 4
"""Pixels across. At twice this a thumbnail shows an opacity, which is no shortcut."""
BORDER_CELLS = 16
FALSE_ALARMS = 0.01
"""The share of audits of clean data in which some probe may be called above chance."""
MIN_AUC = 0.6
"""With enough scans any trace is significant. A weaker one than this explains little of a model's score."""
PROPERTY_WORDS = {"mode": "colour mode", "bytes_per_pixel": "file size"}

Sight = Literal["file properties", "border", "thumbnail", "column"]


class Probe(Settings):
    name: str
    sees: Sight
    auc: Estimate
    """Out of fold, and averaged over the classes."""
    above_chance: bool
    classes: dict[str, Estimate]
    """The AUC of each class that the probe tells from the rest above chance, best first."""
    scans: int
    strongest: str | None = None
    """The file property that does best alone."""


def _number(value: str | float) -> float:
    try:
        number = float(str(value).replace(",", "."))
    except ValueError:
        return math.nan
    return number if math.isfinite(number) else math.nan


def _encode(values: Sequence[str | float]) -> Floats:
    """Numbers by rank, and a flag for each common piece of text. Shape (scans, features)."""
    numbers = np.array([_number(value) for value in values])
    is_text = np.isnan(numbers)
    texts = [str(value) if text else None for value, text in zip(values, is_text, strict=True)]
    common = Counter(text for text in texts if text is not None).most_common(MAX_CATEGORIES)
    flags = [np.array([text == name for text in texts]) for name, count in common if count > 1]
    ranks = np.searchsorted(np.sort(numbers), numbers)
    return np.column_stack([ranks, *flags]).astype(np.float32)


def _cells(pictures: Bytes, across: int) -> Floats:
    """Each picture cut into squares. Shape (pictures, across, across, pixels of a square)."""
    side = pictures.shape[1] // across
    cut = pictures.reshape(-1, across, side, across, side).swapaxes(2, 3)
    return cut.reshape(-1, across, across, side * side).astype(np.float32)


def _border(pictures: Bytes) -> Floats:
    ring = np.pad(np.zeros((BORDER_CELLS - 2,) * 2, bool), 1, constant_values=True)
    cells = _cells(pictures, BORDER_CELLS)[:, ring]
    return np.hstack([cells.mean(axis=2), cells.std(axis=2)])


def _out_of_fold(features: Floats, truth: Integers, folds: Integers, seed: int, *, forest: bool) -> Floats:
    """Each scan's class scores, from a model fitted to the other folds."""
    from sklearn.ensemble import ExtraTreesClassifier, ExtraTreesRegressor
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    leaf = max(2, len(truth) // (250 if forest else 50))
    settings: dict[str, Any] = {"min_samples_leaf": leaf, "random_state": seed}
    if forest:
        settings |= {"n_estimators": TREES, "max_features": 0.3}
    scores = np.zeros(truth.shape if truth.ndim == 2 else (len(truth), truth.max() + 1))
    for fold in np.unique(folds):
        held = folds == fold
        if truth.ndim == 2:
            # One model serves all the findings, and standardising them gives each an equal say.
            model = (ExtraTreesRegressor if forest else DecisionTreeRegressor)(**settings)
            known = np.ma.masked_equal(truth[~held], UNKNOWN)
            # An unknown label stands at its finding's mean, and so pulls neither way.
            standard = (known - known.mean(axis=0)) / known.std(axis=0).clip(min=1e-9)
            model.fit(features[~held], standard.filled(0))
            scores[held] = model.predict(features[held])
        else:
            model = (ExtraTreesClassifier if forest else DecisionTreeClassifier)(
                class_weight="balanced", **settings
            )
            model.fit(features[~held], truth[~held])
            scores[np.ix_(held, model.classes_)] = model.predict_proba(features[held])
    # Rounding error alone must not rank one fold above another.
    return scores.round(9)


def evidence(truth: Integers, probabilities: Floats, groups: Integers) -> Floats:
    """For each class, how far its scans outrank the rest, in standard deviations under chance.

    Chance deals labels to whole patients. Folds also share their training data, which can double the
    variance of a cross-validated score.
    """
    from scipy.stats import rankdata

    members, others = sides(truth, probabilities.shape[1])
    known = members | others
    ranks = rankdata(np.where(known, probabilities, np.inf), axis=0) - (known.sum(axis=0) + 1) / 2
    ranks, share = ranks * known, members.sum(axis=0) / known.sum(axis=0).clip(min=1)
    by_patient = np.stack([np.bincount(groups, column) for column in ranks.T], axis=1)
    spread = np.maximum(np.square(by_patient).sum(axis=0), np.square(ranks).sum(axis=0))
    return (ranks * members).sum(axis=0) / np.sqrt(np.maximum(2 * share * (1 - share) * spread, 1e-9))


class _Trial:
    """The scans on which probes are scored: classes with enough patients, thinned if there are very many."""

    def __init__(self, dataset: Dataset, groups: Integers, rows: Integers, seed: int) -> None:
        flags, rng, kept, places = dataset.indicators, np.random.default_rng(seed), [], []
        for place, members in enumerate(dataset.members.values()):
            own = rng.permutation(rows[members[rows]])
            if len(rows) > MAX_SCANS:
                own = own[: MAX_SCANS // len(dataset.classes) + 1]
            if len(np.unique(groups[own])) >= MIN_PATIENTS_PER_CLASS:
                places.append(place)
                kept += own.tolist()
        self.rows, self.seed = np.unique(np.array(kept, np.int64)), seed
        # Scans with no finding are among the members, and serve only as the other side of each finding.
        places = [place for place in places if place < len(dataset.classes)]
        self.classes = [dataset.classes[place] for place in places]
        self.labelling = dataset.labelling
        patients, self.groups = np.unique(groups[self.rows], return_inverse=True)
        self.possible = len(self.classes) > 1 and len(patients) >= FOLDS
        if self.possible:
            if dataset.multi_label:
                self.truth, strata = dataset.targets[self.rows][:, places], dataset.strata[self.rows]
            else:
                self.truth = strata = flags[self.rows][:, places].argmax(axis=1)
            self.folds = patient_folds(strata, self.groups, FOLDS, seed)

    def predict(self, features: Floats, *, forest: bool) -> Floats:
        return _out_of_fold(features, self.truth, self.folds, self.seed, forest=forest)

    def probe(self, name: str, sees: Sight, features: Floats, probes: int) -> Probe:
        """Score one of `probes` probes, which share the audit's allowance of false alarms."""
        probabilities = self.predict(features, forest=sees != "column")
        labels = self.labelling.targets(probabilities)
        metrics = measure(self.truth, probabilities, labels, self.groups, self.classes, seed=self.seed)
        tests = probes * (1 if self.labelling.binary(self.classes) else len(self.classes))
        significant = evidence(self.truth, probabilities, self.groups) > NormalDist().inv_cdf(
            1 - FALSE_ALARMS / tests
        )
        areas = {
            c: metrics.per_class[c]["auc"] for c, told in zip(self.classes, significant, strict=True) if told
        }
        ranked = sorted(areas.items(), key=lambda item: -(item[1].value or 0))
        told = {label: area for label, area in ranked if (area.value or 0) >= MIN_AUC}
        return Probe(
            name=name,
            sees=sees,
            auc=metrics.macro["auc"],
            above_chance=bool(told),
            classes=told,
            scans=len(labels),
        )


def _property_probe(trial: _Trial, images: Images, probes: int) -> Probe:
    records = [images.entries[row].properties for row in trial.rows]
    columns = {name: [record.get(name, "") for record in records] for name in sorted(set().union(*records))}
    columns["aspect ratio"] = [_number(r.get("width", 1)) / _number(r.get("height", 1)) for r in records]
    features = {PROPERTY_WORDS.get(name, name): _encode(values) for name, values in columns.items()}
    probe = trial.probe("file properties", "file properties", np.hstack(list(features.values())), probes)
    if not probe.above_chance:
        return probe
    alone = {name: auc(trial.truth, trial.predict(own, forest=False)) for name, own in features.items()}
    return probe.model_copy(update={"strongest": max(alone, key=alone.__getitem__)})


def run_probes(dataset: Dataset, images: Images, pictures: Bytes, groups: Integers, seed: int) -> list[Probe]:
    """Every probe, cross-validated by `groups`. There are none without two classes of a few patients each."""
    trial = _Trial(dataset, groups, np.arange(len(dataset)), seed)
    if not trial.possible:
        return []
    columns = list(dict.fromkeys(name for sample in dataset.samples for name in sample.extra))
    count, seen = 3 + len(columns), pictures[trial.rows]
    thumbnails = _cells(seen, THUMBNAIL).mean(axis=3).reshape(len(seen), -1)
    probes = [
        _property_probe(trial, images, count),
        trial.probe("border", "border", _border(seen), count),
        trial.probe("thumbnail", "thumbnail", thumbnails, count),
    ]
    for column in columns:
        # Scans from another table lack the column altogether, which says nothing about the scans.
        rows = np.flatnonzero([column in sample.extra for sample in dataset.samples])
        own = trial if len(rows) == len(dataset) else _Trial(dataset, groups, rows, seed)
        if own.possible:
            values = [dataset.samples[row].extra[column] for row in own.rows]
            probes.append(own.probe(column, "column", _encode(values), count))
    return probes
