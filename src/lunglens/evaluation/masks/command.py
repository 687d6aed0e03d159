"""`lunglens evaluate` where the model is a segmenter."""

from dataclasses import replace
from pathlib import Path

from lunglens.auditing import copies
from lunglens.auditing.screening import with_dicom_patients
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import Dataset
from lunglens.destinations import Inputs, report_folder
from lunglens.evaluation.masks.scoring import MaskEvaluation, check_grids, evaluate_masks
from lunglens.evaluation.results import METRICS_FILE, PREDICTIONS_FILE
from lunglens.evaluation.selection import select
from lunglens.inference.folder import REPORT_FILE
from lunglens.inference.segmentation.segmenter import Segmenter
from lunglens.inference.shipped import model_name


def evaluate_segmenter(
    segmenter: Segmenter, listed: Dataset, out: Path, split: str | None, inputs: Inputs
) -> MaskEvaluation:
    """Score the masks of `listed`, which `load_masked` gave, and say which scans the model has met."""
    dataset = listed.subset(row for row, sample in enumerate(listed.samples) if sample.masks)
    with report_folder(out, "evaluate", (METRICS_FILE, PREDICTIONS_FILE, REPORT_FILE), inputs) as place:
        if len(stated := dataset.rows(split or "test")):
            dataset = dataset.subset(stated)
        check_grids(dataset)
        images = decode(dataset.sources, copies.SIZE, place.scratch, segmenter.window)
        chosen = select(segmenter, with_dicom_patients(dataset, images), images, split)
        scored, name = chosen.dataset.subset(chosen.rows), model_name(segmenter.folder)
        evaluation = evaluate_masks(
            segmenter, scored, place.draft, name, chosen.split, chosen.warnings(chosen.rows)
        )
    return replace(evaluation, out=out)
