"""CSV, TSV and Excel files as rows of text under a recognised header."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from lunglens.datasets.labels import text_key
from lunglens.datasets.tables.options import TableOptions
from lunglens.errors import DataError
from lunglens.files import FORMULA_STARTS

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", *WORKBOOK_SUFFIXES)
SEPARATORS = ",;\t|"
HEADER_SEARCH_ROWS = 50
MAX_TABLE_BYTES = 500_000_000

# In order of preference, without case, spaces or punctuation.
USUAL_NAMES = {
    "path": "path filepath imagepath imgpath filename file imagefile imagefilename imagename imgname "
    "imageindex image img scan imageid imgid fname name id",
    "label": "label labels class classname classlabel findinglabels findinglabel finding findings "
    "diagnosis category target groundtruth",
    "patient": "patient patientid patientno patientnumber patid pid subject subjectid participant "
    "participantid mrn caseid",
    "split": "split datasplit datasetsplit partition subset set",
}

Grid = list[list[str]]


@dataclass(frozen=True)
class Row:
    origin: str
    path: str
    label: str
    patient: str
    split: str
    extra: dict[str, str]
    overflows: bool
    """Whether it has cells beyond the header's last."""


@dataclass(frozen=True)
class Table:
    file: Path
    header: list[str]
    roles: frozenset[str]
    """Which of path, label, patient and split have a column."""
    rows: list[Row]


def column_key(name: str) -> str:
    return re.sub(r"[\W_]", "", text_key(name))


def named_columns(options: TableOptions) -> dict[str, str]:
    """The columns that the user named, by role."""
    return {role: str(name) for role in USUAL_NAMES if (name := options.get(f"{role}_column"))}


def _clean(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    text = str(cell).replace("\u200b", "").replace("\ufeff", "").replace("\0", "").strip()
    # Undo the guard that LungLens's own tables put before text that looks like a formula.
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_STARTS) else text


def _candidates(header: list[str], named: dict[str, str]) -> dict[str, list[int]]:
    """For each role that the header has, the columns that could play it, best first."""
    keys = [column_key(cell) for cell in header]
    taken = {column_key(name) for name in named.values()}
    found = {}
    for role, usual in USUAL_NAMES.items():
        names = [name for name in usual.split() if name not in taken]
        if role in named and column_key(named[role]) in keys:
            names = [column_key(named[role])]
        elif role in keys and role not in taken:
            names = [role]
        if columns := [at for name in names for at, key in enumerate(keys) if key == name]:
            found[role] = columns
    return found


def _find_header(grid: Grid, named: dict[str, str]) -> tuple[int, int]:
    """How many roles the likeliest header has (0 if no row names the files), and its place."""
    roles = [_candidates(row, named) for row in grid[:HEADER_SEARCH_ROWS]]
    scores = [len(found) if "path" in found else 0 for found in roles] or [0]
    return max(scores), scores.index(max(scores))


def _text_grid(file: Path, named: dict[str, str]) -> Grid:
    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise DataError(f'{file} is not UTF-8 text. Save it as "CSV UTF-8" or as .xlsx.') from None

    def rows(separator: str) -> Iterator[list[str]]:
        for row in csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True):
            yield [_clean(cell) for cell in row]

    def fit(separator: str) -> tuple[int, int]:
        top = list(islice(rows(separator), HEADER_SEARCH_ROWS))
        return _find_header(top, named)[0], max(map(len, top), default=0)

    try:
        grid = list(rows(max(SEPARATORS, key=fit)))
    except csv.Error as error:
        raise DataError(f"{file} is not a CSV table ({error}). Look for a quote left open.") from None
    # An open quote swallows the rows below it, which would otherwise vanish without a word.
    width = max(map(len, grid), default=0)
    for number, row in enumerate(grid, 1):
        if row and "\n" in row[-1] and text.count('"') % 2 and (len(row) < width or number == len(grid)):
            raise DataError(f"{file}, row {number}: a quote is opened and never closed. Close or remove it.")
    return grid


def _workbook_grid(file: Path, named: dict[str, str], wanted: str | None) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook

    grids, merges = {}, file.suffix.lower() != ".ods"
    try:
        with CalamineWorkbook.from_path(file) as book:
            for name in book.sheet_names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=merges)
                grid = [[_clean(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
                # A patient's id is often one cell merged down the rows of their images.
                for (top, left), (bottom, _) in sheet.merged_cell_ranges if merges else ():
                    for row in grid[top + 1 : bottom + 1]:
                        row[left : left + 1] = grid[top][left : left + 1]
                grids[name] = grid
    except CalamineError as error:
        raise DataError(f"{file} cannot be opened as a workbook ({error}). Save it again as .xlsx.") from None
    if wanted is not None:
        if wanted not in grids:
            raise DataError(f"{file} has no sheet {wanted!r}. Its sheets are {', '.join(grids)}.")
        return grids[wanted]
    scores = {name: min(2, _find_header(grid, named)[0]) for name, grid in grids.items()}
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if len(best) > 1 and scores[best[0]]:
        raise DataError(f"{file} has tables on sheets {', '.join(best)}. Choose one with --sheet.")
    return grids[best[0]] if best else []


def _read_grid(file: Path, named: dict[str, str], sheet: str | None) -> Grid:
    try:
        size = file.stat().st_size
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                size = sum(member.file_size for member in archive.infolist())
        if size > MAX_TABLE_BYTES:
            raise DataError(f"{file} holds over {MAX_TABLE_BYTES // 10**6} MB. Is it a table of labels?")
        if file.suffix.lower() in WORKBOOK_SUFFIXES:
            return _workbook_grid(file, named, sheet)
        return _text_grid(file, named)
    except (OSError, zipfile.BadZipFile) as error:
        raise DataError(f"{file} cannot be read: {error}.") from None


def _choose_columns(where: str, header: list[str], named: dict[str, str]) -> dict[str, int]:
    columns = {}
    for role, (best, *others) in _candidates(header, named).items():
        # A wrong choice of file column fails aloud later. A wrong choice of labels would not.
        rivals = [
            at for at in others if role == "label" or column_key(header[at]) == column_key(header[best])
        ]
        if rivals:
            names = " and ".join(repr(header[at]) for at in (best, *rivals))
            raise DataError(
                f"{where}: columns {names} could each be the {role}. Rename one, or use --{role}-column."
            )
        columns[role] = best
    return columns


def read_table(file: Path, options: TableOptions) -> Table:
    """Read a table whose header may lie below a title. Rows are numbered as a spreadsheet shows them."""
    named = named_columns(options)
    grid = _read_grid(file, named, options.get("sheet"))
    score, top = _find_header(grid, named)
    if not score:
        widest = max(grid[:HEADER_SEARCH_ROWS], key=lambda row: sum(map(bool, row)), default=[])
        seen = f"It has {', '.join(repr(cell[:40]) for cell in widest[:20])}." if widest else "It is empty."
        raise DataError(
            f"{file} has no column of file names. {seen} Give it a header such as `path,label,patient`, "
            "or name the column with --path-column."
        )
    header = grid[top]
    columns = _choose_columns(f"{file}, row {top + 1}", header, named)
    others = {name: at for at, name in enumerate(header) if name and at not in columns.values()}
    rows = []
    for number, cells in enumerate(grid[top + 1 :], top + 2):
        cells = cells + [""] * (len(header) - len(cells))
        path, label, patient, split = (cells[columns[r]] if r in columns else "" for r in USUAL_NAMES)
        is_comment = cells[0].startswith("# ") and not any(cells[1:])
        if (path or label or patient) and cells != header and not is_comment:
            extra = {name: cells[at] for name, at in others.items()}
            origin = f"{file.name}, row {number}"
            rows.append(Row(origin, path, label, patient, split, extra, any(cells[len(header) :])))
    if not rows:
        raise DataError(f"{file} has a header and no rows.")
    return Table(file, header, frozenset(columns), rows)
