"""How `enhance` resumes: a scan is written aside, noted in the journal, and only then moved into place.

So the journal knows every output of an interrupted run, and never takes someone else's file for one.
"""

import errno
import os
import shutil
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from lunglens.batch.journal import Journal, open_journal
from lunglens.console import say
from lunglens.files import atomic_file, fingerprint, stamp
from lunglens.scans.scan import Source

RUN = "run"


class Job(NamedTuple):
    source: Source
    targets: list[Path]
    drafts: list[Path]
    version: str
    """Of the source's files and the model, before either is read."""
    run: str
    """The same after resuming, so that the files of one DICOM series stay in one series."""


def _key(target: Path) -> str:
    return fingerprint(os.path.realpath(target.parent), target.name)


class Staging:
    def __init__(self, drafts: Path, journal: Journal, model: str, overwrite: bool) -> None:
        self.drafts, self._journal, self._model, self._overwrite = drafts, journal, model, overwrite
        self.resumed = bool(journal)
        if self.resumed:
            say("Resuming an interrupted run. Scans that it finished are kept, unless they have changed.")
        self._run: str = journal.get(RUN) or uuid.uuid4().hex

    def _version_in(self, target: Path) -> str | None:
        """What this file was made from, if the interrupted run made it and nobody has touched it since."""
        entry = self._journal.get(_key(target))
        return entry["version"] if entry and tuple(entry["stamp"]) == stamp(target)[:2] else None

    def made(self, source: Source) -> bool:
        """Whether this is an output of the interrupted run, met because `out` lies among the inputs."""
        return self.resumed and self._version_in(source.files[0]) is not None

    def prepare(self, source: Source, targets: list[Path]) -> tuple[Job, str | None]:
        """A scan's job, and its outcome if that is known already: an error, or "" if it is done."""
        version = fingerprint(self._model, [(file.absolute(), stamp(file)) for file in source.files])
        # Random, because a worker may still be writing the drafts of a run that was killed.
        aside = self.drafts.absolute() / uuid.uuid4().hex[:12]
        job = Job(source, targets, [aside / target.name for target in targets], version, self._run)
        if os.path.isdir(source.files[0]):  # noqa: PTH112
            # A folder with no scan in it, whose own error says more than its target's would.
            return job, None
        present = {target: self._version_in(target) for target in targets if os.path.lexists(target)}
        if list(present.values()) == [version] * len(targets):
            return job, ""
        foreign = next((target for target, found in present.items() if found is None), None)
        if foreign and not self._overwrite:
            return job, f"{source.name}: {foreign} already exists. Pass --overwrite to replace it."
        # Out of date, or part of a series. Once the new drafts are noted, it would look like a stranger's.
        for target in (target for target, found in present.items() if found):
            target.unlink()
        return job, None

    def publish(self, job: Job) -> str:
        """Move a job's drafts into place. Returns an error, or "" if it is done."""
        self._journal.put(RUN, self._run)
        for draft, target in zip(job.drafts, job.targets, strict=True):
            self._journal.put(_key(target), {"version": job.version, "stamp": stamp(draft)[:2]})
        for done, (draft, target) in enumerate(zip(job.drafts, job.targets, strict=True)):
            try:
                _move(draft, target)
            except OSError as error:
                _remove(job.targets[:done])
                return f"{job.source.name}: {target} cannot be written: {str(error.strerror).lower()}."
        shutil.rmtree(job.drafts[0].parent, ignore_errors=True)
        return ""


def _move(draft: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.replace(target)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # A folder under --out is another disk.
        with atomic_file(target) as copy:
            shutil.copy2(draft, copy)


def _remove(files: Sequence[Path]) -> None:
    for file in files:
        with suppress(OSError):
            file.unlink()


@contextmanager
def staging(out: Path, command: str, model: str, overwrite: bool) -> Iterator[Staging]:
    """Each `command` has a folder of its own, so that several can write into one `out` at once."""
    folder = out / f".resume-{command}"
    with open_journal(folder / "journal") as journal:
        shutil.rmtree(folder / "drafts", ignore_errors=True)
        try:
            yield Staging(folder / "drafts", journal, model, overwrite)
        finally:
            if not journal:
                shutil.rmtree(folder, ignore_errors=True)
    shutil.rmtree(folder, ignore_errors=True)
