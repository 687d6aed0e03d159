"""`lunglens predict`: one row per scan, as soon as it is known."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict, Unpack

import numpy as np
from PIL import Image

from lunglens.arrays import Floats
from lunglens.console import say
from lunglens.errors import UsageError
from lunglens.inference.classifier import Classifier
from lunglens.inference.examining import Input, examine
from lunglens.inference.explaining import HeatMapFolder
from lunglens.inference.gate import Drift
from lunglens.inference.prediction_files import open_results, write_rows
from lunglens.inference.predictions import Prediction
from lunglens.scans.finding import find_scans
from lunglens.scans.reading import as_source
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window
from lunglens.scans.workers import ahead

Given = Path | str | np.ndarray | Image.Image


class PredictOptions(TypedDict, total=False):
    out: Path | str | None
    """Write the rows to this .csv or .jsonl file."""
    explain: Path | str | None
    """Write a heat map for each answered scan into this folder."""
    slices: bool
    """After each volume's row, list every slice that was scored."""
    window: Window | None
    """Centre and width for CT, in Hounsfield units. By default, the window that the model was trained on."""


def _inputs(given: Iterable[Given | Iterable[Given]]) -> Iterator[Input]:
    for each in given:
        if isinstance(each, Path | str):
            yield from find_scans([each])
        elif isinstance(each, np.ndarray | Image.Image):
            yield each
        elif isinstance(each, Iterable) and not isinstance(each, bytes):
            yield from _inputs(each)
        else:
            raise UsageError(
                f"predict takes paths, NumPy arrays and Pillow images, not {type(each).__name__}."
            )


@dataclass(frozen=True)
class Answerer:
    classifier: Classifier
    window: Window | None
    every_slice: bool
    heat_maps: HeatMapFolder | None

    def answer(self, job: tuple[Input, str]) -> tuple[list[Prediction], Floats | None]:
        """One scan's rows and, if it was answered, how it departs from the training data."""
        scan, stem = job
        examined = examine(self.classifier, scan, self.window)
        if examined.scored is None or not examined.driving:
            return [examined.row], None
        rows = [(examined.driving[0], examined.row)]
        if self.every_slice and examined.loaded.total_slices > 1:
            rows += enumerate(examined.slice_rows)
        explained = self.heat_maps.write(examined, stem, rows) if self.heat_maps else [row for _, row in rows]
        return explained, examined.scored.departure

    def answer_all(self, scans: Iterable[Input]) -> Iterator[Prediction]:
        """Each core takes a scan from file to row, so one decodes while another runs the network."""
        folder, drift = self.heat_maps, Drift()
        jobs = (
            (scan, folder.reserve(as_source(scan).name) if folder else "")
            for scan in scans
            if not (folder and folder.holds(scan))
        )
        for rows, departure in ahead(self.answer, jobs):
            yield from rows
            if departure is not None:
                drift.add(departure)
        if warning := drift.warning():
            say(warning)


def predict_each(
    model: Path | str | Classifier, *paths: Given | Iterable[Given], **options: Unpack[PredictOptions]
) -> Iterator[Prediction]:
    """Like `predict`, but yields each row as soon as it is known, and keeps none."""
    if unknown := set(options) - PredictOptions.__optional_keys__:
        raise UsageError(f"predict has no option {', '.join(sorted(unknown))}.")
    if not paths:
        raise UsageError("predict needs at least one file or folder after the model.")
    check_window(options.get("window"))
    classifier = model if isinstance(model, Classifier) else Classifier(model)
    window = options.get("window") or classifier.card.preprocessing.window
    explain, out = options.get("explain"), options.get("out")
    heat_maps = HeatMapFolder(Path(explain)) if explain else None
    rows = Answerer(classifier, window, options.get("slices", False), heat_maps).answer_all(_inputs(paths))
    with ExitStack() as stack:
        if out:
            stream, form = open_results(Path(out))
            rows = write_rows(
                rows, classifier.classes, stack.enter_context(stream), form, heat_maps=bool(explain)
            )
        yield from rows


def predict(
    model: Path | str | Classifier, *paths: Given | Iterable[Given], **options: Unpack[PredictOptions]
) -> list[Prediction]:
    """Classify scans: files, folders, NumPy arrays or Pillow images."""
    return list(predict_each(model, *paths, **options))
