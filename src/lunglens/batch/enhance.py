"""The enhance command: super-resolution from files to files."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import starmap, tee
from pathlib import Path

from lunglens.arrays import Floats
from lunglens.batch.atomic_outputs import Job, staging
from lunglens.batch.enhance_plan import Plan
from lunglens.batch.journal import model_version, unless_known
from lunglens.console import progress, say
from lunglens.errors import ScanError, UsageError
from lunglens.files import cores, fingerprint
from lunglens.inference.enhancer import Enhancer
from lunglens.parallel import ahead
from lunglens.scans.enlarging import Enlarger
from lunglens.scans.writing import write_enlarged

DEFAULT_SCALE = 2
# The network uses every core by itself. A few scans at once keep it busy while files are read and written.
SCANS_AT_ONCE = 4

Runner = Callable[[Iterable[Job]], Iterator[str]]
"""Writes each job's drafts, and gives in order its error, which is empty if there is none."""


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


class _Stoppable:
    """An enhancer that lets threads in the middle of a volume give up once the user has interrupted."""

    def __init__(self, enhancer: Enhancer) -> None:
        self.scale, self.stopped, self._enhancer = enhancer.scale, False, enhancer

    def _running(self) -> Enhancer:
        if self.stopped:
            raise KeyboardInterrupt
        return self._enhancer

    def __call__(self, pixels: Floats) -> Floats:
        return self._running()(pixels)

    def hounsfield(self, values: Floats) -> Floats:
        return self._running().hounsfield(values)

    def close(self) -> None:
        self.stopped = True


def _draft(enlarger: Enlarger, job: Job) -> str:
    try:
        write_enlarged(job.source, job.drafts, enlarger, job.run)
    except ScanError as error:
        return str(error)
    return ""


@contextmanager
def _here(enhancer: Enhancer) -> Iterator[Runner]:
    with closing(_Stoppable(enhancer)) as stoppable:
        yield partial(ahead, partial(_draft, stoppable), threads=min(cores(), SCANS_AT_ONCE))


@contextmanager
def _on_cluster(address: str, folder: Path | None, enhancer: Enhancer, drafts: Path) -> Iterator[Runner]:
    from lunglens.batch.cluster import CRASHED, Model, anchored, connect, identity

    with connect(address, Model(Enhancer, (folder, enhancer.scale), identity(enhancer)), [drafts]) as cluster:

        def draft_each(jobs: Iterable[Job]) -> Iterator[str]:
            sent, echoed = tee(job._replace(source=anchored(job.source)) for job in jobs)
            errors = cluster.map(_draft, sent, lambda job: job.source.files)
            for error, job in zip(errors, echoed, strict=True):
                yield f"{job.source.name}: {CRASHED}" if error is None else error

        yield draft_each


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
        paths: Pictures, DICOM or NIfTI files, or folders of them.
        out: The folder to write to. Run again after an interruption, it resumes.
        scale: 2 or 4. By default 2, or with --model the largest that it was trained for.
        model: A folder from train-enhancer. By default, the model that comes with LungLens.
        overwrite: Replace earlier outputs. An input is never replaced.
        scheduler: Run on the Dask cluster at this address, such as tcp://head:8786.
    """
    out = Path(out)
    if not paths:
        raise UsageError("Name at least one scan, or a folder of scans, to enhance.")
    if out.exists() and not out.is_dir():
        raise UsageError(f"{out} is a file. Give --out a folder.")
    enhancer = Enhancer(model, DEFAULT_SCALE if scale is None and model is None else scale)
    folder = None if model is None else Path(model).absolute()
    command = fingerprint(sorted(Path(path).absolute() for path in paths), folder, enhancer.scale)
    files, errors = [], []
    with ExitStack() as stack:
        stage = stack.enter_context(
            staging(out, command, model_version(folder, enhancer.precision), overwrite)
        )
        plan = Plan(paths, out, stage.made)
        run = stack.enter_context(
            _on_cluster(scheduler, folder, enhancer, stage.drafts) if scheduler else _here(enhancer)
        )
        advance = stack.enter_context(progress("Enhancing", len(plan)))
        for job, error, drafted in unless_known(run, starmap(stage.prepare, plan)):
            if drafted and not error:
                error = stage.publish(job)
            if error:
                errors.append(error)
                say(error)
            else:
                files += job.targets
            advance()
    return Enhanced(out, enhancer.scale, len(plan) - len(errors), tuple(files), tuple(errors))
