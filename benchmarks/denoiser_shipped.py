"""Train the denoiser that ships with LungLens. `benchmarks.shipped_build install` puts it in the package.

    python -m benchmarks.denoiser_shipped sharp/labels.csv ct-masks/labels.csv --out built

It learns from the scans with true Hounsfield units, over the range in which it sees a DICOM file, and from
the pictures of the first table. Every patient keeps their split.
"""

from collections.abc import Iterator
from pathlib import Path

import cyclopts
from PIL import Image

import lunglens
from benchmarks.tables import rows_of
from lunglens.files import write_csv
from lunglens.inference.enhancer import DENOISING, LOWEST_HOUNSFIELD
from lunglens.scans.preprocessing import to_levels
from lunglens.training.enhancers.sharp_images import spread

SLICES = {"train": 64, "val": 4, "test": 4}
TRUE_UNITS = ("lctsc", "lung-slices")
"""The other volumes came as 8-bit pictures."""


def ct_pictures(table: Path, folder: Path) -> Iterator[tuple[Path, str, str, str]]:
    for number, row in enumerate(rows_of(table)):
        if row["source"] in TRUE_UNITS and (values := lunglens.read(row["path"]).hounsfield) is not None:
            for at in spread(len(values), SLICES[row["split"]]):
                picture = Image.fromarray(to_levels((values[at] - LOWEST_HOUNSFIELD) / DENOISING[0]))
                picture.save(file := folder / f"{number}-{at}.png", compress_level=1)
                yield file, row["source"], row["patient"], row["split"]


def main(sharp: Path, ct: Path, *, out: Path) -> None:
    (folder := out.absolute() / "pictures").mkdir(parents=True, exist_ok=True)
    rows = [(row["path"], row["modality"], row["patient"], row["split"]) for row in rows_of(sharp)]
    write_csv(
        table := out / "sharp.csv", ["path", "label", "patient", "split"], [*rows, *ct_pictures(ct, folder)]
    )
    print(
        lunglens.train_enhancer(
            table, out=out / "denoiser", recipe="denoiser", budget="paper", overwrite=True
        )
    )


if __name__ == "__main__":
    cyclopts.run(main)
