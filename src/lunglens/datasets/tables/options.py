"""The options that say how to read a table, shared by every command that takes data."""

from pathlib import Path
from typing import TypedDict


class TableOptions(TypedDict, total=False):
    images: Path | str | None
    """The folder that holds the table's files, if it is not the table's own."""
    patients: list[Path | str] | None
    """A table of file names and patient ids to add to the data. May be repeated."""
    path_column: str | None
    """The column of file names, if its name is not a usual one."""
    label_column: str | None
    """The column of classes, if its name is not a usual one."""
    findings: list[str] | None
    """The findings to use, among a table's columns or in its labels, such as Effusion,Mass."""
    patient_column: str | None
    """The column of patient ids, if its name is not a usual one."""
    split_column: str | None
    """The column that says train, val or test, if its name is not a usual one."""
    sheet: str | None
    """The sheet to read, in a workbook with several tables."""
