"""Running a task over scans on a Dask cluster whose workers see the same files as this machine."""

import os
import threading
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Generic

from lunglens import __version__
from lunglens.batch.task import Item, Model, Task
from lunglens.console import say
from lunglens.errors import LungLensError, ModelError, UsageError
from lunglens.files import fingerprint, stamp
from lunglens.inference.runtime.precision import VARIABLE
from lunglens.outputs.writer import RecordType, ScanOutput
from lunglens.scans.reading import every_file

try:
    from distributed import Client, Future, KilledWorker
    from distributed.comm import CommClosedError
except ImportError as error:
    raise UsageError("--scheduler needs Dask. In the clone, run: pip install '.[cluster]'") from error

CONNECT_SECONDS = 10
# Results are taken in order, so the other threads need work to go on with while one has a large volume.
TASKS_PER_THREAD = 16
CRASHED = "several workers died while they had it. Give them more memory, or run it alone."

_OPENING = threading.Lock()


def _identity(model: Model) -> str:
    return fingerprint(__version__, model.digest, os.environ.get(VARIABLE))


@lru_cache(maxsize=2)
def _opened(kind: Callable[..., Model], arguments: tuple[Any, ...], identity: str) -> Model:
    try:
        model = kind(*arguments)
    except ModelError as error:
        raise ModelError(f"A worker cannot open the model, which must be on a shared disk. {error}") from None
    if _identity(model) != identity:
        raise ModelError(f"A worker has another model, LungLens or {VARIABLE} than this machine.")
    return model


def _look(path: Path) -> tuple[int, int] | None:
    """What every mount or faithful copy of a file shows alike: its size, and its time to the second."""
    seen = stamp(path)
    return (seen[0], seen[1] // 10**9) if seen else None


def _work(
    run: Callable[[Model, Item], Any], model: tuple[Any, ...], item: Item, looks: dict[str, Any]
) -> Any:
    for path, look in looks.items():
        if _look(Path(path)) != look:
            raise LungLensError(
                f"A worker does not see {path} as this machine does. Inputs and outputs need the same paths "
                "on every machine. If the file was only being written, run the command again."
            )
    with _OPENING:
        opened = _opened(*model)
    return run(opened, item)


class Cluster(Generic[RecordType]):
    def __init__(
        self, client: Client, task: Task[RecordType], model: Model, drafts: Mapping[Path, Path]
    ) -> None:
        self._client, self._task, self._model, self._run = client, task, model, partial(task.run, drafts)
        self._opening = type(model), model.arguments, _identity(model)
        # A worker that cannot see these would write to a disk of its own, where nobody would look.
        self._markers = [folder / f".shared-{uuid.uuid4().hex}" for folder in drafts.values()]
        for marker in self._markers:
            marker.touch()

    def _submit(self, item: Item) -> Callable[[], ScanOutput[RecordType]]:
        """Start the work, and return a function that waits for it."""
        if item.known:
            return partial(self._run, self._model, item)
        files = tuple(file.absolute() for file in item.source.files)
        # A worker has another working directory.
        sent = item._replace(scan=replace(item.source, files=files)) if files else item
        looks = {str(file): _look(file) for file in (*every_file(sent.source), *self._markers)}
        # Bound rather than passed, because Dask searches its arguments for tasks and rebuilds their tuples.
        work = partial(_work, self._run, self._opening, sent, looks)
        return partial(self._output, item, self._client.submit(work, key=f"lunglens-{uuid.uuid4().hex}"))

    def _output(self, item: Item, future: Future) -> ScanOutput[RecordType]:
        try:
            output = future.result()
        except KilledWorker:
            return self._task.failure(item, CRASHED)
        # The fault may be that worker's alone, and its message would quote absolute paths.
        return self._run(self._model, item) if output.failed else output

    def run(self, items: Iterable[Item]) -> Iterator[ScanOutput[RecordType]]:
        """Each item's output, in order. Items are taken only as fast as the workers need them."""
        pending: deque[Callable[[], ScanOutput[RecordType]]] = deque()
        room = until_recount = 0
        try:
            for item in items:
                if not until_recount:
                    # Workers come and go.
                    room = until_recount = TASKS_PER_THREAD * max(sum(self._client.nthreads().values()), 1)
                until_recount -= 1
                pending.append(self._submit(item))
                while len(pending) > room:
                    yield pending.popleft()()
            while pending:
                yield pending.popleft()()
        except (CancelledError, CommClosedError, OSError, RuntimeError) as error:
            if self._client.status == "running" and not isinstance(error, CancelledError | CommClosedError):
                raise
            raise LungLensError("The Dask scheduler was lost. Run the command again to resume.") from error


def _check_installations(client: Client) -> None:
    versions: Any = client.get_versions(packages=["lunglens"])
    machines = {"The scheduler": versions["scheduler"]}
    machines |= {f"Worker {address}": found for address, found in versions["workers"].items()}
    for name, found in machines.items():
        if found["packages"].get("lunglens") != __version__:
            raise LungLensError(f"{name} does not have LungLens {__version__}. Install it there.")
    if not versions["workers"]:
        say("The cluster has no workers yet. Waiting for one.")


@contextmanager
def connect(
    address: str, task: Task[RecordType], model: Model, drafts: Mapping[Path, Path]
) -> Iterator[Cluster[RecordType]]:
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError) as error:
        raise UsageError(f"--scheduler {address} is not an address such as tcp://head:8786.") from error
    except OSError as error:
        raise LungLensError(f"No Dask scheduler answers at {address}. Start it, or check this.") from error
    with client:
        _check_installations(client)
        yield Cluster(client, task, model, drafts)
