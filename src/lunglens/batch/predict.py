"""`lunglens predict`: one row per scan, as soon as it is known."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

import numpy as np
from PIL import Image

from lunglens.batch.predict_task import NO_REPORT, Answer, Answerer, Runner
from lunglens.console import say
from lunglens.errors import UsageError
from lunglens.inference.classifier import Classifier
from lunglens.inference.gate import Drift
from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import Input
from lunglens.outputs.tables import check_results, open_results, write_rows
from lunglens.parallel import ahead
from lunglens.scans.finding import find_scans
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window

Given = Path | str | np.ndarray | Image.Image


class PredictOptions(TypedDict, total=False):
    out: Path | str | None
    """Write the rows to this .csv or .jsonl file. Run again after an interruption, it resumes."""
    explain: Path | str | None
    """Write a heat map for each answered scan into this folder."""
    dicom: Path | str | None
    """Write a DICOM report and heat map for each DICOM scan into this folder."""
    slices: bool
    """After each volume's row, list every slice that was scored."""
    window: Window | None
    """Centre and width for CT, in Hounsfield units. By default, the window that the model was trained on."""
    scheduler: str | None
    """Run on the Dask cluster at this address, such as tcp://head:8786."""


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


def _folder(given: Path | str | None, option: str) -> Path | None:
    if given and Path(given).is_file():
        raise UsageError(f"{given} is a file. Give {option} a folder.")
    return Path(given) if given else None


def _rows(answers: Iterable[Answer]) -> Iterator[Prediction]:
    """The rows, and after the last of them what must be said of the batch as a whole."""
    drift, unreported = Drift(), 0
    for answer in answers:
        yield from answer.rows
        unreported += NO_REPORT in answer.rows[0].reason
        if answer.departure is not None:
            drift.add(answer.departure)
    if unreported:
        say(f"{unreported} of the scans got {NO_REPORT}. Their rows say why.")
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
    answerer = Answerer(
        options.get("window"),
        options.get("slices", False),
        _folder(options.get("explain"), "--explain"),
        _folder(options.get("dicom"), "--dicom"),
    )
    jobs = answerer.jobs(_inputs(paths))
    # Each core takes a scan from file to row, so one decodes while another runs the network.
    run: Runner = partial(ahead, partial(answerer.answer, classifier))
    with ExitStack() as stack:
        if scheduler := options.get("scheduler"):
            from lunglens.batch.predict_remote import on_cluster

            run = stack.enter_context(on_cluster(scheduler, classifier, answerer))
        if not (given := options.get("out")):
            yield from _rows(run(jobs))
            return
        from lunglens.batch.resuming import resumable

        out = Path(given)
        form = check_results(out)
        rows = _rows(stack.enter_context(resumable(run, out, classifier, answerer))(jobs))
        stream = stack.enter_context(open_results(out, form))
        yield from write_rows(rows, classifier.classes, stream, form, heat_maps=bool(answerer.heat_maps))


def predict(
    model: Path | str | Classifier, *paths: Given | Iterable[Given], **options: Unpack[PredictOptions]
) -> list[Prediction]:
    """Classify scans: files, folders, NumPy arrays or Pillow images."""
    return list(predict_each(model, *paths, **options))
