"""Train the enhancer that ships with LungLens, and copy it into the package.

    python benchmarks/enhancer_shipped.py SHARP_TABLE CT_SERIES WORK_FOLDER

SHARP_TABLE has the columns path, patient, split and modality. CT_SERIES is a folder of DICOM slices.
"""

import csv
import shutil
import sys
from pathlib import Path

from lunglens import train_enhancer
from lunglens.files import write_csv
from lunglens.inference.enhancer import SHIPPED

SERIES_PATIENT = "petct"


def write_table(sharp: Path, series: Path, path: Path) -> None:
    """The training and test rows. One training patient in 18 with X-rays, and one with CT, validate."""
    with sharp.open(encoding="utf-8-sig", newline="") as stream:
        rows = [row for row in csv.DictReader(stream) if row["split"] != "val"]
    xray, ct = (
        sorted({row["patient"] for row in rows if (row["split"], row["modality"]) == ("train", modality)})
        for modality in ("xray", "ct")
    )
    validating = {*xray[::18], ct[-1]}
    table = [
        (
            sharp.parent / row["path"],
            row["modality"],
            row["patient"],
            "val" if row["patient"] in validating else row["split"],
        )
        for row in rows
    ]
    write_csv(path, ["path", "label", "patient", "split"], [*table, (series, "ct", SERIES_PATIENT, "train")])


def main(sharp: Path, series: Path, work: Path) -> None:
    write_table(sharp, series, work / "sharp.csv")
    print(train_enhancer(work / "sharp.csv", out=work / "enhancer", budget="paper", overwrite=True))
    shutil.copytree(work / "enhancer", SHIPPED, dirs_exist_ok=True)


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
