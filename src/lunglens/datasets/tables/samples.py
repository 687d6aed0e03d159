"""Samples from a table's rows, and patient ids from a table beside the data."""

import os
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from lunglens.datasets.cohorts import COHORT_COLUMN
from lunglens.datasets.dataset import Sample
from lunglens.datasets.labels import split_name, text_key
from lunglens.datasets.problems import Problems
from lunglens.datasets.tables.grids import UNFORMATTED_SUFFIXES
from lunglens.datasets.tables.locating import ListLocator, Locator, NameIndex, ambiguity
from lunglens.datasets.tables.sheets import Row, Table
from lunglens.datasets.tables.unknown import UNKNOWN_COLUMN
from lunglens.errors import DataError
from lunglens.labelling import FINDING_MARK, NO_FINDING, split_findings

SPREADSHEET_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!")
FIND_THE_FILES = "Correct the names, or say where the files are with --images."


def _check_cells(table: Table, problems: Problems) -> None:
    with_splits = {row.extra.get(COHORT_COLUMN) for row in table.rows if row.split}
    for row in table.rows:
        if row.overflows:
            problems.add(row.origin, "more cells than the header", "Quote any cell that holds the separator.")
        if row.extra.get(COHORT_COLUMN) in with_splits and row.path and split_name(row.split) is None:
            problems.add(
                row.origin,
                f"unknown split {row.split!r}" if row.split else "no split",
                "Write train, val or test, or remove the split column and LungLens will split by patient.",
            )
        for cell in (row.label, row.patient):
            if cell in SPREADSHEET_ERRORS:
                problems.add(
                    row.origin, f"{cell} is a formula's error", "Mend the formula, or type the value."
                )


def _check_labels(rows: list[Row], problems: Problems) -> None:
    lists_findings = any(FINDING_MARK in row.label for row in rows)
    remedy = f"Write {NO_FINDING} if it has none" if lists_findings else "Label each row"
    for row in rows:
        if row.path and not row.label:
            problems.add(row.origin, f"{row.path!r} has no label", f"{remedy}, or remove it.")


def _check_patient_folders(found: list[tuple[Row, Sample]], locator: Locator, problems: Problems) -> None:
    """Where scans lie in folders named for their patients, a search must not end in somebody else's."""
    files = [(row, sample.source.files[0]) for row, sample in found if row.patient]
    strays = [(row, file) for row, file in files if text_key(row.patient) not in map(text_key, file.parts)]
    for row, file in strays if 2 * len(strays) <= len(files) else ():
        if locator.was_searched(row.path):
            what = f"no file {row.path!r} in a folder of patient {row.patient}, only {file}"
            problems.add(row.origin, what, "Restore the file, or give its whole path if that is the one.")


def _with_masks(found: list[tuple[Row, Sample]], folders: list[Path], problems: Problems) -> list[Sample]:
    """Masks lie in the first of `folders` that has any of their column's, or else in the last."""
    locators = {}
    for name in {name for row, _ in found for name in row.masks}:
        cells = [row.masks[name] for row, _ in found if name in row.masks]
        near = (folder for folder in folders if any(os.path.exists(folder / cell) for cell in cells))  # noqa: PTH110
        locators[name] = Locator(next(near, folders[-1]), cells)
    samples = []
    for row, sample in found:
        masks = {}
        for name, cell in row.masks.items():
            try:
                masks[name] = locators[name].path(cell)
                if masks[name].is_dir() or masks[name] in sample.source.files:
                    raise DataError(f"{cell!r} is a folder or the scan itself")
            except DataError as error:
                remedy = "Correct the mask's name, or empty the cell if it was not drawn."
                problems.add(row.origin, f"{name}_mask: {error}", remedy)
        samples.append(replace(sample, masks=masks))
    return samples


def table_samples(
    table: Table, images: Path | None, problems: Problems, *, labelled: bool, masked: bool, needs_files: bool
) -> list[Sample]:
    """One sample per row whose scan was found."""
    _check_cells(table, problems)
    if labelled:
        _check_labels(table.rows, problems)
    names = [row.path for row in table.rows if row.path]
    locator = Locator(images or table.file.parent, names)
    if not (needs_files or locator.finds_all(names)):
        locator = ListLocator.as_written(locator.folder, names)
    found, asked = [], table.ticked
    if UNKNOWN_COLUMN in table.header:
        # A saved split states all that is unknown.
        asked = tuple({name for row in table.rows for name in split_findings(row.label)})
    for row in table.rows:
        if not row.path:
            problems.add(row.origin, "no file name", "Name each row's file, or remove the row.")
            continue
        try:
            if table.file.suffix.lower() in UNFORMATTED_SUFFIXES:
                locator.check_unpadded(row.path)
            source = locator.source(row.path)
        except DataError as error:
            problems.add(row.origin, str(error), FIND_THE_FILES)
        else:
            split, extra = split_name(row.split), dict(row.extra)
            cohort = extra.pop(COHORT_COLUMN, "")
            sample = Sample(source, row.label, row.patient or None, split, extra, row.origin, cohort)
            found.append((row, replace(sample, unknown=row.unknown, asked=asked)))
    _check_patient_folders(found, locator, problems)
    if masked:
        return _with_masks(found, [table.file.parent, locator.folder], problems)
    return [sample for _, sample in found]


def add_patients(samples: list[Sample], table: Table, problems: Problems) -> list[Sample]:
    """Give samples the patient ids, splits and other columns of the rows that name them.

    Rows about other files are passed over, since such a sheet often covers a whole archive.
    """
    if "patient" not in table.roles:
        raise DataError(
            f"{table.file} has no column of labels or patient ids to use. Its columns are "
            f"{', '.join(map(repr, table.header))}. Name one with --label-column or --patient-column."
        )
    _check_cells(table, problems)
    places = defaultdict(list)
    for place, sample in enumerate(samples):
        files = sample.source.files
        # A series goes by its folder's name, or by any of its files'.
        for path in files if len(files) == 1 else (files[0].parent, *files):
            places[path.absolute()].append(place)
    folder = Path(*os.path.commonprefix([path.parent.parts for path in places]))  # noqa: RUF071
    index, samples, matched = NameIndex(folder, places), list(samples), False
    for row in table.rows:
        found = index.matches(row.path)
        matched = matched or bool(found)
        if len(found) > 1:
            problems.add(
                row.origin, str(ambiguity(row.path, found)), "Put the folder before the file's name."
            )
            continue
        for place in places[found[0]] if found else ():
            sample = samples[place]
            if row.patient and sample.patient and text_key(row.patient) != text_key(sample.patient):
                what = f"{row.path!r} is of patient {row.patient!r} here and {sample.patient!r} elsewhere"
                problems.add(row.origin, what, "Give each file one patient.")
            samples[place] = replace(
                sample,
                patient=sample.patient or row.patient or None,
                split=sample.split or split_name(row.split),
                extra=row.extra | sample.extra,
            )
    if not matched:
        what = f"none of its files, such as {table.rows[0].path!r}, is in the data"
        problems.add(str(table.file), what, "Check that the sheet belongs to these images.")
    return samples
