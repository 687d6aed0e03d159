"""The shell around `predict`, which streams its rows rather than return them."""

import sys
from collections import Counter
from pathlib import Path

from lunglens.batch.predict import predict_each
from lunglens.console import say
from lunglens.inference.classifier import Classifier
from lunglens.outputs.tables import Form, TableWriter, prediction_layout
from lunglens.outputs.writer import ScanOutput
from lunglens.scans.scan import Window


def predict(
    model: Path,
    /,
    *paths: Path,
    format: Form = "table",
    out: Path | None = None,
    explain: Path | None = None,
    dicom: Path | None = None,
    slices: bool = False,
    window: Window | None = None,
    scheduler: str | None = None,
) -> int:
    """Classify scans, one row each.

    Args:
        model: A model folder, or the name of a shipped model.
        paths: Files, or folders to search.
        format: How rows are shown when there is no --out.
        out: Write the rows to this .csv or .jsonl file. Run again after an interruption, it resumes.
        explain: Write a heat map for each scan that gets a label into this folder.
        dicom: Write a DICOM report and heat map for each DICOM scan into this folder.
        slices: After each volume's row, list every slice that was scored.
        window: Centre and width for CT, in Hounsfield units. By default, the model's own.
        scheduler: Run on the Dask cluster at this address, such as tcp://head:8786.
    """
    classifier, counts = Classifier(model), Counter[str]()
    screen = TableWriter(sys.stdout, format, prediction_layout(classifier.classes, bool(explain)))
    for row in predict_each(
        classifier,
        *paths,
        out=out,
        explain=explain,
        dicom=dicom,
        slices=slices,
        window=window,
        scheduler=scheduler,
    ):
        counts[row.status] += 1
        if not out:
            screen.write(ScanOutput([row]))
    summary = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    say(f"{summary}. For research, not diagnosis.")
    return int("error" in counts)
