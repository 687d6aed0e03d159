"""An enlarged picture, in its source's format and depth."""

from itertools import chain
from pathlib import Path
from typing import Any

import cv2
from PIL import Image

from lunglens.errors import ScanError
from lunglens.scans.enlarging import Enlarger, enlarge_in_range, to_type
from lunglens.scans.formats.pictures import open_picture

SAVE_OPTIONS: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 95},
    "BMP": {},
    "WEBP": {"lossless": True, "method": 1},
}
LONGEST_SIDE = {"JPEG": 65500, "WEBP": 16383}
CLASSIC_TIFF_BYTES = 2**31


def write_picture(source: Path, kind: str, target: Path, enlarger: Enlarger) -> None:
    stack = open_picture(source, kind)
    first = next(stack.planes)
    dtype = first.values.dtype
    height, width = (side * enlarger.scale for side in first.values.shape)
    if kind in LONGEST_SIDE and max(height, width) > LONGEST_SIDE[kind]:
        raise ScanError(f"{kind} cannot hold {width} x {height} pixels. Convert it to PNG first.")
    pages = (to_type(enlarge_in_range(plane, enlarger), dtype) for plane in chain([first], stack.planes))
    if kind == "PNG":
        # Pillow takes longer than the network does, to save a twentieth of the size.
        target.write_bytes(cv2.imencode(".png", next(pages))[1].data)
        return
    if kind != "TIFF":
        Image.fromarray(next(pages)).save(target, kind, **SAVE_OPTIONS[kind])
        return

    # Pillow writes no signed 16-bit TIFF, and would hold every page at once.
    import tifffile

    count = len(stack.slice_names)
    tifffile.imwrite(
        target,
        pages,
        shape=(count, height, width) if count > 1 else (height, width),
        dtype=dtype,
        photometric="minisblack" if first.levels.black < first.levels.white else "miniswhite",
        bigtiff=count * height * width * dtype.itemsize > CLASSIC_TIFF_BYTES,
    )
