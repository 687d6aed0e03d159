"""What a DICOM file says about its pixels, read without them."""

import math
import re
import struct
import warnings
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from pydicom import Dataset, uid
from pydicom.filereader import read_dataset, read_preamble
from pydicom.multival import MultiValue
from pydicom.tag import Tag

from lunglens.errors import ScanError
from lunglens.scans.failures import blaming
from lunglens.scans.formats.archives import open_file, open_stream
from lunglens.scans.geometry import Pose, find_pose
from lunglens.scans.limits import check_size
from lunglens.scans.scan import Study

# Real exports break the standard in harmless ways, and the warnings quote patients' details.
warnings.filterwarnings("ignore", module=r"pydicom\.")

PIXEL_KEYWORDS = {0x7FE00008: "FloatPixelData", 0x7FE00009: "DoubleFloatPixelData", 0x7FE00010: "PixelData"}
KEYWORDS = """
    ImageType SOPClassUID SOPInstanceUID Modality PatientID SeriesInstanceUID SeriesNumber AcquisitionNumber
    PixelSpacing ImagerPixelSpacing SliceThickness SpacingBetweenSlices BodyPartExamined ViewPosition
    PresentationIntentType StudyInstanceUID StudyDate StudyDescription SeriesDescription ConvolutionKernel
    InstanceNumber ImagePositionPatient ImageOrientationPatient SamplesPerPixel PhotometricInterpretation
    PlanarConfiguration NumberOfFrames Rows Columns BitsAllocated BitsStored PixelRepresentation
    PixelPaddingValue PixelPaddingRangeLimit WindowCenter WindowWidth VOILUTFunction RescaleIntercept
    RescaleSlope RescaleType ModalityLUTSequence VOILUTSequence PresentationLUTShape
    Manufacturer RealWorldValueMappingSequence SharedFunctionalGroupsSequence PerFrameFunctionalGroupsSequence
"""
PALETTE_TAGS = [Tag(0x0028, first + colour) for first in (0x1101, 0x1201, 0x1221) for colour in range(3)]
TAGS: list[int] = [*map(Tag, KEYWORDS.split()), *PALETTE_TAGS]
MANUFACTURER = "LungLens"
MAX_DEFLATED_HEADER = 2**26
NOT_IMAGES = ("SR", "KO", "PR", "DOC", "SEG", "REG", "RTSTRUCT", "RTPLAN", "RTDOSE")
# What anonymisers write for everyone. Taken at its word, it would make a data set one patient.
PLACEHOLDER_ID = re.compile(
    r"(anon(ym(ous|i[sz]ed|e)?)?|unknown|deidentified|removed|redacted|dummy|test|no)?(pat(ient)?)?(id)?"
    r"|none|null|na|0{3,}|x+"
)


def listed(dataset: Dataset, keyword: str) -> list[Any]:
    """An attribute's values. There are none if it is missing or empty."""
    value = dataset.get(keyword)
    if isinstance(value, MultiValue | list):
        return list(value)
    return [] if value is None or value == "" else [value]


def numbers(dataset: Dataset, keyword: str) -> tuple[float, ...]:
    try:
        values = tuple(float(value) for value in listed(dataset, keyword) if value not in (None, ""))
        if all(map(math.isfinite, values)):
            return values
    except (TypeError, ValueError):
        pass
    raise ScanError(f"its {keyword} is not a number. Export it again.")


def number(dataset: Dataset, keyword: str, default: float) -> float:
    return (*numbers(dataset, keyword), default)[0]


def text(dataset: Dataset, keyword: str) -> str:
    return "\\".join(map(str, listed(dataset, keyword))).strip()


@dataclass(frozen=True, eq=False)
class Header:
    path: Path
    dataset: Dataset
    syntax: uid.UID
    sop_class: uid.UID
    body_start: int
    """Where the data set begins in the file, after its meta information."""
    pixel_element: tuple[str, str, int, int] | None
    """The keyword, value representation, offset in `open_body`'s stream and length of the pixel data."""

    @cached_property
    def modality(self) -> str:
        return text(self.dataset, "Modality").upper() or ("CT" if "CT Image" in self.sop_class.name else "")

    @cached_property
    def image_type(self) -> list[str]:
        return text(self.dataset, "ImageType").upper().split("\\")

    @property
    def patient(self) -> str | None:
        patient = text(self.dataset, "PatientID")
        return None if PLACEHOLDER_ID.fullmatch(re.sub(r"[\W_]", "", patient.lower())) else patient

    @property
    def study(self) -> Study:
        def said(*keywords: str) -> str | None:
            return " ".join(text(self.dataset, keyword) for keyword in keywords).strip() or None

        study = said("StudyInstanceUID"), said("StudyDate", "StudyDescription")
        return Study(*study, said("SeriesInstanceUID"), said("SeriesNumber", "SeriesDescription"))

    @property
    def is_own_result(self) -> bool:
        """True for a report or heat map. An enhanced scan keeps its scanner's name."""
        return text(self.dataset, "Manufacturer") == MANUFACTURER

    @property
    def is_image(self) -> bool:
        """False for reports, masks, plans and the like. A file cut short before its pixels is an image."""
        if self.modality in NOT_IMAGES:
            return False
        if self.sop_class.type == "SOP Class":
            return "Image Storage" in self.sop_class.name
        return self.pixel_element is not None or not self.modality

    @cached_property
    def shape(self) -> tuple[int, int, int]:
        """Frames, rows and columns."""
        frames, rows, columns = (
            int(number(self.dataset, k, 0)) for k in ("NumberOfFrames", "Rows", "Columns")
        )
        return frames or 1, rows, columns

    @property
    def bytes_per_pixel(self) -> float:
        return number(self.dataset, "BitsAllocated", 16) / 8 * number(self.dataset, "SamplesPerPixel", 1)

    @cached_property
    def frames(self) -> list["Frame"]:
        if not self.is_image:
            kind = self.sop_class.name or self.modality
            raise ScanError(f"it is not an image but a DICOM {kind} object. Name the images instead.")
        if self.pixel_element is None:
            raise ScanError("it is empty, damaged or ends before any pixel data. Copy or export it again.")
        check_size(*self.shape, self.bytes_per_pixel)
        return frames_of(self.dataset)


@lru_cache(maxsize=64)
def _pose(orientation: tuple[float, ...]) -> Pose | None:
    return find_pose(orientation[3:], orientation[:3]) if len(orientation) == 6 else None


@dataclass(frozen=True, eq=False)
class Frame:
    dataset: Dataset
    index: int
    groups: tuple[Dataset, ...]
    """In an enhanced multi-frame file: the frame's own functional groups, then the shared ones."""

    def part(self, sequence: str) -> Dataset:
        """Where this frame's attributes of one kind are: in a functional group, or in the data set itself."""
        return next((group.get(sequence)[0] for group in self.groups if group.get(sequence)), self.dataset)

    @cached_property
    def pose(self) -> Pose | None:
        return _pose(numbers(self.part("PlaneOrientationSequence"), "ImageOrientationPatient"))

    @cached_property
    def position(self) -> tuple[float, ...] | None:
        position = numbers(self.part("PlanePositionSequence"), "ImagePositionPatient")
        return position if len(position) == 3 else None


def frames_of(dataset: Dataset) -> list[Frame]:
    own = dataset.get("PerFrameFunctionalGroupsSequence") or []
    shared = dataset.get("SharedFunctionalGroupsSequence") or []
    count = int(number(dataset, "NumberOfFrames", 1)) or 1
    return [Frame(dataset, index, (*own[index : index + 1], *shared[:1])) for index in range(count)]


@contextmanager
def open_body(
    path: Path, syntax: uid.UID, start: int, limit: int, *, to_end: bool = False
) -> Iterator[BinaryIO]:
    """A stream at the start of the data set. Of a deflated file, no more than `limit` bytes are inflated."""
    with open_file(path) if to_end else open_stream(path) as stream:
        stream.seek(start)
        if syntax != uid.DeflatedExplicitVRLittleEndian:
            yield stream
            return
        inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        body = inflater.decompress(stream.read(2 * limit), limit)
        # There is no checksum, but damage nearly always loses the mark that ends the data.
        if to_end and not inflater.eof:
            raise ScanError("its compressed data is damaged or cut short. Copy or export it again.")
        yield BytesIO(body)


def _read_syntax(path: Path) -> tuple[Dataset, uid.UID, int]:
    with open_stream(path) as stream:
        read_preamble(stream, force=True)
        meta = read_dataset(stream, False, True, stop_when=lambda tag, *_: tag >> 16 != 2)
        start, first = stream.tell(), stream.read(6)
    if declared := text(meta, "TransferSyntaxUID"):
        return meta, uid.UID(declared), start
    if not first[4:].isalpha():
        return meta, uid.ImplicitVRLittleEndian, start
    return meta, uid.ExplicitVRLittleEndian if first[0] else uid.ExplicitVRBigEndian, start


def read_header(path: Path, *, whole: bool = False) -> Header:
    """The attributes that reading needs, or if `whole` all that come before the pixels."""
    meta, syntax, start = _read_syntax(path)
    little = syntax != uid.ExplicitVRBigEndian
    with open_body(path, syntax, start, MAX_DEFLATED_HEADER) as stream:
        dataset = read_dataset(
            stream,
            syntax == uid.ImplicitVRLittleEndian,
            little,
            stop_when=lambda tag, *_: int(tag) in PIXEL_KEYWORDS,
            specific_tags=None if whole else TAGS,
        )
        offset, element = stream.tell(), stream.read(12)
    pixel_element = None
    if len(element) == 12:
        group, member, short_length, long_length = struct.unpack("<HHII" if little else ">HHII", element)
        keyword = PIXEL_KEYWORDS.get(group << 16 | member)
        if keyword and element[4:8] in (b"OB\0\0", b"OW\0\0", b"OF\0\0", b"OD\0\0", b"UN\0\0"):
            pixel_element = keyword, element[4:6].decode(), offset + 12, long_length
        elif keyword:
            pixel_element = keyword, "OW", offset + 8, short_length
    sop_class = uid.UID(text(dataset, "SOPClassUID") or text(meta, "MediaStorageSOPClassUID"))
    return Header(path, dataset, syntax, sop_class, start, pixel_element)


def read_headers(files: Sequence[Path]) -> list[Header]:
    """The headers of one scan's files, each of which must be an image within the limits."""
    headers = []
    for file in files:
        with blaming(file.name, when=len(files) > 1):
            header = read_header(file)
            # Listing the frames checks them, here where the error can name the file.
            _ = header.frames
        headers.append(header)
    return headers
