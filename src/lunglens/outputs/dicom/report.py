"""What the structured report says: the content of a TID 1500 measurement report."""

from collections.abc import Sequence

from highdicom import sr
from pydicom import uid
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code

from lunglens import __version__
from lunglens.console import printable
from lunglens.datasets.dataset import split_findings
from lunglens.files import fingerprint
from lunglens.inference.classifier import Classifier
from lunglens.inference.predictions import DECIMALS
from lunglens.inference.scan_result import ScanResult, card_digest

MANUFACTURER = "LungLens"
NOTICE = "UNVERIFIED. For research, not diagnosis."
# A model's classes are its user's own words, which no standard terminology can be assumed to hold.
SCHEME = "99LUNGLENS"
IMAGING_PROCEDURE = Code("363679005", "SCT", "Imaging procedure")
LONG_STRING_BYTES = 64


def long_string(text: str) -> str:
    """Text cut to fit DICOM's LO, in which a backslash would start a second value."""
    plain = printable(text).replace("\n", " ").replace("\\", "/")
    return plain.encode()[:LONG_STRING_BYTES].decode(errors="ignore")


def model_name(classifier: Classifier) -> str:
    """The folder's name, and a digest that tells this training from any other."""
    return f"{long_string(classifier.folder.resolve().name)} ({card_digest(classifier)[:8]})"


def _code(meaning: str) -> Code:
    return Code(fingerprint(meaning), SCHEME, long_string(meaning))


def _comments(result: ScanResult) -> list[str]:
    loaded, reason = result.loaded, result.verdict.reason
    comments = [NOTICE, reason and f"{reason[0].upper()}{reason[1:]}."]
    if loaded.total_slices > 1:
        scored = 0 if result.scored is None else len(loaded.slices)
        comments.append(f"{scored} of {loaded.total_slices} slices scored.")
    return [printable(comment) for comment in comments if comment]


def report_content(
    result: ScanResult, sources: Sequence[tuple[str, str, int | None]], tracking_uid: str
) -> sr.MeasurementReport:
    """`sources` are the SOP class, SOP instance and any frame number of the images that it points to."""
    row, model = result.verdict, model_name(result.classifier)
    label = row.label or ""
    findings = (split_findings(label) if result.classifier.card.calibration.multi_label else []) or [label]
    window = result.window and [f"CT window: centre {result.window[0]:g}, width {result.window[1]:g}"]
    group = sr.MeasurementsAndQualitativeEvaluations(
        sr.TrackingIdentifier(tracking_uid, f"{MANUFACTURER} classification"),
        algorithm_id=sr.AlgorithmIdentification(f"{MANUFACTURER} model {model}", __version__, window),
        measurements=[
            sr.Measurement(_code(f"Probability of {name}"), round(chance, DECIMALS), codes.UCUM.NoUnits)
            for name, chance in row.probabilities.items()
        ],
        qualitative_evaluations=[
            sr.QualitativeEvaluation(_code("Status"), _code(row.status)),
            *(sr.QualitativeEvaluation(codes.DCM.Finding, _code(name)) for name in findings if name),
        ],
        source_images=[
            sr.SourceImageForMeasurementGroup(kind, instance, [frame] if frame else None)
            for kind, instance, frame in sources
        ],
    )
    group[0].ContentSequence.extend(
        [sr.TextContentItem(codes.DCM.Comment, comment, "CONTAINS") for comment in _comments(result)]
    )
    device = sr.DeviceObserverIdentifyingAttributes(
        uid.generate_uid(entropy_srcs=[MANUFACTURER, model]), manufacturer_name=MANUFACTURER, model_name=model
    )
    observer = sr.ObservationContext(observer_device_context=sr.ObserverContext(codes.DCM.Device, device))
    return sr.MeasurementReport(observer, IMAGING_PROCEDURE, [group])
