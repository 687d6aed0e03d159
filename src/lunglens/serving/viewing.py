"""The routes behind the viewer's open scan.

The server keeps nothing between them. The browser sends a scan again to open it and to have it outlined,
then holds its slices and sends one back for a heat map or an enhancement.
"""

from functools import cache
from typing import IO, Any

import cv2
import numpy as np
from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from lunglens.arrays import Bytes, Floats
from lunglens.errors import ScanError
from lunglens.inference.heat_maps import overlay
from lunglens.inference.segmentation.masks import Masks
from lunglens.inference.segmentation.segmented import segment_scan
from lunglens.outputs.masks import contours, outlines
from lunglens.scans.enlarging import enlarge
from lunglens.scans.failures import blaming
from lunglens.scans.geometry import PLANES, VIEWS
from lunglens.scans.preprocessing import prepare
from lunglens.scans.reading import open_scan
from lunglens.scans.scan import Source
from lunglens.scans.values import Stack
from lunglens.serving import schemas
from lunglens.serving.api import check_class, scans_of
from lunglens.serving.downloads import download, png
from lunglens.serving.excerpts import restored
from lunglens.serving.frames import read_frame, write_frame
from lunglens.serving.service import Service, uploading
from lunglens.serving.uploads import Upload

# A browser's tab holds little more.
MAX_VIEW_BYTES = 3 * 2**29
MAX_ENHANCED_PIXELS = 2**26
OUTLINE_BOX = (768, 768)
"""Outlines are traced on this grid, whatever the slice's own."""
LEGEND_STEPS = 9
OPPOSITES = dict(zip("LPHRAF", "RAFLPH", strict=True))

router = APIRouter(include_in_schema=False)


class ScanOptions(schemas.Options):
    excerpt: bool = False


class OutlineOptions(ScanOptions, schemas.SegmenterOptions):
    pass


def _scan(service: Service, options: ScanOptions, upload: Upload) -> Source:
    return restored(upload, service.intake.max_bytes) if options.excerpt else scans_of(upload)[0]


def _letter(direction: np.ndarray) -> str:
    letter = "LPH"[np.abs(direction).argmax()]
    return letter if direction.sum() > 0 else OPPOSITES[letter]


def _edges(scan: Source, stack: Stack) -> str:
    """The patient's side at the picture's top, right, bottom and left. Empty unless the file says."""
    right = down = ""
    if stack.geometry.orientation_known:
        view = VIEWS[PLANES.index(stack.geometry.plane)]
        right, down = _letter(view.right), _letter(view.down)
    elif stack.properties["format"] == "DICOM":
        from lunglens.scans.dicom.header import read_header, text

        stated = text(read_header(scan.files[0], whole=True).dataset, "PatientOrientation")
        right, _, down = stated.upper().partition("\\")
        right, down = right[:1], down[:1]
    if right in OPPOSITES and down in OPPOSITES.keys() - {right, OPPOSITES[right]}:
        return OPPOSITES[down] + right + down + OPPOSITES[right]
    return ""


def _write_slices(scan: Source, stream: IO[bytes]) -> None:
    with blaming(scan.name):
        stack = open_scan(scan)
        spacing, count = stack.geometry.spacing, len(stack.slice_names)
        facts = {"spacing": spacing and spacing[1:], "edges": _edges(scan, stack)}
        for name, plane in zip(stack.slice_names, stack.planes, strict=True):
            start, number = stream.tell(), name.rpartition("#")[2]
            shares_file = count > 1 and len(scan.files) == 1 and number.isdecimal()
            write_frame(stream, plane, name=name, number=number if shares_file else None, **facts)
            if (stream.tell() - start) * count > MAX_VIEW_BYTES:
                raise ScanError("it is too large to show in a browser. Crop it to the chest.")


@router.post("/slices")
@uploading
def slices(service: Service, options: ScanOptions, upload: Upload) -> Response:
    return download(lambda stream: _write_slices(_scan(service, options, upload), stream))


def _path(region: Bytes) -> str:
    """Its outline, as an SVG path."""
    lines = contours(region, OUTLINE_BOX) if region.any() else ()
    corners = (cv2.approxPolyDP(line, 1, closed=True).ravel().tolist() for line in lines)
    return "".join(f"M{' '.join(map(str, each))}Z" for each in corners)


def _regions(masks: Masks) -> list[dict[str, Any]]:
    regions: dict[str, dict[str, Any]] = {}
    for position in range(masks.slices):
        for name, colour, region in outlines(masks, position):
            regions.setdefault(name, {"name": name, "colour": f"rgb{colour}", "paths": []})
            regions[name]["paths"].append(_path(region))
    return list(regions.values())


@router.post("/outlines")
@uploading
def outlined(service: Service, options: OutlineOptions, upload: Upload) -> Response:
    result = segment_scan(service.segmenter(options.model), _scan(service, options, upload))
    row, masks = upload.scrubbed(result.row), result.masks
    found = {"masks": masks.names, "regions": _regions(masks)} if masks else {"masks": [], "regions": []}
    return JSONResponse(found | {"box": OUTLINE_BOX, "measurements": row.values, "reason": row.reason})


def _layer(heat: Floats) -> Bytes:
    """The RGBA picture which, laid over any slice, gives `overlay`."""
    on_black, on_white = (overlay(np.full_like(heat, grey), heat).astype(np.float32) for grey in (0, 1))
    opacity = 255 - (on_white - on_black).mean(axis=-1, keepdims=True)
    return np.rint(np.dstack([255 * on_black / opacity.clip(min=1), opacity]).clip(0, 255)).astype(np.uint8)


@cache
def heat_colours() -> list[str]:
    """From no heat to the most, for CSS."""
    (colours,) = _layer(np.linspace(0, 1, LEGEND_STEPS, dtype=np.float32)[None])
    return [f"#{colour.tobytes().hex()}" for colour in colours]


@router.post("/heat")
@uploading
def heat(service: Service, options: schemas.ExplainOptions, upload: Upload) -> Response:
    check_class(service, options.model, options.class_name)
    named = service.classifier(options.model).models.values()
    classifier = next(each for each in named if options.class_name in each.classes)
    pixels = read_frame(upload.files[0]).shown(classifier.window(service.window))
    prepared, place = prepare(pixels, classifier.input_size), classifier.classes.index(options.class_name)
    return Response(png(_layer(classifier.heat_map(prepared, place, pixels.shape))), media_type="image/png")


@router.post("/enhanced")
@uploading
def enhanced(service: Service, options: schemas.EnhanceOptions, upload: Upload) -> Response:
    plane = read_frame(upload.files[0])
    if plane.values.size * int(options.scale) ** 2 > MAX_ENHANCED_PIXELS:
        raise ScanError("Enlarged, this slice is too large to show in a browser. Use lunglens enhance.")
    larger = plane._replace(values=enlarge(plane, service.enhancer(options.scale)))
    return download(lambda stream: write_frame(stream, larger))
