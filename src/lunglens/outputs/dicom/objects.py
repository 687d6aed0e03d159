"""A scan's result as DICOM objects in its own study: a structured report, and a heat map."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from textwrap import wrap
from typing import Any

import numpy as np
from highdicom import SOPClass, coding_schemes, sc, sr
from PIL import Image, ImageDraw, ImageFont
from pydicom import Dataset, config, uid
from pydicom.sr.codedict import codes
from pydicom.tag import BaseTag
from pydicom.valuerep import validate_value

from lunglens import __version__
from lunglens.arrays import Bytes
from lunglens.console import printable
from lunglens.errors import ScanError
from lunglens.files import atomic_file, fingerprint
from lunglens.inference.scan_result import ScanResult
from lunglens.labelling import FINDING_MARK
from lunglens.outputs.dicom import DICOM_SUFFIXES
from lunglens.outputs.dicom.report import (
    MANUFACTURER,
    NOTICE,
    SCHEME,
    long_string,
    model_name,
    report_content,
)
from lunglens.scans.dicom.decoding import Slice
from lunglens.scans.dicom.header import listed, read_header, read_headers, text
from lunglens.scans.dicom.series import CROSS_SECTIONAL, ordered_slices

REPORT_SERIES, HEAT_MAP_SERIES = 9001, 9002
# The patient's directions along an upright slice's rows and columns, in the order of `orientation.VIEWS`.
UPRIGHT = (["P", "F"], ["L", "F"], ["L", "P"])
NEEDED = ("StudyInstanceUID", "SeriesInstanceUID", "SOPClassUID", "SOPInstanceUID")
BLANKS = "PatientID PatientName PatientBirthDate PatientSex AccessionNumber StudyID StudyDate StudyTime"
INHERITED = """
    BodyPartExamined Laterality BurnedInAnnotation
    LossyImageCompression LossyImageCompressionRatio LossyImageCompressionMethod
"""
SMALLEST_WIDTH, CAPTION_EMS, CAPTION_CHARACTERS = 512, 34, 64


def _reference(source: Dataset, image: Dataset) -> Dataset:
    """An image as highdicom's constructors need it. They reject the odd dates and sexes of real exports."""
    reference = Dataset()
    for keyword in BLANKS.split():
        setattr(reference, keyword, None)
    for keyword in NEEDED:
        if not (value := text(image, keyword) or text(source, keyword)):
            raise ScanError(f"it has no {keyword}")
        setattr(reference, keyword, value)
    return reference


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


def _heat_map(scan_result: ScanResult, shown: Slice, source: Dataset, identity: dict[str, Any]) -> SOPClass:
    (header, frame), row, model = shown, scan_result.verdict, model_name(scan_result.classifier)
    assert row.lead is not None
    ((kept, picture),) = scan_result.overlays({scan_result.driving[0]: row.lead})
    loaded = scan_result.loaded
    where = f", slice {loaded.positions[kept] + 1} of {loaded.total_slices}" * (loaded.total_slices > 1)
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
        series_number=HEAT_MAP_SERIES,
        patient_orientation=("L", "F"),
        **identity,
    )
    turned = frame.pose if header.modality in CROSS_SECTIONAL else None
    image.PatientOrientation = UPRIGHT[turned.view] if turned else listed(source, "PatientOrientation")
    image.ConversionType = "WSD"
    image.DerivationDescription = f"Heat map from {MANUFACTURER} model {model}. {NOTICE}"
    origin = Dataset()
    origin.ReferencedSOPClassUID, origin.ReferencedSOPInstanceUID = header.sop_class, source.SOPInstanceUID
    if header.shape[0] > 1:
        origin.ReferencedFrameNumber = frame.index + 1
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


def _identity(kind: str, outcome: str, model: str) -> dict[str, Any]:
    return {
        "series_instance_uid": uid.generate_uid(entropy_srcs=[outcome, kind, "series"]),
        "sop_instance_uid": uid.generate_uid(entropy_srcs=[outcome, kind]),
        "instance_number": 1,
        "manufacturer": MANUFACTURER,
        "manufacturer_model_name": long_string(model),
        "software_versions": __version__,
        "series_description": long_string(f"{MANUFACTURER} {kind}, unverified: {model}"),
    }


def _results(scan_result: ScanResult, replaces: Sequence[Dataset]) -> tuple[str, list[SOPClass]]:
    """A digest of the result, and its report and any heat map."""
    slices = ordered_slices(read_headers(scan_result.loaded.source.files))
    driving = [slices[scan_result.loaded.positions[kept]] for kept in scan_result.driving] or slices[:1]
    source = read_header(driving[0][0].path, whole=True).dataset
    source.SOPClassUID = driving[0][0].sop_class
    evidence = [_reference(source, header.dataset) for header in dict.fromkeys(h for h, _ in slices)]
    row, model = scan_result.verdict, model_name(scan_result.classifier)
    # The same answer gets the same UIDs, so that an archive which is sent it twice keeps it once.
    outcome = fingerprint(
        [__version__, model, scan_result.window, row.status, row.label, row.probabilities],
        [text(source, keyword) for keyword in BLANKS.split()],
        [[text(image, keyword) for keyword in NEEDED] for image in evidence],
    )
    identity = partial(_identity, outcome=outcome, model=model)
    pointed = [
        (h.sop_class, _reference(source, h.dataset).SOPInstanceUID, f.index + 1 if h.shape[0] > 1 else None)
        for h, f in driving
    ]
    own = identity("report")["sop_instance_uid"]
    results: list[SOPClass] = [
        sr.ComprehensiveSR(
            evidence,
            report_content(scan_result, pointed, uid.generate_uid(entropy_srcs=[outcome]))[0],
            series_number=REPORT_SERIES,
            is_complete=not scan_result.loaded.incomplete,
            previous_versions=[each for each in replaces if each.SOPInstanceUID != own] or None,
            coding_schemes=[coding_schemes.CodingSchemeIdentificationItem(SCHEME, name=MANUFACTURER)],
            **identity("report"),
        )
    ]
    if scan_result.driving:
        results.append(_heat_map(scan_result, driving[0], source, identity("heat map")))
    _file_under(source, results, "".join([model, str(row.label), *scan_result.classifier.classes]).isascii())
    return outcome, results


def _valid(dataset: Dataset, tag: BaseTag) -> bool:
    """False for what would make a result invalid, such as an age of "62". It decodes any text within, too."""
    try:
        for element in Dataset({tag: dataset[tag]}).iterall():
            if isinstance(element.value, str):
                validate_value(element.VR, element.value, config.RAISE)
    except ValueError:
        return False
    return True


def _file_under(source: Dataset, results: Sequence[SOPClass], plain: bool) -> None:
    """Give results the patient and study exactly as the source has them, which archives match on."""
    # Archives compare bytes, so the character set changes only if our own words are not `plain` ASCII.
    characters = source.get("SpecificCharacterSet") if plain else "ISO_IR 192"
    # Every image class has the same patient and study modules, and highdicom knows no private class.
    source.SOPClassUID = uid.SecondaryCaptureImageStorage
    for result in results:
        own = set(result.keys())
        result.copy_patient_and_study_information(source)
        for tag in set(result.keys()) - own:
            if not _valid(result, tag):
                del result[tag]
        if characters:
            result.SpecificCharacterSet = characters


def write_results(
    scan_result: ScanResult, folder: Path, stem: str, replaces: Sequence[Dataset] = ()
) -> list[Path]:
    """Write the report, and a heat map if the scan was answered, safely to disk.

    The report names the earlier reports that it `replaces`.

    Raises:
        ScanError: The scan belongs to no study, or its header is damaged.
    """
    if scan_result.loaded.properties.get("format") != "DICOM":
        raise ScanError("it is not a DICOM scan")
    try:
        outcome, results = _results(scan_result, replaces)
    except ScanError:
        raise
    except Exception as error:
        # The rest of the header is parsed here for the first time, and parsers fail in every way.
        raise ScanError(f"its header cannot be carried over ({type(error).__name__})") from error
    paths = [folder / f"{stem}-{outcome}{suffix}" for suffix in DICOM_SUFFIXES[: len(results)]]
    for result, path in zip(results, paths, strict=True):
        with atomic_file(path, durable=True) as draft:
            result.save_as(draft, enforce_file_format=True)
    return paths
