"""A scan's masks as a DICOM Segmentation in its own study, and its measurements as a structured report."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from highdicom import AlgorithmIdentificationSequence, SOPClass, seg, sr
from highdicom.color import CIELabColor
from pydicom import Dataset
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code

from lunglens import __version__
from lunglens.arrays import Bytes
from lunglens.errors import ScanError
from lunglens.inference.segmentation.card import LUNG, OPACITY
from lunglens.inference.segmentation.masks import Masks
from lunglens.inference.segmentation.segmented import Measurement, Segmented
from lunglens.outputs.dicom.report import algorithm, own_code, structured_report
from lunglens.outputs.dicom.study import MANUFACTURER, NOTICE, SourceStudy, carrying_over, long_string
from lunglens.outputs.masks import outlines
from lunglens.outputs.writer import ScanOutput, safe_stem
from lunglens.scans.dicom.header import read_header

SERIES_NUMBER = 9003
MILLILITRES, PERCENT = Code("ml", "UCUM", "milliliter"), Code("%", "UCUM", "percent")
ANATOMY = Code("91723000", "SCT", "Anatomical Structure")
ALTERED = Code("49755003", "SCT", "Morphologically Abnormal Structure")
KINDS = {
    "right lung": (ANATOMY, Code("3341006", "SCT", "Right lung")),
    "left lung": (ANATOMY, Code("44029006", "SCT", "Left lung")),
    OPACITY: (ALTERED, Code("112001", "DCM", "Opacity")),
}
PLACEMENT = """
    Rows Columns FrameOfReferenceUID PositionReferenceIndicator ImagePositionPatient ImageOrientationPatient
    PixelSpacing SliceThickness NumberOfFrames SharedFunctionalGroupsSequence PerFrameFunctionalGroupsSequence
    PatientOrientation LossyImageCompression LossyImageCompressionRatio LossyImageCompressionMethod
"""


class Sources(NamedTuple):
    images: list[Dataset]
    """One for each file, with only what places it in the patient."""
    order: list[int]
    """The scan's slices, in the order in which those files hold them."""


def _sources(study: SourceStudy) -> Sources:
    headers = list(dict.fromkeys(header for header, _ in study.slices))
    for header, image in zip(headers, study.evidence, strict=True):
        whole = read_header(header.path, whole=True).dataset
        image.update({whole[key].tag: whole[key] for key in PLACEMENT.split() if whole.get(key) is not None})
        if "ImagePositionPatient" in image and "SliceThickness" not in image:
            image.SliceThickness = 1
        # An anonymiser may drop it, and a Segmentation that has a place in the patient must have one.
        placed = "ImagePositionPatient" in image or "PerFrameFunctionalGroupsSequence" in image
        if placed and not image.get("FrameOfReferenceUID"):
            image.FrameOfReferenceUID = study.uid("frame of reference")
    order = range(len(study.slices))
    return Sources(
        study.evidence,
        sorted(order, key=lambda at: study.slices[at][1].index) if len(headers) == 1 else [*order],
    )


def _segments(result: Segmented, masks: Masks, order: list[int]) -> Bytes:
    """Shape (frames, rows, columns, segments), as the source stores its pixels."""
    geometry, voxels = result.loaded.geometry, None
    for frame, position in enumerate(order):
        stored = [geometry.as_stored(region) for _, _, region in outlines(masks, position)]
        if voxels is None:
            voxels = np.zeros((len(order), *stored[0].shape, len(stored)), np.uint8)
        voxels[frame] = np.stack(stored, axis=-1)
    assert voxels is not None
    return voxels


def _measurements(name: str, values: dict[str, float]) -> list[sr.Measurement]:
    column = name.replace(" ", "_") if name.endswith(f" {LUNG}") else name
    wanted = {f"{column}_ml": (codes.SCT.Volume, MILLILITRES)}
    for side in ("", "right", "left"):
        title = f"Share of the {side} lung" if side else "Share of both lungs"
        wanted[f"{side}_{column}_percent".lstrip("_")] = (own_code(title), PERCENT)
    return [sr.Measurement(code, values[key], unit) for key, (code, unit) in wanted.items() if key in values]


def _objects(result: Segmented) -> tuple[str, dict[str, SOPClass]]:
    masks, row = result.masks, result.row
    assert masks is not None and result.segmenter is not None
    study = SourceStudy(result.loaded, 0, result.segmenter, [row.status, row.values, row.reason])
    sources, regions = _sources(study), outlines(masks, 0)
    maker = AlgorithmIdentificationSequence(
        long_string(f"{MANUFACTURER} {study.model}"), codes.DCM.ArtificialIntelligence, __version__
    )
    descriptions = [
        seg.SegmentDescription(
            number,
            long_string(name),
            *KINDS.get(name, (ALTERED, own_code(name))),
            "AUTOMATIC",
            maker,
            study.uid("segment", name),
            long_string(name),
            display_color=CIELabColor.from_rgb(*colour),
        )
        for number, (name, colour, _) in enumerate(regions, 1)
    ]
    segmentation = seg.Segmentation(
        sources.images,
        _segments(result, masks, sources.order),
        "BINARY",
        descriptions,
        device_serial_number=result.segmenter.digest,
        content_label="LUNGLENS",
        content_description=NOTICE,
        content_creator_name="",
        **study.identity("segmentation", SERIES_NUMBER),
    )
    series = sr.SourceSeriesForSegmentation(sources.images[0].SeriesInstanceUID)
    groups = [
        sr.VolumetricROIMeasurementsAndQualitativeEvaluations(
            sr.TrackingIdentifier(study.uid("segment", name), long_string(name)),
            referenced_segment=sr.ReferencedSegment(
                segmentation.SOPClassUID, segmentation.SOPInstanceUID, number, source_series=series
            ),
            finding_type=KINDS.get(name, (ALTERED, own_code(name)))[1],
            algorithm_id=algorithm(study, result.segmenter.window),
            measurements=_measurements(name, row.values),
        )
        for number, (name, _, _) in enumerate(regions, 1)
    ]
    study.evidence = [*study.evidence, segmentation]
    comments = [f"Status: {row.status}.", row.reason and f"{row.reason[0].upper()}{row.reason[1:]}."]
    objects: dict[str, SOPClass] = {"seg": segmentation, "report": structured_report(study, groups, comments)}
    study.adopt(list(objects.values()), [row.reason, *masks.names])
    return study.digest, objects


@dataclass(frozen=True)
class SegmentationWriter:
    """A scan that can have no Segmentation keeps its row and masks, and the row says why."""

    folder: Path

    def write(self, output: ScanOutput[Measurement]) -> None:
        row = output.records[0]
        try:
            with carrying_over():
                digest, objects = _objects(output.result)
        except ScanError as error:
            output.records[0] = row.noted(f"no DICOM Segmentation: {error}")
            output.lacks.append("DICOM Segmentation")
            return
        for kind, each in objects.items():
            # The name holds the outcome's digest, while the bytes also hold the time.
            name = f"dicom/{safe_stem(row.path)}-{digest}.{kind}.dcm"
            each.save_as(output.draft(self.folder, name, origin=name), enforce_file_format=True)
