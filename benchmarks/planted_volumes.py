"""A finding on 3 slices of 40, from 40 training volumes: how well does `train` find it?

python -m benchmarks.planted_volumes --out planted [--recipe default]

Each phantom patient has a build of their own in every slice, so a model can also learn the patients by heart.
"""

from pathlib import Path

import cv2
import cyclopts
import numpy as np
import tifffile

import lunglens
from lunglens.datasets.phantoms import phantom
from lunglens.files import write_csv
from lunglens.scans.preprocessing import to_levels

SLICES, MARKED, SIZE = 40, 3, 128
SPLITS = {"train": 40, "val": 12, "test": 40}


def volume(patient: int, ill: bool) -> np.ndarray:
    rng = np.random.default_rng([patient, 1])
    clear, marked = (
        phantom(np.random.default_rng(patient), size=SIZE, lesion=each).pixels for each in (False, ill)
    )
    first, slices = rng.integers(SLICES - MARKED), []
    for at in range(SLICES):
        zoom = 0.8 + 0.2 * np.sin(np.pi * (at + 2) / (SLICES + 4))
        matrix = cv2.getRotationMatrix2D((SIZE / 2, SIZE / 2), rng.normal(0, 2), zoom)
        drawn = marked if first <= at < first + MARKED else clear
        moved = cv2.warpAffine(drawn, matrix, (SIZE, SIZE), borderMode=cv2.BORDER_REPLICATE)
        slices.append(to_levels(moved + rng.normal(0, 0.015, moved.shape)))
    return np.stack(slices)


def main(*, out: Path, recipe: str = "default", no_test: bool = False) -> None:
    (out / "data").mkdir(parents=True, exist_ok=True)
    rows = []
    for patient, split in enumerate(name for name, count in SPLITS.items() for _ in range(count)):
        tifffile.imwrite(out / "data" / f"{patient}.tif", volume(patient, ill := bool(patient % 2)))
        rows.append((f"{patient}.tif", "opacity" if ill else "clear", patient, split))
    write_csv(out / "data" / "labels.csv", ("path", "label", "patient", "split"), rows)
    print(
        lunglens.train(
            out / "data" / "labels.csv", out=out / "model", recipe=recipe, no_test=no_test, overwrite=True
        )
    )


if __name__ == "__main__":
    cyclopts.run(main)
