"""Text files and workbooks as grids of text, each cell as a spreadsheet shows it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable
from contextlib import closing
from itertools import islice
from pathlib import Path

from lunglens.datasets.tables.options import Frame
from lunglens.errors import DataError
from lunglens.files import FORMULA_STARTS

FORMATTED_SUFFIXES = (".xlsx", ".xlsm")
UNFORMATTED_SUFFIXES = (".xlsb", ".xls", ".ods")
"""Workbooks whose number formats cannot be read."""
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", *FORMATTED_SUFFIXES, *UNFORMATTED_SUFFIXES)
SEPARATORS = ",;\t|"
HEADER_SEARCH_ROWS = 50
MAX_TABLE_BYTES = 500_000_000
_ID_FORMAT = re.compile(r'("[^"]*"|\\.|[0 -])+')
"""A number format of digits and fixed text, such as 000 or "P"0000."""

Grid = list[list[str]]
Fit = Callable[[Grid], int]
"""How many known columns a grid's header has."""


def _clean(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    # A formula's error keeps its text in `value`.
    text = re.sub("[\u200b\ufeff\0]", "", str(getattr(cell, "value", cell))).strip()
    # Undo the guard that LungLens's own tables put before text that looks like a formula.
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_STARTS) else text


def _holds_rows(lines: list[str], separator: str, header: str) -> bool:
    """Whether the lines of one row are really several rows, swallowed by a quote."""
    # A comma before a space is prose, unless the header is written so too.
    cut = re.compile(re.escape(separator) + ("" if f"{separator} " in header else "(?! )"))
    return sum(len(cut.findall(line)) >= max(1, header.count(separator)) for line in lines) > 1


def _text_grid(file: Path, fit: Fit) -> Grid:
    from bs4 import UnicodeDammit

    text = UnicodeDammit(file.read_bytes() or b"\n", user_encodings=["utf-8", "cp1252"]).unicode_markup
    # The last, empty line comes out as an empty row unless a quote is still open.
    lines = [*io.StringIO(text, newline=None), "\n"]

    def top(separator: str) -> Grid:
        return list(islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), HEADER_SEARCH_ROWS))

    grid: Grid = []
    try:
        separator = max(SEPARATORS, key=lambda mark: (fit(top(mark)), max(map(len, top(mark)))))
        header = max(lines[:HEADER_SEARCH_ROWS], key=lambda line: fit([line.split(separator)]))
        reader, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0
        for row in reader:
            own, start = lines[start : reader.line_num], reader.line_num
            if len(own) > 1 and (start == len(lines) or _holds_rows(own, separator, header)):
                raise DataError(
                    f"{file}, row {len(grid) + 1}: a quote is left open, and would swallow the rows below. "
                    "Close or remove it, or save the table as .xlsx."
                )
            grid.append([_clean(cell) for cell in row])
    except csv.Error as error:
        raise DataError(f"{file} is not a CSV table ({error}). Look for a quote left open.") from None
    return grid


def _formatted(number: int, pattern: str) -> str:
    """A whole number as an `_ID_FORMAT` shows it."""
    parts = re.findall(r'"[^"]*"|\\?.', pattern)
    places = [at for at, part in enumerate(parts) if part == "0"]
    digits = str(number).zfill(len(places))
    spare = len(digits) - len(places) + 1
    filled = dict(zip(places, [digits[:spare], *digits[spare:]], strict=False))
    return "".join(filled.get(at, part.strip('"').removeprefix("\\")) for at, part in enumerate(parts))


def _apply_formats(file: Path, sheet: str, grid: Grid) -> None:
    """Excel stores the id 007 as 7 and a format, which calamine does not read."""
    from openpyxl import load_workbook

    with (
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(file, read_only=True, data_only=True)) as book,
    ):
        book[sheet].reset_dimensions()
        for cells, row in zip(book[sheet].rows, grid, strict=False):
            for at, (cell, text) in enumerate(zip(cells, row, strict=False)):
                if (
                    cell.data_type == "n"
                    and text.isdecimal()
                    and _ID_FORMAT.fullmatch(cell.number_format or "")
                ):
                    row[at] = _formatted(int(text), cell.number_format).strip()


def _choose_sheet(file: Path, grids: dict[str, Grid], fit: Fit, wanted: str | None) -> str:
    if wanted is not None:
        if wanted not in grids:
            raise DataError(f"{file} has no sheet {wanted!r}. Its sheets are {', '.join(grids)}.")
        return wanted
    scores = {name: min(2, fit(grid)) for name, grid in grids.items()}
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if len(best) > 1 and scores[best[0]]:
        raise DataError(f"{file} has tables on sheets {', '.join(best)}. Choose one with --sheet.")
    return best[0]


def _workbook_grid(file: Path, fit: Fit, wanted: str | None) -> Grid:
    from python_calamine import CalamineWorkbook

    grids, merged, merges = {}, {}, file.suffix.lower() != ".ods"
    try:
        with CalamineWorkbook.from_path(file) as book:
            for name in book.sheet_names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=merges)
                rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                grids[name] = [[_clean(cell) for cell in row] for row in rows]
                merged[name] = sheet.merged_cell_ranges if merges else []
        grid = grids[name := _choose_sheet(file, grids, fit, wanted)]
        if file.suffix.lower() in FORMATTED_SUFFIXES and fit(grid):
            _apply_formats(file, name, grid)
    except DataError:
        raise
    except Exception as error:  # openpyxl has no one exception for a damaged file.
        raise DataError(f"{file} cannot be opened as a workbook ({error}). Save it again as .xlsx.") from None
    # A patient's id is often one cell merged down the rows of their images.
    for (top, left), (bottom, _) in merged[name]:
        for row in grid[top + 1 : bottom + 1]:
            row[left : left + 1] = grid[top][left : left + 1]
    return grid


def frame_grid(frame: Frame) -> Grid:
    """The header and cells of a DataFrame. An index counts as a column if it has a name."""
    text = frame.to_csv(index=any(frame.index.names))
    return [list(map(_clean, row)) for row in csv.reader(io.StringIO(text, newline=""))]


def read_grid(file: Path, fit: Fit, sheet: str | None) -> Grid:
    """The cells of a table, under the separator or on the sheet that fits best."""
    try:
        size = file.stat().st_size
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                size = sum(member.file_size for member in archive.infolist())
        if size > MAX_TABLE_BYTES:
            raise DataError(f"{file} holds over {MAX_TABLE_BYTES // 10**6} MB. Is it a table of labels?")
        if file.suffix.lower() in FORMATTED_SUFFIXES + UNFORMATTED_SUFFIXES:
            return _workbook_grid(file, fit, sheet)
        return _text_grid(file, fit)
    except (OSError, zipfile.BadZipFile) as error:
        raise DataError(f"{file} cannot be read: {error}.") from None
