"""`lunglens segment`: masks, overlays and a row of measurements for each scan."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from lunglens.batch.runner import run_batch
from lunglens.batch.task import Given, Item, Task, find_items, flattened
from lunglens.errors import UsageError
from lunglens.inference.segmentation.card import LUNG
from lunglens.inference.segmentation.segmented import Measurement, segment_scan, value_columns
from lunglens.inference.segmentation.segmenter import Segmenter, ShippedSegmenters
from lunglens.notebook import Rows
from lunglens.outputs.masks import MaskWriter
from lunglens.outputs.tables import Layout, table_text
from lunglens.outputs.writer import ScanOutput

TABLE_FILE = "measurements.csv"


@dataclass(frozen=True)
class SegmentTask(Task[Measurement]):
    name, record = "segment", Measurement

    out: Path
    dicom: bool = False

    def folders(self) -> list[Path]:
        return [self.out]

    def process(
        self, model: Segmenter | ShippedSegmenters, item: Item, output: ScanOutput[Measurement]
    ) -> None:
        output.result = result = segment_scan(model, item.scan)
        output.records = [result.row]
        MaskWriter(self.out).write(output)
        if self.dicom and result.masks:
            from lunglens.outputs.dicom.segmentation import SegmentationWriter

            SegmentationWriter(self.out).write(output)


def measurement_layout(names: tuple[str, ...]) -> Layout:
    values = value_columns(names)
    columns = ["path", "status", *values, *(f"{name}_mask" for name in names), "overlay", "reason"]
    whole = values[: len(values) // 3] if LUNG in names else values
    return Layout(columns, {column: f">{len(column)}" for column in whole})


class Measurements(Rows[Measurement]):
    """The rows of `measurements.csv`, which lies at `table`."""

    def __init__(self, rows: Iterable[Measurement], table: Path, layout: Layout) -> None:
        super().__init__(rows)
        self.table, self.layout = table, layout

    @property
    def failed(self) -> bool:
        return any(row.status == "error" for row in self)

    def __str__(self) -> str:
        return f"{table_text(self, 'table', self.layout)}Measurements: {self.table}"


def segment(
    *paths: Given | Iterable[Given],
    out: Path | str,
    model: Path | str | Segmenter | None = None,
    dicom: bool = False,
    scheduler: str | None = None,
) -> Measurements:
    """Find the lungs, and on CT their opacities, and measure them. Run again after a kill, it resumes.

    Args:
        paths: Files, or folders to search.
        out: The folder for measurements.csv, the masks and the overlays.
        model: A folder from train-segmenter. By default, the shipped model that fits each scan.
        dicom: Also write a DICOM Segmentation and a structured report for each DICOM scan.
        scheduler: Run on the Dask cluster at this address, such as tcp://head:8786.
    """
    # With whole paths, so that the table lists its scans wherever it is read from.
    if not (
        given := [
            Path(each).absolute() if isinstance(each, Path | str) else each for each in flattened(paths)
        ]
    ):
        raise UsageError("segment needs at least one file or folder.")
    chosen = model if isinstance(model, Segmenter) else Segmenter(model) if model else ShippedSegmenters()
    table, layout = Path(out) / TABLE_FILE, measurement_layout(chosen.names)
    outputs = run_batch(
        SegmentTask(Path(out), dicom),
        chosen,
        find_items(given, stems=True),
        inputs=[path for path in given if isinstance(path, Path)],
        table=(table, layout),
        scheduler=scheduler,
    )
    return Measurements((output.records[0] for output in outputs), table, layout)
