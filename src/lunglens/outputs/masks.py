"""The files that `segment` writes for a scan: each mask on the scan's own grid, and an overlay to look at."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from lunglens.arrays import Bytes, Floats
from lunglens.inference.segmentation.card import LEFT, LUNG, OPACITY, RIGHT
from lunglens.inference.segmentation.masks import Masks
from lunglens.inference.segmentation.segmented import Measurement, Segmented
from lunglens.outputs.writer import ScanOutput, safe_stem
from lunglens.scans.masks import mask_suffix, write_mask
from lunglens.scans.preprocessing import to_levels

Colour = tuple[int, int, int]
# Okabe and Ito's, which stay distinct under colour blindness.
LUNG_COLOURS: dict[int, Colour] = {RIGHT: (86, 180, 233), LEFT: (0, 200, 145)}
OPACITY_COLOUR, OTHER_COLOUR = (255, 140, 0), (240, 228, 66)
PICTURE_SIDES = (512, 1024)
TILE, COLUMNS, MOST_TILES = 336, 4, 12
LEGEND_HEIGHT = 22


def outlines(masks: Masks, position: int) -> list[tuple[str, Colour, Bytes]]:
    """What to outline in one slice: a name, its colour, and 1 where it lies."""
    found = []
    for name in masks.names:
        plane = masks.plane(name, position)
        if name == LUNG:
            sides = (("right lung", RIGHT), ("left lung", LEFT))
            found += [(side, LUNG_COLOURS[label], (plane == label).view(np.uint8)) for side, label in sides]
        else:
            found.append((name, OPACITY_COLOUR if name == OPACITY else OTHER_COLOUR, plane))
    return found


def contours(region: Bytes, shape: tuple[int, int]) -> Sequence[np.ndarray]:
    """The lines around a region, in the pixels of a picture of this height and width."""
    inside = (cv2.resize(255 * region, shape[::-1]) > 127).view(np.uint8)
    return cv2.findContours(inside, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]


def outlined(
    pixels: Floats | Bytes, regions: list[tuple[str, Colour, Bytes]], shape: tuple[int, int]
) -> Bytes:
    """A grey slice as RGB of this height and width, with a line around each region."""
    grey = pixels if pixels.dtype == np.uint8 else to_levels(np.asarray(pixels))
    shrinks = grey.shape[0] > shape[0]
    picture = cv2.resize(grey, shape[::-1], interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)
    picture = cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB)
    for _, colour, region in regions:
        cv2.drawContours(picture, contours(region, shape), -1, colour, 1 + max(shape) // 700)
    return np.asarray(picture, np.uint8)


def _write_text(picture: Bytes, text: str, left: int, colour: Colour) -> int:
    """Along the top. Returns where the next text may start."""
    cv2.putText(picture, text, (left, 15), cv2.FONT_HERSHEY_SIMPLEX, 0.45, colour, 1, cv2.LINE_AA)
    return left + cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.45, 1)[0][0] + 14


def shown_positions(masks: Masks) -> list[int]:
    """From each twelfth of the masked slices, the one in which a lesion is largest."""
    shares = [masks.shares(name) for name in masks.names]
    lesions = sum(
        (share for name, share in zip(masks.names, shares, strict=True) if name != LUNG), 0 * shares[0]
    )
    masked = np.flatnonzero(np.any(shares, axis=0))
    parts = (
        np.array_split(masked, min(MOST_TILES, len(masked)))
        if len(masked)
        else [np.array([masks.slices // 2])]
    )
    return [int(part[lesions[part].argmax()]) for part in parts]


def overlay(result: Segmented) -> Bytes:
    """A picture with its outlines or, for a volume, a sheet of slices. RGB, in true proportions."""
    assert result.masks is not None
    masks, geometry = result.masks, result.loaded.geometry
    extent = np.array(geometry.shape[1:]) * (geometry.spacing[1:] if geometry.spacing else 1)
    side = TILE if masks.slices > 1 else np.clip(max(geometry.shape[1:]), *PICTURE_SIDES)
    height, width = np.maximum(np.rint(extent * side / extent.max()), 1).astype(int).tolist()
    tiles = []
    for position in shown_positions(masks):
        tiles.append(outlined(result.shown(position), regions := outlines(masks, position), (height, width)))
        if masks.slices > 1:
            _write_text(tiles[-1], f"slice {position + 1} of {masks.slices}", 4, (255, 255, 255))
    columns = min(COLUMNS, len(tiles))
    tiles += [np.zeros_like(tiles[0])] * (-len(tiles) % columns)
    sheet = np.vstack([np.hstack(tiles[start : start + columns]) for start in range(0, len(tiles), columns)])
    legend, left = np.zeros((LEGEND_HEIGHT, *sheet.shape[1:]), np.uint8), 4
    for name, colour, _ in regions:
        share = result.row.values.get(f"{name}_percent")
        left = _write_text(legend, name if share is None else f"{name} {share:.1f}% of lung", left, colour)
    return np.vstack([sheet, legend])


@dataclass(frozen=True)
class MaskWriter:
    """Puts each file's path in the scan's row."""

    folder: Path

    def write(self, output: ScanOutput[Measurement]) -> None:
        result: Segmented = output.result
        if result.masks is None:
            return
        geometry, files = result.loaded.geometry, {}
        for mask in result.masks.names:
            name = f"masks/{output.stem}.{safe_stem(mask)}.mask{mask_suffix(geometry)}"
            write_mask(partial(result.masks.plane, mask), geometry, output.draft(self.folder, name))
            files[f"{mask}_mask"] = str(self.folder / name)
        name = f"overlays/{output.stem}.overlay.png"
        Image.fromarray(overlay(result)).save(output.draft(self.folder, name), compress_level=1)
        output.records = [replace(output.records[0], files=files | {"overlay": str(self.folder / name)})]
