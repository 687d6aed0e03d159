"""The geometry of a DICOM file or series."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from lunglens.errors import ScanError
from lunglens.scans.dicom.decoding import Slice
from lunglens.scans.dicom.header import number, numbers, text
from lunglens.scans.dicom.series import CROSS_SECTIONAL, slice_depths
from lunglens.scans.geometry import LPS_TO_RAS, PLANES, Geometry, Grid, index_map


def _placed(geometry: Geometry, slices: Sequence[Slice]) -> Geometry:
    """On the grid that ITK and 3D Slicer give a series: columns, rows, and slices along their normal."""
    (header, frame), pose, depths = slices[0], geometry.pose, slice_depths(slices)
    measures = frame.part("PixelMeasuresSequence")
    pixel = numbers(measures, "PixelSpacing") or numbers(header.dataset, "ImagerPixelSpacing")
    measured = len(pixel) == 2 and min(pixel) > 0
    down, across = pixel if measured else (1.0, 1.0)
    steps = np.diff(depths or [0.0])
    stated = abs(number(measures, "SpacingBetweenSlices", 0)) or number(measures, "SliceThickness", 0)
    thickness = float(np.median(steps[steps > 0])) if steps.any() else stated
    if measured and (thickness > 0 or len(slices) == 1):
        in_plane = (across, down) if pose and pose.transposed else (down, across)
        geometry = replace(geometry, spacing=(thickness or 1.0, *in_plane))
    if steps.any():
        # A gap is no part of its neighbours, and a position that is given twice counts once.
        spans = np.pad(np.where(steps > 3 * thickness, thickness, steps), 1, "edge")
        geometry = replace(geometry, thicknesses=(spans[:-1] + spans[1:]) / 2)
    if pose is None or depths is None:
        return geometry
    right, downward = np.reshape(
        numbers(frame.part("PlaneOrientationSequence"), "ImageOrientationPatient"), (2, 3)
    )
    normal = np.cross(right, downward)
    onward = 1 if normal @ pose.normal > 0 else -1
    first, last = (np.array(slices[at][1].position) for at in (0, -1)[::onward])
    between = (last - first) / (len(slices) - 1) if steps.any() else normal * (thickness or 1)
    affine = np.vstack([np.column_stack([right * across, downward * down, between, first]), [0, 0, 0, 1]])
    grid = Grid((*header.shape[:0:-1], len(slices)), LPS_TO_RAS @ affine)
    axes = (2, 0, 1) if pose.transposed else (2, 1, 0)
    return replace(
        geometry,
        grid=grid,
        to_grid=index_map(axes, (onward, pose.row_step, pose.column_step), grid.shape),
        same_position=len(slices) > 1 and not steps.any() and any(first),
    )


def dicom_geometry(slices: Sequence[Slice]) -> Geometry:
    header, frame = slices[0]
    pose = frame.pose if header.modality in CROSS_SECTIONAL else None
    height, width = header.shape[1:][:: -1 if pose and pose.transposed else 1]
    geometry = Geometry(
        (len(slices), height, width),
        pose=pose,
        plane=PLANES[pose.view] if pose else "axial",
        orientation_known=pose is not None,
        modality=header.modality,
        body_part=text(header.dataset, "BodyPartExamined"),
        view_position=text(header.dataset, "ViewPosition"),
        intent=text(header.dataset, "PresentationIntentType").upper(),
    )
    # A spacing that is not a number costs only the measurements.
    with suppress(ScanError):
        return _placed(geometry, slices)
    return geometry
