"""One scan through a segmenter: its masks, and its row of measurements."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.inference.predictions import Record
from lunglens.inference.segmentation.anatomy import is_cut
from lunglens.inference.segmentation.card import LEFT, LUNG, RIGHT
from lunglens.inference.segmentation.masks import Masks
from lunglens.inference.segmentation.segmenter import Segmenter, ShippedSegmenters
from lunglens.inference.view import View, find_view
from lunglens.parallel import ahead
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import prepare, stretch
from lunglens.scans.reading import Readable, read
from lunglens.scans.scan import Loaded

SIDES = {"": (RIGHT, LEFT), "right_": (RIGHT,), "left_": (LEFT,)}
LEAST_LUNG = {"ct": 0.004, "xray": 0.05, None: 0}
"""The share of its fullest slice that must be lung for a scan to show any."""
MOST_SLICES = 1000
"""In a longer volume, slices lie closer than the network's cells do, and neighbours share their masks."""
NO_LUNG = "it shows no lung"
PART_OF_LUNGS = "the lungs go on beyond its slices, so the figures are of a part"
SIDES_UNKNOWN = "it was stored turned, so right and left may be swapped"


@dataclass(frozen=True)
class Measurement(Record):
    """One row of `measurements.csv`. Each column is an attribute too, and None if the scan cannot give it."""

    values: dict[str, float] = field(default_factory=dict)
    """Millilitres and percentages, by column."""
    files: dict[str, str] = field(default_factory=dict)
    """Masks and the overlay, by column."""
    reason: str = ""

    def by_column(self) -> dict[str, object]:
        """Files lie one folder below the table, and are named relative to it."""
        files = {column: "/".join(Path(file).parts[-2:]) for column, file in self.files.items()}
        return vars(self) | self.values | files

    def __getattr__(self, column: str) -> float | str | None:
        if not column.endswith(("_ml", "_percent", "_mask", "overlay")):
            raise AttributeError(column)
        return self.values.get(column, self.files.get(column))


def value_columns(names: Sequence[str]) -> list[str]:
    """Each mask's millilitres and, if there is a lung mask, its share of the lungs and the same by side."""
    if LUNG not in names:
        return [f"{name}_ml" for name in names]
    others = [f"{name}_{unit}" for name in names if name != LUNG for unit in ("ml", "percent")]
    return [side + column for side in SIDES for column in (f"{LUNG}_ml", *others)]


def measure(masks: Masks, voxel_ml: Floats | None) -> dict[str, float]:
    """From the very voxels that are saved. `voxel_ml` is one voxel's volume in each slice, if it is known."""

    def count(position: int) -> list[list[Any]]:
        planes = [masks.plane(name, position) for name in masks.names]
        if LUNG not in masks.names:
            return [[np.count_nonzero(plane), 0, 0] for plane in planes]
        lung = planes[masks.names.index(LUNG)]
        right, left = lung == RIGHT, lung == LEFT
        return [[np.count_nonzero(each) for each in (plane, plane * right, plane * left)] for plane in planes]

    counts = np.array(list(ahead(count, range(masks.slices))))
    totals = np.tensordot(np.ones(len(counts)) if voxel_ml is None else voxel_ml, counts, 1)
    values = {}
    for place, side in enumerate(SIDES):
        amounts = dict(zip(masks.names, totals[:, place].tolist(), strict=True))
        for name, amount in amounts.items():
            if voxel_ml is not None:
                values[f"{side}{name}_ml"] = round(amount, 1)
            if amounts.get(LUNG):
                values[f"{side}{name}_percent"] = round(100 * amount / amounts[LUNG], 2)
    return {column: values[column] for column in value_columns(masks.names) if column in values}


@dataclass(frozen=True)
class Segmented:
    scan: Readable
    loaded: Loaded
    row: Measurement
    """Without files."""
    segmenter: Segmenter | None = None
    masks: Masks | None = None
    """None if the scan was refused, or could not be read."""

    def shown(self, position: int) -> np.ndarray:
        """A slice to draw on. Those of a volume are the prepared squares, which spares decoding it again."""
        if len(self.loaded.slices) > 1 or self.segmenter is None:
            return self.loaded.slices[self.loaded.nearest[position]]
        return read(self.scan, window=self.segmenter.window).pixels[0]


def segment_scan(model: Segmenter | ShippedSegmenters, scan: Readable) -> Segmented:
    """Read a scan, choose its segmenter, and draw and measure its masks. Thread-safe."""
    loaded = load(scan, partial(prepare, size=model.input_size), window=model.window, evenly=MOST_SLICES)
    name = loaded.source.name
    if loaded.error is not None:
        return Segmented(scan, loaded, Measurement(name, "error", reason=loaded.cause))
    any_picture = isinstance(model, Segmenter) and model.card.modality is None
    view = View() if any_picture else find_view(loaded.slices, loaded.geometry)
    segmenter = model.fitting(view.modality)
    if refusal := view.refusal(segmenter.card.modality) if segmenter else view.objection:
        return Segmented(scan, loaded, Measurement(name, "refused", reason=refusal))
    assert segmenter is not None
    size = segmenter.card.size

    def chances_of(image: Bytes) -> Bytes:
        return segmenter.chances(view.upright(stretch(image, segmenter.input_size)))

    chances = np.empty((len(segmenter.names), len(loaded.slices), size, size), np.uint8)
    for position, found in enumerate(ahead(chances_of, loaded.slices)):
        chances[:, position] = found
    masks = Masks(
        dict(zip(segmenter.names, chances, strict=True)),
        loaded.nearest,
        loaded.geometry.shape[1:],
        view.turns,
    )
    doubts = [loaded.incomplete]
    if LUNG in masks.names:
        if (shares := masks.shares(LUNG)).max() <= LEAST_LUNG[view.modality]:
            return Segmented(scan, loaded, Measurement(name, "refused", reason=NO_LUNG))
        doubts.append(SIDES_UNKNOWN if view.turns and view.modality == "ct" else None)
        doubts.append(PART_OF_LUNGS if is_cut(shares) and not loaded.incomplete else None)
    thinned = f"masks drawn on {len(loaded.slices)} slices, which stand for all {masks.slices}"
    notes = [view.note, *loaded.notes, thinned * (len(loaded.slices) < masks.slices)]
    reason = "; ".join(filter(None, [*doubts, *notes]))
    values = measure(masks, loaded.geometry.voxel_ml if masks.slices > 1 else None)
    return Segmented(
        scan,
        loaded,
        Measurement(name, "uncertain" if any(doubts) else "ok", values, reason=reason),
        segmenter,
        masks,
    )
