"""`lunglens fetch`: a public data set, downloaded into a table that is ready to train on."""

import io
import zipfile
import zlib
from dataclasses import dataclass, replace
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from lunglens.console import say
from lunglens.datasets.dataset import SPLITS, Dataset, Sample
from lunglens.datasets.problems import Problems
from lunglens.datasets.splits import write_split
from lunglens.datasets.tables.samples import add_patients
from lunglens.datasets.tables.sheets import read_table
from lunglens.destinations import report_folder
from lunglens.errors import DataError, UsageError
from lunglens.scans.scan import Source

ADDRESS = "https://github.com/UCSD-AI4H/COVID-CT/raw/master"
CLASSES = {"COVID": "covid", "NonCOVID": "non-covid"}
PATIENT_SHEETS = ("COVID-CT-MetaInfo.xlsx", "NonCOVID-CT-MetaInfo.csv")
TERMS = """COVID-CT, by Zhao, Zhang, He and Xie (arXiv:2003.13865), from github.com/UCSD-AI4H/COVID-CT.
The images were taken from papers, which keep their copyright. There is no open licence.
Cite the authors, and check the terms before you use the images beyond research or pass them on."""
MAX_BYTES = 500_000_000
"""For each download, and for what each archive unpacks to."""
TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Fetched:
    table: Path
    images: int

    def __str__(self) -> str:
        return f"{self.images} images, with patient ids and the official split, are listed in {self.table}"


def _download(address: str, name: str) -> bytes:
    url = f"{address.rstrip('/')}/{name}"
    say(f"Downloading {name}")
    try:
        with urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            data = response.read(MAX_BYTES + 1)
            promised = int(response.headers.get("Content-Length", 0))
    except (OSError, HTTPException, ValueError) as error:
        raise DataError(
            f"{url} cannot be downloaded: {error}. Check the connection, or use --mirror."
        ) from None
    if len(data) > MAX_BYTES:
        raise DataError(f"{url} is over {MAX_BYTES // 10**6} MB, so it is not the published file.")
    if len(data) < promised:
        raise DataError(f"The download of {url} broke off. Try again.")
    return data


def _unpack(data: bytes, names: list[str], folder: Path) -> None:
    """Write the named members straight into `folder`. No path inside the archive is followed."""
    folder.mkdir()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [member for member in archive.infolist() if not member.is_dir()]
            members = {PurePosixPath(member.filename.replace("\\", "/")).name: member for member in files}
            if sum(member.file_size for member in files) > MAX_BYTES:
                raise DataError(
                    f"{folder.name}.zip unpacks to over {MAX_BYTES // 10**6} MB. It is not COVID-CT."
                )
            for name in names:
                if name not in members or (folder / name).parent != folder or name == "..":
                    raise DataError(
                        f"The split lists name {name[:100]!r}, which {folder.name}.zip does not hold."
                    )
                (folder / name).write_bytes(archive.read(members[name]))
    except (zipfile.BadZipFile, zlib.error) as error:
        raise DataError(f"{folder.name}.zip is damaged ({error}). Try again.") from None


def _fetch_class(address: str, published: str, folder: Path) -> list[Sample]:
    splits: dict[str, str] = {}
    for split in SPLITS:
        listed = _download(address, f"Data-split/{published}/{split}CT_{published}.txt")
        splits |= {
            line.strip(): split for line in listed.decode("utf-8-sig", "replace").splitlines() if line.strip()
        }
    _unpack(_download(address, f"Images-processed/{folder.name}.zip"), list(splits), folder)
    return [
        Sample(Source(name, (folder / name,)), CLASSES[published], split=split)
        for name, split in splits.items()
    ]


def _with_patients(address: str, samples: list[Sample]) -> list[Sample]:
    problems = Problems()
    with TemporaryDirectory() as scratch:
        for name in PATIENT_SHEETS:
            (sheet := Path(scratch, name)).write_bytes(_download(address, name))
            samples = add_patients(samples, read_table(sheet, {}), problems)
    problems.check()
    # The sheets' other columns describe one class only.
    return [replace(sample, extra={}) for sample in samples]


def fetch(name: str, *, out: Path | str | None = None, mirror: str = ADDRESS) -> Fetched:
    """Download a public data set, with its patient ids and official split, ready to train on.

    Args:
        name: The data set: covid-ct.
        out: The folder for the images and labels.csv. The default is the data set's name.
        mirror: The address of a copy of the publisher's repository.
    """
    if name != "covid-ct":
        raise UsageError(f"There is no data set {name!r} to fetch. The choice is covid-ct.")
    out = Path(name if out is None else out)
    with report_folder(out, "fetch", ["labels.csv", "TERMS.txt", "CT_*/*"]) as place:
        say(TERMS)
        draft = place.draft
        samples = [
            s for published in CLASSES for s in _fetch_class(mirror, published, draft / f"CT_{published}")
        ]
        dataset = Dataset(name, tuple(CLASSES.values()), tuple(_with_patients(mirror, samples)))
        write_split(dataset, draft / "labels.csv")
        (draft / "TERMS.txt").write_text(TERMS + "\n")
    return Fetched(out / "labels.csv", len(dataset))
