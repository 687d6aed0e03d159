"""One scan of a ZIP archive, as the viewer sends it again: only its own bytes, and the archive's index.

They are put back at their places in an otherwise empty file, which then reads like the whole archive.
"""

from pathlib import Path

from pydantic import BaseModel, Field, NonNegativeInt

from lunglens.errors import UsageError
from lunglens.files import on_disk
from lunglens.scans.formats.archives import is_file, member
from lunglens.scans.reading import every_file
from lunglens.scans.scan import Source
from lunglens.serving.downloads import CHUNK_BYTES
from lunglens.serving.uploads import Upload, read_json

LONGEST_LOCAL_HEADER = 30 + 2 * 2**16


class Excerpt(BaseModel):
    members: list[str] = Field(min_length=1)
    """The scan's files, by their paths within the archive."""
    spans: list[tuple[NonNegativeInt, NonNegativeInt]] = Field(min_length=1)
    """Where each run of bytes starts and ends."""


def excerpt_of(scan: Source) -> Excerpt | None:
    """None unless the scan lies in an archive."""
    archive = on_disk(scan.files[0])
    if archive == scan.files[0] or not is_file(scan.files[0]):
        return None
    size = archive.stat().st_size
    wanted = [(member(scan.files[0])[0].start_dir, size)]
    for _, info in map(member, filter(is_file, every_file(scan))):
        wanted.append((info.header_offset, info.header_offset + LONGEST_LOCAL_HEADER + info.compress_size))
    spans: list[tuple[int, int]] = []
    for start, end in sorted(wanted):
        if spans and start <= spans[-1][1]:
            start, reached = spans.pop()
            end = max(end, reached)
        spans.append((max(start, 0), min(end, size)))
    return Excerpt(members=[file.relative_to(archive).as_posix() for file in scan.files], spans=spans)


def restored(upload: Upload, max_bytes: int) -> Source:
    """From two files: the runs of bytes, end to end, and their `Excerpt`."""
    excerpt, archive = read_json(upload.files[-1], Excerpt), upload.scratch() / "excerpt.zip"
    members = [Path(name) for name in excerpt.members]
    if max(map(max, excerpt.spans)) > max_bytes or any(path.anchor or ".." in path.parts for path in members):
        raise UsageError("This is not a scan from the viewer. Reload the page.")
    with upload.files[0].open("rb") as pieces, archive.open("xb") as whole:
        for start, end in excerpt.spans:
            whole.seek(start)
            whole.writelines(pieces.read(min(CHUNK_BYTES, end - at)) for at in range(start, end, CHUNK_BYTES))
    return Source(excerpt.members[0], tuple(archive / path for path in members))
