"""The folder in which a long run keeps its caches and checkpoints, and the data that it starts from."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lunglens.auditing.screening import Screened, screen
from lunglens.console import say
from lunglens.datasets.dataset import Dataset
from lunglens.errors import DataError, LungLensError, UsageError
from lunglens.inference.image_cache import decode
from lunglens.scans.scan import Window

WORK_FOLDER = ".work"


def check_seed(seed: int) -> None:
    if not 0 <= seed < 2**32:
        raise UsageError(f"--seed must lie between 0 and {2**32 - 1}, not {seed}.")


def check_classes(dataset: Dataset) -> None:
    """Refuse data from which some class could not be learnt."""
    if len(dataset.classes) < 2:
        raise DataError(
            f"{dataset.name} has only the class {dataset.classes[0]}. Training needs two or more."
        )
    learnable = {sample.label for sample in dataset.samples if sample.split in (None, "train")}
    if missing := [name for name in dataset.classes if name not in learnable]:
        raise DataError(
            f"{dataset.name} has no training scan of {', '.join(missing)}. Add some, or remove the class."
        )


@contextmanager
def workspace(parent: Path) -> Iterator[Path]:
    """A folder for one run at a time. It outlasts a kill, so that the same command can resume."""
    work = parent / WORK_FOLDER
    work.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(work / "lock").acquire(blocking=False)
    except Timeout:
        raise LungLensError(f"Another run is using {parent}. Wait for it, or choose another --out.") from None
    with lock:
        yield work


def read_and_audit(dataset: Dataset, size: int, work: Path, seed: int, window: Window | None) -> Screened:
    """The readable scans, decoded at `size`, and their audit."""
    screened = screen(dataset, decode(dataset.sources, size, work, window), seed)
    say(str(screened.audit))
    return screened
