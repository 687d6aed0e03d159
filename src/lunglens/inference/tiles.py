"""Enlarging an image of any size piece by piece."""

from collections.abc import Callable, Iterator

import numpy as np

from lunglens.arrays import Floats

ALIGNMENT = 8
"""Tiles start on the grid of JPEG blocks, as the whole image does."""


def _spans(length: int, tile: int, margin: int) -> Iterator[tuple[slice, slice]]:
    """Along one axis: what each tile reads, and the part of the image that it answers for."""
    count = 1 if length <= tile + 2 * margin else -(-length // tile)
    step = -(-length // (count * ALIGNMENT)) * ALIGNMENT
    for start in range(0, length, step):
        stop = min(start + step, length)
        yield slice(max(0, start - margin), min(length, stop + margin)), slice(start, stop)


def _scaled(span: slice, scale: int, origin: int = 0) -> slice:
    return slice((span.start - origin) * scale, (span.stop - origin) * scale)


def in_tiles(
    enlarge: Callable[[Floats], Floats], pixels: Floats, scale: int, tile: int, margin: int
) -> Floats:
    """`enlarge(pixels)`, from pieces at most `tile` pixels a side with `margin` pixels of context around.

    Nothing is blended: if `enlarge` sees no further than `margin`, the result is that of the whole.
    """
    margin = -(-margin // ALIGNMENT) * ALIGNMENT
    rows, columns = (list(_spans(length, tile, margin)) for length in pixels.shape)
    if len(rows) == len(columns) == 1:
        return enlarge(pixels)
    output = np.empty([length * scale for length in pixels.shape], np.float32)
    for read_rows, own_rows in rows:
        for read_columns, own_columns in columns:
            piece = enlarge(pixels[read_rows, read_columns])
            output[_scaled(own_rows, scale), _scaled(own_columns, scale)] = piece[
                _scaled(own_rows, scale, read_rows.start), _scaled(own_columns, scale, read_columns.start)
            ]
    return output
