"""A DICOM file with each frame enlarged, in the source's own units and type."""

import struct
from pathlib import Path

import numpy as np
from pydicom import Dataset, dcmwrite, uid
from pydicom.dataset import FileMetaDataset

from lunglens.errors import ScanError
from lunglens.scans.dicom.decoding import stored_values
from lunglens.scans.dicom.derivation import derive
from lunglens.scans.dicom.display import is_hounsfield, is_negative, padding_mask, rescale_of
from lunglens.scans.dicom.header import PIXEL_KEYWORDS, Frame, Header, number, read_header, text
from lunglens.scans.enlarging import Enlarger, enlarge, repeated, to_type
from lunglens.scans.values import HOUNSFIELD, Levels, Plane

MAX_SIDE, MAX_LENGTH = 2**16 - 1, 2**32 - 2
LOSSY_METHODS = {uid.JPEGBaseline8Bit: "ISO_10918_1", uid.JPEGExtended12Bit: "ISO_10918_1"}
FLOAT_REPRESENTATIONS = {"FloatPixelData": b"OF", "DoubleFloatPixelData": b"OD"}


def _enlarge_channel(header: Header, frame: Frame, stored: np.ndarray, enlarger: Enlarger) -> np.ndarray:
    dataset = header.dataset
    values, padding = stored.astype(np.float32), padding_mask(dataset, stored)
    if padding is not None:
        values[padding] = np.nan
    tabled = frame.part("PixelValueTransformationSequence").get("ModalityLUTSequence")
    low, high = float(np.fmin.reduce(values, None)), float(np.fmax.reduce(values, None))
    if not low < high:
        return repeated(stored, enlarger.scale)
    if is_hounsfield(header, frame) and not tabled:
        slope, intercept = rescale_of(frame)
        output = (enlarge(Plane(values * slope + intercept, HOUNSFIELD), enlarger) - intercept) / slope
    else:
        # Not the file's window, which would cut off values that another window can show.
        levels = Levels(0, 255) if stored.dtype == np.uint8 else Levels(low, high)
        output = enlarge(Plane(values, levels.inverted() if is_negative(dataset) else levels), enlarger)
        np.clip(output, levels.black, levels.white, out=output)
    output = to_type(output, stored.dtype, int(number(dataset, "BitsStored", 0)))
    # Padding stays padding, and no other pixel may become it.
    for mask in (
        padding_mask(dataset, output),
        None if padding is None else repeated(padding, enlarger.scale),
    ):
        if mask is not None:
            output[mask] = repeated(stored, enlarger.scale)[mask]
    return output


def _enlarged_dataset(header: Header, scale: int, run: str) -> Dataset:
    dataset = read_header(header.path, whole=True).dataset
    dataset.SOPClassUID = header.sop_class or uid.SecondaryCaptureImageStorage
    derive(dataset, scale, run)
    if number(dataset, "SamplesPerPixel", 1) > 1:
        dataset.PhotometricInterpretation, dataset.PlanarConfiguration = "RGB", 0
    if header.syntax in LOSSY_METHODS:
        # Once the file is uncompressed, nothing else tells of the loss.
        dataset.LossyImageCompression = "01"
        dataset.setdefault("LossyImageCompressionMethod", LOSSY_METHODS[header.syntax])
    dataset.file_meta = FileMetaDataset()
    # Keeping the source's encoding lets attributes that are private or malformed pass through untouched.
    plain = header.syntax in (uid.ImplicitVRLittleEndian, uid.ExplicitVRBigEndian)
    dataset.file_meta.TransferSyntaxUID = header.syntax if plain else uid.ExplicitVRLittleEndian
    return dataset


def _pixel_element_start(header: Header, order: str, length: int) -> bytes:
    assert header.pixel_element
    keyword = header.pixel_element[0]
    tag = next(tag for tag, name in PIXEL_KEYWORDS.items() if name == keyword)
    integers = b"OB" if number(header.dataset, "BitsAllocated", 16) == 8 else b"OW"
    representation = FLOAT_REPRESENTATIONS.get(keyword, integers) + b"\0\0"
    if header.syntax == uid.ImplicitVRLittleEndian:
        representation = b""
    return struct.pack(f"{order}2H", *divmod(tag, 2**16)) + representation + struct.pack(f"{order}I", length)


def write_dicom(source: Path, target: Path, enlarger: Enlarger, run: str) -> None:
    """Write uncompressed, a frame at a time. Files of one series and one `run` make one new series."""
    header, scale = read_header(source), enlarger.scale
    slices = [(header, frame) for frame in header.frames]
    count, rows, columns = header.shape
    length = int(count * rows * columns * header.bytes_per_pixel) * scale**2
    if length > MAX_LENGTH or max(rows, columns) * scale > MAX_SIDE:
        raise ScanError("enlarged, it would not fit in one DICOM file. Export it as a file for each slice.")
    if text(header.dataset, "PhotometricInterpretation") == "PALETTE COLOR":
        raise ScanError("its pixels are indices into a palette. Export it as grey or RGB.")
    order = ">" if header.syntax == uid.ExplicitVRBigEndian else "<"
    with target.open("wb") as stream:
        dcmwrite(stream, _enlarged_dataset(header, scale, run), enforce_file_format=True)
        stream.write(_pixel_element_start(header, order, length))
        for (_, frame), stored in zip(slices, stored_values(slices), strict=True):
            channels = np.moveaxis(np.atleast_3d(stored), -1, 0)
            output = np.dstack([_enlarge_channel(header, frame, channel, enlarger) for channel in channels])
            # A decoder may return fewer bytes a sample than the header allots.
            dtype = f"{order}{stored.dtype.kind}{int(number(header.dataset, 'BitsAllocated', 16)) // 8}"
            stream.write(np.ascontiguousarray(output, dtype).data)
