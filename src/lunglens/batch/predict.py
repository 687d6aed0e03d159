"""`lunglens predict`: one row per scan, as soon as it is known."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict, Unpack

from lunglens.batch.runner import run_batch
from lunglens.batch.task import Given, Item, Task, find_items
from lunglens.errors import UsageError
from lunglens.inference.classifier import Classifier
from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import predict_scan
from lunglens.outputs.overlays import HeatMapWriter
from lunglens.outputs.tables import prediction_layout
from lunglens.outputs.writer import ScanOutput, Writer
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window


class PredictOptions(TypedDict, total=False):
    out: Path | str | None
    """Write the rows to this .csv or .jsonl file. Run again after an interruption, it resumes."""
    explain: Path | str | None
    """Write a heat map for each scan that gets a label into this folder."""
    dicom: Path | str | None
    """Write a DICOM report and heat map for each DICOM scan into this folder."""
    slices: bool
    """After each volume's row, list every slice that was scored."""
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

    def folders(self) -> list[Path]:
        return list(filter(None, (self.explain, self.dicom)))

    def process(self, model: Classifier, item: Item, output: ScanOutput[Prediction]) -> None:
        output.result = result = predict_scan(model, item.scan, self.window)
        listed = self.slices and result.loaded.total_slices > 1
        output.records = [result.row, *(result.slice_rows if listed else ())]
        output.departure = result.departure
        writers: list[Writer] = [HeatMapWriter(self.explain)] if self.explain else []
        if self.dicom and not output.failed:
            from lunglens.outputs.dicom.classification import DicomWriter

            writers.append(DicomWriter(self.dicom))
        for writer in writers:
            writer.write(output)


def predict_each(
    model: Path | str | Classifier,
    *paths: Given | Iterable[Given],
    out: Path | str | None = None,
    explain: Path | str | None = None,
    dicom: Path | str | None = None,
    slices: bool = False,
    window: Window | None = None,
    scheduler: str | None = None,
) -> Iterator[Prediction]:
    """Like `predict`, but yields each row as soon as it is known, and keeps none."""
    if not paths:
        raise UsageError("predict needs at least one file or folder after the model.")
    check_window(window)
    classifier = model if isinstance(model, Classifier) else Classifier(model)
    task = PredictTask(window, slices, *(Path(folder) if folder else None for folder in (explain, dicom)))
    for output in run_batch(
        task,
        classifier,
        find_items(paths, stems=bool(explain)),
        inputs=[path for path in paths if isinstance(path, Path | str)],
        table=(Path(out), prediction_layout(classifier.classes, bool(explain))) if out else None,
        scheduler=scheduler,
    ):
        yield from output.records


def predict(
    model: Path | str | Classifier, *paths: Given | Iterable[Given], **options: Unpack[PredictOptions]
) -> list[Prediction]:
    """Classify scans: files, folders, NumPy arrays or Pillow images. The options are the command's."""
    return list(predict_each(model, *paths, **options))
