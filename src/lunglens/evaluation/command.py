"""`lunglens evaluate`: a saved model's figures on labelled scans, and its report."""

from dataclasses import replace
from pathlib import Path
from typing import Unpack

from lunglens.auditing.screening import screen, with_dicom_patients
from lunglens.datasets.cache import Images, decode
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import match_classes
from lunglens.datasets.loading import TableOptions, load_dataset, patient_tables
from lunglens.destinations import report_folder
from lunglens.evaluation.results import METRICS_FILE, PREDICTIONS_FILE, Evaluation
from lunglens.evaluation.scoring import evaluate_images
from lunglens.evaluation.selection import Selection, select, wanted_split
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import AUDIT_FILE, REPORT_FILE
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window

FILES = (METRICS_FILE, PREDICTIONS_FILE, REPORT_FILE, AUDIT_FILE)


def decode_and_select(
    classifier: Classifier, dataset: Dataset, split: str | None, window: Window | None, scratch: Path | None
) -> tuple[Selection, Images]:
    """The rows to score, and all the data as decoded for this model."""
    check_window(window)
    dataset = match_classes(dataset, classifier.classes, classifier.card.calibration.labelling)
    images = decode(
        dataset.sources, classifier.input_size, scratch, window or classifier.card.preprocessing.window
    )
    return select(classifier, with_dicom_patients(dataset, images), images, split), images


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
    with report_folder(out, "evaluate", FILES, [data, *patient_tables(table)]) as place:
        selection, images = decode_and_select(classifier, dataset, split, window, place.scratch)
        audit = screen(selection.dataset, images, seed=0).audit
        evaluation = evaluate_images(
            classifier,
            selection.dataset.subset(selection.rows),
            images.subset(selection.rows),
            place.draft,
            split=selection.split,
            audit=audit,
            name=classifier.folder.resolve().name,
            warnings=selection.warnings(selection.rows),
            held_out=selection.held_out(selection.rows),
            internal=selection.internal,
        )
        audit.write(place.draft / AUDIT_FILE)
    return replace(evaluation, out=out)
