"""`lunglens predict`: one row per scan, as soon as it is known."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

from lunglens.batch.runner import run_batch
from lunglens.batch.task import Given, Item, Task, find_items
from lunglens.errors import UsageError
from lunglens.inference.auto import AutoClassifier, open_classifier
from lunglens.inference.classifier import Classifier
from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import predict_scan
from lunglens.notebook import Rows
from lunglens.outputs.overlays import HeatMapWriter
from lunglens.outputs.tables import Layout, prediction_layout
from lunglens.outputs.writer import ScanOutput, Writer
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window

IDS = ("patient", "study", "series")

Model = Path | str | Classifier | AutoClassifier


class PredictOptions(TypedDict, total=False):
    out: Path | str | None
    """Write the rows to this .csv or .jsonl file. Run again after an interruption, it resumes."""
    explain: Path | str | None
    """Write a heat map for each scan that gets a label into this folder."""
    explain_class: str | None
    """Draw the heat maps for this class. By default, for each scan's own label."""
    dicom: Path | str | None
    """Write a DICOM report and heat map for each DICOM scan into this folder."""
    slices: bool
    """After each volume's row, list every slice that was scored."""
    ids: bool
    """Add columns with each DICOM scan's patient id, study UID and series UID."""
    window: Window | None
    """Centre and width for CT, in Hounsfield units. By default, the model's own."""
    scheduler: str | None
    """Run on the Dask cluster at this address, such as tcp://head:8786."""


@dataclass(frozen=True)
class PredictTask(Task[Prediction]):
    name, record = "predict", Prediction

    window: Window | None = None
    slices: bool = False
    explain: Path | None = None
    dicom: Path | None = None
    explain_class: str | None = None

    def folders(self) -> list[Path]:
        return list(filter(None, (self.explain, self.dicom)))

    def process(self, model: Classifier | AutoClassifier, item: Item, output: ScanOutput[Prediction]) -> None:
        answer = model.predict if isinstance(model, AutoClassifier) else partial(predict_scan, model)
        output.result = result = answer(item.scan, self.window)
        listed = self.slices and result.loaded.total_slices > 1
        output.records = [result.row, *(result.slice_rows if listed else ())]
        output.departure = result.departure
        lead = self.explain_class if self.explain_class in result.classifier.classes else None
        writers: list[Writer] = [HeatMapWriter(self.explain, lead)] if self.explain else []
        if self.dicom and not output.failed:
            from lunglens.outputs.dicom.classification import DicomWriter

            writers.append(DicomWriter(self.dicom))
        for writer in writers:
            writer.write(output)


def layout_of(classifier: Classifier | AutoClassifier, heat_maps: bool, ids: bool) -> Layout:
    extra = ("model",) * isinstance(classifier, AutoClassifier) + IDS * ids
    return prediction_layout(classifier.classes, heat_maps, extra)


def predict_each(
    model: Model,
    *paths: Given | Iterable[Given],
    out: Path | str | None = None,
    explain: Path | str | None = None,
    explain_class: str | None = None,
    dicom: Path | str | None = None,
    slices: bool = False,
    ids: bool = False,
    window: Window | None = None,
    scheduler: str | None = None,
) -> Iterator[Prediction]:
    """Like `predict`, but yields each row as soon as it is known, and keeps none."""
    if not paths:
        raise UsageError("predict needs at least one file or folder after the model.")
    check_window(window)
    classifier = open_classifier(model)
    if explain_class is not None and not (explain and explain_class in classifier.classes):
        raise UsageError(f"--explain-class needs --explain, and one of {', '.join(classifier.classes)}.")
    heat_maps, reports = (Path(folder) if folder else None for folder in (explain, dicom))
    task = PredictTask(window, slices, heat_maps, reports, explain_class)
    for output in run_batch(
        task,
        classifier,
        find_items(paths, stems=bool(explain)),
        inputs=[path for path in paths if isinstance(path, Path | str)],
        table=(Path(out), layout_of(classifier, bool(explain), ids)) if out else None,
        scheduler=scheduler,
    ):
        yield from output.records


def predict(
    model: Model, *paths: Given | Iterable[Given], **options: Unpack[PredictOptions]
) -> Rows[Prediction]:
    """Classify paths, arrays, tensors, Pillow images or Scans. The options are the command's."""
    return Rows(predict_each(model, *paths, **options))
