"""From a finished series in the spool to its results in the outbox."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from lunglens.console import say
from lunglens.errors import ScanError
from lunglens.inference.classifier import Classifier
from lunglens.inference.gate import Drift
from lunglens.inference.scan_result import predict_scan
from lunglens.outputs.dicom.classification import write_results
from lunglens.outputs.dicom.study import model_name
from lunglens.scans.dicom.series import group_series
from lunglens.scans.scan import Source, Window
from lunglens.serving.listener.spool import NEW, Spool


class Reporter:
    """It logs statuses but no labels, and knows a series only by its digest."""

    def __init__(self, spool: Spool, classifiers: Sequence[Classifier], window: Window | None) -> None:
        self._spool, self._classifiers, self._window = spool, classifiers, window
        self._drift = Drift()

    def _report(self, series: str, source: Source) -> None:
        results = [predict_scan(classifier, source, self._window) for classifier in self._classifiers]
        # That an X-ray model refuses a CT is no news, unless no model takes it.
        for scan_result in [each for each in results if each.driving] or results[:1]:
            row, classifier = scan_result.verdict, scan_result.classifier
            if row.status == "error":
                raise ScanError(row.reason)
            write_results(scan_result, self._spool.outbox, series)
            say(
                f"Series {series}, model {model_name(classifier)}: {row.status}. Images: {len(source.files)}."
            )
            self._drift.add(scan_result.departure, classifier)
            if warning := self._drift.warning():
                say(f"{model_name(classifier)}: {warning}")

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
        images = self._spool.images(series)
        with self._or_set_aside(series, images):
            scans = [source for source, _ in group_series(images)]
            if images and not scans:
                say(f"Series {series} holds no scan, and was passed over.")
            for source in scans:
                with self._or_set_aside(series, source.files):
                    if any(file.suffix == NEW for file in source.files):
                        self._report(series, source)
        self._spool.mark_seen(images)
