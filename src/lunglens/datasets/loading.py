"""One data set from whatever the user gave: class folders, tables, or several of them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from lunglens.console import say
from lunglens.datasets.cohorts import name_cohorts, splits_by_name, uneven_classes
from lunglens.datasets.dataset import Dataset, Sample
from lunglens.datasets.folders import list_folder
from lunglens.datasets.labels import class_key, text_key, usual_spellings
from lunglens.datasets.phantoms import is_phantom
from lunglens.datasets.problems import Problems
from lunglens.datasets.tables.columns import column_key, is_age, with_reportable_columns
from lunglens.datasets.tables.findings import finding_columns, with_ticked_labels, with_usual_labels
from lunglens.datasets.tables.grids import TABLE_SUFFIXES
from lunglens.datasets.tables.options import Data, Frame, TableOptions
from lunglens.datasets.tables.samples import add_patients, table_samples
from lunglens.datasets.tables.sheets import Table, named_columns, read_table
from lunglens.datasets.tables.unknown import unsure_meanings
from lunglens.errors import DataError, UsageError
from lunglens.labelling import CLASSES, FINDING_MARK, split_findings
from lunglens.scans.formats import archives
from lunglens.scans.scan import Source

MAX_CLASSES = 500
FRAME_NAME = "DataFrame"
PHANTOM_CHECKS = 100
"""How many files, evenly spread, are opened to learn whether the data is synthetic."""
SYNTHETIC = "These images are synthetic phantoms. The figures say nothing about patients."


def load_dataset(*data: Data, **table: Unpack[TableOptions]) -> Dataset:
    """Read class folders and tables as one labelled data set, or list all their problems in a DataError.

    A table with no labels adds its patient ids to the rest, as one given in `patients` does.
    """
    return _load(data, table, labelled=True)


def load_labels(data: Data, **table: Unpack[TableOptions]) -> Dataset:
    """As `load_dataset`, but a table's files need not exist. If one does not, all are taken as written."""
    return _load([data], table, labelled=True, needs_files=False)


def find_images(*data: Data, **table: Unpack[TableOptions]) -> Dataset:
    """As `load_dataset` where labels are not needed: single scans count too, and a missing label is ""."""
    return _load(data, table, labelled=False)


def load_masked(*data: Data, **table: Unpack[TableOptions]) -> Dataset:
    """As `find_images`, with the masks that `<name>_mask` columns give each sample. Some may have none."""
    dataset = _load(data, table, labelled=False, masked=True)
    if not any(sample.masks for sample in dataset.samples):
        raise DataError(f"{dataset.name} names no mask. Give a table with a column such as lung_mask.")
    return dataset


def _without_unmeasured(table: Table, notes: list[str]) -> Table:
    """A row that `segment` refused or could not read is of no use, unless a mask has been drawn since."""
    rows = [row for row in table.rows if row.masks or row.extra.get("status") not in ("refused", "error")]
    if len(rows) < len(table.rows):
        notes.append(f"Refused and failed rows with no mask were left out: {len(table.rows) - len(rows)}.")
    return replace(table, rows=rows)


def _as_list(given: Any) -> list[Any]:
    """An option that may be repeated. In Python it may also be one value."""
    if given is None:
        return []
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str | Frame) else [given]


def input_paths(data: Iterable[Data], options: TableOptions) -> list[Path]:
    """The folders and tables that a command reads, and so must never replace."""
    return [Path(item) for item in (*data, *_as_list(options.get("patients"))) if not isinstance(item, Frame)]


def scan_folder(data: Data, options: TableOptions) -> Path:
    """Where the paths of a data set's scans start."""
    path = Path() if isinstance(data, Frame) else Path(data)
    return (
        path
        if not isinstance(data, Frame) and archives.is_folder(path)
        else Path(options.get("images") or path.parent)
    )


def _named(data: Sequence[Data]) -> dict[Path, Frame | None]:
    """Each item by its path. A DataFrame goes by a name in the current folder, where its own paths start."""
    several = sum(isinstance(item, Frame) for item in data) > 1
    return dict(
        (Path(FRAME_NAME + f" {number}" * several), item) if isinstance(item, Frame) else (Path(item), None)
        for number, item in enumerate(data, 1)
    )


def _age_bands(options: TableOptions, samples: Sequence[Sample]) -> tuple[float, ...]:
    if not (text := ",".join(map(str, _as_list(options.get("age_bands"))))):
        return ()
    if not re.fullmatch(r"( *\d{1,3}(\.\d+)? *(,|$))+", text):
        raise UsageError(f"--age-bands {text}: give the ages at which a new band starts, such as 40,60,80.")
    if not any(is_age(name) for name in {name for sample in samples for name in sample.extra}):
        raise DataError("--age-bands needs a column such as `age` or `Patient Age`, and the data has none.")
    return tuple(sorted({float(age) for age in text.split(",") if age}))


def _without_unknown(samples: list[Sample], notes: list[str]) -> list[Sample]:
    """A scan of which no finding is known can be neither learnt from nor scored."""
    findings = {name for sample in samples for name in split_findings(sample.label)}
    kept = [s for s in samples if not (s.unknown and s.unknown >= findings)]
    if len(kept) < len(samples):
        notes.append(f"Scans of which no finding is known were left out: {len(samples) - len(kept)}.")
    if counts := Counter(name for sample in kept for name in sample.unknown):
        each = ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))
        notes.append(f"Unknown labels count in no loss and no figure. Of {len(kept)} scans in all: {each}.")
    return kept


def _chosen_findings(options: TableOptions) -> list[str]:
    given = options.get("findings") or []
    names = re.split(f"[,{FINDING_MARK}]", given if isinstance(given, str) else ",".join(given))
    return list({class_key(name): name.strip() for name in names if name.strip()}.values())


def _read_tables(
    given: dict[Path, Frame | None],
    options: TableOptions,
    labelled: bool,
    problems: Problems,
    notes: list[str],
) -> tuple[dict[Path, Table], list[Table]]:
    """The tables that list scans, by path, and those that only add patient ids."""
    if unknown := sorted(set(options) - set(TableOptions.__annotations__)):
        raise UsageError(f"Unknown option {', '.join(unknown)}.")
    paths, sheets = list(given), _named(_as_list(options.get("patients")))
    for path, frame in (*given.items(), *sheets.items(), (Path(options.get("images") or "."), None)):
        if frame is None and not archives.exists(path):
            raise DataError(f"{path} does not exist.")
    files = [path for path in paths if given[path] is not None or not archives.is_folder(path)]
    strays = [path for path in files if given[path] is None and path.suffix.lower() not in TABLE_SUFFIXES]
    if labelled and strays:
        raise DataError(f"{strays[0]} is not a folder of class folders, nor a CSV, TSV or Excel table.")
    tables = {path: read_table(path, options, given[path]) for path in files if path not in strays}
    additions = [read_table(path, options, frame) for path, frame in sheets.items()]
    headers = [name for table in (*tables.values(), *additions) for name in table.header]
    for role, name in named_columns(options).items():
        if column_key(name) not in map(column_key, headers):
            seen = f"The columns are {', '.join(map(repr, headers))}." if headers else "No table was given."
            raise DataError(f"--{role}-column: there is no column {name!r}. {seen}")
    for path, table in tables.items():
        if labelled and (ticked := finding_columns(table, _chosen_findings(options))):
            tables[path] = with_ticked_labels(table, ticked, unsure_meanings(options.get("unsure")), problems)
            notes.append(f"These columns were read as findings: {', '.join(ticked)}.")
            say(f"{path.name}: {notes[-1]} If some are not findings, name those that are with --findings.")
    unlabelled = [path for path, table in tables.items() if labelled and "label" not in table.roles]
    if len(unlabelled) == len(paths):
        columns = ", ".join(map(repr, tables[paths[0]].header))
        raise DataError(
            f"{paths[0]} has no column of labels, only {columns}. Name one with --label-column, "
            "or name columns of 1 and 0 with --findings."
        )
    additions += [tables.pop(path) for path in unlabelled]
    return tables, additions


def _without_repeats(samples: list[Sample], problems: Problems, labelled: bool) -> list[Sample]:
    """Drop rows that repeat another. One that differs in patient or split stays, for the audit to report."""
    first: dict[Path, Sample] = {}
    kept: dict[tuple[Path, str | None, str | None], Sample] = {}
    for sample in samples:
        file = sample.source.files[0].absolute()
        other = first.setdefault(file, sample)
        if labelled and other.label and sample.label and other.label != sample.label:
            what = f"{file.name} is {sample.label!r} here and {other.label!r} in {other.origin}"
            remedy = "Correct one of them or, if both are true, list them in one row, as in Effusion|Mass."
            problems.add(sample.origin, what, remedy)
        same = kept.setdefault(key := (file, sample.patient, sample.split), sample)
        if sample.masks and same is not sample:
            kept[key] = replace(same, masks=same.masks | sample.masks)
            if kept[key].masks != sample.masks | same.masks:
                problems.add(sample.origin, f"{file.name} has another mask in {same.origin}", "Keep one.")
    return list(kept.values())


def _with_usual_patients(samples: list[Sample]) -> list[Sample]:
    patients = usual_spellings((sample.patient for sample in samples if sample.patient), text_key)
    return [replace(sample, patient=patients.get(sample.patient or "")) for sample in samples]


def _join(parts: dict[Path, list[Sample]], as_cohorts: bool) -> list[Sample]:
    cohorts = name_cohorts(list(parts)) if as_cohorts else dict.fromkeys(parts, "")
    splits = splits_by_name(cohorts)
    return [
        replace(sample, split=sample.split or splits[path], cohort=sample.cohort or cohorts[path])
        for path, part in parts.items()
        for sample in part
    ]


def _name(paths: Sequence[Path]) -> str:
    """A table is often just `labels.csv`, so its folder is part of its name."""
    whole = [path.resolve() for path in paths]
    return " + ".join(
        f"{path.parent.name}/{path.name}" if path.is_file() and not archives.is_folder(path) else path.name
        for path in whole
    )


def _load(
    data: Sequence[Data],
    options: TableOptions,
    *,
    labelled: bool,
    masked: bool = False,
    needs_files: bool = True,
) -> Dataset:
    paths = _named(data)
    if not paths:
        raise UsageError("No data was given. Name a folder of class folders, or a table.")
    problems = Problems()
    notes: list[str] = []
    tables, additions = _read_tables(paths, options, labelled, problems, notes)
    images = Path(folder) if (folder := options.get("images")) else None
    parts: dict[Path, list[Sample]] = {}
    subfolders: dict[Source, str] = {}
    for path in paths:
        if path in tables:
            table = _without_unmeasured(tables[path], notes) if masked else tables[path]
            parts[path] = table_samples(
                table, images, problems, labelled=labelled, masked=masked, needs_files=needs_files
            )
        elif archives.is_folder(path):
            listing = list_folder(path, labelled=labelled)
            parts[path] = listing.samples
            notes += listing.notes
            subfolders |= listing.subfolders
            if (unread := path / "labels.csv").exists() and not (tables or additions):
                say(f"Reading the folders in {path}. To use {unread} instead, give that file as the data.")
        elif paths[path] is None and path.suffix.lower() not in TABLE_SUFFIXES:
            parts[path] = [Sample(Source(str(path), (path,)), "", origin=str(path))]

    listed = _join(parts, labelled or masked)
    for addition in additions:
        listed = add_patients(listed, addition, problems)
    if any(sample.patient is None and sample.source in subfolders for sample in listed):
        listed = [replace(s, patient=s.patient or subfolders.get(s.source)) for s in listed]
        notes.append("Scans that share a subfolder were taken as one patient's.")
    labelling = CLASSES
    if labelled:
        unsure = unsure_meanings(options.get("unsure"))
        listed, labelling = with_usual_labels(listed, _chosen_findings(options), unsure, problems)
    samples = _without_repeats(_with_usual_patients(listed), problems, labelled)
    problems.check()
    if len(samples) < len(listed):
        notes.append(f"Rows that repeat another were dropped: {len(listed) - len(samples)}.")
    samples = _without_unknown(samples, notes)
    classes = tuple(sorted({name for sample in samples for name in labelling.names(sample.label)}))
    if labelled and len(classes) > MAX_CLASSES:
        raise DataError(
            f"The data has {len(classes)} classes, and the limit is {MAX_CLASSES}. "
            "Check that its labels are not ids or measurements."
        )
    name = _name(list(parts))
    if any(is_phantom(sample.source.files[0]) for sample in samples[:: len(samples) // PHANTOM_CHECKS + 1]):
        name, notes = f"{name} (synthetic)", [SYNTHETIC, *notes]
    samples = with_reportable_columns(samples)
    dataset = Dataset(name, classes, tuple(samples), (), labelling, _age_bands(options, samples))
    notes += uneven_classes(dataset) if labelled else []
    return replace(dataset, notes=tuple(dict.fromkeys(notes)))
