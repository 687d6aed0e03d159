"""Records as a table on screen, CSV or JSON Lines."""

import csv
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO, TextIOWrapper
from pathlib import Path
from typing import Any, BinaryIO, Literal, NamedTuple, TextIO

from lunglens.console import printable
from lunglens.errors import UsageError
from lunglens.files import spreadsheet_row
from lunglens.inference.predictions import Record, header
from lunglens.outputs.writer import Opener, ScanOutput

Form = Literal["table", "csv", "jsonl"]


class Layout(NamedTuple):
    """Which keys of `Record.by_column` a table shows."""

    columns: Sequence[str]
    """In CSV. JSON Lines has the record's fields of these names, and those that are mappings."""
    on_screen: Mapping[str, str]
    """Between the status and the path, each with its alignment and width, such as ">5"."""


def prediction_layout(classes: Sequence[str], heat_maps: bool = False, extra: Sequence[str] = ()) -> Layout:
    """`extra` are more of a row's fields. Of these a screen has room for the model and the patient."""
    on_screen = {"label": f"<{max(map(len, ['label', *classes]))}", "p": ">5"}
    on_screen |= {name: "<10" for name in extra if name in ("model", "patient")}
    return Layout([*header(classes), *extra, *["heat_map"] * heat_maps], on_screen)


class TableWriter:
    """It flushes after each scan, so that the table can be read as it grows."""

    def __init__(self, stream: TextIO, form: Form, layout: Layout) -> None:
        self._stream, self._form, self._layout = stream, form, layout
        self._csv, self._begun = csv.writer(stream), False

    def _line(self, cells: Mapping[str, object]) -> None:
        if self._form == "csv":
            self._csv.writerow(spreadsheet_row(cells[name] for name in self._layout.columns))
            return
        specs = {"status": "<9", **self._layout.on_screen}
        parts = [
            format("" if cells[name] is None else str(cells[name]), spec) for name, spec in specs.items()
        ]
        # The path comes last, since rows are shown before the longest is known.
        parts += [str(cells["path"])] + [f"({cells['reason']})"] * bool(cells["reason"])
        self._stream.write(printable("  ".join(parts).replace("\n", "\\n")) + "\n")

    def write(self, output: ScanOutput[Any]) -> None:
        columns, on_screen = self._layout
        if not self._begun and self._form != "jsonl":
            names = {name: name for name in (*columns, *on_screen)}
            self._line(names if self._form == "csv" else names | {"reason": ""})
        self._begun = True
        for record in output.records:
            if self._form == "jsonl":
                fields = {k: v for k, v in vars(record).items() if k in columns or isinstance(v, dict)}
                self._stream.write(json.dumps(fields) + "\n")
            else:
                self._line(dict.fromkeys(columns) | record.by_column())
        self._stream.flush()


def table_opener(path: Path, layout: Layout) -> Opener:
    """For CSV or JSON Lines, as the path ends."""
    if path.suffix.lower() not in (".csv", ".jsonl"):
        raise UsageError(f"--out {path} must end in .csv or .jsonl.")
    form: Form = "csv" if path.suffix.lower() == ".csv" else "jsonl"

    @contextmanager
    def opened(stream: BinaryIO) -> Iterator[TableWriter]:
        # Without the byte order mark, Excel misreads accents.
        encoding = "utf-8-sig" if form == "csv" else "utf-8"
        with TextIOWrapper(stream, encoding, "backslashreplace", newline="") as text:
            yield TableWriter(text, form, layout)

    return opened


def table_text(records: Sequence[Record], form: Form, layout: Layout) -> str:
    TableWriter(text := StringIO(), form, layout).write(ScanOutput(list(records)))
    return text.getvalue()
