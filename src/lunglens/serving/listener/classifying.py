"""From a finished series in the spool to its results in the outbox."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pydicom import Dataset, dcmread
from pydicom.filereader import read_file_meta_info

from lunglens.console import say
from lunglens.errors import ScanError
from lunglens.inference.classifier import Classifier
from lunglens.inference.gate import Drift
from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import ScanResult, predict_scan
from lunglens.outputs.dicom.classification import write_results
from lunglens.outputs.dicom.study import long_string, model_title
from lunglens.scans.dicom.series import CROSS_SECTIONAL, group_series
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import to_levels
from lunglens.scans.scan import Source, Window
from lunglens.serving.listener.spool import NEW, SEEN, Spool


def _instance(image: Path) -> str:
    """The UID under which it was sent, which outlasts any damage to its header."""
    return str(read_file_meta_info(image).get("MediaStorageSOPInstanceUID"))


def _without_mended(images: Sequence[Path]) -> list[Path]:
    """Less each damaged image that was sent again. The latest come first."""
    instances = {image: _instance(image) for image in images}
    latest = {instance: image for image, instance in reversed(instances.items())}
    # Some anonymisers give every slice one UID, which then says nothing.
    if len(latest) == 1:
        return list(images)
    return [
        image
        for image, instance in instances.items()
        if latest[instance] == image or load(Source(image.name, (image,)), to_levels).error is None
    ]


def _covered(report: Dataset) -> set[str]:
    return {
        image.ReferencedSOPInstanceUID
        for study in report.CurrentRequestedProcedureEvidenceSequence
        for series in study.ReferencedSeriesSequence
        for image in series.ReferencedSOPSequence
    }


def _withheld_if_partial(result: ScanResult, unfinished: str | None) -> ScanResult:
    """A fragment gets no verdict, since an archive would keep it beside the verdict on the whole."""
    loaded = result.loaded
    if loaded.error is not None or loaded.geometry.modality not in CROSS_SECTIONAL:
        return result
    lone = "it is one slice of a series" if loaded.total_slices == 1 else None
    if not (lack := unfinished or loaded.incomplete or lone):
        return result
    row = Prediction(result.verdict.path, "refused", reason=f"{lack}; send the whole series")
    return replace(result, loaded=replace(loaded, incomplete=lack), verdict=row, scored=None, driving=())


class Reporter:
    """It logs statuses but no labels, and knows a series only by its digest."""

    def __init__(self, spool: Spool, classifiers: Sequence[Classifier], window: Window | None) -> None:
        self._spool, self._classifiers, self._window = spool, classifiers, window
        self._drift = Drift()

    def _results(self, source: Source, unfinished: str | None) -> list[ScanResult]:
        results = [
            _withheld_if_partial(predict_scan(classifier, source, self._window), unfinished)
            for classifier in self._classifiers
        ]
        if results[0].verdict.status == "error":
            raise ScanError(results[0].verdict.reason)
        # That an X-ray model refuses a CT is no news, unless no model takes it.
        return [each for each in results if each.driving] or results[:1]

    def _report(self, series: str, source: Source, unfinished: str | None) -> None:
        results, folder = self._results(source, unfinished), self._spool.reports(series)
        instances = set(map(_instance, source.files))
        earlier = [
            r for r in map(dcmread, sorted(folder.glob("[!.]*.report.dcm"))) if _covered(r) & instances
        ]
        models = [model_title(result.classifier) for result in results]
        for model, result in zip(models, results, strict=True):
            # It replaces its own model's reports, and those of any model that has nothing to say now.
            others = {long_string(other) for other in models if other != model}
            replaces = [report for report in earlier if report.ManufacturerModelName not in others]
            self._spool.post(*write_results(result, folder, series, replaces))
            status = (
                f"no verdict, since {lack}" if (lack := result.loaded.incomplete) else result.verdict.status
            )
            say(f"Series {series}, model {model}: {status}. Images: {len(source.files)}.")
            self._drift.add(result.departure, result.classifier)
            if warning := self._drift.warning():
                say(f"{model}: {warning}")
        self._spool.take_back(series, source.files)

    @contextmanager
    def _or_set_aside(self, series: str, images: Sequence[Path]) -> Iterator[None]:
        """One scan must not stop the service, and then stop it again after every restart."""
        try:
            yield
        except OSError:
            raise
        except Exception as error:
            # A library's message may quote the header.
            why = error if isinstance(error, ScanError) else type(error).__name__
            folder = self._spool.set_aside(series, images)
            say(f"Series {series}: a scan got no report, and its images are in {folder}. Cause: {why}")

    def classify(self, series: str) -> None:
        """Report on each scan in it that has a new image.

        Raises:
            OSError: The results cannot be written. The series is left as it was, to be tried again.
        """
        images, unfinished = self._spool.images(series), self._spool.unfinished(series)
        # A repeat that breaks off adds nothing, and must not cancel the report on the whole series.
        new = {i for i in images if i.suffix == NEW and not (unfinished and i.with_suffix(SEEN).exists())}
        with self._or_set_aside(series, images):
            scans = [source for source, _ in group_series(_without_mended(images))]
            if new and not scans:
                say(f"Series {series} holds no scan, and was passed over.")
            for source in scans:
                with self._or_set_aside(series, source.files):
                    if new.intersection(source.files):
                        self._report(series, source, unfinished)
        # Otherwise they stay new, for a sender that finishes late and has nothing to add.
        if not unfinished:
            self._spool.mark_seen(images)
