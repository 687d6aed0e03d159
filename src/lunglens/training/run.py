"""What every training command does around its own fitting: claim the folders, screen, split and publish."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lunglens import __version__
from lunglens.auditing.screening import Screened, screen
from lunglens.console import say
from lunglens.datasets.cache import Images, decode
from lunglens.datasets.dataset import EXCLUDED, SPLITS, Dataset, Sample
from lunglens.datasets.splits import assign_splits, check_seed
from lunglens.destinations import claim
from lunglens.evaluation.exposure import save_split
from lunglens.files import digest
from lunglens.inference.card import DataSummary, SplitSummary
from lunglens.inference.folder import AUDIT_FILE, REPORT_FILE, new_model, run_folder
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window
from lunglens.settings import Settings
from lunglens.training.distributed import check_same, continue_in_first_process, rank, world_size
from lunglens.training.recipe_files import Budget


@dataclass(frozen=True)
class RunContext:
    """What stays the same from one fit to the next. Caches and checkpoints are kept in `work`."""

    budget: Budget
    seed: int
    window: Window | None = None
    work: Path = Path()

    def __post_init__(self) -> None:
        check_seed(self.seed)
        check_window(self.window)


def summarise(dataset: Dataset, listed: Dataset) -> DataSummary:
    """The counts of `dataset`, which is `listed` once screened and split."""
    parts = {split: dataset.subset(dataset.rows(split)) for split in SPLITS}
    return DataSummary(
        split_by="patient" if dataset.has_patients else "image",
        split_given=any(sample.split for sample in listed.samples),
        splits={
            split: SplitSummary(
                scans=len(part),
                patients=len(np.unique(part.groups)) if dataset.has_patients else None,
                classes=part.class_counts(),
            )
            for split, part in parts.items()
        },
        notes=list(dataset.notes),
    )


def _files(sample: Sample) -> list[Path]:
    return [*sample.source.files, *sample.masks.values()]


def is_lungless(images: Images) -> bool:
    """Whether most scans are CT volumes with no lung, so that the model is not about lungs at all."""
    return 2 * sum(not entry.shows_lung for entry in images.entries) > len(images.entries)


def _with_lungs(screened: Screened) -> Screened:
    """With the volumes that prediction would refuse excluded, since their labels cannot be seen in them."""
    dataset, entries = screened.dataset, screened.images.entries
    if is_lungless(screened.images) or not (rows := [at for at, e in enumerate(entries) if not e.shows_lung]):
        return screened
    for row in rows:
        say(f"Left out {dataset.samples[row].source.name}: no slice of this volume shows lung.")
    samples = (
        each if entry.shows_lung else replace(each, split=EXCLUDED)
        for each, entry in zip(dataset.samples, entries, strict=True)
    )
    notes = (*dataset.notes, f"CT volumes that show no lung were left out: {len(rows)}.")
    return replace(screened, dataset=replace(dataset, samples=tuple(samples), notes=notes))


def screen_and_split(
    context: RunContext, listed: Dataset, size: int, recipe: Settings, *, needs_lungs: bool = True
) -> Screened:
    """The readable scans, decoded at `size`, audited, and split so that no patient or copy crosses."""
    check_same("settings", __version__, recipe.model_dump(), context.budget, context.seed, context.window)
    images = decode(listed.sources, size, context.work, context.window, keep=True)
    screened = screen(listed, images, context.seed)
    if len(listed.classes) > 1:
        say(str(screened.audit))
    else:
        # The rest of an audit is about labels.
        for finding in screened.audit.findings:
            if finding.kind == "unreadable":
                say(f"Left out {finding.sentence}")
    screened = _with_lungs(screened) if needs_lungs else screened
    dataset = assign_splits(screened.dataset, context.seed, screened.audit.copies)
    if world_size() > 1:
        # Paths may differ between machines, and so may the last bit of a decoded pixel.
        scans = [(s.label, s.split, [*map(digest, _files(s))]) for s in dataset.samples]
        check_same("scans, labels and split", scans, dataset.groups.tolist(), dataset.cohorts.tolist())
    counts = ", ".join(f"{len(dataset.rows(split))} {split}" for split in SPLITS)
    say(f"{counts} scans, split by {'patient' if dataset.has_patients else 'image'}.")
    return replace(screened, dataset=dataset)


def inputs_of(data: Sequence[Path | str], listed: Dataset) -> list[Path | str]:
    """All that a run reads, and so must never replace."""
    return [*data, *(file for sample in listed.samples for file in _files(sample))]


@contextmanager
def own_output(out: Path, results: Path) -> Iterator[Path]:
    """`out` in the first process. Any other gets a private stand-in under `results`, removed when it ends."""
    if rank() == 0:
        yield out
    else:
        with claim(results, "training beside the first process", key=str(rank())) as place:
            yield place.scratch / "out"


@dataclass(frozen=True)
class ModelRun(Screened):
    """One command's scans, with their splits, and the folders that it fills."""

    context: RunContext
    summary: DataSummary
    out: Path
    _drafts: tuple[Path, Path]

    @property
    def name(self) -> str:
        return self.out.resolve().name

    @property
    def report(self) -> Path:
        """Where the report will lie once it is published."""
        return run_folder(self.out) / REPORT_FILE

    def held_out(self, no_test: bool = False) -> str:
        """The split to score."""
        return "test" if len(self.dataset.rows("test")) and not no_test else "val"

    def drafts(self) -> tuple[Path, Path]:
        """Empty folders for the model, and for its report. Call it after the last `fit`."""
        continue_in_first_process()
        return self._drafts


@contextmanager
def model_run(
    kind: str,
    out: Path | str,
    data: Sequence[Path | str],
    listed: Dataset,
    *,
    size: int,
    recipe: Settings,
    context: RunContext,
    overwrite: bool,
) -> Iterator[ModelRun]:
    """The model, report, split and audit replace earlier ones only once the block has ended without error.

    Args:
        listed: The scans that the folders and tables in `data` list.
        size: The side at which they are decoded for the audit, and for `ModelRun.images`.
    """
    model = Path(out)
    with (
        own_output(model, run_folder(model)) as target,
        new_model(target, kind, inputs_of(data, listed), overwrite) as new,
    ):
        context = replace(context, work=new.run.work)
        screened = screen_and_split(context, listed, size, recipe, needs_lungs=kind == "classifier")
        dataset, images, audit = screened.dataset, screened.images, screened.audit
        drafts = new.draft, new.run.draft
        yield ModelRun(dataset, images, audit, context, summarise(dataset, listed), model, drafts)
        save_split(dataset, images, new.run)
        audit.write(new.run.draft / AUDIT_FILE)
