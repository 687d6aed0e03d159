"""What a command tells the runner: the work for one scan."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, Protocol

import numpy as np

from lunglens.console import say
from lunglens.errors import ScanError, UsageError
from lunglens.outputs.writer import RecordType, ScanOutput, numbered, safe_stem
from lunglens.scans.finding import find_scans, passed_over_sentence
from lunglens.scans.formats.archives import is_file
from lunglens.scans.reading import Readable, as_source
from lunglens.scans.scan import Source

Given = Readable


class Model(Protocol):
    """An opened model. A cluster's worker opens its own, as `type(model)(*model.arguments)`."""

    arguments: tuple[Any, ...]
    digest: str
    """Tells one training from any other, alike on every processor."""

    @property
    def precision(self) -> str: ...


class Item(NamedTuple):
    """One scan of a batch."""

    scan: Readable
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
        return all(map(is_file, self.source.files[:1]))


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


def _from_tensor(tensor: Any) -> Iterator[np.ndarray]:
    """Channels come first in a tensor, and one shaped (N, C, H, W) or (N, C, D, H, W) is a batch."""
    tensor = tensor.detach().cpu()
    # NumPy has no bfloat16.
    array = (tensor.float() if tensor.is_floating_point() else tensor).numpy()
    batch = array if array.ndim == 5 or (array.ndim == 4 and array.shape[1] in (1, 3)) else [array]
    for each in batch:
        yield np.moveaxis(each, 0, -1) if each.ndim > 2 and len(each) in (1, 3) else each


def flattened(given: Iterable[Any]) -> Iterator[Given]:
    """One by one, from lists, tensors, and tables or columns of paths, importing neither torch nor pandas."""
    for each in given:
        if isinstance(each, np.ndarray) and each.dtype.kind in "OUT":
            yield from flattened(each.ravel().tolist())
        elif isinstance(each, Given):
            yield each
        elif hasattr(type(each), "detach"):
            yield from _from_tensor(each)
        elif hasattr(type(each), "columns"):
            if "path" not in each.columns:
                raise UsageError("The table has no column named path. Give the column that names the scans.")
            yield from flattened(each["path"])
        elif isinstance(each, Iterable) and not isinstance(each, bytes):
            yield from flattened(each)
        else:
            what = "an empty cell" if str(each) in ("nan", "<NA>") else type(each).__name__
            raise UsageError(f"Give paths, NumPy arrays, tensors, Pillow images or Scans, not {what}.")


def find_items(given: Iterable[Any], stems: bool) -> Iterator[Item]:
    """The scans as they are needed. `stems` are for a task that writes files, and take memory."""
    uses, passed_over = Counter[str](), Counter[str]()
    for each in flattened(given):
        for scan in find_scans([each], passed_over) if isinstance(each, Path | str) else [each]:
            yield Item(scan, numbered(safe_stem(as_source(scan).name), uses) if stems else "")
    if passed_over:
        say(passed_over_sentence(passed_over))
