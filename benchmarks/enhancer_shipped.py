"""Train the enhancer that ships with LungLens. `benchmarks.shipped_build install` puts it in the package.

    python -m benchmarks.enhancer_shipped sharp/labels.csv ct-masks/labels.csv xray/labels.csv --out built

It first writes the sharp pictures to learn from: X-rays of 512 px, and CT both in the lung window and over
all Hounsfield units, which is how the enhancer sees a DICOM file. Every patient keeps their split.
"""

import csv
from collections.abc import Iterator
from pathlib import Path

import cyclopts
from PIL import Image

import lunglens
from lunglens.files import write_csv
from lunglens.inference.enhancer import HOUNSFIELD_SPAN, LOWEST_HOUNSFIELD
from lunglens.scans.preprocessing import to_levels
from lunglens.training.enhancers.sharp_images import spread

SLICES = {"train": 48, "val": 4, "test": 6}
TRUE_UNITS = ("lctsc", "lung-slices")
"""The other volumes came as 8-bit pictures."""


def rows_of(table: Path) -> list[dict[str, str]]:
    rows = csv.DictReader(table.open(encoding="utf-8-sig"))
    return [row | {"path": str(table.absolute().parent / row["path"])} for row in rows]


def ct_pictures(table: Path, folder: Path) -> Iterator[tuple[Path, str, str, str]]:
    for number, row in enumerate(rows_of(table)):
        scan, kind = (
            lunglens.read(row["path"]),
            "ct slices" if row["source"] == "lung-slices" else "ct volumes",
        )
        for at in spread(len(scan.pixels), SLICES[row["split"]]):
            views = {kind: scan.pixels[at]}
            if row["source"] in TRUE_UNITS and scan.hounsfield is not None and row["split"] != "test":
                views["ct units"] = (scan.hounsfield[at] - LOWEST_HOUNSFIELD) / HOUNSFIELD_SPAN
            for label, pixels in views.items():
                Image.fromarray(to_levels(pixels)).save(
                    file := folder / f"{number}-{at}-{label}.png", compress_level=1
                )
                yield file, label, row["patient"], row["split"]


def main(sharp: Path, ct: Path, xray: Path, *, out: Path) -> None:
    (folder := out.absolute() / "pictures").mkdir(parents=True, exist_ok=True)
    films = {row["patient"]: row for row in rows_of(xray) if row["source"] == "nih-512"}
    rows = [
        *ct_pictures(ct, folder),
        *(
            (row["path"], "ct volumes", row["patient"], row["split"])
            for row in rows_of(sharp)
            if row["modality"] == "ct"
        ),
        *(
            (row["path"], f"xray {at % 2}", row["patient"], row["split"])
            for at, row in enumerate(films.values())
        ),
    ]
    # Each label is drawn equally often, so the two of X-rays give them two patches in five.
    write_csv(table := out / "sharp.csv", ["path", "label", "patient", "split"], rows)
    print(lunglens.train_enhancer(table, out=out / "enhancer", budget="paper", overwrite=True))


if __name__ == "__main__":
    cyclopts.run(main)
