"""Train the shipped models, and put them in the package. docs/models.md has the commands in order."""

import csv
import shutil
from pathlib import Path

import cyclopts

import lunglens
from lunglens.files import write_csv
from lunglens.inference.card import NOTICE_FILE, ModelCard
from lunglens.inference.folder import read_card
from lunglens.inference.segmentation.card import SegmenterCard
from lunglens.inference.shipped import SEGMENTER_NAMES, find_model
from lunglens.labelling import split_findings

NIH_FINDINGS = """
    Atelectasis Cardiomegaly Consolidation Effusion Emphysema Fibrosis Infiltration Mass Nodule
    Pleural_Thickening Pneumothorax
"""

app = cyclopts.App()


@app.command
def findings(table: Path, *, out: Path) -> None:
    """List the X-rays for the `xray-findings` recipe: NIH's commoner findings, and `Abnormal` for any at all.

    Three in four of the children are left out, since they are easy and would take a third of the steps.
    Train on it with `--unsure unknown`.
    """
    names, rows = NIH_FINDINGS.split(), list(csv.DictReader(table.open(encoding="utf-8-sig")))
    children = [row for row in rows if row["source"] == "kermany"][::4]
    adults = [row for row in rows if row["source"].startswith("nih")]

    def cells(row: dict[str, str]) -> list[int | str]:
        found = split_findings(row["findings"])
        # Only nih-128 lists all of a film's findings.
        other = 0 if row["source"] == "nih-128" or not found else ""
        return [int(bool(found)), *(1 if name in found else other for name in names)]

    listed = (
        (table.absolute().parent / row["path"], row["patient"], row["split"], *cells(row))
        for row in (*adults, *children)
    )
    write_csv(out, ["path", "patient", "split", "Abnormal", *names], listed)


@app.command
def install(name: str, model: Path) -> None:
    """Put MODEL in the package in place of the shipped model NAME, under the same NOTICE."""
    is_segmenter = name in SEGMENTER_NAMES
    card = read_card(model, SegmenterCard) if is_segmenter else read_card(model, ModelCard)
    folder = find_model(name, card.kind)
    if not folder.is_relative_to(Path(lunglens.__file__).parent):
        raise SystemExit(f"{folder} hides the shipped model. Run this from another folder.")
    holder = read_card(folder.parent, ModelCard) if is_segmenter else None
    notice = (folder / NOTICE_FILE).read_bytes()
    shutil.rmtree(folder)
    card.copy_files(model, folder)
    (folder / NOTICE_FILE).write_bytes(notice)
    card.write(folder)
    if holder:
        holder.write(folder.parent)


if __name__ == "__main__":
    app()
