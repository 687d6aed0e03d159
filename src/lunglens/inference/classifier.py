"""A saved classifier, ready to answer."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lunglens.arrays import Bytes, Flags, Floats
from lunglens.console import progress
from lunglens.inference.answering import answer
from lunglens.inference.card import GATE_FILE, ModelCard
from lunglens.inference.folder import read_card
from lunglens.inference.gate import Drift, Typical
from lunglens.inference.heat_maps import evidence
from lunglens.inference.image_cache import Images
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.predictions import Prediction
from lunglens.inference.shipped import find_model
from lunglens.scans.workers import ahead


@dataclass(frozen=True)
class SliceScores:
    """The slices of one scan."""

    scores: Floats
    """Shape (slices, classes), before calibration."""
    strangeness: Floats
    departure: Floats
    """How the slices, on average, differ from the training images."""

    def pooled(self) -> tuple[Floats, float]:
        """The slices as one scan: their mean scores, and their median strangeness."""
        return self.scores.mean(axis=0), float(np.median(self.strangeness))


@dataclass(frozen=True)
class ScanScores:
    scores: Floats
    """Shape (scans, classes), before calibration."""
    strangeness: Floats
    refused: Flags
    shift: str | None
    """A sentence if the scans as a whole differ from the training data."""


@dataclass(frozen=True)
class Scorer:
    """The half of a classifier that needs no calibration, and on which calibration is fitted."""

    pipeline: Pipeline
    typical: Typical
    limit: float = np.inf

    def _slice(self, image: Bytes) -> tuple[Floats, float, Floats]:
        passed = self.pipeline(image)
        departure = self.typical.departure(passed.summary)
        return passed.scores, self.typical.strangeness(departure), departure

    def refuses(self, strangeness: float) -> bool:
        return not strangeness <= self.limit

    def slices(self, slices: Bytes) -> SliceScores:
        each = ahead(self._slice, slices) if len(slices) > 1 else [self._slice(slices[0])]
        scores, strangeness, departures = map(np.array, zip(*each, strict=True))
        return SliceScores(scores, strangeness, departures.mean(axis=0))

    def scans(self, images: Images) -> ScanScores:
        rows, pooled, drift = range(len(images.entries)), [], Drift()
        with progress("Scoring", len(rows)) as advance:
            for entry, scored in zip(
                images.entries, ahead(self.slices, map(images.slices, rows)), strict=True
            ):
                scores, strangeness = scored.pooled()
                pooled.append((scores, strangeness, self.refuses(strangeness) or not entry.shows_lung))
                drift.add(scored.departure)
                advance()
        all_scores, all_strangeness, refused = map(np.array, zip(*pooled, strict=True))
        return ScanScores(all_scores, all_strangeness, refused, drift.warning())


class Classifier:
    """A model folder, compiled once. Give it to `predict` in place of the folder to reuse it."""

    def __init__(self, model: Path | str) -> None:
        self.folder = find_model(model)
        self.card = read_card(self.folder, ModelCard)
        self.classes = tuple(self.card.classes)
        self.input_size = self.card.preprocessing.input_size
        typical = Typical.load(self.folder / GATE_FILE)
        self.scorer = Scorer(Pipeline(self.folder, self.card.preprocessing), typical, self.card.refusal_limit)

    def score_slices(self, slices: Bytes) -> SliceScores:
        """Score prepared slices, shaped (n, input_size, input_size)."""
        return self.scorer.slices(slices)

    def score_images(self, images: Images) -> ScanScores:
        """Score every scan in a cache. All must be readable."""
        return self.scorer.scans(images)

    def answer(self, name: str, scores: Floats, refused: bool) -> Prediction:
        """One scan's row. It keeps its label and probabilities even if refused."""
        return answer(name, scores, refused, self.classes, self.card.calibration)

    def heat_map(self, image: Bytes, class_index: int) -> Floats:
        """The evidence for a class in one prepared slice. Shape (input_size, input_size), in [0, 1]."""
        pipeline = self.scorer.pipeline
        return evidence(
            pipeline(image).features,
            lambda each: pipeline.head(each[None])[0][0],
            class_index,
            self.input_size,
        )
