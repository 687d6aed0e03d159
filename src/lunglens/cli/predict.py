"""The shell around `predict`, which streams its rows rather than return them."""

import sys
from collections import Counter
from pathlib import Path
from typing import Unpack

from lunglens.batch.predict import PredictOptions, predict_each
from lunglens.console import say
from lunglens.inference.classifier import Classifier
from lunglens.outputs.tables import Form, TableWriter, prediction_layout
from lunglens.outputs.writer import ScanOutput


def predict(model: Path, /, *paths: Path, format: Form = "table", **options: Unpack[PredictOptions]) -> int:
    """Classify scans, one row each.

    Args:
        model: A model folder, or the name of a shipped model.
        paths: Files, or folders to search.
        format: How rows are shown when there is no --out.
    """
    classifier, counts = Classifier(model), Counter[str]()
    screen = TableWriter(
        sys.stdout, format, prediction_layout(classifier.classes, bool(options.get("explain")))
    )
    for row in predict_each(classifier, *paths, **options):
        counts[row.status] += 1
        if not options.get("out"):
            screen.write(ScanOutput([row]))
    summary = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    say(f"{summary}. For research, not diagnosis.")
    return int("error" in counts)
