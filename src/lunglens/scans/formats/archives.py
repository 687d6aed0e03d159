"""ZIP archives as folders: `export.zip/P1/IM1` is a path like any other.

No member is ever written under its own name. One that is read goes into memory, or an unnamed temporary file.
"""

import errno
import io
import os
import shutil
import tempfile
import zipfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO, cast

from lunglens.errors import ScanError
from lunglens.files import ARCHIVE_SUFFIX, on_disk, stamp
from lunglens.scans import limits

IN_MEMORY_BYTES = 2**26
ENCRYPTED = 1
UNPACK = "Unpack it, and give the folder."

Tree = dict[str, "Tree | zipfile.ZipInfo"]


class _ClosedFile(io.RawIOBase):
    """Open only while it is read, so that keeping an archive's index does not keep it from being deleted."""

    def __init__(self, path: Path, size: int) -> None:
        self._path, self._size, self._position = path, size, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if (position := offset + (0, self._position, self._size)[whence]) < 0:
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        # Members are read in blocks, so only the list of them can be this long.
        if size > limits.MAX_ARCHIVE_INDEX_BYTES:
            raise ScanError(f"its list of files is over the limit of 32 MiB. {UNPACK}")
        with self._path.open("rb") as stream:
            stream.seek(self._position)
            data = stream.read(size)
        self._position += len(data)
        return data


def _check(members: list[zipfile.ZipInfo], packed: int) -> None:
    if len(members) > limits.MAX_ARCHIVE_FILES:
        raise ScanError(f"it is over the limit of {limits.MAX_ARCHIVE_FILES:,} files an archive. {UNPACK}")
    sizes = [member.file_size for member in members]
    if max(sizes, default=0) > limits.MAX_BYTES:
        raise ScanError(f"a file in it is over the limit of {limits.MAX_BYTES // 2**30} GiB. Leave that out.")
    if sum(sizes) > max(limits.ALWAYS_UNPACKED_BYTES, limits.MAX_ARCHIVE_RATIO * packed):
        raise ScanError(f"it is over the limit of unpacking to {limits.MAX_ARCHIVE_RATIO} times its size.")
    if any(member.flag_bits & ENCRYPTED for member in members):
        raise ScanError(f"it is protected by a password. {UNPACK}")
    # Python unpacks bzip2 and LZMA without a bound, and Deflate64 not at all.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise ScanError(f"it is compressed by another method than Deflate. {UNPACK}")


def _steps(member: zipfile.ZipInfo) -> list[str]:
    """Its folders and name, none of which can lead out of the archive."""
    name = member.filename.replace("\\", "/")
    name = name.replace(":", "_") if os.name == "nt" else name
    return [step if step.strip(". ") else "_" for step in name.split("/") if step not in ("", ".")]


@lru_cache(maxsize=8)
def _index(archive: Path, seen: tuple[int, ...]) -> tuple[zipfile.ZipFile, Tree]:
    try:
        opened = zipfile.ZipFile(_ClosedFile(archive, seen[0]))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise ScanError("it is damaged, cut short or not a ZIP archive. Copy it again.") from None
    members = [member for member in opened.infolist() if not member.filename.endswith(("/", "\\"))]
    _check(members, seen[0])
    root: Tree = {}
    for number, member in enumerate(members, 1):
        *folders, name = _steps(member) or ["_"]
        tree = root
        for folder in folders:
            while not isinstance(inner := tree.setdefault(folder, {}), dict):
                folder += "~"
            tree = inner
        # An export that was flattened holds the same name many times.
        while name in tree:
            stem, dot, suffix = name.partition(".")
            name = f"{stem}~{number}{dot}{suffix}"
        tree[name] = member
    return opened, root


def _look_up(path: Path) -> tuple[zipfile.ZipFile, "Tree | zipfile.ZipInfo"]:
    archive = on_disk(path)
    found: Tree | zipfile.ZipInfo
    opened, found = _index(archive.absolute(), stamp(archive))
    for step in path.parts[len(archive.parts) :]:
        if not isinstance(found, dict) or step not in found:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(path))
        found = found[step]
    return opened, found


def is_packed(path: Path) -> bool:
    """Whether a path leads into an archive."""
    return on_disk(path) is not path


def _is_packed_as(path: Path, kind: type) -> bool:
    with suppress(OSError, ScanError):
        return is_packed(path) and isinstance(_look_up(path)[1], kind)
    return False


# Unlike those of Path, these three never raise, whatever the path holds and whoever may search it.
def is_folder(path: Path) -> bool:
    """True of a folder, an archive, and a folder in an archive."""
    is_archive = path.suffix.lower() == ARCHIVE_SUFFIX and os.path.isfile(path)  # noqa: PTH113
    return is_archive or os.path.isdir(path) or _is_packed_as(path, dict)  # noqa: PTH112


def is_file(path: Path) -> bool:
    return os.path.isfile(path) or _is_packed_as(path, zipfile.ZipInfo)  # noqa: PTH113


def exists(path: Path) -> bool:
    return os.path.exists(path) or _is_packed_as(path, object)  # noqa: PTH110


def entries(folder: Path) -> dict[str, Path]:
    """What lies in anything that `is_folder`, in order of name."""
    if len(folder.parts) > limits.MAX_DEPTH:
        raise ScanError(f"it lies over the limit of {limits.MAX_DEPTH} folders deep. Move its scans up.")
    in_archive = on_disk(folder).is_file()
    names = cast(Tree, _look_up(folder)[1]) if in_archive else os.listdir(folder)  # noqa: PTH208
    return {name: folder / name for name in sorted(names)}


def member(path: Path) -> tuple[zipfile.ZipFile, zipfile.ZipInfo]:
    """The archive and the entry of a file that `is_packed`."""
    opened, found = _look_up(path)
    if isinstance(found, dict):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    return opened, found


def size_of(path: Path) -> int:
    return member(path)[1].file_size if is_packed(path) else path.stat().st_size


def open_stream(path: Path) -> BinaryIO:
    """To read from the start, in blocks. A member is unpacked only as far as it is read."""
    if not is_packed(path):
        return path.open("rb")
    opened, entry = member(path)
    return cast(BinaryIO, opened.open(entry))


def open_file(path: Path) -> BinaryIO:
    """To read in any order. A member is unpacked whole, which also verifies its checksum."""
    if not is_packed(path):
        return path.open("rb")
    copy = io.BytesIO() if size_of(path) <= IN_MEMORY_BYTES else tempfile.TemporaryFile()  # noqa: SIM115
    with open_stream(path) as stream:
        shutil.copyfileobj(stream, copy, 2**20)
    copy.seek(0)
    return copy


def read_bytes(path: Path) -> bytes:
    with open_file(path) as stream:
        return stream.read()
