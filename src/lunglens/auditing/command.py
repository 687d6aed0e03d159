"""`lunglens audit`: check a data set before trusting any result from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

import numpy as np

from lunglens.auditing.cleaning import cleaned
from lunglens.auditing.copies import middle_slices
from lunglens.auditing.findings import Audit
from lunglens.auditing.screening import Screened, screen
from lunglens.charts import Chart
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import EXCLUDED, SPLITS, Dataset
from lunglens.datasets.loading import Data, TableOptions, input_paths, load_dataset
from lunglens.datasets.splits import check_seed, write_split
from lunglens.destinations import report_folder
from lunglens.inference.folder import AUDIT_FILE, REPORT_FILE
from lunglens.notebook import Records, Result
from lunglens.reports.figures import forest_plot, picture
from lunglens.reports.pages import write_page

CLEANED_FILE = "cleaned.csv"
SIZE = 128
SHOWN_GROUPS = 24
AVERAGED_PER_CLASS = 500


@dataclass(frozen=True)
class WrittenAudit(Audit, Result):
    report: Path
    cleaned: Path
    """A table of the data without the scans that are best left out."""

    def tables(self) -> Mapping[str, Records]:
        return {
            "findings": [finding.model_dump() for finding in self.findings],
            "probes": [{"probe": p.name, "shortcut": p.above_chance, **dict(p.auc)} for p in self.probes],
        }

    def figures(self) -> Mapping[str, Chart]:
        areas = [(probe.name, probe.auc) for probe in self.probes]
        return {"probes": forest_plot(areas, "AUC of each shortcut probe", 0.5)} if areas else {}

    def __str__(self) -> str:
        kept = f"Table of the {self.scans - len(self.dropped)} scans to keep: {self.cleaned}"
        return f"{super().__str__()}\n{kept}\nReport: {self.report}"


def _contents(dataset: Dataset) -> dict[str, dict[str, int]]:
    """For each class, its scans in each split and in all, and its patients."""
    splits = {split: rows for split in (*SPLITS, EXCLUDED) if len(rows := dataset.rows(split))}
    return {
        name: {split: own[rows].sum() for split, rows in (splits | {"Scans": np.arange(len(own))}).items()}
        | ({"Patients": len(set(dataset.groups[own]))} if dataset.has_patients else {})
        for name, own in dataset.members.items()
    }


def _copy_gallery(screened: Screened) -> list[list[dict[str, object]]]:
    """Pictures of the gravest groups of copies: under different labels, then across splits."""
    samples = screened.dataset.samples

    def differences(rows: tuple[int, ...]) -> tuple[int, int]:
        return len({samples[row].label for row in rows}), len({samples[row].split for row in rows})

    gallery = []
    for first, *others in sorted(screened.audit.copies, key=differences, reverse=True)[:SHOWN_GROUPS]:
        pair = [first, max(others, key=lambda row: differences((first, row)))]
        shown = zip(pair, middle_slices(screened.images.subset(pair), SIZE), strict=True)
        gallery.append([{"sample": samples[row], "picture": picture(pixels)} for row, pixels in shown])
    return gallery


def _class_averages(screened: Screened) -> dict[str, str]:
    averages: dict[str, str] = {}
    for name, own in screened.dataset.members.items():
        if len(rows := np.flatnonzero(own)):
            spread = screened.images.subset(rows[:: len(rows) // AVERAGED_PER_CLASS + 1].tolist())
            averages[name] = picture(middle_slices(spread, SIZE).mean(axis=0) / 255, f"The average of {name}")
    return averages


def audit(
    *data: Data,
    out: Path | str,
    seed: int = 0,
    window: tuple[float, float] | None = None,
    **table: Unpack[TableOptions],
) -> WrittenAudit:
    """Look for leaks, copies, wrong labels and shortcuts in a data set.

    Args:
        data: Folders of class folders, or tables of files and labels.
        out: The folder for audit.json, report.html and cleaned.csv.
        seed: Seeds the probes and their folds.
        window: Centre and width for CT, in Hounsfield units. The default is the lung window.
    """
    check_seed(seed)
    dataset = load_dataset(*data, **table)
    inputs = input_paths(data, table)
    with report_folder(out, "audit", [AUDIT_FILE, REPORT_FILE, CLEANED_FILE], inputs) as place:
        screened = screen(dataset, decode(dataset.sources, SIZE, place.scratch, window), seed)
        dataset, found = screened.dataset, screened.audit
        found.write(place.draft / AUDIT_FILE)
        write_split(cleaned(dataset, found.copies, found.dropped), place.draft / CLEANED_FILE, place.folder)
        pictures = {"gallery": _copy_gallery(screened), "averages": _class_averages(screened)}
        page = place.draft / REPORT_FILE
        write_page("audit.html", page, audit=found, dataset=dataset, contents=_contents(dataset), **pictures)
    return WrittenAudit(**vars(found), report=place.folder / REPORT_FILE, cleaned=place.folder / CLEANED_FILE)
