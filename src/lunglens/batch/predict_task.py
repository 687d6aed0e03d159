"""What `predict` does with one scan: its rows, and the files that were asked for."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from lunglens.arrays import Floats
from lunglens.errors import ScanError
from lunglens.inference.classifier import Classifier
from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import Input, predict_scan
from lunglens.outputs.dicom import DICOM_SUFFIXES
from lunglens.outputs.overlays import SUFFIX, Stems, safe_stem, write_heat_maps
from lunglens.scans.reading import as_source
from lunglens.scans.scan import Source, Window

NO_REPORT = "no DICOM report"

Job = tuple[Input, str]
"""A scan, and the stem of its heat maps."""


class Answer(NamedTuple):
    rows: list[Prediction]
    departure: Floats | None
    """How the scan departs from the training data, if it was answered."""
    files: list[Path]


Runner = Callable[[Iterable[Job]], Iterator[Answer]]
"""Answers jobs in their order, taking only a few ahead."""


class Answerer(NamedTuple):
    """A run's options, apart from the model, so that they can be sent to another machine."""

    window: Window | None
    every_slice: bool
    heat_maps: Path | None
    dicom: Path | None

    def _made(self, scan: Input) -> bool:
        """Whether this is an output, met because its folder lies among the inputs."""
        return isinstance(scan, Source) and any(
            folder and scan.name.endswith(suffixes) and scan.files[0].parent.resolve() == folder.resolve()
            for folder, suffixes in ((self.heat_maps, SUFFIX), (self.dicom, DICOM_SUFFIXES))
        )

    def jobs(self, scans: Iterable[Input]) -> Iterator[Job]:
        stems = Stems()
        for scan in scans:
            if not self._made(scan):
                yield scan, stems.reserve(as_source(scan).name) if self.heat_maps else ""

    def answer(self, classifier: Classifier, job: Job) -> Answer:
        scan, stem = job
        result = predict_scan(classifier, scan, self.window)
        listed, files = result.listed(self.every_slice), []
        rows = [row for _, row in listed]
        if self.heat_maps:
            rows = write_heat_maps(result, listed, self.heat_maps, stem)
            files += [Path(row.heat_map) for row in rows if row.heat_map]
        if self.dicom and rows[0].status != "error":
            from lunglens.outputs.dicom.objects import write_results

            try:
                files += write_results(result, self.dicom, safe_stem(rows[0].path))
            except ScanError as error:
                rows[0] = rows[0].noted(f"{NO_REPORT}: {error}")
        return Answer(rows, result.scored.departure if result.scored and result.driving else None, files)
