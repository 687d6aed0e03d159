"""The audit of a decoded data set, which `audit`, `train` and `evaluate` share."""

from dataclasses import dataclass, replace
from typing import get_args

import numpy as np

from lunglens.auditing import copies, findings
from lunglens.auditing.cleaning import rows_to_drop
from lunglens.auditing.findings import Audit, Kind, scan_finding
from lunglens.auditing.probes import run_probes
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.splits import linked_groups
from lunglens.errors import DataError


@dataclass(frozen=True)
class Screened:
    """The readable scans, row for row in `dataset` and `images`, and what the audit found."""

    dataset: Dataset
    images: Images
    audit: Audit


def with_dicom_patients(dataset: Dataset, images: Images) -> Dataset:
    """Give each sample that has no patient id the one in its DICOM header, if any."""
    pairs = list(zip(dataset.samples, images.entries, strict=True))
    # The table may know the same person by another id, from another of their scans.
    listed = {(s.cohort, entry.patient): s.patient for s, entry in pairs if entry.patient and s.patient}
    samples = [
        replace(sample, patient=listed.get((sample.cohort, entry.patient), entry.patient))
        if entry.patient and not sample.patient
        else sample
        for sample, entry in pairs
    ]
    return replace(dataset, samples=tuple(samples))


def screen(dataset: Dataset, images: Images, seed: int) -> Screened:
    """Audit a data set, complete its patient ids, and leave out the scans that cannot be read."""
    dataset = with_dicom_patients(dataset, images)
    found = [
        scan_finding("unreadable", entry.error, dataset, row)
        for row, entry in enumerate(images.entries)
        if entry.error
    ]
    readable = [row for row, entry in enumerate(images.entries) if not entry.error]
    if not readable:
        raise DataError(
            f"None of the scans in {dataset.name} can be read. {found[0].sentence if found else ''}"
        )
    if found:
        note = f"Scans that cannot be read were left out: {len(found)} of {len(dataset)}."
        dataset = replace(dataset.subset(readable), notes=(*dataset.notes, note))
        images = images.subset(readable)

    pictures = copies.middle_slices(images, copies.SIZE)
    blank = np.ptp(pictures, axis=(1, 2)) == 0
    # Blank pictures are alike, and say nothing about whose they are.
    copy_groups = [g for g in copies.find_copies(images, pictures, dataset.groups) if not blank[g.rows[0]]]
    copy_rows = tuple(group.rows for group in copy_groups)
    # A copy in another fold would let a probe remember a label instead of predicting it.
    groups = linked_groups(dataset, copy_rows)
    probes = run_probes(dataset, images, pictures, groups, seed)
    gaps = {row: entry.incomplete for row, entry in enumerate(images.entries) if entry.incomplete}
    blanks = np.flatnonzero(blank).tolist()
    dropped = rows_to_drop(dataset, images, copy_rows, [*gaps, *blanks])
    found += [scan_finding("incomplete", f"Not whole: {gap}.", dataset, row) for row, gap in gaps.items()]
    found += [scan_finding("blank", "The picture is one flat shade.", dataset, row) for row in blanks]
    found += findings.patient_findings(dataset, dropped)
    found += findings.copy_findings(dataset, copy_groups, dropped)
    found += findings.link_findings(dataset, copy_rows, dropped)
    found += findings.class_findings(dataset, groups)
    found += [findings.shortcut_finding(probe, dataset) for probe in probes if probe.above_chance]
    found.sort(key=lambda finding: (get_args(Kind).index(finding.kind), not finding.leak))
    audit = Audit(len(dataset), tuple(found), tuple(probes), copy_rows, tuple(sorted(dropped)))
    return Screened(dataset, images, audit)
