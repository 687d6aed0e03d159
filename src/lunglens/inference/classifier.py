"""A saved classifier, ready to predict."""

from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np

from lunglens.arrays import Bytes, Flags, Floats
from lunglens.datasets.cache import Images
from lunglens.files import fingerprint
from lunglens.inference.adapter import Adapter
from lunglens.inference.card import ADAPTER_FILE, GATE_FILE, ModelCard
from lunglens.inference.folder import WEIGHTS_FILE, read_card
from lunglens.inference.gate import Drift, MahalanobisGate
from lunglens.inference.heat_maps import evidence
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.pooling import map_scans, pool_slices
from lunglens.inference.predictions import Prediction
from lunglens.inference.runtime.precision import Precision, allowed, choose, wants_cuda
from lunglens.inference.shipped import CLASSIFIERS, find_model
from lunglens.parallel import ahead
from lunglens.scans.framing import unframed
from lunglens.scans.scan import Window


@dataclass(frozen=True)
class SliceScores:
    """The slices of one scan."""

    scores: Floats
    """Shape (slices, classes), before calibration."""
    distance: Floats
    departure: Floats
    """How the slices, on average, differ from the training images."""

    def pooled(self) -> tuple[Floats, float]:
        """The slices as one scan: their pooled scores, and their median distance."""
        return pool_slices(self.scores), median(self.distance.tolist())


@dataclass(frozen=True)
class ScanScores:
    scores: Floats
    """Shape (scans, classes), before calibration."""
    distance: Floats
    refused: Flags
    shift: str | None
    """A sentence if the scans as a whole differ from the training data."""


@dataclass(frozen=True)
class Scorer:
    """The half of a classifier that needs no calibration, and on which calibration is fitted."""

    pipeline: Pipeline
    gate: MahalanobisGate
    limit: float = np.inf

    def _slice(self, image: Bytes) -> tuple[Floats, float, Floats]:
        passed = self.pipeline(image)
        departure = self.gate.departure(passed.summary)
        return passed.scores, self.gate.distance(departure), departure

    def refuses(self, distance: float) -> bool:
        return not distance <= self.limit

    def slices(self, slices: Bytes) -> SliceScores:
        each = ahead(self._slice, slices) if len(slices) > 1 else [self._slice(slices[0])]
        scores, distance, departures = map(np.array, zip(*each, strict=True))
        return SliceScores(scores, distance, departures.mean(axis=0))

    def scans(self, images: Images) -> ScanScores:
        pooled, drift = [], Drift()
        for scored, entry in zip(map_scans(self.slices, images, "Scoring"), images.entries, strict=True):
            scores, distance = scored.pooled()
            refuses = self.refuses(distance) or not entry.shows_lung
            pooled.append((scores, distance, refuses))
            drift.add(None if refuses else scored.departure)
        all_scores, distances, refused = map(np.array, zip(*pooled, strict=True))
        return ScanScores(all_scores, distances, refused, drift.warning())


class Classifier:
    """A model folder or a shipped model, compiled once. Give it to `predict` to reuse it.

    Args:
        precision: The lowest arithmetic to use. By default LUNGLENS_PRECISION, or else the fastest that
            the model has passed in.
    """

    def __init__(self, model: Path | str, precision: Precision | None = None) -> None:
        self.folder = find_model(model)
        card = read_card(self.folder, ModelCard)
        passed, backbone = allowed(card.passed_precisions(), precision), None
        if wants_cuda():
            from lunglens.networks.batching import load_on_cuda

            self.precision: Precision = "bfloat16" if "bfloat16" in passed else "float32"
            mixed = self.precision == "bfloat16"
            backbone = load_on_cuda(self.folder / WEIGHTS_FILE, card.recipe["backbone"], mixed)
        else:
            self.precision = choose(passed, precision)
        self.digest = fingerprint(card.model_dump())
        # Each machine has the shipped models, wherever its LungLens is installed.
        where = self.folder.name if self.folder.parent == CLASSIFIERS else self.folder.absolute()
        self.arguments: tuple[object, ...] = (where, precision)
        if check := card.precisions.get(self.precision):
            card = card.model_copy(update={"calibration": check.calibration})
        self.card = card
        """With the calibration of the precision in use."""
        self.classes = tuple(card.classes)
        self.input_size = card.preprocessing.input_size
        self.adapter = Adapter.load(self.folder / ADAPTER_FILE) if card.adaptation else None
        pipeline = Pipeline(self.folder, card.preprocessing, self.precision, self.adapter, backbone)
        self.scorer = Scorer(pipeline, MahalanobisGate.load(self.folder / GATE_FILE), card.refusal_limit)

    def window(self, asked: Window | None) -> Window | None:
        """The window for CT: unless one is asked for, that of training. None is the lung window."""
        return asked or self.card.preprocessing.window

    def score_slices(self, slices: Bytes) -> SliceScores:
        """Score prepared slices, shaped (n, input_size, input_size)."""
        return self.scorer.slices(slices)

    def score_images(self, images: Images) -> ScanScores:
        """Score every scan in a cache. All must be readable."""
        return self.scorer.scans(images)

    def prediction(self, name: str, scores: Floats, refused: bool) -> Prediction:
        """One scan's row. It keeps its label and probabilities even if refused."""
        return Prediction.of(name, scores, refused, self.classes, self.card.calibration)

    def heat_map(self, image: Bytes, class_index: int) -> Floats:
        """The evidence for a class in one prepared slice. Shape (input_size, input_size), in [0, 1]."""
        pipeline, lead = self.scorer.pipeline, self.card.calibration.labelling.lead
        passed = pipeline(image)
        heat = evidence(
            passed.features, lambda each: lead(pipeline.decide(each), class_index), self.input_size
        )
        return unframed(heat, passed.enlarged) if self.card.preprocessing.framing else heat
