"""One task over many scans: on this machine's cores or a cluster, resumable, and with no file half written.

Workers only write drafts. The calling thread moves them into place, notes the scan in the journal and
writes its rows. A table is never read back, so a torn line or a deleted scan cannot get into the next one.
"""

import os
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from io import TextIOWrapper
from itertools import chain, groupby, tee
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from lunglens import __version__
from lunglens.batch.task import Item, Model, Task
from lunglens.console import say
from lunglens.destinations import Destination, claim, streamed_file
from lunglens.errors import UsageError
from lunglens.files import RESULT_SUFFIXES, cores, digest, fingerprint, identity, stamp
from lunglens.inference.gate import Drift
from lunglens.inference.runtime.precision import DEVICE_VARIABLE
from lunglens.outputs.tables import Layout, TableWriter, form_of
from lunglens.outputs.writer import RecordType, ScanOutput
from lunglens.parallel import ahead

if TYPE_CHECKING:
    from lunglens.batch.journal import Journal

Key = TypeVar("Key")
Result = TypeVar("Result")


def unless_known(
    run: Callable[[Iterable[Key]], Iterator[Result]], items: Iterable[tuple[Key, Result | None]]
) -> Iterator[tuple[Key, Result, bool]]:
    """Each item in order, with its result and whether `run` had to work it out because none came with it."""
    for fresh, stretch in groupby(items, key=lambda pair: pair[1] is None):
        if fresh:
            asked, echoed = tee(item for item, _ in stretch)
            yield from ((item, result, True) for result, item in zip(run(asked), echoed, strict=True))
        else:
            yield from ((item, known, False) for item, known in stretch if known is not None)


@dataclass
class _Publisher(Generic[RecordType]):
    """What a run has in place already, and how more gets there."""

    task: Task[RecordType]
    places: dict[Path, Destination]
    journal: "Journal | None"
    settings: str
    overwrite: bool

    def look_up(self, item: Item) -> tuple[Item, ScanOutput[RecordType] | None]:
        """The item, and its output if that needs no work. A scan in memory is never remembered."""
        if not self.journal or not (files := item.source.files):
            return item, None
        version = fingerprint(self.settings, item.source.name, [(file, stamp(file)) for file in files])
        item = item._replace(version=version, run=self.journal.run)
        if known := self.journal.recall(item, self.task.record):
            return item, known
        # Where there is no scan, its own error says more than its target's would.
        for name in item.targets if os.path.isfile(files[0]) else ():  # noqa: PTH113
            (place,) = self.places.values()
            if obstacle := place.obstacle(name):
                return item, self.task.failure(item, obstacle)
            if (target := place.folder / name).exists() and not (self.overwrite or self.journal.began(item)):
                return item, self.task.failure(
                    item, f"{target} already exists. Pass --overwrite to replace it."
                )
        return item, None

    def publish(self, item: Item, output: ScanOutput[RecordType]) -> ScanOutput[RecordType]:
        if self.journal and item.targets and output.drafts:
            self.journal.begin(item)
        placed: dict[str, str] = {}
        for wanted, (draft, folder, origin) in output.drafts.items():
            place, name = self.places[folder], Path(wanted).relative_to(folder)
            try:
                if item.targets:
                    placed[wanted] = str(place.publish(draft, name))
                else:
                    suffix = next(each for each in RESULT_SUFFIXES if wanted.endswith(each))
                    placed[wanted] = str(
                        place.add(draft, str(name)[: -len(suffix)], suffix, origin or digest(draft))
                    )
            except (OSError, UsageError) as error:
                # A series is never left with slices missing.
                for file in placed.values() if item.targets else ():
                    Path(file).unlink()
                cause = (
                    f"{wanted} cannot be written: {str(error.strerror).lower()}."
                    if isinstance(error, OSError)
                    else str(error)
                )
                return self.task.failure(item, cause)
        if any(wanted != path for wanted, path in placed.items()):
            output.records = [_renamed(record, placed) for record in output.records]
        output.files = list(placed.values())
        # An error may have been the disk's or the network's, so it gets another try.
        if self.journal and item.version and not output.failed:
            self.journal.finish(item, output)
        return output


def _renamed(record: RecordType, placed: dict[str, str]) -> RecordType:
    fields = {
        name: value for name, value in vars(record).items() if isinstance(value, str) and name != "path"
    }
    return replace(record, **{name: placed.get(value, value) for name, value in fields.items()})  # type: ignore[arg-type]


def _worth_a_table(items: Iterable[Item], named: Sequence[Path | str], table: Path) -> Iterator[Item]:
    """The same items. A mistyped path or an unmounted disk must not cost the rows of an earlier run."""
    advice = f"Check the path. {table} is left as it was."
    for path in named if table.exists() else ():
        if identity(path) is None:
            raise UsageError(f"{path} does not exist. {advice}")
    rest, seen = iter(items), []
    for item in rest:
        seen.append(item)
        if all(map(os.path.isfile, item.source.files[:1])):
            return chain(seen, rest)
    raise UsageError(f"There is no scan at {seen[0].source.name if seen else 'the paths given'}. {advice}")


def run_batch(
    task: Task[RecordType],
    model: Model,
    items: Iterable[Item],
    *,
    inputs: Sequence[Path | str] = (),
    table: tuple[Path, Layout] | None = None,
    command: str = "",
    overwrite: bool = False,
    scheduler: str | None = None,
) -> Generator[ScanOutput[RecordType], None, None]:
    """Each scan's output in order, once its files are in place and its rows written.

    Args:
        inputs: The paths that the user named.
        table: A .csv or .jsonl file for the rows. A run with one resumes, and refuses a second copy.
        command: For a run with `targets` and no table, text that tells it from others, to the same ends.
        overwrite: Replace `targets` that an earlier, finished run wrote.
        scheduler: The address of a Dask cluster.
    """
    with ExitStack() as stack:
        if table:
            form = form_of(table[0])
            file = stack.enter_context(streamed_file(table[0], task.name, inputs))
            items = _worth_a_table(items, inputs, file.path)
        places = {
            folder: stack.enter_context(claim(folder, task.name, inputs, command or os.urandom(8).hex()))
            for folder in dict.fromkeys(task.folders())
        }
        drafts = {folder: place.draft for folder, place in places.items()}
        # Each core takes a scan from file to row, so one decodes while another runs the network.
        run = partial(
            ahead, partial(task.run, drafts, model), threads=min(task.most_at_once or cores(), cores())
        )
        if scheduler:
            from lunglens.batch.cluster import connect

            run = partial(stack.enter_context(connect(scheduler, task, model, drafts)).run)
        journal = writer = None
        if table or command:
            from lunglens.batch.journal import open_journal

            journal = stack.enter_context(
                open_journal((file if table else places[task.folders()[0]]).work / "journal")
            )
        if table:
            # Without the byte order mark, Excel misreads accents.
            encoding = "utf-8-sig" if form == "csv" else "utf-8"
            text = TextIOWrapper(stack.enter_context(file.open()), encoding, "backslashreplace", newline="")
            writer = TableWriter(stack.enter_context(text), form, table[1])
        machine = model.precision, os.environ.get(DEVICE_VARIABLE), Path.cwd()
        publisher = _Publisher(
            task, places, journal, fingerprint(__version__, task, model.digest, machine), overwrite
        )
        drift, lacks = Drift(), Counter[str]()
        for item, output, fresh in unless_known(run, map(publisher.look_up, items)):
            if fresh:
                output = publisher.publish(item, output)
            if writer:
                writer.write(output)
            drift.add(output.departure)
            lacks.update(output.lacks)
            yield output
    for lacking, count in lacks.items():
        say(f"{count} of the scans got no {lacking}. Their rows say why.")
    if warning := drift.warning():
        say(warning)
