"""`lunglens evaluate`: the figures of a saved model, or of a table of scores, and their report."""

from dataclasses import replace
from pathlib import Path
from typing import Unpack

from lunglens.auditing.findings import Audit
from lunglens.auditing.screening import screen
from lunglens.datasets.loading import Data, TableOptions, input_paths, load_masked
from lunglens.destinations import report_folder
from lunglens.evaluation.candidates import Candidate, candidate, open_models
from lunglens.evaluation.masks.command import evaluate_segmenter
from lunglens.evaluation.masks.scoring import MaskEvaluation
from lunglens.evaluation.report import PAPER_FILES, measure_results, write_results
from lunglens.evaluation.results import METRICS_FILE, PREDICTIONS_FILE, Evaluation
from lunglens.evaluation.score_tables import ScoreTable
from lunglens.evaluation.scored import prediction_records
from lunglens.evaluation.scoring import evaluate_images
from lunglens.evaluation.selection import wanted_split
from lunglens.inference.folder import AUDIT_FILE, REPORT_FILE
from lunglens.inference.segmentation.segmenter import Segmenter
from lunglens.inference.shipped import is_segmenter, model_name
from lunglens.scans.scan import Window

FILES = (METRICS_FILE, PREDICTIONS_FILE, REPORT_FILE, AUDIT_FILE, *PAPER_FILES)
NO_NETWORK = (
    "These are scores without their network, so there are no prediction sets, robustness tests, heat maps, "
    "training record or CLAIM checklist."
)


def _evaluate(chosen: Candidate, audit: Audit | None, out: Path) -> Evaluation:
    model, selection, rows = chosen.model, chosen.selection, chosen.selection.rows
    dataset, warnings, held_out = (
        selection.dataset.subset(rows),
        selection.warnings(rows),
        selection.held_out(rows),
    )
    if isinstance(model, ScoreTable):
        errors = chosen.errors(rows)
        scored = chosen.score([row for at, row in enumerate(rows) if at not in errors])
        results = measure_results(scored, selection.split, audit, warnings, [NO_NETWORK], len(errors))
        results = results.model_copy(update={"held_out": held_out})
        return write_results(
            out, model.name, scored, results, prediction_records(dataset, scored, errors), audit
        )
    assert chosen.images
    return evaluate_images(
        model,
        dataset,
        chosen.images.subset(rows),
        out,
        split=selection.split,
        audit=audit,
        name=model_name(model.folder),
        warnings=warnings,
        held_out=held_out,
        internal=selection.internal,
    )


def evaluate(
    model: Data,
    data: Data,
    *,
    out: Path | str,
    split: str | None = None,
    threshold: float | None = None,
    window: Window | None = None,
    **table: Unpack[TableOptions],
) -> Evaluation | MaskEvaluation:
    """Measure a model on labelled scans, audit them, and write a report.

    Args:
        model: A classifier or segmenter, or a table of scores with path and p_CLASS columns.
        data: A folder of class folders, or a label table. With scores, its images need not be present.
        out: The folder for metrics.json, predictions.csv, audit.json, report.html, figures and tables.
        split: train, val, test or all. By default the test split if there is one, else all.
        threshold: In a table of scores, the probability from which a finding is called. By default 0.5.
        window: Centre and width for CT, in Hounsfield units. By default, the model's own.
    """
    split, out = wanted_split(split), Path(out)
    inputs = input_paths([model, data], table)
    if is_segmenter(model):
        return evaluate_segmenter(Segmenter(str(model)), load_masked(data, **table), out, split, inputs)
    (opened,), dataset = open_models([model], data, threshold, table)
    with report_folder(out, "evaluate", FILES, inputs) as place:
        chosen, audit = candidate(opened, dataset, split, window, place.scratch), None
        if chosen.images and not all(entry.error for entry in chosen.images.entries):
            audit = screen(chosen.selection.dataset, chosen.images, seed=0).audit
            audit.write(place.draft / AUDIT_FILE)
        evaluation = _evaluate(chosen, audit, place.draft)
    return replace(evaluation, out=out)
