"""What a command tells the runner: the work for one scan."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

import numpy as np
from PIL import Image

from lunglens.errors import ScanError, UsageError
from lunglens.inference.scan_result import Input
from lunglens.outputs.writer import RecordType, ScanOutput, numbered, safe_stem
from lunglens.scans.finding import find_scans
from lunglens.scans.reading import as_source
from lunglens.scans.scan import Source

Given = Path | str | np.ndarray | Image.Image


class Model(Protocol):
    """An opened model. A cluster's worker opens its own, as `type(model)(*model.arguments)`."""

    arguments: tuple[Any, ...]
    digest: str
    """Tells one training from any other, alike on every processor."""

    @property
    def precision(self) -> str: ...


class Item(NamedTuple):
    """One scan of a batch."""

    scan: Input
    stem: str = ""
    targets: tuple[Path, ...] = ()
    """Names in the task's folder that the scan's files must have. Without them, a taken name is varied."""
    version: str = ""
    """Set by the runner: all that the output depends on, as it was before the scan was read."""
    run: str = ""
    """Set by the runner: unique to the run, and the same after resuming."""
    known: ScanOutput[Any] | None = None
    """Set by the runner: the output, if it needs no work."""

    @property
    def source(self) -> Source:
        return as_source(self.scan)

    def exists(self) -> bool:
        """False for a missing path, or a folder in which no scan was found."""
        return all(map(os.path.isfile, self.source.files[:1]))


class Task(Generic[RecordType]):
    """Subclass it as a frozen dataclass of options. They go to the workers, and are part of `version`."""

    name: ClassVar[str]
    record: Callable[..., RecordType]
    most_at_once: ClassVar[int | None] = None
    """Scans in work on one machine, if not one for each core."""

    def folders(self) -> Sequence[Path]:
        """Where it writes files."""
        return ()

    def process(self, model: Any, item: Item, output: ScanOutput[RecordType]) -> None:
        """Fill in `output`, on any thread or worker. A ScanError becomes the scan's `error` row."""
        raise NotImplementedError

    def failure(self, item: Item, reason: str) -> ScanOutput[RecordType]:
        return ScanOutput([self.record(item.source.name, "error", reason=reason)])

    def run(self, draft_folders: Mapping[Path, Path], model: Any, item: Item) -> ScanOutput[RecordType]:
        if item.known:
            return item.known
        output: ScanOutput[RecordType] = ScanOutput(stem=item.stem, draft_folders=draft_folders)
        try:
            self.process(model, item, output)
        except ScanError as error:
            return self.failure(item, error.cause or str(error))
        output.result = None
        return output


def _scans(given: Iterable[Given | Iterable[Given]]) -> Iterator[Input]:
    for each in given:
        if isinstance(each, Path | str):
            yield from find_scans([each])
        elif isinstance(each, np.ndarray | Image.Image):
            yield each
        elif isinstance(each, Iterable) and not isinstance(each, bytes):
            yield from _scans(each)
        else:
            raise UsageError(f"Give paths, NumPy arrays or Pillow images, not {type(each).__name__}.")


def find_items(given: Iterable[Given | Iterable[Given]], stems: bool) -> Iterator[Item]:
    """The scans as they are needed. `stems` are for a task that writes files, and take memory."""
    uses: Counter[str] = Counter()
    for scan in _scans(given):
        yield Item(scan, numbered(safe_stem(as_source(scan).name), uses) if stems else "")
