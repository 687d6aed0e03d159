"""Where a NRRD or MetaImage header keeps its voxels, known before ITK may follow it there."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lunglens.errors import ScanError
from lunglens.scans.formats.archives import open_stream

SPLIT_SUFFIXES = (".mhd", ".nhdr")
MAX_HEADER_BYTES = 2**20
# Not a list, a numbered pattern, standard input or a home folder, all of which ITK would follow.
PLAIN_NAME = re.compile(r"(?:\./)?(?!LIST|-$|~|\.+$)([^/\\:%\0]+)")
META_KEY = b"ElementDataFile"
# ITK takes the line after a key without a value for that value, and would read on to a later key.
META_END = re.compile(rb"=[ \t]*[^\s=:][^\n]*\n\s*" + META_KEY + rb"[ \t]*=[ \t]*(\S[^\n]*)(?:\n|\Z)")


class Storage(NamedTuple):
    file: Path
    """The header's own, or one beside it."""
    start: int
    compressed: bool


def find_storage(header: Path) -> Storage:
    with open_stream(header) as stream:
        head = stream.read(MAX_HEADER_BYTES)
    if head.startswith(b"NRRD"):
        blank = re.search(rb"\r?\n\r?\n", head)
        end = blank.end() if blank else len(head)
        names = re.findall(rb"(?i)[\r\n]data ?file: ([^\r\n]*)", head[:end])
        compressed = re.search(rb"(?i)\nencoding: *gz", head[:end])
    elif (last := META_END.search(head)) and head.count(META_KEY, 0, last.end()) == 1:
        end, names = last.end(), [] if last[1].strip() in (b"LOCAL", b"Local", b"local") else [last[1]]
        compressed = re.search(rb"CompressedData *= *[Tt1]", head[:end])
    else:
        raise ScanError("its header is damaged or cut short. Export it again.")
    if end == MAX_HEADER_BYTES:
        raise ScanError("its header is over the limit of 1 MiB. Export it again.")
    if not names:
        return Storage(header, end, bool(compressed))
    if len(names) > 1 or not (plain := PLAIN_NAME.fullmatch(names[0].decode(errors="replace").strip())):
        raise ScanError("its header must name one data file, in its own folder. Save it as .nrrd or .mha.")
    return Storage(header.with_name(plain[1]), 0, bool(compressed))


def data_files(path: Path) -> list[Path]:
    """The file that holds a header's voxels. None for any other file, and for a header that is refused."""
    if path.name.lower().endswith(SPLIT_SUFFIXES):
        # Reading it gives the cause.
        with suppress(Exception):
            return list({find_storage(path).file} - {path})
    return []
