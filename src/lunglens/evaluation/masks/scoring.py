"""A segmenter's figures on scans with drawn masks, and the files that hold them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from heapq import nsmallest
from pathlib import Path

import numpy as np

from lunglens.arrays import Integers
from lunglens.charts import LineChart
from lunglens.console import progress
from lunglens.datasets.dataset import Dataset, Sample
from lunglens.datasets.problems import Problems
from lunglens.errors import DataError, ScanError
from lunglens.evaluation.masks.cases import FIGURES, Case, score_scan
from lunglens.evaluation.results import METRICS_FILE, PREDICTIONS_FILE
from lunglens.files import write_csv
from lunglens.inference.folder import REPORT_FILE
from lunglens.inference.segmentation.segmenter import Segmenter
from lunglens.notebook import Records, Result
from lunglens.parallel import ahead
from lunglens.reports.figures import picture
from lunglens.reports.pages import counted, write_page
from lunglens.scans.masks import check_mask
from lunglens.scans.reading import open_scan
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate, mean_interval

WORST_CASES = 6


class MaskFigures(Settings):
    """Means over scans, with intervals by patient."""

    scans: int
    figures: dict[str, Estimate]


class MaskMetrics(Settings):
    """The content of a segmenter's `metrics.json`."""

    split: str
    masks: dict[str, MaskFigures]
    sources: dict[str, dict[str, MaskFigures]]
    warnings: list[str]
    notes: list[str]


@dataclass(frozen=True)
class MaskEvaluation(Result):
    metrics: MaskMetrics
    out: Path
    failed: bool
    """Whether a scan could not be read."""

    def tables(self) -> Mapping[str, Records]:
        records = [
            {"source": source, "mask": name, "scans": own.scans, "metric": metric, **estimate.model_dump()}
            for source, masks in {"": self.metrics.masks, **self.metrics.sources}.items()
            for name, own in masks.items()
            for metric, estimate in own.figures.items()
        ]
        return {"metrics": records}

    def __str__(self) -> str:
        lines = [*self.metrics.warnings, f"Dice by scan ({self.metrics.split}), with 95% intervals:"]
        for source, masks in {"": self.metrics.masks, **self.metrics.sources}.items():
            for name, own in masks.items():
                title = f"{name}, {source}" if source else name
                lines.append(f"  {title:<28}  {own.figures['dice']}, on {counted(own.scans, 'scan')}")
        return "\n".join([*lines, *self.metrics.notes, f"Report: {self.out / REPORT_FILE}"])


def check_grids(dataset: Dataset) -> None:
    """Name every mask that is not on its scan's grid, before any work. Only headers are read."""
    problems = Problems()

    def mismatches(sample: Sample) -> list[str]:
        try:
            geometry = open_scan(sample.source).geometry
        except Exception:
            # A scan that cannot be read is reported, and left out, once it is decoded.
            return []
        found = []
        for path in sample.masks.values():
            try:
                check_mask(path, geometry)
            except ScanError as error:
                found.append(str(error).rstrip("."))
        return found

    for sample, found in zip(dataset.samples, ahead(mismatches, dataset.samples), strict=True):
        for each in found:
            problems.add(sample.origin, each, "Resample each onto its scan, or draw it again.")
    problems.check()


def _summarise(cases: Sequence[tuple[int, Case]], groups: Integers) -> dict[str, MaskFigures]:
    summaries = {}
    for mask in dict.fromkeys(case.mask for _, case in cases):
        own, figures = [(row, case.figures) for row, case in cases if case.mask == mask], {}
        for key in FIGURES:
            if having := [(row, values[key]) for row, values in own if key in values]:
                rows, values = map(np.array, zip(*having, strict=True))
                mean = mean_interval(values, groups[rows])
                if mean.low is not None and mean.high is not None and not key.startswith("volume"):
                    limits = {
                        "low": max(mean.low, 0),
                        "high": min(mean.high, 1) if key == "dice" else mean.high,
                    }
                    mean = mean.model_copy(update=limits)
                figures[key] = mean
        summaries[mask] = MaskFigures(scans=len(own), figures=figures)
    return summaries


def evaluate_masks(
    segmenter: Segmenter, dataset: Dataset, out: Path, name: str, split: str, warnings: Sequence[str]
) -> MaskEvaluation:
    """Score every scan that has one of the model's masks, and write the metrics, the rows and the report."""
    dataset = dataset.subset(
        row for row, s in enumerate(dataset.samples) if set(s.masks) & set(segmenter.names)
    )
    if not len(dataset):
        raise DataError(
            f"No {split} scan of {dataset.name} has a mask of {' or '.join(segmenter.names)}. Add a column."
        )
    table: list[list[object]] = []
    cases, statuses, sources = [], [], [sample.site for sample in dataset.samples]
    worst: dict[str, list[tuple[Sample, Case]]] = {}
    with progress("Scoring", len(dataset)) as advance:
        for row, (measured, own) in enumerate(ahead(partial(score_scan, segmenter), dataset.samples)):
            sample = dataset.samples[row]
            start: list[object] = [
                measured.path,
                measured.status,
                sample.patient,
                sources[row],
                measured.reason,
            ]
            table += [[*start, case.mask, *map(case.figures.get, FIGURES)] for case in own] or [start]
            for case in own:
                rivals = [*worst.get(case.mask, ()), (sample, case)]
                worst[case.mask] = nsmallest(WORST_CASES, rivals, lambda pair: pair[1].figures["dice"])
                cases.append((row, replace(case, picture=case.picture[:0].copy())))
            statuses.append(measured.status)
            advance()
    refused, unreadable = statuses.count("refused"), statuses.count("error")
    notes = [
        refused and f"The figures include {counted(refused, 'refused scan')}, as if nothing had been found.",
        unreadable
        and f"Unreadable scans are in no figure, and have error rows in {PREDICTIONS_FILE}: {unreadable}.",
    ]
    groups, several = dataset.groups, sorted(set(sources)) if len(set(sources)) > 1 else []
    metrics = MaskMetrics(
        split=split,
        masks=_summarise(cases, groups),
        sources={
            each: _summarise([pair for pair in cases if sources[pair[0]] == each], groups) for each in several
        },
        warnings=list(warnings),
        notes=[*dataset.notes, *(note for note in notes if note)],
    )
    write_csv(
        out / PREDICTIONS_FILE, ["path", "status", "patient", "source", "reason", "mask", *FIGURES], table
    )
    (out / METRICS_FILE).write_text(metrics.model_dump_json(indent=2) + "\n", encoding="utf-8")
    history = segmenter.card.history
    curves = {
        mask: ([each["step"] for each in history], [each[f"val_{mask}_dice"] for each in history])
        for mask in segmenter.names
        if history and f"val_{mask}_dice" in history[-1]
    }
    write_page(
        "segmenter.html",
        out / REPORT_FILE,
        name=name,
        data=dataset.name,
        card=segmenter.card,
        metrics=metrics,
        titles=FIGURES,
        worst=worst,
        picture=picture,
        curve=LineChart(curves, "Step", "Dice on validation slices"),
    )
    return MaskEvaluation(metrics, out, bool(unreadable))
