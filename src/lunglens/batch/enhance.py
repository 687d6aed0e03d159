"""The enhance command: super-resolution from files to files."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from lunglens.batch.mirroring import MirroredItems
from lunglens.batch.runner import run_batch
from lunglens.batch.task import Item, Task
from lunglens.console import progress, say
from lunglens.destinations import Destination
from lunglens.errors import UsageError
from lunglens.files import fingerprint
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.predictions import Record
from lunglens.outputs.writer import ScanOutput
from lunglens.scans.failures import blaming
from lunglens.scans.reading import open_scan
from lunglens.scans.writing import write_enlarged

DEFAULT_SCALE = 2


@dataclass(frozen=True)
class Enhanced:
    """What `enhance` wrote, and why it could not write the rest."""

    out: Path
    scale: int
    scans: int
    files: tuple[Path, ...]
    errors: tuple[str, ...]

    @property
    def failed(self) -> bool:
        return bool(self.errors)

    def __str__(self) -> str:
        summary = f"Enhanced {self.scans} scan{'' if self.scans == 1 else 's'} x{self.scale} into {self.out}."
        return f"{summary} {len(self.errors)} failed." if self.errors else summary


@dataclass(frozen=True)
class Enhancement(Record):
    reason: str = ""


@dataclass(frozen=True)
class EnhanceTask(Task[Enhancement]):
    name, record = "enhance", Enhancement
    # The network uses every core by itself. A few scans keep it busy while files are read and written.
    most_at_once = 4

    out: Path

    def folders(self) -> list[Path]:
        return [self.out]

    def process(self, model: Enhancer, item: Item, output: ScanOutput[Enhancement]) -> None:
        write_enlarged(item.source, [output.draft(self.out, name) for name in item.targets], model, item.run)
        with blaming(item.source.name):
            gaps = open_scan(item.source).incomplete if len(item.targets) > 1 else None
        output.records = [Enhancement(item.source.name, "uncertain" if gaps else "ok", gaps or "")]


def enhance(
    *paths: Path | str,
    out: Path | str,
    scale: int | None = None,
    model: Path | str | None = None,
    overwrite: bool = False,
    scheduler: str | None = None,
) -> Enhanced:
    """Enlarge and restore scans by super-resolution. Each output keeps its input's name and format.

    Args:
        paths: Files, or folders and ZIP archives to search.
        out: The folder to write to. Run again after an interruption, it resumes.
        scale: 2 or 4, or 1 to denoise without enlarging. By default 2, or with --model its largest.
        model: A folder from train-enhancer. By default, the model that comes with LungLens.
        overwrite: Replace what an earlier enhance wrote. No other file is ever replaced.
        scheduler: Run on the Dask cluster at this address, such as tcp://head:8786.
    """
    out = Path(out)
    if not paths:
        raise UsageError("Name at least one scan, or a folder of scans, to enhance.")
    enhancer = Enhancer(model, DEFAULT_SCALE if scale is None and model is None else scale)
    task = EnhanceTask(out)
    items = MirroredItems(paths, Destination(out, task.name))
    command = fingerprint(sorted(Path(path).absolute() for path in paths), enhancer.arguments)
    outputs = run_batch(task, enhancer, items, command=command, overwrite=overwrite, scheduler=scheduler)
    files: list[Path] = []
    errors: list[str] = []
    with closing(outputs), closing(enhancer), progress("Enhancing", len(items)) as advance:
        for output in outputs:
            files += map(Path, output.files)
            (row,) = output.records
            if row.reason:
                say(remark := f"{row.path}: {row.reason}")
                errors += [remark] * output.failed
            advance()
    return Enhanced(out, enhancer.scale, len(items) - len(errors), tuple(files), tuple(errors))
