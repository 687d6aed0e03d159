"""The listener's whole state, as files, so that a kill at any moment loses nothing.

incoming/SERIES/IMAGE.new   acknowledged, and still to be classified
incoming/SERIES/IMAGE.dcm   classified, and kept a while in case more of its series comes
incoming/SERIES/.sending    the last sender has not said that it is finished
incoming/SERIES/reports/    copies of its reports, for a later one to name
outbox/                     results that the archive has not confirmed
failed/SERIES/              images that could not be read or reported on, kept until their scan can be

Names are digests, so nothing that a sender chose becomes a path, and none shows a patient.
"""

import hashlib
import shutil
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from lunglens.destinations import check_folder
from lunglens.errors import UsageError
from lunglens.files import atomic_file, sync

NEW, SEEN, SENDING, LOCK, REPORTS = ".new", ".dcm", ".sending", ".lock", "reports"
FOLDERS = ("incoming", "outbox", "failed")
# A sender that broke off is likely to try again, and a report on half a series helps nobody.
BROKEN_OFF_PATIENCE = 10


def _make(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(mode=0o700, parents=True)
        sync(folder.parent)


class Spool:
    """Thread-safe. Series are named by their folders."""

    def __init__(self, folder: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self.incoming, self.outbox, self.failed = (folder / name for name in FOLDERS)
        self._clock, self._lock = clock, threading.Lock()
        for each in (self.incoming, self.outbox, self.failed):
            _make(each)
        for draft in [*self.incoming.glob("*/.draft-*"), *self.outbox.glob(".draft-*")]:
            draft.unlink()
        # Time spent stopped does not count as quiet: nobody could send.
        self._last_image = {series.name: clock() for series in self.incoming.iterdir() if series.is_dir()}
        self._waiting = {image.parent.name for image in self.incoming.glob(f"*/*{NEW}")}
        self._storing: Counter[str] = Counter()
        # In memory, since the disk is full when it matters. After a restart, SENDING stands in for it.
        self._unstored: defaultdict[str, set[str]] = defaultdict(set)

    def store(self, series: str, content: bytes, instance: str = "") -> None:
        """Returns only once the image is on the disk itself. Until then its series lacks that `instance`."""
        folder = self.incoming / series
        with self._lock:
            self._unstored[series].add(instance)
            _make(folder)
            (folder / SENDING).touch()
            self._storing[series] += 1
        # By content, since anonymisers have been known to give every slice one UID.
        path = folder / f"{hashlib.sha256(content).hexdigest()[:32]}{NEW}"
        try:
            with atomic_file(path, durable=True) as draft:
                draft.write_bytes(content)
            with self._lock:
                self._unstored[series].discard(instance)
        finally:
            with self._lock:
                self._storing -= Counter([series])
                self._last_image[series] = self._clock()
                self._waiting.add(series)

    def released(self, series: str) -> None:
        """Its sender has closed the association in good order."""
        with self._lock:
            if series in self._last_image and not self._unstored.get(series):
                (self.incoming / series / SENDING).unlink(missing_ok=True)
                self._waiting.add(series)

    def unfinished(self, series: str) -> str | None:
        """Why more of the series must be expected, as a clause. None if its transfer ended well."""
        if self._unstored.get(series):
            return "some of its images could not be stored"
        return "its transfer was not finished" if (self.incoming / series / SENDING).exists() else None

    def take_finished(self, quiet_seconds: float) -> str | None:
        """The series that has waited longest, among those to which nothing more seems to be coming."""
        with self._lock:
            for series in sorted(self._waiting - self._storing.keys(), key=self._last_image.__getitem__):
                patience = BROKEN_OFF_PATIENCE if self.unfinished(series) else 1
                if self._clock() - self._last_image[series] >= patience * quiet_seconds:
                    self._waiting.remove(series)
                    return series
        return None

    def put_back(self, series: str) -> None:
        with self._lock:
            self._last_image[series] = self._clock()
            self._waiting.add(series)

    def images(self, series: str) -> list[Path]:
        """Each image once, as new if it was sent again. The latest come first, and so win among copies.

        Those set aside are among them, since one image sent again may mend their scan.
        """
        places = (self.failed, SEEN), (self.incoming, SEEN), (self.incoming, NEW)
        by_name = {
            file.stem: file for folder, suffix in places for file in (folder / series).glob(f"[!.]*{suffix}")
        }
        return sorted(by_name.values(), key=lambda file: file.stat().st_mtime_ns, reverse=True)

    def mark_seen(self, images: Iterable[Path]) -> None:
        """Call it only once their results are safely in the outbox."""
        for image in images:
            if image.suffix == NEW and image.exists():
                image.replace(image.with_suffix(SEEN))

    def set_aside(self, series: str, images: Iterable[Path]) -> Path:
        _make(self.failed / series)
        for image in images:
            if image.parent.parent == self.incoming and image.exists():
                image.replace(self.failed / series / image.with_suffix(SEEN).name)
                image.with_suffix(SEEN).unlink(missing_ok=True)
        sync(self.failed / series)
        return self.failed / series

    def take_back(self, series: str, images: Iterable[Path]) -> None:
        """These images have a report after all, so those that were set aside expire with their series."""
        for image in images:
            if image.parent.parent == self.failed:
                image.replace(self.incoming / series / image.name)
            else:
                (self.failed / series / image.with_suffix(SEEN).name).unlink(missing_ok=True)

    def reports(self, series: str) -> Path:
        """The folder in which its results are written. The reports stay there once they are posted."""
        _make(self.incoming / series / REPORTS)
        return self.incoming / series / REPORTS

    def post(self, report: Path, *pictures: Path) -> None:
        """Into the outbox, from which the sender may take them at any moment."""
        for picture in pictures:
            picture.replace(self.outbox / picture.name)
        with atomic_file(self.outbox / report.name, durable=True) as draft:
            shutil.copyfile(report, draft)

    def expire(self, keep_seconds: float) -> None:
        """Delete the series that were classified and have had no image for so long. Not while classifying."""
        with self._lock:
            now = self._clock()
            for series in [name for name, last in self._last_image.items() if now - last >= keep_seconds]:
                if series not in self._waiting and series not in self._storing:
                    shutil.rmtree(self.incoming / series, ignore_errors=True)
                    del self._last_image[series]
                    self._unstored.pop(series, None)

    def results(self) -> list[Path]:
        return sorted(self.outbox.glob("[!.]*.dcm"))


@contextmanager
def open_spool(folder: Path) -> Iterator[Spool]:
    """For one listener at a time. It deletes and sends files, so it takes over no folder of other files."""
    ours = (*FOLDERS, "lost+found")
    check_folder(folder)
    if any(each.name not in ours for each in folder.glob("[!.]*")):
        raise UsageError(f"{folder} holds other files. Give --spool a folder of its own.")
    _make(folder)
    try:
        held = FileLock(folder / LOCK).acquire(timeout=0)
    except Timeout:
        raise UsageError(f"Another listener is using {folder}. Stop it, or choose another --spool.") from None
    with held:
        yield Spool(folder)
