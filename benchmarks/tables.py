"""The label tables that the benchmarks read."""

import csv
from pathlib import Path


def rows_of(table: Path) -> list[dict[str, str]]:
    """Each row, with its whole path."""
    with table.open(encoding="utf-8-sig") as stream:
        return [row | {"path": str(table.absolute().parent / row["path"])} for row in csv.DictReader(stream)]
