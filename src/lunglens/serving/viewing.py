"""The routes that only the viewer calls.

The server keeps nothing between them. The browser holds the files and sends a scan again to open it, then
holds its slices and sends one back for a heat map or an enhancement.
"""

from io import BytesIO
from pathlib import Path
from typing import IO, Any

import numpy as np
from fastapi import APIRouter, HTTPException, Response
from PIL import Image
from pydantic import TypeAdapter, ValidationError

from lunglens.arrays import Bytes, Floats
from lunglens.errors import ScanError, UsageError
from lunglens.inference.heat_maps import overlay
from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import ScanResult, predict_scan
from lunglens.outputs.tables import prediction_layout, table_text
from lunglens.scans.enlarging import enlarge
from lunglens.scans.failures import blaming
from lunglens.scans.preprocessing import prepare
from lunglens.scans.reading import open_scan
from lunglens.scans.scan import Source
from lunglens.serving import schemas
from lunglens.serving.api import scans_of
from lunglens.serving.downloads import download
from lunglens.serving.frames import read_frame, write_frame
from lunglens.serving.service import ScanRows, Service, rows_response, uploading
from lunglens.serving.uploads import Upload

# A browser's tab holds little more.
MAX_VIEW_BYTES = 3 * 2**29
MAX_ENHANCED_PIXELS = 2**26
MAX_RESULTS_BYTES = 2**27

router = APIRouter(include_in_schema=False)


class HeatOptions(schemas.ModelOptions):
    lead: str


def _only_file(upload: Upload) -> Path:
    return next(iter(upload.parts))


def _entry(upload: Upload, result: ScanResult) -> dict[str, Any]:
    """A scan's row, with which of the files sent make it, and each scored slice's answer by position."""
    loaded = result.loaded
    return schemas.row_fields(result.row) | {
        "lead": result.row.lead,
        "parts": sorted(upload.parts[file].number for file in loaded.source.files),
        "driving": [loaded.positions[kept] for kept in result.driving],
        "slices": {
            position: {"status": row.status, "label": row.label, "probabilities": row.probabilities}
            for position, row in zip(loaded.positions, result.slice_rows, strict=False)
        },
    }


@router.post("/worklist")
@uploading
def worklist(service: Service, options: schemas.ModelOptions, upload: Upload) -> Response:
    classifier = service.model(options.model)

    def rows(scan: Source) -> ScanRows:
        result = predict_scan(classifier, scan, service.window)
        return [_entry(upload, result)], classifier, result.departure

    return rows_response(upload, upload.scans(), rows)


def _write_slices(scan: Source, stream: IO[bytes]) -> None:
    with blaming(scan.name):
        stack = open_scan(scan)
        for name, plane in zip(stack.slice_names, stack.planes, strict=True):
            start = stream.tell()
            write_frame(stream, plane, name)
            if (stream.tell() - start) * len(stack.slice_names) > MAX_VIEW_BYTES:
                raise ScanError("it is too large to show in a browser. Crop it to the chest.")


@router.post("/slices")
@uploading
def slices(service: Service, options: schemas.Options, upload: Upload) -> Response:
    scan = scans_of(upload)[0]
    return download(lambda stream: _write_slices(scan, stream))


def _layer(heat: Floats) -> Bytes:
    """The RGBA picture which, laid over any slice, gives `overlay`."""
    on_black, on_white = (overlay(np.full_like(heat, grey), heat).astype(np.float32) for grey in (0, 1))
    opacity = 255 - (on_white - on_black).mean(axis=-1, keepdims=True)
    return np.rint(np.dstack([255 * on_black / opacity.clip(min=1), opacity]).clip(0, 255)).astype(np.uint8)


@router.post("/heat")
@uploading
def heat(service: Service, options: HeatOptions, upload: Upload) -> Response:
    classifier = service.model(options.model)
    if options.lead not in classifier.classes:
        raise HTTPException(404, f"No such class. This model has {', '.join(classifier.classes)}.")
    pixels = read_frame(_only_file(upload)).shown(classifier.window(service.window))
    prepared, place = prepare(pixels, classifier.input_size), classifier.classes.index(options.lead)
    stream = BytesIO()
    Image.fromarray(_layer(classifier.heat_map(prepared, place))).save(stream, "PNG", compress_level=1)
    return Response(stream.getvalue(), media_type="image/png")


@router.post("/enhanced")
@uploading
def enhanced(service: Service, options: schemas.EnhanceOptions, upload: Upload) -> Response:
    plane = read_frame(_only_file(upload))
    if plane.values.size * int(options.scale) ** 2 > MAX_ENHANCED_PIXELS:
        raise ScanError("Enlarged, this slice is too large to show in a browser. Use lunglens enhance.")
    larger = plane._replace(values=enlarge(plane, service.enhancer(options.scale)))
    return download(lambda stream: write_frame(stream, larger))


@router.post("/csv")
@uploading
def csv(service: Service, options: schemas.ModelOptions, upload: Upload) -> Response:
    """The worklist's rows, sent as JSON, as the file that `predict --out` writes."""
    classes = service.model(options.model).classes
    file = _only_file(upload)
    if file.stat().st_size > MAX_RESULTS_BYTES:
        raise UsageError("These are too many rows to download. Use lunglens predict --out.")
    try:
        rows = TypeAdapter(list[Prediction]).validate_json(file.read_bytes())
        if any(row.probabilities and row.probabilities.keys() != set(classes) for row in rows):
            raise KeyError
        text = table_text(rows, "csv", prediction_layout(classes))
    except (ValidationError, KeyError):
        raise UsageError("These are not this model's rows. Reload the page.") from None
    return Response(text.encode("utf-8-sig"), media_type="text/csv")
