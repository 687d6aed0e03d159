"""From stored values to what a viewer shows: mask padding, rescale, window, and invert once."""

from collections.abc import Callable

import numpy as np
from pydicom import Dataset, uid
from pydicom.dataset import FileMetaDataset
from pydicom.pixels import apply_color_lut

from lunglens.arrays import Flags, Floats
from lunglens.scans.dicom.header import Frame, Header, number, numbers, text
from lunglens.scans.values import AIR, HOUNSFIELD, Levels, Plane, to_grey


def padding_mask(dataset: Dataset, stored: np.ndarray) -> Flags | None:
    limits = numbers(dataset, "PixelPaddingValue")
    if not limits or stored.dtype.kind == "f":
        return None
    limits += numbers(dataset, "PixelPaddingRangeLimit")
    # Writers often give these the wrong sign type, so that -2000 reads as 63536.
    words = np.array(limits).astype(np.int64).astype(np.int16 if stored.dtype.kind == "i" else np.uint16)
    mask = (stored >= words.min()) & (stored <= words.max())
    return mask if mask.any() else None


def rescale_of(frame: Frame) -> tuple[float, float]:
    """Slope and intercept."""
    part = frame.part("PixelValueTransformationSequence")
    return number(part, "RescaleSlope", 1) or 1, number(part, "RescaleIntercept", 0)


def is_negative(dataset: Dataset) -> bool:
    # The standard has a MONOCHROME1 file say INVERSE as well. The two are one inversion.
    photometric, shape = text(dataset, "PhotometricInterpretation"), text(dataset, "PresentationLUTShape")
    return photometric == "MONOCHROME1" or shape == "INVERSE"


def is_hounsfield(header: Header, frame: Frame) -> bool:
    part = frame.part("PixelValueTransformationSequence")
    if tables := part.get("ModalityLUTSequence"):
        return text(tables[0], "ModalityLUTType") == "HU"
    if "LOCALIZER" in header.image_type:
        return False
    units, intercept = text(part, "RescaleType").upper(), rescale_of(frame)[1]
    if units == "HU":
        return intercept < 0 or header.bytes_per_pixel > 1
    if header.modality != "CT":
        return False
    signed = number(header.dataset, "PixelRepresentation", 0) == 1
    if units and not units.startswith("HOUNSFIELD"):
        # Some scanners, GDCM and ITK call the units of ordinary CT unspecified. Perfusion maps name theirs.
        mapped = any(d.get("RealWorldValueMappingSequence") for d in (*frame.groups, header.dataset))
        holds_air = intercept <= AIR or (signed and header.bytes_per_pixel > 1)
        return units == "US" and holds_air and not mapped
    # A screenshot of a CT is 8 bits deep, or has neither a sign nor a rescale.
    return intercept < 0 or (header.bytes_per_pixel > 1 and (signed or "RescaleIntercept" in part))


def lacks_rescale(header: Header, frame: Frame) -> bool:
    """Whether this is grey CT of more than 8 bits, whose header leaves its values as they are stored."""
    tabled = frame.part("PixelValueTransformationSequence").get("ModalityLUTSequence")
    deep = header.bytes_per_pixel in (2, 4) and "LOCALIZER" not in header.image_type
    return header.modality == "CT" and deep and not tabled and rescale_of(frame) == (1, 0)


def _look_up(header: Header, table: Dataset, values: np.ndarray) -> tuple[Floats, Levels]:
    count, first, bits = (int(value) for value in table.LUTDescriptor)
    entries = table.LUTData
    if isinstance(entries, bytes):
        word = ">u2" if header.syntax == uid.ExplicitVRBigEndian else "<u2"
        entries = np.frombuffer(entries, "u1" if len(entries) < 2 * (count % 2**16 or 2**16) else word)
    entries = np.atleast_1d(np.asarray(entries, np.float32))
    if first >= 2**15 and values.max() < 2**15:
        first -= 2**16
    places = np.clip(np.rint(values.astype(np.float32) - first), 0, len(entries) - 1).astype(np.intp)
    # Tables of 12 bits often claim 16.
    used = max(int(entries.max()).bit_length(), 8)
    return entries[places], Levels(0, 2 ** (bits if bits - 2 < used <= bits else used) - 1)


def _file_window(header: Header, frame: Frame, values: np.ndarray) -> tuple[np.ndarray, Levels] | None:
    part = frame.part("FrameVOILUTSequence")
    if tables := part.get("VOILUTSequence"):
        return _look_up(header, tables[0], values)
    centre, width = number(part, "WindowCenter", 0), number(part, "WindowWidth", 0)
    function = text(part, "VOILUTFunction")
    if function == "SIGMOID" and width > 0:
        return (1 + np.tanh(2 * np.subtract(values, centre, dtype=np.float32) / width)) / 2, Levels(0, 1)
    if function != "LINEAR_EXACT":
        centre, width = centre - 0.5, width - 1
    levels = Levels(centre - width / 2, centre + width / 2)
    # Converters that change the depth often leave the old window behind, and it then shows nothing.
    low, high = values.min(), values.max()
    stale = low < high and (high <= levels.black or low >= levels.white) and header.shape[0] == 1
    return (values, levels) if width > 0 and not stale else None


def colours(header: Header, stored: np.ndarray) -> np.ndarray:
    """A palette's colours in place of its indices. Other values stay as they are."""
    if text(header.dataset, "PhotometricInterpretation") != "PALETTE COLOR":
        return stored
    palette = Dataset(header.dataset)
    palette.file_meta = FileMetaDataset()
    palette.file_meta.TransferSyntaxUID = header.syntax
    return apply_color_lut(stored, palette)


def to_plane(
    header: Header, frame: Frame, stored: np.ndarray, stored_levels: Callable[[], Levels], offset: int
) -> Plane:
    """One frame, not yet turned upright. `stored_levels` is asked only if the file has no window."""
    dataset, coloured = header.dataset, colours(header, stored)
    if coloured.ndim == 3:
        bits = number(dataset, "BitsStored", 8) if coloured is stored else 8 * coloured.itemsize
        return Plane(to_grey(coloured), Levels(0, 2**bits - 1))
    slope, intercept = rescale_of(frame)
    padding, levels = padding_mask(dataset, stored), None
    if tables := frame.part("PixelValueTransformationSequence").get("ModalityLUTSequence"):
        values, levels = _look_up(header, tables[0], stored)
    elif (slope, intercept) == (1, 0) and padding is None and stored.dtype.kind != "f":
        # Most X-rays, and a copy of one as floats would take longer than reading it.
        values = stored
    else:
        values = np.multiply(stored, slope, dtype=np.float32)
        values += intercept
    if offset or is_hounsfield(header, frame):
        levels = HOUNSFIELD.shifted(offset)
    elif windowed := _file_window(header, frame, values):
        values, levels = windowed
    elif levels is None:
        black, white = sorted(level * slope + intercept for level in stored_levels()[:2])
        levels = Levels(black, white)
    if padding is not None:
        values[padding] = np.nan
    return Plane(values, levels.inverted() if is_negative(dataset) else levels)
