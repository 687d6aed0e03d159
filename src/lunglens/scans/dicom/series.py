"""Which DICOM files make one scan, and the order of its slices."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from lunglens.errors import ScanError
from lunglens.scans.dicom.decoding import Slice
from lunglens.scans.dicom.header import Header, number, numbers, open_body, read_header, text
from lunglens.scans.failures import blaming
from lunglens.scans.formats.signatures import name_pattern
from lunglens.scans.geometry import FEET
from lunglens.scans.scan import Source

# The views of one X-ray examination often share a series, but each is a picture of its own.
CROSS_SECTIONAL = ("CT", "MR", "PT")
# Scouts, and the dose and protocol pages that scanners store as pictures.
BY_PRODUCTS = dict.fromkeys(("LOCALIZER", "SCOUT", "TOPOGRAM"), "scout") | dict.fromkeys(
    ("SCREEN SAVE", "DOSE_INFO", "CT_SOM5 PROT"), "dose or protocol page"
)
WIDEST_STEP = 30
"""In mm, or in instance numbers. Lone slices farther apart were not taken together."""
COMPARED_BYTES = 2**24

Group = list[Header]


def _grouped(headers: Iterable[Header], key: Callable[[Header], Hashable]) -> list[Group]:
    groups = defaultdict(list)
    for header in headers:
        groups[key(header)].append(header)
    return list(groups.values())


def _by(*keywords: str) -> Callable[[Header], Hashable]:
    return lambda header: tuple(text(header.dataset, keyword) for keyword in keywords)


def _positions(headers: Iterable[Header]) -> set[tuple[float, ...] | None]:
    return {header.frames[0].position for header in headers}


def _series_key(header: Header) -> Hashable:
    """Equal for the files that stack into a volume."""
    frame, series = header.frames[0], text(header.dataset, "SeriesInstanceUID")
    if len(header.frames) > 1 or not series:
        return header.path
    plane = frame.pose and (frame.pose.view, frame.pose.transposed)
    return series, text(header.dataset, "PatientID"), header.shape, plane


def _reconstruction_key(header: Header) -> Hashable:
    """Equal for the slices of one reconstruction, whatever has become of their UIDs."""
    frame = header.frames[0]
    if len(header.frames) > 1 or not (frame.position or header.patient):
        return header.path
    # A tilted gantry moves the corner down the picture, but never along its rows.
    along = numbers(header.dataset, "ImageOrientationPatient")[:3] or (1, 0, 0)
    corner = round(sum(a * b for a, b in zip(frame.position or (), along, strict=False)), 1)
    same = _by("PatientID", "Modality", "ImageOrientationPatient", "PixelSpacing", "SliceThickness")
    return same(header), header.shape, corner


def _is_evenly_spaced(headers: Group) -> bool:
    slices = [(header, header.frames[0]) for header in headers]
    with suppress(ScanError):
        steps = np.diff(np.unique(slice_depths(slices) or instance_numbers(slices)))
        if len(steps) >= 2 and (usual := np.median(steps)) <= WIDEST_STEP:
            return bool(np.mean(np.isclose(steps, usual, rtol=0.05)) > 0.5)
    return False


def _series(headers: Group) -> Iterator[Group]:
    """By UID, except where an anonymiser has given each slice its own, or every series the same."""
    groups = _grouped(headers, _series_key)
    joined = [group for group in groups if len(group) > 1]
    for alike in _grouped((group[0] for group in groups if len(group) == 1), _reconstruction_key):
        joined += [alike] if _is_evenly_spaced(alike) else [[header] for header in alike]
    for group in joined:
        parts, repeats = [group], len(_positions(group)) < len(group)
        for keyword in ("SeriesNumber", *("StudyInstanceUID", "ConvolutionKernel") * repeats):
            finer = [each for part in parts for each in _grouped(part, _by(keyword))]
            # A value that differs from slice to slice tells nothing.
            parts = finer if min(map(len, finer)) > 1 else parts
        yield from parts


def _pixel_digest(header: Header) -> Hashable:
    assert header.pixel_element
    _, _, offset, length = header.pixel_element
    # If it cannot be read it is no copy, and its series gives the cause.
    with (
        suppress(Exception),
        open_body(header.path, header.syntax, header.body_start, COMPARED_BYTES) as body,
    ):
        body.seek(offset)
        return hashlib.sha256(body.read(min(length, COMPARED_BYTES))).digest()
    return header.path


def _instance(header: Header) -> Hashable:
    # Some anonymisers give every slice one UID, so it takes more than that to make a copy.
    position, labels = header.frames[0].position, _by("SOPInstanceUID", "InstanceNumber")(header)
    return (position, labels) if position and text(header.dataset, "SOPInstanceUID") else header.path


def _without_copies(headers: Group) -> Group:
    """Less each slice with the place of an earlier one, and its UID or else its acquisition and pixels."""
    headers = [same[0] for same in _grouped(headers, _instance)]
    # Slices that all lie at one position, or have none, may have lost their places.
    if len(_positions(headers)) in (1, len(headers)):
        return headers
    places = _grouped(headers, lambda h: (h.frames[0].position, text(h.dataset, "AcquisitionNumber")))
    return [same[0] for one in places for same in (_grouped(one, _pixel_digest) if len(one) > 1 else [one])]


def _volumes(headers: Group) -> list[Group]:
    """One volume, or one for each acquisition if the series passes over the same ground again."""
    passes, positions = _grouped(headers, _by("AcquisitionNumber")), _positions(headers)
    whole = [one for one in passes if 2 * len(_positions(one)) > len(positions) > 1]
    twice = sum(map(len, whole)) >= 1.5 * len(positions)
    if not (twice or any(_positions(one) == positions for one in whole)):
        return [headers]
    # Bolus tracking numbers each of its slices as an acquisition.
    lone = [one[0] for one in passes if len(one) == 1]
    return [one for one in passes if len(one) > 1] + [lone] * bool(lone)


def _by_product(header: Header) -> str | None:
    """The kind of a file that a search passes over."""
    if header.is_own_result:
        return "LungLens result"
    if not header.is_image:
        return "DICOM report" if header.modality == "SR" else "DICOM without an image"
    kinds = BY_PRODUCTS if header.modality in CROSS_SECTIONAL else {}
    return next(filter(None, map(kinds.get, header.image_type)), None)


def group_series(
    files: Sequence[Path], passed_over: Counter[str] | None = None
) -> Iterator[tuple[Source, Group]]:
    """The scans among the DICOM files of one folder. The other files are counted by kind in `passed_over`.

    A file with a damaged header joins the one series whose files are named like it, which then fails when
    read. Otherwise it stands alone. Headers come only with sound cross-sectional scans, so that a folder of
    many X-rays takes little memory.
    """
    counts, slices, damaged = Counter[str]() if passed_over is None else passed_over, [], []
    for file in files:
        try:
            with blaming(file.name):
                header = read_header(file)
                if kind := _by_product(header):
                    counts[kind] += 1
                elif header.pixel_element and header.modality not in CROSS_SECTIONAL:
                    yield Source(str(file), (file,)), []
                else:
                    # Missing pixels or a malformed position fail here, where they cost no other series.
                    _ = header.frames[0].position, header.frames[0].pose
                    slices.append(header)
        except ScanError:
            damaged.append(file)
    scans = [volume for series in _series(slices) for volume in _volumes(_without_copies(series))]
    if copies := len(slices) - sum(map(len, scans)):
        counts["copy of a slice"] += copies
    patterns = [{name_pattern(h.path.name) for h in scan} if len(scan) > 1 else set() for scan in scans]
    joining = defaultdict(list)
    for file in damaged:
        alike = [at for at, each in enumerate(patterns) if name_pattern(file.name) in each]
        if len(alike) == 1:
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
