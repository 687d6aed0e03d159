"""The header of an enlarged DICOM image: a new object in the source's study, in the same place."""

from datetime import datetime

import numpy as np
from pydicom import Dataset, uid
from pydicom.valuerep import format_number_as_ds

from lunglens.scans.dicom.header import frames_of, listed, number, numbers, text
from lunglens.scans.enlarging import first_centre

SPACINGS = ("PixelSpacing", "ImagerPixelSpacing", "NominalScannedPixelSpacing")
EDGES = ("LeftVerticalEdge", "RightVerticalEdge", "UpperHorizontalEdge", "LowerHorizontalEdge")
OUTLINES = ("Shutter", "Collimator")
COORDINATES = [
    *(outline + edge for outline in OUTLINES for edge in EDGES),
    *(shape + outline for outline in OUTLINES for shape in ("CenterOfCircular", "VerticesOfThePolygonal")),
]
RADII = [f"RadiusOfCircular{outline}" for outline in OUTLINES]
# These describe the old pixels or the old series, and would be false of the new.
STALE = """
    SmallestImagePixelValue LargestImagePixelValue SmallestPixelValueInSeries LargestPixelValueInSeries
    IconImageSequence ExtendedOffsetTable ExtendedOffsetTableLengths EncapsulatedPixelDataValueTotalLength
    SequenceOfUltrasoundRegions HistogramSequence MACParametersSequence InstanceCreatorUID
    DerivationCodeSequence
"""
OVERLAY_GROUPS = range(0x6000, 0x6100)
FRAME_TYPE = 0x00089007
SERIES_NUMBER_OFFSET = 1000


def _code(value: str, meaning: str) -> list[Dataset]:
    code = Dataset()
    code.CodeValue, code.CodingSchemeDesignator, code.CodeMeaning = value, "DCM", meaning
    return [code]


def _decimals(values: np.ndarray) -> list[str]:
    return [format_number_as_ds(float(value)) for value in values]


def _reference(dataset: Dataset) -> Dataset:
    reference = Dataset()
    reference.ReferencedSOPClassUID = dataset.SOPClassUID
    reference.ReferencedSOPInstanceUID = dataset.SOPInstanceUID
    return reference


def _source_image(dataset: Dataset) -> Dataset:
    source = _reference(dataset)
    source.PurposeOfReferenceCodeSequence = _code("121322", "Source image for image processing operation")
    return source


def _correct_geometry(dataset: Dataset, scale: int) -> None:
    # Frames can share a functional group, so every new position is worked out before any is set.
    moves = []
    for frame in frames_of(dataset):
        spacing = numbers(frame.part("PixelMeasuresSequence"), "PixelSpacing")
        ways = numbers(frame.part("PlaneOrientationSequence"), "ImageOrientationPatient")
        if frame.position and len(spacing) == 2 and len(ways) == 6:
            diagonal = spacing[1] * np.array(ways[:3]) + spacing[0] * np.array(ways[3:])
            moves.append(
                (frame.part("PlanePositionSequence"), frame.position + first_centre(scale) * diagonal)
            )
    for part, position in moves:
        part.ImagePositionPatient = _decimals(position)
    shared, own = (dataset.get(f"{kind}FunctionalGroupsSequence") or [] for kind in ("Shared", "PerFrame"))
    items = [item for group in (*shared, *own) for part in group if part.VR == "SQ" for item in part.value]
    for part in (dataset, *items):
        for keyword in SPACINGS:
            if spacing := numbers(part, keyword):
                setattr(part, keyword, _decimals(np.array(spacing) / scale))
        for keyword in COORDINATES:
            if places := numbers(part, keyword):
                setattr(part, keyword, [round((place - 0.5) * scale + 0.5) for place in places])
        for keyword in RADII:
            if radius := number(part, keyword, 0):
                setattr(part, keyword, round(radius * scale))
        if FRAME_TYPE in part:
            part.FrameType = ["DERIVED", *listed(part, "FrameType")[1:]]
    dataset.Rows, dataset.Columns = dataset.Rows * scale, dataset.Columns * scale


def _refer_frames_to_source(dataset: Dataset) -> None:
    """An enhanced object names its source frame by frame, and lists it again as evidence."""
    for group in dataset.get("SharedFunctionalGroupsSequence") or []:
        group.pop("DerivationImageSequence", None)
    for frame_number, group in enumerate(dataset.PerFrameFunctionalGroupsSequence, 1):
        derivation = Dataset()
        derivation.DerivationCodeSequence = _code("113085", "Spatial resampling")
        derivation.SourceImageSequence = [_source_image(dataset)]
        derivation.SourceImageSequence[0].ReferencedFrameNumber = frame_number
        group.DerivationImageSequence = [derivation]
    study, series = Dataset(), Dataset()
    series.SeriesInstanceUID = text(dataset, "SeriesInstanceUID")
    series.ReferencedSOPSequence = [_reference(dataset)]
    study.StudyInstanceUID, study.ReferencedSeriesSequence = text(dataset, "StudyInstanceUID"), [series]
    dataset.SourceImageEvidenceSequence = [study]


def derive(dataset: Dataset, scale: int, run: str) -> None:
    """Make a source's header that of its enlargement. The files of a series stay together within a `run`."""
    _correct_geometry(dataset, scale)
    for keyword in STALE.split():
        dataset.pop(keyword, None)
    for tag in list(dataset.keys()):
        if tag.group in OVERLAY_GROUPS:
            del dataset[tag]

    enhanced = bool(dataset.get("PerFrameFunctionalGroupsSequence"))
    # The standard allows an enhanced object to be PRIMARY only.
    dataset.ImageType = ["DERIVED", "PRIMARY" if enhanced else "SECONDARY", *listed(dataset, "ImageType")[2:]]
    done = f"Enlarged x{scale} by LungLens super-resolution" if scale > 1 else "Denoised by LungLens"
    dataset.DerivationDescription = f"{done}. Not for diagnosis."
    if text(dataset, "SOPInstanceUID"):
        dataset.SourceImageSequence = [_source_image(dataset)]
        if enhanced:
            _refer_frames_to_source(dataset)

    dataset.SOPInstanceUID = uid.generate_uid(prefix=None)
    series = text(dataset, "SeriesInstanceUID") or dataset.SOPInstanceUID
    dataset.SeriesInstanceUID = uid.generate_uid(entropy_srcs=[run, series, text(dataset, "PatientID")])
    dataset.SeriesNumber = (int(number(dataset, "SeriesNumber", 0)) + SERIES_NUMBER_OFFSET) % 2**31
    dataset.SeriesDescription = f"{text(dataset, 'SeriesDescription')[:40]} LungLens x{scale}".strip()
    now = datetime.now()
    dataset.InstanceCreationDate, dataset.InstanceCreationTime = f"{now:%Y%m%d}", f"{now:%H%M%S}"
