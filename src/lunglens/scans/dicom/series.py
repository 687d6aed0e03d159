"""Which DICOM files make one scan, and the order of its slices."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

import numpy as np

from lunglens.errors import ScanError
from lunglens.scans.dicom.decoding import Slice
from lunglens.scans.dicom.header import Header, number, read_header, text
from lunglens.scans.failures import blaming
from lunglens.scans.formats.signatures import name_pattern
from lunglens.scans.orientation import FEET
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


def group_series(
    files: Sequence[Path], *, join_damaged: bool = True
) -> Iterator[tuple[Source, list[Header]]]:
    """The scans among the DICOM files of one folder. LungLens's own results are none.

    A file with a damaged header joins the one series whose files are named like it, which then fails when
    read. Otherwise it stands alone. Headers come only with sound cross-sectional scans, so that a folder of
    many X-rays takes little memory.
    """
    groups, damaged = defaultdict(list), []
    for file in files:
        try:
            with blaming(file.name):
                header = read_header(file)
                if not header.is_image or header.is_own_result:
                    continue
                if header.pixel_element and header.modality not in CROSS_SECTIONAL:
                    yield Source(str(file), (file,)), []
                elif not BY_PRODUCTS.intersection(header.image_type):
                    # Missing pixels or a malformed position fail here, where they cost no other series.
                    _ = header.frames[0].position
                    groups[_series_key(header)].append(header)
        except ScanError:
            damaged.append(file)
    scans = [volume for group in groups.values() for volume in _volumes(group)]
    patterns = [{name_pattern(h.path.name) for h in scan} if len(scan) > 1 else set() for scan in scans]
    joining = defaultdict(list)
    for file in damaged:
        alike = [at for at, each in enumerate(patterns) if name_pattern(file.name) in each]
        if len(alike) == 1 and join_damaged:
            joining[alike[0]].append(file)
        else:
            yield Source(str(file), (file,)), []
    several_series = sum(len(headers) > 1 for headers in scans) > 1
    taken: Counter[str] = Counter()
    for at, headers in enumerate(scans):
        name = str(headers[0].path.parent if len(headers) > 1 else headers[0].path)
        if len(headers) > 1 and several_series:
            name += f"#series{text(headers[0].dataset, 'SeriesNumber')}"
            taken[name] += 1
            name += f"-{taken[name]}" if taken[name] > 1 else ""
        yield (
            Source(name, (*(header.path for header in headers), *joining[at])),
            [] if joining[at] else headers,
        )


def slice_depths(slices: Sequence[Slice]) -> list[float] | None:
    """Each slice's place across the plane in mm, growing in viewing order. None if any has no position."""
    pose = slices[0][1].pose
    positions = [frame.position for _, frame in slices if frame.position]
    if len(positions) < len(slices):
        return None
    return np.round(np.array(positions) @ (pose.normal if pose else FEET), 3).tolist()


def instance_numbers(slices: Sequence[Slice]) -> list[float]:
    return [number(header.dataset, "InstanceNumber", 0) for header, _ in slices]


def ordered_slices(headers: Sequence[Header]) -> list[Slice]:
    """By position, from head to feet if axial. Instance numbers settle ties and stand in for positions."""
    slices = [(header, frame) for header in headers for frame in header.frames]
    if len(slices) == 1:
        return slices
    order = np.lexsort((instance_numbers(slices), slice_depths(slices) or [0.0] * len(slices)))
    return [slices[at] for at in order]
