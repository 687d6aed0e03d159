"""PNG, JPEG, TIFF, BMP and WebP files, and Pillow images."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from lunglens.errors import ScanError
from lunglens.scans.completeness import check_jpeg_end, check_last_row
from lunglens.scans.formats.archives import open_file, read_bytes, size_of
from lunglens.scans.formats.isolation import isolated
from lunglens.scans.formats.units import infer_levels
from lunglens.scans.geometry import Geometry
from lunglens.scans.limits import MAX_PIXELS, MAX_SLICES, check_size, slices_per_chunk
from lunglens.scans.values import Plane, Stack, describe, numbered, to_grey

SUBFILE_TYPE, BITS_PER_SAMPLE, PHOTOMETRIC, ORIENTATION, SAMPLE_FORMAT = 254, 258, 262, 274, 339
REDUCED_RESOLUTION, WHITE_IS_ZERO = 1, 0

# The limits are checked here, and damage that matters raises an error that names the file.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", module=r"PIL\.TiffImagePlugin")


def _is_deep(image: Image.Image) -> bool:
    return image.mode.startswith(("I", "F"))


def _tags(image: Image.Image) -> Any:
    return getattr(image, "tag_v2", {})


def grey_values(image: Image.Image) -> np.ndarray:
    """A picture's upright grey levels, at its own depth. Shape (height, width)."""
    signed_words = (_tags(image).get(SAMPLE_FORMAT), _tags(image).get(BITS_PER_SAMPLE)) == ((2,), (16,))
    image.load()
    # Broken metadata is no reason to refuse sound pixels.
    with suppress(SyntaxError, ValueError, struct.error):
        if image.getexif().get(ORIENTATION, 1) != 1:
            image = ImageOps.exif_transpose(image)
    if _is_deep(image):
        values = np.asarray(image)
        return values.astype(np.int16 if signed_words else values.dtype.newbyteorder("="), copy=False)
    if image.mode == "LAB":
        return np.asarray(image.getchannel("L"))
    if image.has_transparency_data:
        image = image if image.mode in ("LA", "RGBA") else image.convert("RGBA")
        if not np.asarray(image.getchannel("A")).all():
            return to_grey(np.asarray(image.convert("LA")))
    return np.asarray(image if image.mode == "L" else image.convert("L"))


@contextmanager
def _open(path: Path, kind: str) -> Iterator[Any]:
    if kind == "TIFF":
        from PIL.TiffImagePlugin import II, MM, OPEN_INFO

        # Pillow can unpack doubles, NumPy's default type, but does not list them for TIFF.
        OPEN_INFO.setdefault((II, 1, (3,), 1, (64,), ()), ("F", "F;64F"))
        OPEN_INFO.setdefault((MM, 1, (3,), 1, (64,), ()), ("F", "F;64BF"))
    # Given a path, Pillow maps the file into memory, and then scrambles a TIFF that lies on its side.
    with open_file(path) as stream:
        try:
            image = Image.open(stream, formats=[kind])
        except Image.DecompressionBombError:
            raise ScanError(
                f"it is over the limit of {MAX_PIXELS:,} pixels a slice. Reduce it first."
            ) from None
        except Image.UnidentifiedImageError:
            raise ScanError(f"its {kind} header is damaged or of a rare kind. Export it again.") from None
        yield image


def _is_deep_colour(image: Any) -> bool:
    """Whether Pillow would keep only the upper 8 of 16 bits, which leaves 12-bit data nearly black."""
    if image.format == "TIFF":
        return not _is_deep(image) and _tags(image).get(BITS_PER_SAMPLE, (1,))[0] == 16
    return image.format == "PNG" and not _is_deep(image) and ";16" in str(image.tile)


def _decode_deep_colour(path: Path, page: int) -> np.ndarray:
    import cv2

    decoded, pages = cv2.imdecodemulti(
        np.frombuffer(read_bytes(path), np.uint8), cv2.IMREAD_UNCHANGED, None, (page, page + 1)
    )
    if not decoded:
        raise ScanError("its 16-bit pixel data is damaged or cut short. Export it again.")
    colour = np.atleast_3d(pages[0])
    return to_grey(colour[..., [2, 1, 0, 3][: colour.shape[2]]] if colour.shape[2] >= 3 else colour)


def _decode_page(image: Any, path: Path, page: int) -> np.ndarray:
    image.seek(page)
    if _is_deep_colour(image):
        return _decode_deep_colour(path, page)
    values = grey_values(image)
    if image.format in ("TIFF", "BMP") and image.info.get("compression") in ("raw", 0):
        # BMP stores its bottom row first.
        check_last_row(values[::-1] if image.format == "BMP" else values)
    return values


def _decode_pages(path: Path, kind: str, pages: list[int]) -> list[np.ndarray]:
    with _open(path, kind) as image:
        return [_decode_page(image, path, page) for page in pages]


def _list_pages(image: Any) -> list[int]:
    """The pages that are slices. Thumbnails are not."""
    if image.format != "TIFF":
        if image.format in ("PNG", "WEBP") and image.is_animated:
            raise ScanError("it is an animation. Save one picture, or the slices as TIFF, DICOM or NIfTI.")
        return [0]
    pages, first = [0], (image.size, image.mode)
    for page in range(1, MAX_SLICES + 1):
        try:
            image.seek(page)
        except EOFError:
            # Pillow also stops, without a word, at a page whose directory is incomplete.
            if image.tag_v2.next:
                raise ScanError("its list of pages is cut short. Copy or export it again.") from None
            break
        if (image.size, image.mode) == first:
            pages.append(page)
        elif not _tags(image).get(SUBFILE_TYPE, 0) & REDUCED_RESOLUTION:
            raise ScanError("its pages differ in size or mode. Save each as a file of its own.")
    else:
        raise ScanError(f"it is over the limit of {MAX_SLICES:,} slices. Crop it to the chest.")
    return pages


def open_picture(path: Path, kind: str) -> Stack:
    with _open(path, kind) as image:
        (width, height), mode = image.size, image.mode
        # Pillow turns such a negative round only up to 8 bits.
        negative = _is_deep(image) and _tags(image).get(PHOTOMETRIC) == WHITE_IS_ZERO
        through_libtiff = image.info.get("compression", "raw") != "raw" and kind == "TIFF"
        fragile = through_libtiff or _is_deep_colour(image)
        pages = _list_pages(image)
        check_size(len(pages), height, width, 2 if ";16" in mode else 4 if _is_deep(image) else 1)
        # An ordinary picture is decoded here, to open it only once.
        whole = [_decode_page(image, path, 0)] if len(pages) == 1 and not fragile else None
        # Pillow gives a TIFF's size as it will be once turned.
        upright = whole[0].shape if whole else (height, width)
    if kind == "PNG":
        # Decoding skips the checksums, and damaged data can still decode, into streaks.
        with _open(path, kind) as image:
            image.verify()
    elif kind == "JPEG":
        check_jpeg_end(read_bytes(path))

    def slices() -> Iterator[np.ndarray]:
        step = slices_per_chunk(height, width)
        for start in range(0, len(pages), step):
            job = (path.absolute(), kind, pages[start : start + step])
            yield from isolated(_decode_pages, *job) if fragile else _decode_pages(*job)

    def planes() -> Iterator[Plane]:
        held = whole or (list(slices()) if len(pages) <= slices_per_chunk(height, width) else None)
        levels = infer_levels(held or slices())
        for values in held or slices():
            yield Plane(values, levels.inverted() if negative else levels)

    properties = describe(width, height, kind, mode, size_of(path), len(pages))
    geometry = Geometry((len(pages), upright[0], upright[1]))
    return Stack(numbered(path.name, len(pages)), planes(), geometry, properties)
