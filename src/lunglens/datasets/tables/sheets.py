"""A table's rows, under a recognised header."""

from dataclasses import dataclass
from pathlib import Path

from lunglens.datasets.labels import is_missing, patient_id
from lunglens.datasets.tables.columns import USUAL_NAMES, candidates, choose_columns, mask_name
from lunglens.datasets.tables.grids import HEADER_SEARCH_ROWS, Grid, frame_grid, read_grid
from lunglens.datasets.tables.options import Frame, TableOptions
from lunglens.datasets.tables.unknown import UNKNOWN_COLUMN
from lunglens.errors import DataError
from lunglens.labelling import FINDING_MARK

PREDICTED = ("status", "label", "reason")
"""The columns by which a table is known to hold LungLens's own predictions."""


@dataclass(frozen=True)
class Row:
    origin: str
    path: str
    label: str
    patient: str
    split: str
    extra: dict[str, str]
    masks: dict[str, str]
    """The filled cells of `<name>_mask` columns, by name."""
    overflows: bool
    """Whether it has cells beyond the header's last."""
    unknown: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Table:
    file: Path
    header: list[str]
    roles: frozenset[str]
    """Which of path, label, patient and split have a column."""
    rows: list[Row]
    ticked: tuple[str, ...] = ()
    """The findings that have a column each."""


def named_columns(options: TableOptions) -> dict[str, str]:
    """The columns that the user named, by role."""
    return {role: str(name) for role in USUAL_NAMES if (name := options.get(f"{role}_column"))}


def _find_header(grid: Grid, named: dict[str, str]) -> tuple[int, int]:
    """How many roles the likeliest header has (0 if no row names the files), and its place."""
    roles = [candidates(row, named) for row in grid[:HEADER_SEARCH_ROWS]]
    scores = [len(found) if "path" in found else 0 for found in roles] or [0]
    return max(scores), scores.index(max(scores))


def read_table(file: Path, options: TableOptions, frame: Frame | None = None) -> Table:
    """Read a table whose header may lie below a title. Rows are numbered as a spreadsheet shows them.

    Args:
        frame: The table itself, which `file` then only names. Its rows are numbered from 0, as by `iloc`.
    """
    named = named_columns(options)
    if frame is None:
        grid = read_grid(file, lambda grid: _find_header(grid, named)[0], options.get("sheet"))
    else:
        grid = frame_grid(frame)
    score, top = _find_header(grid, named)
    if not score:
        widest = max(grid[:HEADER_SEARCH_ROWS], key=lambda row: sum(map(bool, row)), default=[])
        seen = f"It has {', '.join(repr(cell[:40]) for cell in widest[:20])}." if widest else "It is empty."
        raise DataError(
            f"{file} has no column of file names. {seen} Give it a header such as `path,label,patient`, "
            "or name the column with --path-column."
        )
    header = grid[top]
    if {*PREDICTED, "truth"} <= set(header):
        # In an evaluation's predictions, the label is the model's.
        named.setdefault("label", "truth")
    columns = choose_columns(
        f"{file}, row {top + 1}" if frame is None else str(file), header, grid[top + 1 :], named
    )
    others = {name: at for at, name in enumerate(header) if name and at not in columns.values()}
    masks = {mask: others.pop(name) for name in list(others) if (mask := mask_name(name))}
    rows = []
    for number, cells in enumerate(grid[top + 1 :], top + 2 if frame is None else 0):
        cells = cells + [""] * (len(header) - len(cells))
        path, label, patient, split = (cells[columns[r]] if r in columns else "" for r in USUAL_NAMES)
        is_comment = cells[0].startswith("# ") and not any(cells[1:])
        if (path or label or patient) and cells != header and not is_comment:
            extra = {name: cells[at] for name, at in others.items()}
            drawn = {name: cells[at] for name, at in masks.items() if not is_missing(cells[at])}
            origin, overflows = f"{file.name}, row {number}", any(cells[len(header) :])
            label = "" if is_missing(label) else label
            unknown = frozenset(filter(None, extra.pop(UNKNOWN_COLUMN, "").split(FINDING_MARK)))
            rows.append(
                Row(origin, path, label, patient_id(patient), split, extra, drawn, overflows, unknown)
            )
    if not rows:
        raise DataError(f"{file} has a header and no rows.")
    return Table(file, header, frozenset(columns), rows)
