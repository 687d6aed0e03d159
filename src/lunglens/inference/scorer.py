"""From slices to a scan's scores, and to whatever speaks against trusting them. It needs no calibration."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from statistics import median
from typing import NamedTuple

import numpy as np

from lunglens.arrays import Bytes, Floats, Integers
from lunglens.console import progress
from lunglens.datasets.cache import Entry, Images
from lunglens.inference.adapter import Adapter
from lunglens.inference.gate import Drift, MahalanobisGate
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.pooling import Pooling
from lunglens.inference.predictions import Remarks
from lunglens.inference.restoring import Restoring, Shape
from lunglens.inference.segmentation.anatomy import is_cut
from lunglens.inference.two_steps import OpacityRule, Opaque, normal_first
from lunglens.inference.view import View, find_view
from lunglens.parallel import ahead
from lunglens.scans.geometry import Geometry
from lunglens.scans.scan import NO_GEOMETRY, Loaded

FOREIGN = "not the kind of image that this model was trained on"
FAR = "it is unlike the scans that this model was trained on"
LITTLE_LUNG = "it shows too little lung to judge"
NO_LUNG = "no slice of this volume shows lung"
CUT = "it holds only part of the lungs, which go on beyond its slices"
SHORT = "it covers only {:.0f} mm of the lungs, which go on beyond it"
LEAST_LUNG = 0.08
"""Of the body's frame, for a slice to be judged by itself."""
LEAST_OF_FULLEST = 0.1
"""Of the fullest slice's lung, for a slice to count in a volume."""
SHORTEST_MM = 120
UPRIGHT = View()


class Evidence(NamedTuple):
    """What the networks found in one slice or, pooled, in one scan. Areas are shares of the slice."""

    scores: Floats
    distance: float
    departure: Floats
    description: tuple[Floats, ...]
    """The head's embedding and the feature map's mean, where an adapter needs them."""
    lung: float = 1
    body: float = 1
    opaque: Opaque = Opaque()
    poor: Shape | None = None
    """The scan's shape, if it is so small that its scores need correcting."""


@dataclass(frozen=True)
class SliceScores:
    """The slices of one scan, each as if it had come alone."""

    scores: Floats
    """Shape (slices, classes), before calibration."""
    distance: Floats
    evidence: list[Evidence]


@dataclass(frozen=True)
class ScanScore:
    scores: Floats
    """Shape (classes,), before calibration."""
    remarks: Remarks
    pooled: Evidence
    slices: SliceScores
    counted: Integers
    """The slices that show enough lung to count."""
    view: View


@dataclass(frozen=True)
class ScanScores:
    scores: Floats
    """Shape (scans, classes), before calibration."""
    distance: Floats
    remarks: list[Remarks]
    shift: str | None
    """A sentence if the scans as a whole differ from the training data."""


@dataclass(frozen=True)
class Scorer:
    pipeline: Pipeline
    gate: MahalanobisGate
    pooling: Pooling
    normal: int | None = None
    rule: OpacityRule | None = None
    adapter: Adapter | None = None
    limit: float = np.inf
    doubt_limit: float = np.inf
    restoring: Restoring | None = None
    describing: bool = False

    def shown(self, image: Bytes, view: View, shape: Shape = NO_GEOMETRY.shape) -> Bytes:
        """A prepared slice as the networks get it: restored if its scan is poor, and upright."""
        return view.upright(self.restoring.restored(image, shape) if self.restoring else image)

    def _evidence(self, view: View, shape: Shape, image: Bytes) -> Evidence:
        passed = self.pipeline(self.shown(image, view, shape))
        departure, described = self.gate.departure(passed.summary), self.adapter or self.describing
        description = (passed.embedding, passed.features.mean(axis=(1, 2))) if described else ()
        found = Evidence(passed.scores, self.gate.distance(departure), departure, description)
        if self.restoring and self.restoring.is_poor(shape):
            found = found._replace(poor=shape)
        if (chances := passed.presented.chances) is None:
            return found
        return found._replace(
            lung=np.count_nonzero(chances.max(axis=0) > 127) / chances[0].size,
            body=passed.presented.body,
            opaque=Opaque.of(chances[1]) if len(chances) > 1 else Opaque(),
        )

    def head_scores(self, scores: Floats) -> Floats:
        return scores if self.normal is None else normal_first(scores, self.normal)

    def own_scores(self, found: Evidence, volume: bool = False) -> Floats:
        """Before any adapter."""
        scores = self.head_scores(found.scores)
        if self.rule:
            scores = self.rule(scores, found.opaque, found.lung, found.distance, volume)
        return self.restoring.corrected(scores, found.poor) if self.restoring and found.poor else scores

    def _scores(self, found: Evidence, volume: bool = False) -> Floats:
        scores = self.own_scores(found, volume)
        return self.adapter(scores, np.concatenate(found.description)) if self.adapter else scores

    def refuses(self, distance: float) -> bool:
        return not distance <= self.limit

    def remarks(self, found: Evidence, fullest: Evidence | None = None) -> Remarks:
        """On a slice or, given its `fullest` slice, on a volume."""
        fullest = fullest or found
        if fullest.lung < LEAST_LUNG * fullest.body:
            return Remarks(LITTLE_LUNG)
        if self.refuses(found.distance):
            return Remarks(FOREIGN)
        notes = [f"opacities in {found.opaque.marked / found.lung:.1%} of the lung"] if self.rule else []
        notes += [self.restoring.note(found.poor)] if self.restoring and found.poor else []
        return Remarks("", [FAR] * (found.distance > self.doubt_limit), notes)

    def slices(self, slices: Bytes, view: View = UPRIGHT, shape: Shape = NO_GEOMETRY.shape) -> SliceScores:
        """For prepared slices, of a scan with this view and shape."""
        evidence = partial(self._evidence, view, shape)
        each = list(ahead(evidence, slices)) if len(slices) > 1 else [evidence(slices[0])]
        return SliceScores(np.array([*map(self._scores, each)]), np.array([e.distance for e in each]), each)

    def view(self, slices: Bytes, geometry: Geometry) -> View:
        return find_view(slices, geometry) if self.pipeline.preprocessing.modality else View()

    def refusal_at_sight(self, facts: Loaded | Entry, view: View) -> str:
        """Why a scan is refused whatever the networks say."""
        preprocessing = self.pipeline.preprocessing
        return view.refusal(preprocessing.modality) or (
            "" if facts.shows_lung or preprocessing.lungless else NO_LUNG
        )

    def scan(self, slices: Bytes, facts: Loaded | Entry, view: View) -> ScanScore:
        """Scores are given even to a scan that is refused, so that refusing cannot flatter a figure."""
        scored = self.slices(slices, view, facts.geometry.shape)
        lungs = np.array([each.lung for each in scored.evidence])
        counted = np.flatnonzero(lungs >= LEAST_OF_FULLEST * lungs.max())
        pooled, scores = scored.evidence[0], scored.scores[0]
        if len(slices) > 1:
            own, distances, departures, descriptions, lung, body, opaque, poor = zip(
                *(scored.evidence[at] for at in counted), strict=True
            )
            pooled = Evidence(
                self.pooling(np.array(own)),
                median(distances),
                np.mean(departures, axis=0),
                tuple(np.mean(part, axis=0) for part in zip(*descriptions, strict=True)),
                sum(lung),
                sum(body),
                Opaque(*np.sum(opaque, axis=0)),
                poor[0],
            )
            scores = self._scores(pooled, volume=True)
        refusal, doubts, notes = self.remarks(pooled, scored.evidence[lungs.argmax()])
        # The part that a scan lacks may hold the finding.
        lacking, spacing = facts.incomplete, facts.geometry.spacing
        if self.pipeline.preprocessing.segmenter and is_cut(lungs):
            lacking, length = lacking or CUT, len(counted) * spacing[0] if spacing else np.inf
            refusal = refusal or (SHORT.format(length) if length < SHORTEST_MM else "")
        refusal, doubts = self.refusal_at_sight(facts, view) or refusal, [*doubts, *filter(None, [lacking])]
        return ScanScore(scores, Remarks(refusal, doubts, [*notes, view.note]), pooled, scored, counted, view)

    def each(self, images: Images, title: str = "Scoring") -> Iterator[ScanScore]:
        """Every cached scan in order, on every core and with a progress bar."""

        def score(row: int) -> ScanScore:
            slices, entry = images.slices(row), images.entries[row]
            return self.scan(slices, entry, self.view(slices, entry.geometry))

        with progress(title, len(images.entries)) as advance:
            for scored in ahead(score, range(len(images.entries))):
                advance()
                yield scored

    def scans(self, images: Images) -> ScanScores:
        found, drift = [], Drift()
        for scored in self.each(images):
            found.append((scored.scores, scored.pooled.distance, scored.remarks))
            drift.add(None if scored.remarks.refusal else scored.pooled.departure)
        scores, distances, remarks = zip(*found, strict=True)
        return ScanScores(np.array(scores), np.array(distances), list(remarks), drift.warning())

    def described(self, images: Images) -> Iterator[ScanScore]:
        """As `each`, with a description of every scan and slice."""
        return replace(self, describing=True).each(images, "Describing")
