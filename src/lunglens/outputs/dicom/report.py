"""A structured report of any measurements and findings, by template TID 1500."""

from collections.abc import Iterable, Sequence

from highdicom import coding_schemes, sr
from pydicom import Dataset, uid
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code

from lunglens import __version__
from lunglens.console import printable
from lunglens.files import fingerprint
from lunglens.outputs.dicom.study import MANUFACTURER, NOTICE, SourceStudy, long_string
from lunglens.scans.scan import Window

SERIES_NUMBER = 9001
# A model's classes are its user's own words, which no standard terminology can be assumed to hold.
SCHEME = "99LUNGLENS"
IMAGING_PROCEDURE = Code("363679005", "SCT", "Imaging procedure")


def own_code(meaning: str) -> Code:
    return Code(fingerprint(meaning), SCHEME, long_string(meaning))


def algorithm(study: SourceStudy, window: Window | None = None) -> sr.AlgorithmIdentification:
    parameters = window and [f"CT window: centre {window[0]:g}, width {window[1]:g}"]
    return sr.AlgorithmIdentification(f"{MANUFACTURER} model {study.model}", __version__, parameters)


def structured_report(
    study: SourceStudy,
    groups: Sequence[
        sr.MeasurementsAndQualitativeEvaluations | sr.VolumetricROIMeasurementsAndQualitativeEvaluations
    ],
    comments: Iterable[str],
    replaces: Sequence[Dataset] = (),
) -> sr.ComprehensiveSR:
    """It is PARTIAL if the scan is not whole, and names the earlier reports that it `replaces`."""
    groups[0][0].ContentSequence.extend(
        [
            sr.TextContentItem(codes.DCM.Comment, printable(each), "CONTAINS")
            for each in (NOTICE, *comments)
            if each
        ]
    )
    device = sr.DeviceObserverIdentifyingAttributes(
        uid.generate_uid(entropy_srcs=[MANUFACTURER, study.model]),
        manufacturer_name=MANUFACTURER,
        model_name=study.model,
    )
    observer = sr.ObservationContext(observer_device_context=sr.ObserverContext(codes.DCM.Device, device))
    return sr.ComprehensiveSR(
        study.evidence,
        sr.MeasurementReport(observer, IMAGING_PROCEDURE, groups)[0],
        is_complete=study.complete,
        previous_versions=[each for each in replaces if each.SOPInstanceUID != study.uid("report")] or None,
        coding_schemes=[coding_schemes.CodingSchemeIdentificationItem(SCHEME, name=MANUFACTURER)],
        **study.identity("report", SERIES_NUMBER),
    )
