"""Which DICOM files make one scan, and the order of its slices."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

from lunglens.errors import ScanError
from lunglens.scans.dicom.decoding import Slice
from lunglens.scans.dicom.header import Header, number, read_header, text
from lunglens.scans.failures import blaming
from lunglens.scans.scan import Source

# The views of one X-ray examination often share a series, but each is a picture of its own.
CROSS_SECTIONAL = ("CT", "MR", "PT")
# Scouts, and the dose and protocol pages that scanners store as pictures.
BY_PRODUCTS = {"LOCALIZER", "SCOUT", "TOPOGRAM", "SCREEN SAVE", "DOSE_INFO", "CT_SOM5 PROT"}


def _series_key(header: Header) -> Hashable:
    """Equal for the files that stack into a volume."""
    frame, series = header.frames[0], text(header.dataset, "SeriesInstanceUID")
    if len(header.frames) > 1 or not series:
        return header.path
    plane = frame.pose and (frame.pose.view, frame.pose.transposed)
    return series, text(header.dataset, "PatientID"), header.shape, plane


def _without_copies(headers: list[Header]) -> list[Header]:
    # Some anonymisers give every slice one UID, so it takes more than that to make a copy.
    first: dict[Hashable, Header] = {}
    for header in headers:
        instance, position = text(header.dataset, "SOPInstanceUID"), header.frames[0].position
        copy_key = instance, position, text(header.dataset, "InstanceNumber")
        first.setdefault(copy_key if instance and position else header.path, header)
    return list(first.values())


def _volumes(headers: list[Header]) -> list[list[Header]]:
    """One volume, or one for each acquisition if the series passes over the same ground again."""
    if len({header.frames[0].position for header in headers}) == len(headers):
        return [headers]
    headers = _without_copies(headers)
    positions = {header.frames[0].position for header in headers}
    passes = defaultdict(list)
    for header in headers:
        passes[text(header.dataset, "AcquisitionNumber")].append(header)
    repeated = all(2 * len(one) > len(positions) > 1 for one in passes.values())
    return list(passes.values()) if repeated and len(headers) >= 1.5 * len(positions) else [headers]


def group_series(files: Sequence[Path]) -> Iterator[tuple[Source, list[Header]]]:
    """The scans among the DICOM files of one folder. A file with a damaged header stands alone.

    Headers come only with cross-sectional scans, so that a folder of many X-rays takes little memory.
    """
    groups = defaultdict(list)
    for file in files:
        try:
            with blaming(file.name):
                header = read_header(file)
                alone = header.is_image and header.modality not in CROSS_SECTIONAL
                if header.is_image and not alone and not BY_PRODUCTS.intersection(header.image_type):
                    # A malformed position fails here, where it costs only this file.
                    _ = header.frames[0].position
                    groups[_series_key(header)].append(header)
        except ScanError:
            alone = True
        if alone:
            yield Source(str(file), (file,)), []
    scans = [volume for group in groups.values() for volume in _volumes(group)]
    several_series = sum(len(headers) > 1 for headers in scans) > 1
    taken: Counter[str] = Counter()
    for headers in scans:
        name = str(headers[0].path.parent if len(headers) > 1 else headers[0].path)
        if len(headers) > 1 and several_series:
            name += f"#series{text(headers[0].dataset, 'SeriesNumber')}"
            taken[name] += 1
            name += f"-{taken[name]}" if taken[name] > 1 else ""
        yield Source(name, tuple(header.path for header in headers)), headers


def ordered_slices(headers: Sequence[Header]) -> list[Slice]:
    """By position, from head to feet if axial. Instance numbers settle ties and stand in for positions."""
    slices = [(header, frame) for header in headers for frame in header.frames]
    if len(slices) == 1:
        return slices
    pose = slices[0][1].pose
    normal = pose.normal if pose else (0, 0, -1)
    placed = all(frame.position for _, frame in slices)

    def place(pair: Slice) -> tuple[float, float]:
        header, frame = pair
        depth = sum(a * b for a, b in zip(frame.position or (), normal, strict=True)) if placed else 0
        return round(float(depth), 3), number(header.dataset, "InstanceNumber", 0)

    return sorted(slices, key=place)
