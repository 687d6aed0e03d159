"""One scan's found masks against its drawn ones."""

from dataclasses import dataclass

import numpy as np

from lunglens.arrays import Bytes
from lunglens.datasets.dataset import Sample
from lunglens.inference.segmentation.segmented import Measurement, segment_scan
from lunglens.inference.segmentation.segmenter import Segmenter
from lunglens.outputs.masks import outlined
from lunglens.scans.masks import read_mask
from lunglens.statistics.overlap import dice, surface_distances

FIGURES = {
    "dice": "Dice",
    "surface_mm": "Mean surface distance, mm",
    "surface_95_mm": "95th percentile, mm",
    "surface_pixels": "Mean surface distance, pixels",
    "surface_95_pixels": "95th percentile, pixels",
    "volume_error_ml": "Volume error, ml",
    "volume_error_percent": "Volume error, %",
}
DRAWN_COLOUR, FOUND_COLOUR = (86, 180, 233), (255, 140, 0)
PICTURE_SHAPE = (280, 280)


@dataclass(frozen=True)
class Case:
    """One mask of one scan."""

    mask: str
    figures: dict[str, float]
    """Those of `FIGURES` that the scan can give. A volume error is found less drawn."""
    picture: Bytes
    """The slice in which the two differ most."""


def score_scan(segmenter: Segmenter, sample: Sample) -> tuple[Measurement, list[Case]]:
    """A refused scan counts as one in which nothing was found, so that refusing cannot raise a figure."""
    result, cases = segment_scan(segmenter, sample.source), []
    for name in segmenter.names if result.row.status != "error" else ():
        if name not in sample.masks:
            continue
        geometry = result.loaded.geometry
        drawn = read_mask(sample.masks[name], geometry) != 0
        found = result.masks[name] != 0 if result.masks else np.zeros_like(drawn)
        figures, unit = {"dice": dice(found, drawn)}, "mm" if geometry.spacing else "pixels"
        if distances := surface_distances(found, drawn, geometry.spacing or (1, 1, 1)):
            figures |= zip((f"surface_{unit}", f"surface_95_{unit}"), distances, strict=True)
        found_areas, drawn_areas, differing = (
            np.count_nonzero(m, (1, 2)) for m in (found, drawn, found ^ drawn)
        )
        if geometry.voxel_ml is not None and len(drawn) > 1:
            figures["volume_error_ml"] = float((found_areas - drawn_areas) @ geometry.voxel_ml)
        if drawn_areas.any():
            figures["volume_error_percent"] = float(100 * (found_areas.sum() / drawn_areas.sum() - 1))
        worst = int(differing.argmax())
        regions = [
            (name, colour, m[worst].view(np.uint8))
            for colour, m in ((DRAWN_COLOUR, drawn), (FOUND_COLOUR, found))
        ]
        shown = result.loaded.slices[result.loaded.nearest[worst]]
        cases.append(Case(name, figures, outlined(shown, regions, PICTURE_SHAPE)))
    return result.row, cases
