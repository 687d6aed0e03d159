"""Time reading a CT series against MONAI's loader, and measure the memory that a long series takes.

    python benchmarks/series.py MODEL [--slices 300] [--long 1500] [--runs 5]

MONAI and ITK are installed under benchmarks/.peers on the first run. They share this environment's torch.
Each run is a fresh process with the files in the page cache. Imports are timed apart from reading.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from pydicom import dcmread, uid
from pydicom.data import get_testdata_file

SIDE = 512
PACKAGES = [
    "monai==1.6.2",
    *(f"itk{part}==5.4.*" for part in ("", "-core", "-io", "-numerics", "-filtering")),
]
PEER = Path(__file__).parent / ".peers" / "monai"

PROBE = """
import json, resource, sys, time
folder, started = sys.argv[1], time.perf_counter()
{imports}
imported, cpu = time.perf_counter(), time.process_time()
shape = {call}
print(json.dumps(dict(
    imports=imported - started, wall=time.perf_counter() - imported, cpu=time.process_time() - cpu,
    megabytes=resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, shape=list(shape))))
"""
READERS = {
    "LungLens read": ("from lunglens import read; import lunglens.scans.dicom", "read(folder).pixels.shape"),
    "MONAI, pydicom reader": (
        "from monai.transforms import LoadImage",
        "LoadImage(reader='PydicomReader')(folder).shape",
    ),
    # ITK loads its modules on first use, which would otherwise count as reading.
    "MONAI, ITK reader": (
        "from monai.transforms import LoadImage; import itk; itk.GDCMSeriesFileNames, itk.ImageSeriesReader",
        "LoadImage(reader='ITKReader')(folder).shape",
    ),
}


def write_series(folder: Path, count: int) -> Path:
    """A noisy chest, under the full header of a real scanner."""
    folder.mkdir()
    y, x = np.mgrid[-1 : 1 : SIDE * 1j, -1 : 1 : SIDE * 1j]
    chest = np.where(np.hypot(x / 0.9, y / 0.7) < 1, 1064, 24)
    chest[np.hypot((abs(x) - 0.4) / 0.3, y / 0.5) < 1] = 200
    dataset = dcmread(get_testdata_file("CT_small.dcm", download=False))
    dataset.Rows = dataset.Columns = SIDE
    rng = np.random.default_rng(0)
    for index in range(count):
        dataset.SOPInstanceUID = dataset.file_meta.MediaStorageSOPInstanceUID = uid.generate_uid()
        dataset.InstanceNumber, dataset.ImagePositionPatient = index + 1, [0, 0, -index]
        dataset.PixelData = (chest + rng.integers(-20, 20, chest.shape)).astype("<i2").tobytes()
        dataset.save_as(folder / f"{index:04}.dcm")
    return folder


def probe(imports: str, call: str, folder: Path) -> dict:
    environment = {**os.environ, "PYTHONPATH": str(PEER)} if "monai" in imports else None
    command = [sys.executable, "-c", PROBE.format(imports=imports, call=call), str(folder)]
    output = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout
    return json.loads(output.splitlines()[-1])


def report(name: str, runs: list[dict]) -> None:
    wall, cpu, imports, megabytes = (
        statistics.median(run[key] for run in runs) for key in ("wall", "cpu", "imports", "megabytes")
    )
    print(f"| {name} | {runs[0]['shape']} | {wall:.2f} | {cpu:.2f} | {imports:.2f} | {megabytes:.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", help="a classifier, to predict the long series with")
    parser.add_argument("--slices", type=int, default=300)
    parser.add_argument(
        "--long", type=int, default=1500, help="slices in the series whose memory is measured"
    )
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if not PEER.exists():
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "--no-deps", "--target", PEER, *PACKAGES], check=True
        )
    print("| Reader | Shape | Read, s | Read, CPU s | Imports, s | Peak MB |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        series = write_series(Path(scratch) / "series", options.slices)
        rounds = [{name: probe(*code, series) for name, code in READERS.items()} for _ in range(options.runs)]
        for name in READERS:
            report(name, [results[name] for results in rounds])
        long = write_series(Path(scratch) / "long", options.long)
        call = f"[row.status for row in predict({options.model!r}, folder)]"
        report("LungLens predict", [probe("from lunglens import predict", call, long)])


if __name__ == "__main__":
    main()
