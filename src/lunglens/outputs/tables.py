"""Rows of results as a table on screen, CSV or JSON Lines."""

import codecs
import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Literal, TextIO

from lunglens.console import printable
from lunglens.errors import UsageError
from lunglens.files import open_csv, spreadsheet_row
from lunglens.inference.predictions import Prediction, header

Form = Literal["table", "csv", "jsonl"]
OPENINGS = (b"path,status,", b'{"path":')


def check_results(path: Path) -> Form:
    """The form of a file for rows. It may replace predictions, but no other file, such as a label table."""
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".jsonl"):
        raise UsageError(f"--out {path} must end in .csv or .jsonl.")
    if path.exists():
        with path.open("rb") as stream:
            opening = stream.read(32).removeprefix(codecs.BOM_UTF8)
        # A kill can cut even the first line short.
        if not any(opening.startswith(known) or known.startswith(opening) for known in OPENINGS):
            raise UsageError(f"{path} exists and does not hold predictions. Choose another --out.")
    return "csv" if suffix == ".csv" else "jsonl"


def open_results(path: Path, form: Form) -> TextIO:
    return open_csv(path) if form == "csv" else path.open("w", encoding="utf-8")


def _table_line(status: str, label: str, chance: str, rest: str, label_width: int) -> str:
    # The path comes last, since rows are shown before the longest is known.
    return printable(f"{status:<9}  {label:<{label_width}}  {chance:>5}  {rest}".replace("\n", "\\n")) + "\n"


def write_rows(
    rows: Iterable[Prediction], classes: Sequence[str], stream: TextIO, form: Form, *, heat_maps: bool = False
) -> Iterator[Prediction]:
    """Pass the rows on, having written and flushed each."""
    writer, width = csv.writer(stream), max(map(len, ["label", *classes]))
    for number, row in enumerate(rows):
        if form == "csv":
            if number == 0:
                writer.writerow(header(classes) + ["heat_map"] * heat_maps)
            writer.writerow(spreadsheet_row(row.cells(classes) + [row.heat_map] * heat_maps))
        elif form == "jsonl":
            fields = {name: value for name, value in asdict(row).items() if heat_maps or name != "heat_map"}
            stream.write(json.dumps(fields) + "\n")
        else:
            if number == 0:
                stream.write(_table_line("status", "label", "p", "path", width))
            chance = f"{row.probabilities[row.lead]:.3f}" if row.lead else ""
            rest = f"{row.path}  ({row.reason})" if row.reason else row.path
            stream.write(_table_line(row.status, row.label or "", chance, rest, width))
        stream.flush()
        yield row
