"""A multipart request's files, laid out on disk so that they are found and read as any folder is."""

import os
import re
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, TypeVar

from fastapi import HTTPException
from pydantic import TypeAdapter, ValidationError
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, MultipartState, parse_options_header

from lunglens.errors import UsageError
from lunglens.files import ARCHIVE_SUFFIX, on_disk
from lunglens.outputs.writer import RecordType, numbered
from lunglens.scans.finding import find_scans
from lunglens.scans.formats.signatures import sniff
from lunglens.scans.reading import every_file
from lunglens.scans.scan import Source
from lunglens.serving.spool import Spool

Parsed = TypeVar("Parsed")

MAX_FILES = 20_000
MAX_JSON_BYTES = 2**28
LONGEST_NAME = 200
"""In bytes. File systems take 255, and writers add to a name."""
HOW = "Send each file as a multipart/form-data part named `file`."


@dataclass(frozen=True)
class Part:
    number: int
    name: str
    """As the client gave it. It is never used as a path."""
    folder: str
    """What comes before the last slash in `name`."""


def _storable(name: str) -> str:
    """A name that any file system takes. Its end is kept, since the suffix tells the format."""
    name = re.sub(r'[\x00-\x1f<>:"|?*~]', "_", name).rstrip(". ")
    return name.encode()[-LONGEST_NAME:].decode(errors="ignore") or "upload"


def _unique(name: str, uses: Counter[str]) -> str:
    """The second a.png becomes a~2.png, which `_storable` never gives."""
    stem = re.sub(r"(\.nii)?\.\w+$", "", name, flags=re.IGNORECASE)
    return numbered(stem, uses, name[len(stem) :])


def _is_archive(name: str) -> bool:
    return name.lower().endswith(ARCHIVE_SUFFIX)


def read_json(file: Path, shape: type[Parsed]) -> Parsed:
    """Data that the viewer sent."""
    if file.stat().st_size > MAX_JSON_BYTES:
        raise UsageError("These are too many rows for the viewer. Use lunglens predict.")
    try:
        return TypeAdapter(shape).validate_json(file.read_bytes())
    except ValidationError:
        raise UsageError("This is not data from the viewer. Reload the page.") from None


class Upload:
    """Feed it a request's body. Closing it removes everything that it wrote."""

    def __init__(self, spool: Spool, content_type: str) -> None:
        kind, options = parse_options_header(content_type)
        if kind != b"multipart/form-data" or not options.get(b"boundary"):
            raise HTTPException(415, HOW)
        self.parts: dict[Path, Part] = {}
        self.passed_over = Counter[str]()
        """By kind, once `scans` has been called."""
        self._spool, self._boundary = spool, options[b"boundary"]
        self._parser: MultipartParser | None = None
        self._folders: dict[str | int | None, Path] = {}
        self._uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._headers = bytearray()
        self._file: BinaryIO | None = None

    def feed(self, chunks: Iterable[bytes], *, last: bool) -> None:
        try:
            self._parser = self._parser or self._new_parser()
            for chunk in chunks:
                self._parser.write(chunk)
        except FormParserError:
            raise HTTPException(400, f"The request's body is malformed. {HOW}") from None
        if last and self._parser.state != MultipartState.END:
            raise HTTPException(400, "The request's body is cut short. Send it again.")
        if last and not self.parts:
            raise UsageError(f"The request holds no file. {HOW}")

    def _new_parser(self) -> MultipartParser:
        def on_header(data: bytes, start: int, end: int) -> None:
            self._headers += data[start:end]

        return MultipartParser(
            self._boundary,
            {
                "on_header_begin": lambda: self._headers.extend(b"\n"),
                "on_header_field": on_header,
                "on_header_value": on_header,
                "on_headers_finished": self._begin_file,
                "on_part_data": self._write,
                "on_part_end": self._end_file,
            },
        )

    def _begin_file(self) -> None:
        disposition = re.search(rb"\ncontent-disposition(.*)", self._headers, re.IGNORECASE)
        _, options = parse_options_header(disposition[1].decode("latin-1") if disposition else None)
        self._headers.clear()
        # Were it passed over, a part such as `model` would get another model's answers without a word.
        if options.get(b"name") != b"file":
            raise UsageError(f"{HOW} Options go in the address, as in /api/predict?model=NAME.")
        if b"filename" not in options:
            raise UsageError("A `file` part has no file name. With curl, write -F file=@NAME.")
        if len(self.parts) == MAX_FILES:
            raise HTTPException(413, f"A request holds at most {MAX_FILES:,} files. Send fewer at a time.")
        name = options[b"filename"].decode(errors="replace") or "upload"
        folder, _, base = name.replace("\\", "/").rpartition("/")
        # An archive under a bare name is a folder, so the rule for loose files must not reach into it.
        place = len(self.parts) if _is_archive(base) and not folder else folder
        path = self._folder(place) / _unique(_storable(base), self._uses[folder])
        self._file = path.open("xb")
        self.parts[path] = Part(len(self.parts), name, folder)

    def _write(self, data: bytes, start: int, end: int) -> None:
        assert self._file
        self._file.write(memoryview(data)[start:end])

    def _end_file(self) -> None:
        if self._file:
            self._file.close()

    def _folder(self, given: str | int | None) -> Path:
        if given not in self._folders:
            self._folders[given] = self._spool.new_folder()
        return self._folders[given]

    def scratch(self) -> Path:
        """A folder for results, which goes when the upload does."""
        return self._folder(None)

    @property
    def files(self) -> list[Path]:
        return list(self.parts)

    def check_whole(self) -> None:
        """Raise FileNotFoundError if the system has cleaned files away, since rows would blame the scans."""
        for file in self.parts:
            file.stat()

    def close(self) -> None:
        try:
            self._end_file()
        finally:
            # Its callbacks lead back here, and the circle would wait for the garbage collector.
            self._parser = None
            for folder in self._folders.values():
                shutil.rmtree(folder, ignore_errors=True)

    def parts_of(self, scan: Source) -> list[Part]:
        """Those that hold it, in the order sent."""
        sent = set(map(on_disk, every_file(scan))) & self.parts.keys()
        return sorted((self.parts[file] for file in sent), key=lambda part: part.number)

    def _named(self, scan: Source) -> Source:
        file = on_disk(scan.files[0])
        if _is_archive(file.name):
            inside = scan.name.removeprefix(str(file)).replace(os.sep, "/")
            return Source(self.parts[file].name + inside, scan.files)
        first = min((self.parts[file] for file in scan.files), key=lambda part: part.number)
        if len(scan.files) == 1:
            return Source(first.name, scan.files)
        if first.folder:
            return Source(first.folder + scan.name.removeprefix(str(scan.files[0].parent)), scan.files)
        return Source(f"{first.name} and {len(scan.files) - 1} more", scan.files)

    def _scans_in(self, files: list[Path]) -> list[Source]:
        is_folder = bool(self.parts[files[0]].folder)
        if not is_folder and len(files) == 1:
            alone = Source("", (files[0],))
            return list(find_scans(files, self.passed_over)) if _is_archive(files[0].name) else [alone]
        found = find_scans([files[0].parent], self.passed_over if is_folder else None)
        scans = [scan for scan in found if on_disk(scan.files[0]) in self.parts]
        if is_folder:
            return scans
        left = set(files).difference(*map(every_file, scans))
        if any(len(scan.files) > 1 for scan in scans):
            # A series brings its reports and index with it.
            beside = {file for file in left if file.name.startswith(".") or sniff(file) == "DICOM"}
            self.passed_over.update("hidden" if file.name.startswith(".") else "DICOM" for file in beside)
            left -= beside
        return scans + [Source("", (file,)) for file in left]

    def scans(self) -> list[Source]:
        """The scans, in the order sent and under the client's names.

        As on the command line, a folder's other files are passed over, and a file sent under a bare name
        gets an answer even if it is no scan. Slices of one series make one scan either way.
        """
        folders = defaultdict(list)
        for file in self.parts:
            folders[file.parent].append(file)
        scans = [self._named(scan) for files in folders.values() for scan in self._scans_in(files)]
        return sorted(scans, key=lambda scan: min(self.parts[on_disk(file)].number for file in scan.files))

    def safe_names(self, files: Iterable[Path]) -> dict[Path, str]:
        """For each file a relative name of its own, near the client's, that is safe to unpack."""
        folders, uses = {}, Counter[str]()
        for given in dict.fromkeys(part.folder for part in self.parts.values()):
            safe = "/".join(_storable(step) for step in given.split("/") if step.strip("."))
            folders[given] = _unique(safe or "upload", uses) if given else ""
        sent = {file: on_disk(file) for file in files}
        return {
            file: Path(folders[self.parts[held].folder], file.relative_to(held.parent)).as_posix()
            for file, held in sent.items()
        }

    def without_spool(self, message: str) -> str:
        """A decoder's message, less the server's own paths."""
        for folder in self._folders.values():
            message = message.replace(f"{folder}{os.sep}", "")
        return message

    def scrubbed(self, row: RecordType) -> RecordType:
        """The same for a row's reason."""
        return row.reworded(self.without_spool) if row.status == "error" else row
