"""The one rule for what may be written or replaced.

LungLens replaces only what it can prove that it wrote itself, for the same purpose. It never replaces an
input, never writes inside a model folder, and holds a lock while it works.

The proof is a ledger in the folder's hidden `.lunglens`: one digest a file, of its name, purpose and content
together. So the ledger names no one, survives a move of the folder, and does not cover an edited file.
"""

import io
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from lunglens.errors import UsageError
from lunglens.files import digest, fingerprint, identity, move, remove_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

STATE_FOLDER = ".lunglens"
CARD_FILE = "card.json"

Inputs = Iterable[Path | str]


def _lock(path: Path) -> "BaseFileLock":
    # Imported late, since it brings asyncio and most predictions write nothing.
    from filelock import FileLock

    return FileLock(path, thread_local=False)


def is_model(folder: Path) -> bool:
    """Whether a folder holds a card of ours, and not just any file of that name."""
    try:
        return {"format_version", "kind", "lunglens_version"} <= {
            *json.loads((folder / CARD_FILE).read_bytes())
        }
    except (OSError, ValueError, TypeError):
        return False


def check_folder(folder: Path) -> None:
    """Refuse a place that cannot be a folder of results."""
    real = Path(os.path.realpath(folder))
    for each in (real, *real.parents):
        if is_model(each):
            raise UsageError(f"{each} is a model folder, which holds only the model. Write somewhere else.")
        if os.path.lexists(each) and not each.is_dir():
            raise UsageError(f"{each} is a file, so {folder} cannot be a folder for results. Choose another.")


class Destination:
    """A folder as one run may write to it. `claim` gives one. Use it from one thread at a time."""

    def __init__(self, folder: Path, purpose: str, inputs: Inputs = (), key: str = "") -> None:
        check_folder(folder)
        self.folder, self.purpose = folder, purpose
        self._inputs = set(map(identity, inputs)) - {None}
        self._state, self._key = folder.absolute() / STATE_FOLDER, fingerprint(purpose, key)
        self._run = self._state / f"run-{self._key}"
        self.draft = self._run / "draft"
        """Where results are written before they are moved into place."""
        self.scratch = self._run / "scratch"
        """For decoded scans: private, and removed when this run ends or, after a kill, the next begins."""
        self._work, self._turn = self._state / f"work-{self._key}", _lock(self._state / "lock")
        self._ledger: set[bytes] = set()
        self._read, self._checked = 0, {folder}

    @property
    def work(self) -> Path:
        """For checkpoints and journals: private, and kept until a run ends without error."""
        self._work.mkdir(0o700, exist_ok=True)
        return self._work

    def _entry(self, name: Path | str, origin: str, content: Path) -> bytes:
        return fingerprint(Path(name).as_posix(), self.purpose, origin, digest(content)).encode()

    def _record(self, name: Path | str, origin: str, content: Path) -> None:
        if (entry := self._entry(name, origin, content)) not in self._ledger:
            with (self._state / "ledger").open("ab") as ledger:
                # The line break comes first, so that an entry torn by a full disk spoils no other.
                ledger.write(b"\n" + entry)
            self._ledger.add(entry)

    def owns(self, name: Path | str, origin: str = "") -> bool:
        """Whether this file is as it was published, for this purpose and from this origin."""
        target = self.folder / name
        with suppress(OSError):
            if target.is_file() and not target.is_symlink():
                with (self._state / "ledger").open("rb") as ledger:
                    ledger.seek(self._read)
                    self._ledger.update((added := ledger.read()).split())
                    self._read += max(added.rfind(b"\n"), 0)
                return self._entry(name, origin, target) in self._ledger
        return False

    def obstacle(self, name: Path | str, origin: str = "") -> str | None:
        """Why this name cannot be written, or None if it can."""
        target = self.folder / name
        if target.parent not in self._checked:
            try:
                check_folder(target.parent)
            except UsageError as error:
                return str(error)
            self._checked.add(target.parent)
        if identity(target) in self._inputs:
            return f"{target} is one of the inputs, and would be replaced. Choose another --out."
        if os.path.lexists(target) and not self.owns(name, origin):
            return (
                f"{target} already exists, and is not an unedited result of {self.purpose}, so it is not "
                "replaced. Choose another --out, or move the file away."
            )
        return None

    def check(self, names: Iterable[Path | str], origin: str = "") -> None:
        for name in names:
            if obstacle := self.obstacle(name, origin):
                raise UsageError(obstacle)

    def publish(self, draft: Path, name: Path | str, origin: str = "") -> Path:
        """Move a finished file into place. It replaces only a file of the same `origin`, such as its scan."""
        with self._turn:
            self.check([name], origin)
            self._record(name, origin, draft)
            move(draft, self.folder / name)
        return self.folder / name

    def add(self, draft: Path, stem: str, suffix: str, origin: str) -> Path:
        """Like `publish`, but where `stem + suffix` is taken both are kept, and the new one is told apart."""
        with self._turn:
            for attempt in count():
                name = f"{stem}~{fingerprint(origin, attempt)[:8]}{suffix}" if attempt else stem + suffix
                if not os.path.lexists(self.folder / name) or not self.obstacle(name, origin):
                    break
            return self.publish(draft, name, origin)

    def matching(self, patterns: Sequence[str]) -> list[Path]:
        return sorted({file.relative_to(self.folder) for each in patterns for file in self.folder.glob(each)})

    def check_drafts(self) -> list[Path]:
        names = [file.relative_to(self.draft) for file in sorted(self.draft.rglob("*")) if file.is_file()]
        self.check(names)
        return names

    def publish_drafts(self, patterns: Sequence[str]) -> None:
        """Publish everything in `draft`, and remove what an earlier run left under the same patterns."""
        names = self.check_drafts()
        for stale in set(self.matching(patterns)) - set(names):
            if not self.obstacle(stale):
                (self.folder / stale).unlink()
        for name in names:
            self.publish(self.draft / name, name)

    @contextmanager
    def held(self) -> Iterator[None]:
        made = [each for each in (self._state, *self._state.parents) if not each.exists()]
        try:
            self._state.mkdir(parents=True, exist_ok=True)
            with self._turn:
                for run in self._state.glob("run-*"):
                    _remove_if_abandoned(run)
                if self._run.exists():
                    raise UsageError(
                        f"Another run is using {self.folder}. Wait for it, or choose another --out."
                    )
                self.draft.mkdir(parents=True)
                self.scratch.mkdir(0o700)
                (lock := _lock(self._run / "lock")).acquire()
        except OSError as error:
            raise UsageError(f"{self.folder} cannot be a folder for results: {error.strerror}.") from None
        try:
            yield
            remove_folder(self._work)
        finally:
            with self._turn:
                lock.release()
                remove_folder(self._run)
                with suppress(OSError):
                    self._work.rmdir()
                unused = {each.name for each in self._state.iterdir()} <= {"lock"}
            if unused:
                # A run that wrote nothing leaves nothing.
                with suppress(OSError):
                    (self._state / "lock").unlink(missing_ok=True)
                    for folder in made or [self._state]:
                        folder.rmdir()


def _remove_if_abandoned(run: Path) -> None:
    # A lock that is held times out, and that is an OSError too.
    with suppress(OSError):
        with _lock(run / "lock").acquire(blocking=False):
            pass
        remove_folder(run)


@contextmanager
def claim(folder: Path | str, purpose: str, inputs: Inputs = (), key: str = "") -> Iterator[Destination]:
    """A folder that gathers files over many runs. Runs that differ in `key` may use it at once."""
    destination = Destination(Path(folder), purpose, inputs, key)
    with destination.held():
        yield destination


@contextmanager
def report_folder(
    folder: Path | str, purpose: str, patterns: Sequence[str], inputs: Inputs = ()
) -> Iterator[Destination]:
    """A folder for one set of files. What is in `draft` is published once the block ends without error.

    Args:
        patterns: Globs for all that may be written, so that a refusal comes before the work.
    """
    with claim(folder, purpose, inputs) as destination:
        destination.check(destination.matching(patterns))
        yield destination
        destination.publish_drafts(patterns)


class _Copied(io.FileIO):
    """A new file, each of whose bytes reaches `copy` first."""

    def __init__(self, path: Path, copy: BinaryIO) -> None:
        super().__init__(path, "x")
        self._copy = copy

    def write(self, data: Any) -> int:
        self._copy.seek(self.tell())
        self._copy.write(data)
        self._copy.flush()
        return super().write(data)


class StreamedFile(Destination):
    """One file that is read while it grows. Until it is whole, the proof of it is a copy in `work`."""

    def __init__(self, path: Path, purpose: str, inputs: Inputs) -> None:
        self.path = path.resolve() if path.is_symlink() else path
        super().__init__(self.path.parent, purpose, inputs, self.path.name)

    def owns(self, name: Path | str, origin: str = "") -> bool:
        with suppress(OSError):
            if self.path.is_file() and not self.path.stat().st_size:
                return True
            with (self._work / "copy").open("rb") as copy, self.path.open("rb") as left:
                # A power cut can leave anything in place of the last line.
                if all(
                    copy.read(len(line)) == line or (number and not line.endswith(b"\n"))
                    for number, line in enumerate(left)
                ):
                    return True
        return super().owns(name, origin)

    @contextmanager
    def open(self) -> Iterator[BinaryIO]:
        """Start the file afresh. Until this is called, an earlier one stays as it is."""
        self.check([self.path.name])
        self.path.unlink(missing_ok=True)
        with (self.work / "copy").open("wb") as copy, io.BufferedWriter(_Copied(self.path, copy)) as stream:
            yield stream
        with self._turn:
            self._record(self.path.name, "", self.work / "copy")


@contextmanager
def streamed_file(path: Path | str, purpose: str, inputs: Inputs = ()) -> Iterator[StreamedFile]:
    file = StreamedFile(Path(path), purpose, inputs)
    with file.held():
        file.check([file.path.name])
        yield file
