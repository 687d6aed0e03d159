"""A DICOM file or series as one scan."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from lunglens.errors import ScanError
from lunglens.scans.completeness import ZEROED, find_gaps
from lunglens.scans.dicom.decoding import Slice, stored_values
from lunglens.scans.dicom.display import lacks_rescale, padding_mask, to_plane
from lunglens.scans.dicom.geometry import dicom_geometry
from lunglens.scans.dicom.header import Header, number, text
from lunglens.scans.dicom.series import CROSS_SECTIONAL, instance_numbers, ordered_slices, slice_depths
from lunglens.scans.failures import blaming
from lunglens.scans.formats.archives import size_of
from lunglens.scans.formats.units import find_offset, infer_levels
from lunglens.scans.limits import check_size
from lunglens.scans.values import Levels, Plane, Stack, describe


def _stored_levels(slices: Sequence[Slice], in_hand: np.ndarray | None) -> Levels:
    """Black and white for a scan that names no window: the range of its bits, or failing that its own."""
    dataset = slices[0][0].dataset
    bits = number(dataset, "BitsStored", 16)
    if bits < 16 and number(dataset, "PixelRepresentation", 0) == 0:
        return Levels(0, 2**bits - 1)

    def unpadded() -> Iterator[np.ndarray]:
        for stored in stored_values(slices) if in_hand is None else [in_hand]:
            padding = padding_mask(dataset, stored)
            yield stored if padding is None or padding.all() else stored[~padding]

    return infer_levels(unpadded(), may_be_hounsfield=False)


def _unstated_offset(slices: Sequence[Slice]) -> int:
    """Anonymisers and converters drop or reset the rescale of CT, and leave its values as they were."""
    if not all(lacks_rescale(*each) for each in slices):
        return 0
    # The middle comes first, where one slice nearly always shows that nothing was added.
    places = dict.fromkeys(tenth * len(slices) // 10 for tenth in (5, *range(1, 10)))

    def unpadded(at: int) -> np.ndarray:
        with blaming(slices[at][0].path.name, when=slices[0][0] is not slices[-1][0]):
            (stored,) = stored_values(slices[at : at + 1])
        padding = padding_mask(slices[at][0].dataset, stored)
        return stored if padding is None else np.where(padding, np.nan, stored)

    return find_offset(map(unpadded, places))


def _planes(slices: Sequence[Slice]) -> Iterator[Plane]:
    in_hand, begun, blank, offset = None, False, None, _unstated_offset(slices)
    stored_levels = cache(lambda: _stored_levels(slices, in_hand))
    for (header, frame), stored in zip(slices, stored_values(slices), strict=True):
        in_hand = stored if len(slices) == 1 else None
        with blaming(header.path.name, when=slices[0][0] is not slices[-1][0]):
            values, levels = to_plane(header, frame, stored, stored_levels, offset)
        # Resampling can leave blank slices at either end, but not between others.
        if levels.hounsfield and not stored.any():
            blank = blank or (header.path.name if begun else None)
        elif blank:
            raise ScanError(f"{blank}: {ZEROED}")
        else:
            begun = True
        pose = frame.pose if header.modality in CROSS_SECTIONAL else None
        yield Plane(pose.upright(values) if pose else values, levels)


def open_dicom(headers: Sequence[Header]) -> Stack:
    first = headers[0]
    _, rows, columns = first.shape
    if any(header.shape[1:] != (rows, columns) for header in headers):
        raise ScanError("its files differ in size, so they are not one series. Name their folder instead.")
    check_size(sum(header.shape[0] for header in headers), rows, columns, first.bytes_per_pixel)
    slices = ordered_slices(headers)
    names = tuple(h.path.name + (f"#{frame.index + 1}" if h.shape[0] > 1 else "") for h, frame in slices)
    mode = text(first.dataset, "PhotometricInterpretation")
    size = sum(size_of(header.path) for header in headers)
    properties = describe(columns, rows, "DICOM", mode, size, len(slices))
    gaps = find_gaps(names, slice_depths(slices), instance_numbers(slices)) if len(slices) > 2 else None
    return Stack(names, _planes(slices), dicom_geometry(slices), properties, first.patient, gaps, first.study)
