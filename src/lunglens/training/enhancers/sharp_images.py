"""Reading the sharp images that an enhancer is trained and measured on."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from lunglens.arrays import Bytes
from lunglens.console import say
from lunglens.errors import DataError, ScanError
from lunglens.parallel import ahead
from lunglens.scans.preprocessing import to_levels
from lunglens.scans.reading import read
from lunglens.scans.scan import Source, Window

SMALLEST_SIDE = 32


def spread(count: int, most: int) -> list[int]:
    """At most `most` of `count` places, evenly spaced and away from the ends."""
    kept = min(count, most)
    return [(2 * place + 1) * count // (2 * kept) for place in range(kept)]


def central(image: Bytes, longest: int) -> Bytes:
    """The middle of an image, with sides of at most `longest` that both scales divide."""
    height, width = (min(length, longest) // 4 * 4 for length in image.shape)
    top, left = (image.shape[0] - height) // 2, (image.shape[1] - width) // 2
    return np.ascontiguousarray(image[top : top + height, left : left + width])


def _slices(source: Source, most: int, window: Window | None) -> list[Bytes] | str:
    try:
        pixels = read(source, window=window).pixels
    except ScanError as error:
        return str(error)
    if min(pixels.shape[1:]) < SMALLEST_SIDE:
        return f"{source.name}: it is under {SMALLEST_SIDE} pixels a side."
    return [to_levels(pixels[place]) for place in spread(len(pixels), most)]


def sharp_images(
    sources: Sequence[Source], slices_per_scan: int, window: Window | None
) -> Iterator[tuple[int, Bytes]]:
    """Each slice in grey levels, after its scan's row. An unusable scan is named and left out."""
    usable = False
    for row, slices in enumerate(ahead(partial(_slices, most=slices_per_scan, window=window), sources)):
        if isinstance(slices, str):
            say(f"Left out {slices}")
            continue
        usable = True
        yield from ((row, image) for image in slices)
    if not usable:
        raise DataError(f"None of these {len(sources)} scans can be used. Give sharp, readable images.")
