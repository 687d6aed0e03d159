"""The shell around `predict`, which streams its rows rather than return them."""

import sys
from collections import Counter
from pathlib import Path
from typing import Unpack

from lunglens.batch.predict import PredictOptions, predict_each
from lunglens.console import say
from lunglens.inference.classifier import Classifier
from lunglens.outputs.tables import Form, write_rows


def predict(model: Path, /, *paths: Path, format: Form = "table", **options: Unpack[PredictOptions]) -> int:
    """Classify scans, one row each.

    Args:
        model: A model folder, or the name of a shipped model.
        paths: Files, or folders to search.
        format: How rows are shown when there is no --out.
    """
    classifier = Classifier(model)
    rows = predict_each(classifier, *paths, **options)
    if not options.get("out"):
        rows = write_rows(
            rows, classifier.classes, sys.stdout, format, heat_maps=bool(options.get("explain"))
        )
    counts = Counter(row.status for row in rows)
    say(
        ", ".join(f"{count} {status}" for status, count in counts.most_common())
        + ". For research, not diagnosis."
    )
    return int("error" in counts)
