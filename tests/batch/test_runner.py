"""The runner under a task other than the shipped ones."""

import csv
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace

from lunglens.batch.runner import run_batch
from lunglens.batch.task import Task, find_items
from lunglens.inference.predictions import Record
from lunglens.outputs.tables import Layout

MODEL = SimpleNamespace(arguments=(), digest="none", precision="float32")


@dataclass(frozen=True)
class Copy(Record):
    files: dict = field(default_factory=dict)
    reason: str = ""

    def by_column(self):
        return vars(self) | self.files


@dataclass(frozen=True)
class CopyTask(Task):
    name, record = "copy", Copy
    out: Path

    def folders(self):
        return [self.out]

    def process(self, model, item, output):
        name = f"masks/{output.stem}.lung.mask.nii.gz"
        output.draft(self.out, name).write_bytes(item.source.files[0].read_bytes())
        output.records = [Copy(item.source.name, "ok", {"mask": str(self.out / name)})]


def test_a_table_among_the_files_names_each_where_it_ended_up(tmp_path):
    out, masks = tmp_path / "out", []
    for patient in ("one", "two", "one"):
        (scan := tmp_path / patient / "x.png").parent.mkdir(exist_ok=True)
        scan.write_text(patient)
        table = out / "rows.csv", Layout(["path", "mask"], {})
        list(run_batch(CopyTask(out), MODEL, find_items([scan], stems=True), inputs=[scan], table=table))
        (row,) = csv.DictReader(table[0].read_text("utf-8-sig").splitlines())
        assert Path(row["mask"]).read_text() == patient
        masks.append(Path(row["mask"]))
    assert masks[0] == masks[2] != masks[1] and sorted((out / "masks").iterdir()) == masks[:2]
