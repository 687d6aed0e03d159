"""A DICOM file's frames as stored values."""

import os
import struct
from collections.abc import Iterator, Sequence
from io import BufferedIOBase
from itertools import groupby
from typing import Any, BinaryIO, NamedTuple, cast

import numpy as np
from pydicom import uid
from pydicom.encaps import encapsulate, generate_frames, parse_fragments
from pydicom.pixels import get_decoder

from lunglens.errors import ScanError
from lunglens.parallel import ahead
from lunglens.scans.completeness import check_ct_rows, check_jpeg_end, check_last_row
from lunglens.scans.dicom.display import is_hounsfield, rescale_of
from lunglens.scans.dicom.header import Frame, Header, number, open_body, text
from lunglens.scans.failures import blaming
from lunglens.scans.formats.isolation import isolated

CUT_SHORT = "its pixel data is cut short. Copy or export it again."
# Left to itself pydicom tries GDCM first, which aborts on some data that these read or refuse cleanly.
PLUGINS = {
    uid.RLELossless: "pydicom",
    uid.JPEGBaseline8Bit: "pillow",
    **dict.fromkeys(uid.JPEGLSTransferSyntaxes, "pyjpegls"),
    **dict.fromkeys(uid.JPEG2000TransferSyntaxes, "pylibjpeg"),
}
MAX_TRAILER = 2**24
JPEG_FRAME_MARKERS = (0xC0, 0xC1, 0xC2, 0xC3, 0xF7)

Slice = tuple[Header, Frame]


class Encoded(NamedTuple):
    syntax: uid.UID
    data: bytes | memoryview
    options: dict[str, Any]


def _options(header: Header) -> dict[str, Any]:
    assert header.pixel_element
    dataset, (keyword, representation, _, _) = header.dataset, header.pixel_element
    allocated = int(number(dataset, "BitsAllocated", 0))
    if allocated not in (8, 16, 32, 64):
        raise ScanError(f"it has {allocated} bits a pixel, so it is a mask or damaged. Export it again.")
    return {
        "rows": header.shape[1],
        "columns": header.shape[2],
        "number_of_frames": 1,
        "samples_per_pixel": int(number(dataset, "SamplesPerPixel", 1)),
        "planar_configuration": int(number(dataset, "PlanarConfiguration", 0)),
        "photometric_interpretation": text(dataset, "PhotometricInterpretation") or "MONOCHROME2",
        "bits_allocated": allocated,
        "bits_stored": int(number(dataset, "BitsStored", allocated)),
        "pixel_representation": int(number(dataset, "PixelRepresentation", 0)),
        "pixel_keyword": keyword,
        "pixel_vr": representation,
    }


def _codestream_shape(data: bytes) -> tuple[int, int] | None:
    """The rows and columns that a JPEG, JPEG-LS or JPEG 2000 decoder would allocate."""
    if not data.startswith(b"\xff\xd8"):
        at = data.find(b"\xff\x4f\xff\x51", 0, 4096)
        if at < 0:
            return None
        right, bottom, left, top = struct.unpack_from(">4I", data, at + 8)
        return bottom - top, right - left
    at = 2
    while at + 9 < len(data) and data[at] == 0xFF:
        if data[at + 1] in JPEG_FRAME_MARKERS:
            return struct.unpack_from(">2H", data, at + 5)
        at += 1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4])
    return None


def _compressed_frames(header: Header, stream: BinaryIO) -> list[bytes]:
    count, rows, columns = header.shape
    start = stream.tell()
    _, items = parse_fragments(stream)
    stream.seek(items[-1] + 4)
    end = items[-1] + 8 + int.from_bytes(stream.read(4), "little")
    stream.seek(start)
    frames = list(generate_frames(stream, number_of_frames=count))
    # Decoders fill what is missing with grey and say nothing.
    if stream.seek(0, os.SEEK_END) < end or len(frames) < count:
        raise ScanError(CUT_SHORT)
    if header.syntax != uid.RLELossless:
        for frame in frames[:count]:
            check_jpeg_end(frame)
            if (shape := _codestream_shape(frame)) not in (None, (rows, columns)):
                raise ScanError(
                    f"its header says {(rows, columns)} pixels but its data {shape}. Export it again."
                )
    return frames


def can_decode(syntax: str) -> bool:
    try:
        return get_decoder(syntax).is_available
    except NotImplementedError:
        return False


def _encoded_frames(header: Header, frames: Sequence[Frame]) -> Iterator[Encoded]:
    assert header.pixel_element
    if not can_decode(header.syntax):
        raise ScanError(f"its encoding, {header.syntax.name}, is not supported. Export it uncompressed.")
    options, (_, _, offset, length) = _options(header), header.pixel_element
    count, rows, columns = header.shape
    size = int(rows * columns * header.bytes_per_pixel)
    if options["photometric_interpretation"] == "YBR_FULL_422":
        size = size * 2 // 3
    limit = offset + count * size + MAX_TRAILER
    with open_body(header.path, header.syntax, header.body_start, limit, to_end=True) as stream:
        if header.syntax.is_compressed:
            stream.seek(offset)
            compressed = _compressed_frames(header, stream)
            yield from (Encoded(header.syntax, compressed[frame.index], options) for frame in frames)
            return
        if length == 0xFFFFFFFF:
            raise ScanError("its pixel data is compressed, but its header says otherwise. Export it again.")
        if min(length, stream.seek(0, os.SEEK_END) - offset) < count * size:
            raise ScanError(CUT_SHORT)
        for frame in frames:
            stream.seek(offset + frame.index * size)
            # Into memory that can be written, so that decoding needs no second copy.
            data = np.empty(size + size % 2, np.uint8).data
            read = cast(BufferedIOBase, stream).readinto(data)
            yield Encoded(header.syntax, data[:read], options | {"view_only": True})


def _decode(syntax: uid.UID, data: bytes | memoryview, options: dict[str, Any]) -> np.ndarray:
    if syntax.is_compressed:
        data = encapsulate([bytes(data)])
    if syntax == uid.JPEGExtended12Bit and options["bits_stored"] > 8:
        # pydicom does not offer GDCM this kind, though GDCM reads it: it goes by the JPEG's own header.
        syntax = uid.JPEGLossless
    values, _ = get_decoder(syntax).as_array(
        data, index=0, decoding_plugin=PLUGINS.get(syntax, ""), **options
    )
    return values.astype(values.dtype.newbyteorder("="), copy=False)


def _check_zeros(header: Header, frame: Frame, stored: np.ndarray) -> None:
    if not header.syntax.is_compressed:
        check_last_row(stored)
    if stored.ndim == 2 and is_hounsfield(header, frame):
        check_ct_rows(stored, *rescale_of(frame))


def stored_values(slices: Sequence[Slice]) -> Iterator[np.ndarray]:
    """Each frame as (rows, columns), or (rows, columns, 3) in RGB."""
    several_files = slices[0][0] is not slices[-1][0]

    def jobs() -> Iterator[tuple[Header, Frame, Encoded]]:
        for header, run in groupby(slices, key=lambda pair: pair[0]):
            frames = [frame for _, frame in run]
            with blaming(header.path.name, when=several_files):
                for frame, encoded in zip(frames, _encoded_frames(header, frames), strict=True):
                    yield header, frame, encoded

    def decode(job: tuple[Header, Frame, Encoded]) -> np.ndarray:
        header, frame, encoded = job
        with blaming(header.path.name, when=several_files):
            stored = isolated(_decode, *encoded) if encoded.syntax.is_compressed else _decode(*encoded)
            _check_zeros(header, frame, stored)
        return stored

    worth_threads = len(slices) > 1 and slices[0][0].syntax not in uid.UncompressedTransferSyntaxes
    return ahead(decode, jobs()) if worth_threads else map(decode, jobs())
