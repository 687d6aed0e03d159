"""The largest scans that are read. Each limit is checked on the header, before any pixel is decoded."""

from lunglens.errors import ScanError

MAX_PIXELS = 10_000**2
MAX_SLICES = 5000
MAX_VOXELS = 2**31
MAX_BYTES = 4 * 2**30
MAX_DEPTH = 200
"""Folders within folders."""

MAX_ARCHIVE_FILES = 200_000
MAX_ARCHIVE_INDEX_BYTES = 32 * 2**20
MAX_ARCHIVE_RATIO = 200
ALWAYS_UNPACKED_BYTES = 2**30
"""Masks and phantoms shrink by more than the ratio, so a small archive is not held to it."""

CHUNK_VOXELS = 2**24
"""How much of a volume is held in memory at a time."""


def check_size(slices: int, height: int, width: int, bytes_per_pixel: float) -> None:
    if min(slices, height, width) < 1:
        raise ScanError(f"it has no pixels ({slices} slices of {width} x {height}). Export it again.")
    if height * width > MAX_PIXELS:
        raise ScanError(
            f"{width} x {height} pixels is over the limit of {MAX_PIXELS:,} a slice. Reduce it first."
        )
    if slices > MAX_SLICES:
        raise ScanError(f"{slices:,} slices is over the limit of {MAX_SLICES:,}. Crop it to the chest.")
    voxels = slices * height * width
    if voxels > MAX_VOXELS or voxels * bytes_per_pixel > MAX_BYTES:
        raise ScanError(
            f"{slices:,} slices of {width} x {height} is over the limit of {MAX_VOXELS:,} voxels or "
            f"{MAX_BYTES // 2**30} GiB once decompressed. Crop it to the chest."
        )


def slices_per_chunk(height: int, width: int) -> int:
    return max(1, CHUNK_VOXELS // (height * width))
