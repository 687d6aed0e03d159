"""What a scan is: where it lies, and its pixels once read."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lunglens.arrays import Bytes, Floats, Integers
from lunglens.scans.geometry import Geometry

NO_GEOMETRY = Geometry((0, 0, 0))

Window = tuple[float, float]
"""Centre and width, in Hounsfield units."""


class Study(NamedTuple):
    """Where a DICOM scan is filed."""

    uid: str | None = None
    title: str | None = None
    """Its date and description."""
    series_uid: str | None = None
    series_title: str | None = None
    """Its number and description."""


NO_STUDY = Study()


@dataclass(frozen=True)
class Source:
    """One scan on disk, not yet read: a file, or the files of a series."""

    name: str
    """What results call it, in their `path` column."""
    files: tuple[Path, ...]


@dataclass(frozen=True)
class Scan:
    pixels: Floats
    """float32 in [0, 1], shaped (slices, height, width), as a radiologist would view it."""
    slice_names: tuple[str, ...]
    patient: str | None = None
    modality: str | None = None
    incomplete: str | None = None
    """What is missing from a series, such as slices from its middle. None if nothing seems to be."""
    spacing: tuple[float, float, float] | None = None
    """In mm, in the order of `pixels`. None where the file does not say."""
    affine: Floats | None = None
    """From (slice, row, column, 1) to mm towards the patient's right, front and head. Shape (4, 4)."""
    hounsfield: Floats | None = None
    """CT's own values, shaped like `pixels`, with NaN for padding. None for any other scan."""
    notes: tuple[str, ...] = ()
    """What reading had to assume, such as an offset in Hounsfield units."""
    geometry: Geometry = field(default=NO_GEOMETRY, repr=False)


@dataclass(frozen=True)
class Loaded:
    """One scan reduced for a model, or the reason why it could not be read."""

    source: Source
    slices: Bytes
    """The slices kept, each after the caller's transform. Shape (kept, ...); none after an error."""
    positions: tuple[int, ...] = ()
    """Where each kept slice lies in `read(source).pixels`."""
    slice_names: tuple[str, ...] = ()
    total_slices: int = 0
    patient: str | None = None
    properties: dict[str, str | float] = field(default_factory=dict)
    """What the file shows without its pixels: width, height, format, mode and bytes_per_pixel."""
    geometry: Geometry = NO_GEOMETRY
    error: str | None = None
    cause: str = ""
    """The error without the scan's name."""
    shows_lung: bool = True
    """False for a CT volume in which no slice shows lung. All its slices are then kept."""
    incomplete: str | None = None
    """What is missing from a volume, as a clause for a row's `reason`. Such a scan is never `ok`."""
    notes: tuple[str, ...] = ()
    """What reading had to assume, as clauses for a row's `reason`."""
    study: Study = NO_STUDY

    @cached_property
    def nearest(self) -> Integers:
        """For each slice of the scan, the kept slice that lies nearest to it."""
        kept = np.array(self.positions)
        return np.searchsorted((kept[:-1] + kept[1:]) / 2, np.arange(self.total_slices))
