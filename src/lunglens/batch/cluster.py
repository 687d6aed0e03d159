"""Running a model over scans on a Dask cluster whose workers see the same files as this machine."""

import os
import threading
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, NamedTuple, TypeVar

from lunglens import __version__
from lunglens.console import say
from lunglens.errors import LungLensError, ModelError, UsageError
from lunglens.files import fingerprint, stamp
from lunglens.inference.classifier import Classifier
from lunglens.inference.runtime.precision import VARIABLE
from lunglens.inference.scan_result import card_digest
from lunglens.scans.scan import Source

try:
    from distributed import Client, Future, KilledWorker
    from distributed.comm import CommClosedError
except ImportError as error:
    raise UsageError("--scheduler needs Dask. Install it with: pip install 'lunglens[cluster]'") from error

Item = TypeVar("Item")
Result = TypeVar("Result")

CONNECT_SECONDS = 10
# Results are taken in order, so the other threads need work to go on with while one has a large volume.
TASKS_PER_THREAD = 16
CRASHED = "several workers died while they had it. Give them more memory, or run it alone."

_OPENING = threading.Lock()


class Model(NamedTuple):
    """How a worker opens the model, and tells that it is the one that was meant."""

    kind: Callable[..., Any]
    arguments: tuple[Any, ...]
    identity: str


def identity(model: Any) -> str:
    card = card_digest(model) if isinstance(model, Classifier) else model.card.model_dump()
    return fingerprint(__version__, card, os.environ.get(VARIABLE))


def anchored(source: Source) -> Source:
    """The same scan, for a process with another working directory."""
    return Source(source.name, tuple(file.absolute() for file in source.files))


@lru_cache(maxsize=2)
def _opened(model: Model) -> Any:
    try:
        opened = model.kind(*model.arguments)
    except ModelError as error:
        raise ModelError(f"A worker cannot open the model, which must be on a shared disk. {error}") from None
    if identity(opened) != model.identity:
        raise ModelError(f"A worker has another model, LungLens or {VARIABLE} than this machine.")
    return opened


def _look(path: Path) -> tuple[int, int] | None:
    """What every mount or faithful copy of a file shows alike: its size, and its time to the second."""
    seen = stamp(path)
    return (seen[0], seen[1] // 10**9) if seen else None


def _work(function: Callable[[Any, Item], Result], model: Model, item: Item, looks: dict[str, Any]) -> Result:
    for path, look in looks.items():
        if _look(Path(path)) != look:
            raise LungLensError(
                f"A worker does not see {path} as this machine does. Inputs and outputs need the same paths "
                "on every machine. If the file was only being written, run the command again."
            )
    with _OPENING:
        opened = _opened(model)
    return function(opened, item)


class Cluster:
    def __init__(self, client: Client, model: Model, markers: Sequence[Path]) -> None:
        self._client, self._model, self._markers = client, model, markers

    def _submit(self, function: Callable[[Any, Item], Result], item: Item, files: Sequence[Path]) -> Future:
        looks = {str(file): _look(file) for file in (*files, *self._markers)}
        # Bound rather than passed, because Dask searches its arguments for tasks and rebuilds their tuples.
        task = partial(_work, function, self._model, item, looks)
        return self._client.submit(task, key=f"lunglens-{uuid.uuid4().hex}")

    def map(
        self,
        function: Callable[[Any, Item], Result],
        items: Iterable[Item],
        files: Callable[[Item], Sequence[Path]],
    ) -> Iterator[Result | None]:
        """`function(model, item)` for each item in order, or None if it kept killing its workers.

        Args:
            function: Called on a worker, and again on another if that one is lost.
            items: Taken only as fast as the workers need them.
            files: The absolute paths that an item reads.
        """
        pending: deque[Future] = deque()

        def oldest() -> Result | None:
            try:
                return pending.popleft().result()
            except KilledWorker:
                return None

        room = until_recount = 0
        try:
            for item in items:
                if not until_recount:
                    # Workers come and go.
                    room = until_recount = TASKS_PER_THREAD * max(sum(self._client.nthreads().values()), 1)
                until_recount -= 1
                pending.append(self._submit(function, item, files(item)))
                while len(pending) > room:
                    yield oldest()
            while pending:
                yield oldest()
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
def connect(address: str, model: Model, outputs: Iterable[Path]) -> Iterator[Cluster]:
    """Join the cluster. Its workers will write into the folders `outputs`."""
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError) as error:
        raise UsageError(f"--scheduler {address} is not an address such as tcp://head:8786.") from error
    except OSError as error:
        raise LungLensError(f"No Dask scheduler answers at {address}. Start it, or check this.") from error
    with client, ExitStack() as stack:
        _check_installations(client)
        markers = []
        # A worker that cannot see these would write to a disk of its own, where nobody would look.
        for folder in outputs:
            folder.mkdir(parents=True, exist_ok=True)
            markers.append(Path(stack.enter_context(NamedTemporaryFile(dir=folder, prefix=".shared-")).name))
        yield Cluster(client, model, markers)
