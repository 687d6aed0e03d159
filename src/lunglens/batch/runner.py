"""One task over many scans: on this machine's cores or a cluster, resumable, and with no file half written.

Workers only write drafts. The calling thread moves them into place, notes the scan in the journal and
writes its rows. A table is never read back, so a torn line or a deleted scan cannot get into the next one.
"""

import os
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import chain, tee
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from lunglens import __version__
from lunglens.batch.task import Item, Model, Task
from lunglens.console import say
from lunglens.destinations import Destination, claim, streamed_file
from lunglens.errors import UsageError
from lunglens.files import RESULT_SUFFIXES, digest, fingerprint, stamp
from lunglens.inference.gate import Drift
from lunglens.inference.runtime.precision import DEVICE_VARIABLE
from lunglens.outputs.tables import Layout, table_opener
from lunglens.outputs.writer import Draft, Opener, RecordType, ScanOutput
from lunglens.parallel import ahead
from lunglens.scans.formats.archives import exists
from lunglens.scans.reading import every_file

if TYPE_CHECKING:
    from lunglens.batch.journal import Journal


@dataclass
class _Publisher(Generic[RecordType]):
    """What a run has in place already, and how more gets there."""

    task: Task[RecordType]
    places: dict[Path, Destination]
    journal: "Journal | None"
    settings: str
    overwrite: bool

    def _obstacle(self, item: Item, name: Path) -> str | None:
        (place,) = self.places.values()
        target, replacing = place.folder / name, self.overwrite or (self.journal and self.journal.began(item))
        earlier = f"{target} already exists. Pass --overwrite to replace it."
        return place.obstacle(name) or (earlier if target.exists() and not replacing else None)

    def look_up(self, item: Item) -> Item:
        """With its output, if that needs no work. A scan in memory is never remembered."""
        if not self.journal or not (files := every_file(item.source)):
            return item
        version = fingerprint(self.settings, item.source.name, [(file, stamp(file)) for file in files])
        item = item._replace(version=version, run=self.journal.run)
        known = self.journal.recall(item, self.task.record)
        # Where there is no scan, its own error says more than its target's would.
        for name in item.targets if item.exists() else ():
            if not known and (obstacle := self._obstacle(item, name)):
                known = self.task.failure(item, obstacle)
        return item._replace(known=known)

    def _place(self, item: Item, wanted: str, draft: Draft) -> Path:
        place, name = self.places[draft.folder], str(Path(wanted).relative_to(draft.folder))
        if item.targets:
            return place.publish(draft.file, name)
        suffix = next(filter(name.endswith, RESULT_SUFFIXES))
        return place.add(draft.file, name.removesuffix(suffix), suffix, draft.origin or digest(draft.file))

    def publish(self, item: Item, output: ScanOutput[RecordType]) -> ScanOutput[RecordType]:
        if self.journal and item.targets and output.drafts:
            self.journal.begin(item)
        for wanted, draft in output.drafts.items():
            try:
                output.place(wanted, str(self._place(item, wanted, draft)))
            except OSError as error:
                # A series is never left with slices missing.
                for file in output.files if item.targets else ():
                    Path(file).unlink()
                return self.task.failure(item, f"{wanted} cannot be written: {str(error.strerror).lower()}.")
        # An error may have been the disk's or the network's, so it gets another try.
        if self.journal and item.version and not output.failed:
            self.journal.finish(item, output)
        return output


def _worth_a_table(items: Iterable[Item], named: Sequence[Path | str], table: Path) -> Iterator[Item]:
    """The same items. A mistyped path or an unmounted disk must not cost the rows of an earlier run."""
    advice = f"Check the path. {table} is left as it was."
    for path in named if table.exists() else ():
        if not exists(Path(path)):
            raise UsageError(f"{path} does not exist. {advice}")
    rest, seen = iter(items), []
    for item in rest:
        seen.append(item)
        if item.exists():
            return chain(seen, rest)
    raise UsageError(f"There is no scan at {seen[0].source.name if seen else 'the paths given'}. {advice}")


def run_batch(
    task: Task[RecordType],
    model: Model,
    items: Iterable[Item],
    *,
    inputs: Sequence[Path | str] = (),
    table: tuple[Path, Layout | Opener] | None = None,
    command: str = "",
    overwrite: bool = False,
    scheduler: str | None = None,
) -> Generator[ScanOutput[RecordType], None, None]:
    """Each scan's output in order, once its files are in place and its rows written.

    Args:
        inputs: The paths that the user named.
        table: A file for the rows, with their layout as .csv or .jsonl, or else their writer. A run with one
            resumes, and refuses a second copy.
        command: For a run with `targets` and no table, text that tells it from others, to the same ends.
        overwrite: Replace `targets` that an earlier, finished run wrote.
        scheduler: The address of a Dask cluster.
    """
    with ExitStack() as stack:
        if table:
            opener = table_opener(table[0], table[1]) if isinstance(table[1], Layout) else table[1]
            file = stack.enter_context(streamed_file(table[0], task.name, inputs))
            items = _worth_a_table(items, inputs, file.path)
        places = {
            folder: stack.enter_context(claim(folder, task.name, inputs, command or os.urandom(8).hex()))
            for folder in dict.fromkeys(task.folders())
        }
        drafts = {folder: place.draft for folder, place in places.items()}
        # Each core takes a scan from file to row, so one decodes while another runs the network.
        run = partial(ahead, partial(task.run, drafts, model), threads=task.most_at_once)
        if scheduler:
            from lunglens.batch.cluster import connect

            run = partial(stack.enter_context(connect(scheduler, task, model, drafts)).run)
        journal = writer = None
        if table or command:
            from lunglens.batch.journal import open_journal

            holder = file if table else places[task.folders()[0]]
            journal = stack.enter_context(open_journal(holder.work / "journal"))
        if table:
            writer = stack.enter_context(opener(stack.enter_context(file.open())))
        machine = model.precision, os.environ.get(DEVICE_VARIABLE), Path.cwd()
        settings = fingerprint(__version__, task, model.digest, machine)
        publisher = _Publisher(task, places, journal, settings, overwrite)
        drift, lacks = Drift(), Counter[str]()
        asked, echoed = tee(map(publisher.look_up, items))
        for output, item in zip(run(asked), echoed, strict=True):
            if not item.known:
                output = publisher.publish(item, output)
            if writer:
                writer.write(output)
            drift.add(output.departure, getattr(output.records[0], "model", None))
            lacks.update(output.lacks)
            yield output
    for lacking, count in lacks.items():
        say(f"{count} of the scans got no {lacking}. Their rows say why.")
    if warning := drift.warning():
        say(warning)
