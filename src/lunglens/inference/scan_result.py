"""One scan through one classifier: its row, its slices' rows, and heat maps on demand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.inference.classifier import Classifier
from lunglens.inference.heat_maps import overlay, with_legend
from lunglens.inference.predictions import Prediction
from lunglens.inference.scorer import ScanScore
from lunglens.inference.view import View
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import prepare
from lunglens.scans.reading import Readable, open_scan
from lunglens.scans.scan import Loaded, Window

DRIVING_SLICES = 3


@dataclass(frozen=True)
class ScanResult:
    """`kept` counts the slices that were scored. `loaded.positions[kept]` is its place in the whole scan."""

    classifier: Classifier
    scan: Readable
    window: Window | None
    loaded: Loaded
    verdict: Prediction
    """The scan's row, without the account of its slices."""
    scored: ScanScore | None = None
    """None if the scan could not be read, or was refused at sight."""
    driving: tuple[int, ...] = ()
    """The kept slices that most favour `row.lead`, strongest first. Empty if there is no label."""
    model: str | None = None
    """The classifier's name, where it was one of several."""

    @property
    def departure(self) -> Floats | None:
        """What `Drift` takes: how the scan departs from the training data, if it got a label."""
        return self.scored.pooled.departure if self.scored and self.driving else None

    def _filed(self, row: Prediction) -> Prediction:
        patient, study = self.loaded.patient, self.loaded.study
        return replace(row, model=self.model, patient=patient, study=study.uid, series=study.series_uid)

    @cached_property
    def row(self) -> Prediction:
        """The scan's row. Its reason says what reading assumed, and names the slices that drove a volume."""
        loaded, notes = self.loaded, list(self.loaded.notes)
        if self.scored and self.driving and loaded.total_slices > 1:
            notes += [
                f"{len(self.scored.counted)} of {loaded.total_slices} slices scored",
                f"driven by {', '.join(loaded.slice_names[kept] for kept in self.driving)}",
            ]
        return self._filed(self.verdict.noted("; ".join(notes)))

    @cached_property
    def slice_rows(self) -> list[Prediction]:
        """A row for each kept slice. Empty if the scan has no label."""
        if self.scored is None or not self.driving:
            return []
        if self.loaded.total_slices == 1:
            return [self.row]
        path, each, model = self.row.path, self.scored.slices, self.classifier
        names = (f"{path}#{name.removeprefix(Path(path).name + '#')}" for name in self.loaded.slice_names)
        rows = map(model.prediction, names, each.scores, map(model.scorer.remarks, each.evidence))
        return [self._filed(row.withheld()) for row in rows]

    def overlays(self, leads: Mapping[int, str]) -> Iterator[tuple[int, Bytes]]:
        """For each kept slice named, in order, the heat of its class over the original. RGB, full size."""
        if not leads:
            return
        wanted, classes = {self.loaded.positions[kept]: kept for kept in leads}, self.classifier.classes
        for position, plane in enumerate(islice(open_scan(self.scan).planes, max(wanted) + 1)):
            if (kept := wanted.get(position)) is not None:
                place, view = classes.index(leads[kept]), self.scored.view if self.scored else None
                heat = self.classifier.heat_map(self.loaded.slices[kept], place, plane.values.shape, view)
                title = (
                    "chance of opacity" if self.classifier.shows_opacities(place) else f"for {leads[kept]}"
                )
                pixels = plane.values if plane.is_grey_levels else plane.shown(self.window)
                yield kept, with_legend(overlay(pixels, heat), title)


def predict_scan(classifier: Classifier, scan: Readable, window: Window | None = None) -> ScanResult:
    """Read and score a scan. Thread-safe. Without a window, CT gets the one that the model was trained on."""
    window = classifier.window(window)
    loaded = load(scan, partial(prepare, size=classifier.input_size), window=window)
    return predict_loaded(classifier, scan, loaded, window)


def predict_loaded(
    classifier: Classifier, scan: Readable, loaded: Loaded, window: Window | None, view: View | None = None
) -> ScanResult:
    """The same for a scan that is prepared at the model's size, and perhaps has had its `find_view`."""
    name, result = loaded.source.name, partial(ScanResult, classifier, scan, window, loaded)
    if loaded.error is not None:
        return result(Prediction(name, "error", reason=loaded.cause))
    scorer = classifier.scorer
    view = view or scorer.view(loaded.slices, loaded.geometry)
    if refusal := scorer.refusal_at_sight(loaded, view):
        return result(Prediction(name, "refused", reason=refusal))
    scored = scorer.scan(loaded.slices, loaded, view)
    row = classifier.prediction(name, scored.scores, scored.remarks).withheld()
    if row.lead is None:
        return result(row, scored)
    each, place = scored.slices, classifier.classes.index(row.lead)
    favour = classifier.card.calibration.labelling.lead(each.scores, place)
    if classifier.shows_opacities(place):
        favour = np.array([found.opaque.faint for found in each.evidence])
    # A slice that would be refused by itself has no heat map worth showing.
    refused = np.array([bool(scorer.remarks(found).refusal) for found in each.evidence])
    return result(row, scored, tuple(np.lexsort((-favour, refused))[:DRIVING_SLICES].tolist()))
