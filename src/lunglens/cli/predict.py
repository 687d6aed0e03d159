"""The shell around `predict`, which streams its rows rather than return them."""

import sys
from collections import Counter
from pathlib import Path
from typing import Unpack

from lunglens.batch.predict import PredictOptions, layout_of, predict_each
from lunglens.console import say
from lunglens.inference.auto import open_classifier
from lunglens.outputs.tables import Form, TableWriter
from lunglens.outputs.writer import ScanOutput


def predict(model: Path, /, *paths: Path, format: Form = "table", **options: Unpack[PredictOptions]) -> int:
    """Classify scans, one row each.

    Args:
        model: A model folder, the name of a shipped model, or auto for the shipped model that fits each scan.
        paths: Files, or folders and ZIP archives to search.
        format: How rows are shown when there is no --out.
    """
    classifier, counts = open_classifier(model), Counter[str]()
    layout = layout_of(classifier, bool(options.get("explain")), options.get("ids", False))
    screen = TableWriter(sys.stdout, format, layout)
    for row in predict_each(classifier, *paths, **options):
        counts[row.status] += 1
        if not options.get("out"):
            screen.write(ScanOutput([row]))
    summary = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    say(f"{summary}. For research, not diagnosis.")
    return int("error" in counts)
