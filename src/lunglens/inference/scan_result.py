"""One scan through one classifier: its row, its slices' rows, and heat maps on demand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image

from lunglens.arrays import Bytes, Floats
from lunglens.inference.classifier import Classifier, SliceScores
from lunglens.inference.heat_maps import overlay
from lunglens.inference.predictions import Prediction
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import prepare
from lunglens.scans.reading import open_scan
from lunglens.scans.scan import Loaded, Source, Window

DRIVING_SLICES = 3

Input = Source | np.ndarray | Image.Image


@dataclass(frozen=True)
class ScanResult:
    """`kept` counts the slices that were scored. `loaded.positions[kept]` is its place in the whole scan."""

    classifier: Classifier
    scan: Input
    window: Window | None
    loaded: Loaded
    verdict: Prediction
    """The scan's row, without the account of its slices."""
    scored: SliceScores | None = None
    """None if the scan could not be read, or shows no lung."""
    driving: tuple[int, ...] = ()
    """The kept slices that most favour `row.lead`, strongest first. Empty if there is no label."""

    @property
    def departure(self) -> Floats | None:
        """What `Drift` takes: how the scan departs from the training data, if it got a label."""
        return self.scored.departure if self.scored and self.driving else None

    @cached_property
    def row(self) -> Prediction:
        """The scan's row. A volume's reason also names the slices that drove it."""
        loaded = self.loaded
        if not self.driving or loaded.total_slices == 1:
            return self.verdict
        pooling = (
            f"{len(loaded.slices)} of {loaded.total_slices} slices scored; "
            f"driven by {', '.join(loaded.slice_names[kept] for kept in self.driving)}"
        )
        return self.verdict.noted(pooling)

    @cached_property
    def slice_rows(self) -> list[Prediction]:
        """A row for each kept slice. Empty if the scan has no label."""
        if self.scored is None or not self.driving:
            return []
        if self.loaded.total_slices == 1:
            return [self.row]
        path = self.row.path
        return [
            _row(self.classifier, f"{path}#{name.removeprefix(Path(path).name + '#')}", scores, distance)
            for name, scores, distance in zip(
                self.loaded.slice_names, self.scored.scores, self.scored.distance, strict=True
            )
        ]

    def overlays(self, leads: Mapping[int, str]) -> Iterator[tuple[int, Bytes]]:
        """For each kept slice named, in order, the heat of its class over the original. RGB, full size."""
        if not leads:
            return
        wanted, classes = {self.loaded.positions[kept]: kept for kept in leads}, self.classifier.classes
        for position, plane in enumerate(islice(open_scan(self.scan).planes, max(wanted) + 1)):
            if (kept := wanted.get(position)) is not None:
                heat = self.classifier.heat_map(self.loaded.slices[kept], classes.index(leads[kept]))
                yield kept, overlay(plane.shown(self.window), heat)


def _row(classifier: Classifier, name: str, scores: Floats, distance: float) -> Prediction:
    return classifier.prediction(name, scores, classifier.scorer.refuses(distance)).withheld()


def predict_scan(classifier: Classifier, scan: Input, window: Window | None = None) -> ScanResult:
    """Read and score a scan. Thread-safe. Without a window, CT gets the one that the model was trained on."""
    window = classifier.window(window)
    loaded = load(scan, partial(prepare, size=classifier.input_size), window=window)
    name, result = loaded.source.name, partial(ScanResult, classifier, scan, window, loaded)
    if loaded.error is not None:
        return result(Prediction(name, "error", reason=loaded.cause))
    if not loaded.shows_lung:
        return result(Prediction(name, "refused").given(loaded.shows_lung, loaded.incomplete))
    scored = classifier.score_slices(loaded.slices)
    row = _row(classifier, name, *scored.pooled()).given(loaded.shows_lung, loaded.incomplete)
    if row.lead is None:
        return result(row, scored)
    favour = classifier.card.calibration.labelling.lead(scored.scores, classifier.classes.index(row.lead))
    # A slice that would be refused by itself has no heat map worth showing.
    refused = np.array([classifier.scorer.refuses(distance) for distance in scored.distance])
    return result(row, scored, tuple(np.lexsort((-favour, refused))[:DRIVING_SLICES].tolist()))
