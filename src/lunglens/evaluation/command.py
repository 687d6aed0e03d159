"""`lunglens evaluate`: a saved model's figures on labelled scans, and its report."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Unpack

from lunglens.auditing.screening import screen, with_dicom_patients
from lunglens.datasets.cache import Images, decode
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import match_classes
from lunglens.datasets.loading import TableOptions, load_dataset
from lunglens.evaluation.results import Evaluation
from lunglens.evaluation.scoring import evaluate_images
from lunglens.evaluation.selection import Selection, select, wanted_split
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import AUDIT_FILE
from lunglens.outputs.destinations import prepare_out
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window


@contextmanager
def selected(
    classifier: Classifier, dataset: Dataset, split: str | None, window: Window | None, out: Path | str | None
) -> Iterator[tuple[Selection, Images]]:
    """All the data, decoded for this model until the block ends, and the rows to score."""
    check_window(window)
    dataset = match_classes(dataset, classifier.classes, classifier.card.calibration.multi_label)
    window = window or classifier.card.preprocessing.window
    # Decoded scans are patient data, so they stay where the user chose to put the results.
    with TemporaryDirectory(prefix=".cache-", dir=out, ignore_cleanup_errors=True) as cache:
        images = decode(dataset.sources, classifier.input_size, Path(cache), window)
        yield select(classifier.folder, with_dicom_patients(dataset, images), images, split), images


def evaluate(
    model: Path | str,
    data: Path | str,
    *,
    out: Path | str,
    split: str | None = None,
    window: Window | None = None,
    **table: Unpack[TableOptions],
) -> Evaluation:
    """Measure a model on labelled scans, audit them, and write a report.

    Args:
        model: A model folder.
        data: A folder of class folders, or a label table.
        out: The folder for metrics.json, predictions.csv, audit.json and report.html.
        split: train, val, test or all. By default the test split if there is one, else all.
        window: Centre and width for CT, in Hounsfield units. By default, the model's own.
    """
    split, classifier, out = wanted_split(split), Classifier(model), Path(out)
    dataset = load_dataset(data, **table)
    prepare_out(out)
    with selected(classifier, dataset, split, window, out) as (selection, images):
        audit = screen(selection.dataset, images, seed=0).audit
        evaluation = evaluate_images(
            classifier,
            selection.dataset.subset(selection.rows),
            images.subset(selection.rows),
            out,
            split=selection.split,
            audit=audit,
            name=classifier.folder.resolve().name,
            warnings=selection.warnings(selection.rows),
            internal=selection.internal,
        )
    audit.write(out / AUDIT_FILE)
    return evaluation
