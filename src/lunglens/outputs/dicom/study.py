"""What every DICOM result shares: its place in the scan's study, and UIDs that follow from what it says."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from highdicom import SOPClass
from pydicom import Dataset, config, uid
from pydicom.tag import BaseTag
from pydicom.valuerep import validate_value

from lunglens import __version__
from lunglens.console import printable
from lunglens.errors import ScanError
from lunglens.files import fingerprint
from lunglens.inference.shipped import model_name
from lunglens.scans.dicom.header import MANUFACTURER, read_header, read_headers, text
from lunglens.scans.dicom.series import ordered_slices
from lunglens.scans.scan import Loaded

NOTICE = "UNVERIFIED. For research, not diagnosis."
LONG_STRING_BYTES = 64
NEEDED = ("StudyInstanceUID", "SeriesInstanceUID", "SOPClassUID", "SOPInstanceUID")
BLANKS = "PatientID PatientName PatientBirthDate PatientSex AccessionNumber StudyID StudyDate StudyTime"


class NamedModel(Protocol):
    folder: Path
    digest: str


def long_string(text: str) -> str:
    """Text cut to fit DICOM's LO, in which a backslash would start a second value."""
    plain = printable(text).replace("\n", " ").replace("\\", "/")
    return plain.encode()[:LONG_STRING_BYTES].decode(errors="ignore")


def model_title(model: NamedModel) -> str:
    """The folder's name, and a digest that tells this training from any other."""
    return f"{long_string(model_name(model.folder))} ({model.digest[:8]})"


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


def _valid(dataset: Dataset, tag: BaseTag) -> bool:
    """False for what would make a result invalid, such as an age of "62". It decodes any text within, too."""
    try:
        for element in Dataset({tag: dataset[tag]}).iterall():
            if isinstance(element.value, str):
                validate_value(element.VR, element.value, config.RAISE)
    except ValueError:
        return False
    return True


class SourceStudy:
    """A DICOM scan, as the results that are derived from it need it. Build both under `carrying_over`.

    Args:
        position: The slice from which patient and study are taken.
        outcome: All that the results say. The same outcome gets the same UIDs, so that an archive which is
            sent it twice keeps it once.
    """

    def __init__(self, loaded: Loaded, position: int, model: NamedModel, outcome: object) -> None:
        if loaded.properties.get("format") != "DICOM":
            raise ScanError("it is not a DICOM scan")
        self.model, self.complete = model_title(model), not loaded.incomplete
        self.slices = ordered_slices(read_headers(loaded.source.files))
        self.source = read_header(self.slices[position][0].path, whole=True).dataset
        self.source.SOPClassUID = self.slices[position][0].sop_class
        self.evidence = [
            _reference(self.source, each.dataset) for each in dict.fromkeys(h for h, _ in self.slices)
        ]
        self.digest = fingerprint(
            [__version__, self.model, outcome],
            [text(self.source, keyword) for keyword in BLANKS.split()],
            [[text(image, keyword) for keyword in NEEDED] for image in self.evidence],
        )

    def image(self, position: int) -> tuple[str, str, int | None]:
        """A slice's SOP class, SOP instance and, in a file of several, frame number."""
        header, frame = self.slices[position]
        instance = _reference(self.source, header.dataset).SOPInstanceUID
        return header.sop_class, instance, frame.index + 1 if header.shape[0] > 1 else None

    def uid(self, *of: str) -> str:
        return uid.generate_uid(entropy_srcs=[self.digest, *of])

    def identity(self, kind: str, series_number: int) -> dict[str, Any]:
        """The arguments that all of highdicom's constructors take."""
        return {
            "series_instance_uid": self.uid(kind, "series"),
            "series_number": series_number,
            "sop_instance_uid": self.uid(kind),
            "instance_number": 1,
            "manufacturer": MANUFACTURER,
            "manufacturer_model_name": long_string(self.model),
            "software_versions": __version__,
            "series_description": long_string(f"{MANUFACTURER} {kind}, unverified: {self.model}"),
        }

    def adopt(self, results: Sequence[SOPClass], words: Sequence[str]) -> None:
        """Give results the patient and study exactly as the source has them, which archives match on."""
        # Archives compare bytes, so the character set changes only if our own `words` are not ASCII.
        plain = "".join([self.model, *words]).isascii()
        characters = self.source.get("SpecificCharacterSet") if plain else "ISO_IR 192"
        # Every image class has the same patient and study modules, and highdicom knows no private class.
        self.source.SOPClassUID = uid.SecondaryCaptureImageStorage
        for result in results:
            own = set(result.keys())
            result.copy_patient_and_study_information(self.source)
            for tag in set(result.keys()) - own:
                if not _valid(result, tag):
                    del result[tag]
            if characters:
                result.SpecificCharacterSet = characters


@contextmanager
def carrying_over() -> Iterator[None]:
    """Raise only ScanError. Most of a header is first parsed for a result, and parsers fail in any way."""
    try:
        yield
    except ScanError:
        raise
    except Exception as error:
        raise ScanError(f"its header cannot be carried over ({type(error).__name__})") from error
