"""What the benchmarks read: the user's pictures, and larger files made from them."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice, starmap
from operator import itemgetter
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
from PIL import Image
from pydicom import Dataset, dcmread, uid
from pydicom.data import get_testdata_file

from benchmarks.tables import rows_of
from lunglens.files import write_csv

XRAY_SIDE, XRAY_BITS, DISTINCT_XRAYS = 2000, 12, 25
CT_SIDE = 512


class MissingInputError(Exception):
    """Its text is the option that was not given."""


def _scanner_header() -> Dataset:
    """The full header of a real scanner, since a bare one is quicker to parse."""
    return dcmread(str(get_testdata_file("CT_small.dcm", download=False)))


def _save(dataset: Dataset, values: np.ndarray, path: Path) -> None:
    dataset.SOPInstanceUID = dataset.file_meta.MediaStorageSOPInstanceUID = uid.generate_uid()
    (dataset.Rows, dataset.Columns), dataset.PixelData = values.shape, values.tobytes()
    dataset.save_as(path)


def _deepened(picture: Path, side: int, bits: int) -> np.ndarray:
    """Enlarged, and with a detector's noise in its low bits."""
    grey = np.asarray(Image.open(picture).convert("L").resize((side, side)), np.uint16)
    step = 2 ** (bits - 8)
    return grey * step + np.random.default_rng(0).integers(step, size=grey.shape, dtype=np.uint16)


@dataclass(frozen=True)
class Inputs:
    scratch: Path
    given: dict[str, Path | None]
    papers: Sequence[Path]
    epochs: int
    fraction: float

    def __getitem__(self, option: str) -> Path:
        if (path := self.given[option]) is None:
            raise MissingInputError(option)
        return path

    def scaled(self, count: float, least: int = 2) -> int:
        return max(least, round(count * self.fraction))

    def new_folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch))

    def pictures(self, option: str) -> list[Path]:
        """Shuffled, so that the first few are a fair sample."""
        files = sorted(p for p in self[option].rglob("*") if p.suffix.lower() in (".png", ".jpg", ".jpeg"))
        if not files:
            raise MissingInputError(f"{option} with PNG or JPEG files in it")
        return [files[place] for place in np.random.default_rng(0).permutation(len(files))]

    def folder_of(self, files: Sequence[Path], count: int) -> Path:
        """A flat folder of `count` files, which repeats them if they are too few."""
        folder, copies = self.new_folder(), dict[Path, Path]()
        for number, file in enumerate(islice(cycle(files), count)):
            path = folder / f"{number:06}{file.suffix}"
            if file in copies:
                path.hardlink_to(copies[file])
            else:
                copies[file] = shutil.copyfile(file, path)
        return folder

    def table_of(self, option: str, count: int) -> Path:
        """A table of `count` scans, with each split and label in proportion. Too few scans are copied."""
        groups, folder = defaultdict(list), self.new_folder()
        for row in rows_of(self[option]):
            groups[row["split"], row["label"]].append(row)
        shares = [(at / len(group), row) for group in groups.values() for at, row in enumerate(group)]
        rows = [row for _, row in sorted(shares, key=itemgetter(0))]

        def cells(number: int, row: dict[str, str]) -> list[object]:
            path = Path(row["path"])
            if number >= len(rows):
                path = shutil.copyfile(path, folder / f"{number}-{path.name}")
            return [path, row["label"], row["patient"], row["split"]]

        listed = starmap(cells, enumerate(islice(cycle(rows), count)))
        write_csv(folder / "labels.csv", ["path", "label", "patient", "split"], listed)
        return folder / "labels.csv"

    def dicom_xrays(self) -> list[Path]:
        dataset, folder = _scanner_header(), self.new_folder()
        del dataset.RescaleSlope, dataset.RescaleIntercept, dataset.PixelPaddingValue
        dataset.SOPClassUID = uid.DigitalXRayImageStorageForPresentation
        dataset.file_meta.MediaStorageSOPClassUID, dataset.Modality = dataset.SOPClassUID, "DX"
        dataset.BitsStored, dataset.HighBit, dataset.PixelRepresentation = XRAY_BITS, XRAY_BITS - 1, 0
        dataset.WindowCenter, dataset.WindowWidth = 2 ** (XRAY_BITS - 1), 2**XRAY_BITS
        for number, picture in enumerate(self.pictures("xrays")[: self.scaled(DISTINCT_XRAYS)]):
            _save(dataset, _deepened(picture, XRAY_SIDE, XRAY_BITS), folder / f"{number}.dcm")
        return sorted(folder.iterdir())

    def deep_picture(self, side: int) -> Path:
        path = self.new_folder() / "xray.png"
        Image.fromarray(_deepened(self.pictures("xrays")[0], side, 16)).save(path, compress_level=1)
        return path

    def ct_series(self, count: int) -> Path:
        """A noisy chest, uncompressed."""
        y, x = np.mgrid[-1 : 1 : CT_SIDE * 1j, -1 : 1 : CT_SIDE * 1j]
        chest = np.where(np.hypot(x / 0.9, y / 0.7) < 1, 1064, 24).astype(np.int16)
        chest[np.hypot((abs(x) - 0.4) / 0.3, y / 0.5) < 1] = 200
        dataset, folder, rng = _scanner_header(), self.new_folder(), np.random.default_rng(0)
        for index in range(count):
            dataset.InstanceNumber, dataset.ImagePositionPatient = index + 1, [0, 0, -index]
            _save(dataset, chest + rng.integers(-20, 20, chest.shape, np.int16), folder / f"{index:04}.dcm")
        return folder
