"""A classifier's result as DICOM objects in the scan's own study: a structured report, and a heat map."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import wrap

import numpy as np
from highdicom import SOPClass, sc, sr
from PIL import Image, ImageDraw, ImageFont
from pydicom import Dataset
from pydicom.sr.codedict import codes

from lunglens.arrays import Bytes
from lunglens.console import printable
from lunglens.errors import ScanError
from lunglens.files import atomic_file
from lunglens.inference.predictions import DECIMALS, Prediction
from lunglens.inference.scan_result import ScanResult
from lunglens.labelling import FINDING_MARK
from lunglens.outputs.dicom.report import algorithm, own_code, structured_report
from lunglens.outputs.dicom.study import MANUFACTURER, NOTICE, SourceStudy, carrying_over
from lunglens.outputs.writer import ScanOutput, safe_stem
from lunglens.scans.dicom.header import listed, text
from lunglens.scans.dicom.series import CROSS_SECTIONAL

HEAT_MAP_SERIES = 9002
# The patient's directions along an upright slice's rows and columns, in the order of `geometry.VIEWS`.
UPRIGHT = (["P", "F"], ["L", "F"], ["L", "P"])
INHERITED = """
    BodyPartExamined Laterality BurnedInAnnotation
    LossyImageCompression LossyImageCompressionRatio LossyImageCompressionMethod
"""
SMALLEST_WIDTH, CAPTION_EMS, CAPTION_CHARACTERS = 512, 34, 64


def _captioned(picture: Bytes, lines: Sequence[str]) -> Bytes:
    """The text goes under the picture, where it hides nothing and moves nothing."""
    whole_times = -(-SMALLEST_WIDTH // picture.shape[1])
    picture = picture.repeat(whole_times, axis=0).repeat(whole_times, axis=1)
    width = picture.shape[1]
    em = width // CAPTION_EMS
    lines = [part for line in lines for part in wrap(printable(line), CAPTION_CHARACTERS)]
    band = Image.new("RGB", (width, round(em * (1.4 * len(lines) + 0.8))))
    for number, line in enumerate(lines):
        fit = min(1, (width - em) / ImageFont.load_default(em).getlength(line))
        place = em / 2, em * (0.4 + 1.4 * number)
        ImageDraw.Draw(band).text(place, line, "white", ImageFont.load_default(max(em * fit, 1)))
    return np.concatenate([picture, np.asarray(band)])


def _heat_map(scan_result: ScanResult, study: SourceStudy, position: int) -> SOPClass:
    header, frame = study.slices[position]
    source, row, model = study.source, scan_result.verdict, study.model
    assert row.lead is not None
    ((_, picture),) = scan_result.overlays({scan_result.driving[0]: row.lead})
    loaded = scan_result.loaded
    where = f", slice {position + 1} of {loaded.total_slices}" * (loaded.total_slices > 1)
    lines = [
        NOTICE,
        f"Result: {str(row.label).replace(FINDING_MARK, ', ')} ({row.status})",
        f"Heat map for {row.lead}, p = {row.probabilities[row.lead]:.2f}{where}",
        f"{MANUFACTURER} model {model}",
    ]
    image = sc.SCImage(
        _captioned(picture, lines),
        "RGB",
        8,
        "PATIENT",
        source.StudyInstanceUID,
        patient_orientation=("L", "F"),
        **study.identity("heat map", HEAT_MAP_SERIES),
    )
    turned = frame.pose if header.modality in CROSS_SECTIONAL else None
    image.PatientOrientation = UPRIGHT[turned.view] if turned else listed(source, "PatientOrientation")
    image.ConversionType = "WSD"
    image.DerivationDescription = f"Heat map from {MANUFACTURER} model {model}. {NOTICE}"
    origin = Dataset()
    origin.ReferencedSOPClassUID, origin.ReferencedSOPInstanceUID, frame_number = study.image(position)
    if frame_number:
        origin.ReferencedFrameNumber = frame_number
    purpose = sr.CodedConcept.from_code(codes.DCM.SourceImageForImageProcessingOperation)
    origin.PurposeOfReferenceCodeSequence = [purpose]
    image.SourceImageSequence = [origin]
    for keyword in INHERITED.split():
        if text(source, keyword):
            image.add(source[keyword])
    if "BodyPartExamined" not in image:
        # Required, if only as unknown, unless the part is known not to be one of a pair.
        image.setdefault("Laterality", None)
    return image


def _report(
    result: ScanResult, study: SourceStudy, driving: list[int], replaces: Sequence[Dataset]
) -> SOPClass:
    row, loaded, label = result.verdict, result.loaded, result.verdict.label or ""
    findings = result.classifier.card.calibration.labelling.names(label) or [label]
    group = sr.MeasurementsAndQualitativeEvaluations(
        sr.TrackingIdentifier(study.uid(), f"{MANUFACTURER} classification"),
        algorithm_id=algorithm(study, result.window),
        measurements=[
            sr.Measurement(own_code(f"Probability of {name}"), round(chance, DECIMALS), codes.UCUM.NoUnits)
            for name, chance in row.probabilities.items()
        ],
        qualitative_evaluations=[
            sr.QualitativeEvaluation(own_code("Status"), own_code(row.status)),
            *(sr.QualitativeEvaluation(codes.DCM.Finding, own_code(name)) for name in findings if name),
        ],
        source_images=[
            sr.SourceImageForMeasurementGroup(kind, instance, [frame] if frame else None)
            for kind, instance, frame in map(study.image, driving)
        ],
    )
    comments = [row.reason and f"{row.reason[0].upper()}{row.reason[1:]}."]
    if loaded.total_slices > 1:
        comments.append(
            f"{len(loaded.slices) if result.scored else 0} of {loaded.total_slices} slices scored."
        )
    return structured_report(study, [group], comments, replaces)


def _objects(result: ScanResult, stem: str, replaces: Sequence[Dataset] = ()) -> dict[str, SOPClass]:
    """By file name: the report, and a heat map if the scan has a label."""
    row, driving = result.verdict, [result.loaded.positions[kept] for kept in result.driving] or [0]
    with carrying_over():
        outcome = result.window, row.status, row.label, row.probabilities
        study = SourceStudy(result.loaded, driving[0], result.classifier, outcome)
        objects = {"report": _report(result, study, driving, replaces)}
        if result.driving:
            objects["heat"] = _heat_map(result, study, driving[0])
        study.adopt(list(objects.values()), [str(row.label), row.reason, *result.classifier.classes])
    return {f"{stem}-{study.digest}.{kind}.dcm": each for kind, each in objects.items()}


@dataclass(frozen=True)
class DicomWriter:
    """A scan that can have no report keeps its row, which says why."""

    folder: Path

    def write(self, output: ScanOutput[Prediction]) -> None:
        try:
            objects = _objects(output.result, safe_stem(output.records[0].path))
        except ScanError as error:
            output.records[0] = output.records[0].noted(f"no DICOM report: {error}")
            output.lacks.append("DICOM report")
            return
        for name, each in objects.items():
            # The name holds the outcome's digest, while the bytes also hold the time.
            each.save_as(output.draft(self.folder, name, origin=name), enforce_file_format=True)


def write_results(
    result: ScanResult, folder: Path, stem: str, replaces: Sequence[Dataset] = ()
) -> list[Path]:
    """Write the same objects straight to a private folder, safe from a power cut. The report comes first.

    Raises:
        ScanError: The scan belongs to no study, or its header is damaged.
    """
    objects = _objects(result, stem, replaces)
    for name, each in objects.items():
        with atomic_file(folder / name, durable=True) as draft:
            each.save_as(draft, enforce_file_format=True)
    return [folder / name for name in objects]
