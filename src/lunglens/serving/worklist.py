"""The routes behind the viewer's worklist. The browser holds the files and the rows; the server, nothing."""

import hashlib
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Base64Bytes

from lunglens.arrays import Floats
from lunglens.batch.predict import layout_of
from lunglens.errors import UsageError
from lunglens.files import fingerprint
from lunglens.inference.gate import Drift
from lunglens.inference.predictions import Prediction
from lunglens.inference.scan_result import ScanResult
from lunglens.outputs.tables import table_text
from lunglens.parallel import ahead
from lunglens.scans.formats.signatures import sniff
from lunglens.scans.scan import Source
from lunglens.scans.values import LUNG_WINDOW
from lunglens.serving import schemas
from lunglens.serving.excerpts import excerpt_of
from lunglens.serving.service import Service, uploading
from lunglens.serving.uploads import MAX_FILES, Upload, read_json
from lunglens.serving.viewing import heat_colours

router = APIRouter(include_in_schema=False)


@router.get("/settings")
async def settings(request: Request) -> dict[str, Any]:
    limits = {"bytes": request.app.state.service.intake.max_bytes, "files": MAX_FILES}
    return {"limits": limits, "heat_colours": heat_colours()}


def _group(file: Path, name: str) -> str:
    """Equal for any two files that may make one scan. Not by UID, since anonymisers break those."""
    import pydicom

    from lunglens.scans.dicom.series import CROSS_SECTIONAL

    if sniff(file) != "DICOM":
        # A header and its data share a stem.
        folder, _, base = name.rpartition("/")
        return fingerprint(folder, base.partition(".")[0])
    # The file is cut short, and parsers meet that with exceptions of every type.
    with suppress(Exception):
        header = pydicom.dcmread(file, stop_before_pixels=True, force=True)
        if header.Modality not in CROSS_SECTIONAL:
            return fingerprint(name)
        return fingerprint(header.get("PatientID"), header.get("SeriesNumber"))
    return ""


@router.post("/groups")
@uploading
def groups(service: Service, options: schemas.Options, upload: Upload) -> Response:
    """From the first bytes of each file, which must travel together when a folder has to be split."""
    return JSONResponse([_group(file, part.name) for file, part in upload.parts.items()])


def _note(result: ScanResult) -> str:
    """Why a class that is not in the label has a higher probability than one that is."""
    row, calibration = result.row, result.classifier.card.calibration
    called = [name for name in calibration.labelling.names(row.label or "") if name in row.probabilities]
    others = [name for name in row.probabilities if name not in called]
    if not called or not others:
        return ""
    low, high = min(called, key=row.probabilities.__getitem__), max(others, key=row.probabilities.__getitem__)
    if row.probabilities[high] <= row.probabilities[low]:
        return ""
    classes, opening = result.classifier.classes, f"“{high}” has the higher probability, but"
    if calibration.multi_label:
        return f"{opening} each finding is called from a threshold of its own."
    if calibration.positive is not None and classes[calibration.positive] in (low, high):  # noqa: SIM102
        if isinstance(threshold := calibration.positive_threshold, float):
            return f"{opening} “{classes[calibration.positive]}” is called from {threshold:.3f} up."
    share = calibration.prevalence[classes.index(low)]
    return (
        f"{opening} the label is the class that rises most above its usual share, so that rare classes "
        f"are found too. For “{low}” that share is {share:.3f}."
    )


def _digest(result: ScanResult) -> str:
    """Equal for one scan under any name, in an archive or not. One without pixels has only its name."""
    loaded, row = result.loaded, result.row
    content = (
        hashlib.sha256(np.ascontiguousarray(loaded.slices).data).hexdigest()
        if len(loaded.slices)
        else row.path
    )
    return fingerprint(content, loaded.total_slices, row.patient, row.study, row.series)


def _entry(upload: Upload, scan: Source, result: ScanResult) -> dict[str, Any]:
    """A scan's row, with which of the files sent make it, and each scored slice's answer by position."""
    loaded, row, departure = result.loaded, upload.scrubbed(result.row), result.departure
    excerpt, model = excerpt_of(scan), result.classifier
    return schemas.row_fields(row) | {
        "study_title": loaded.study.title,
        "series_title": loaded.study.series_title,
        "lead": row.lead,
        "opacity_maps": [name for at, name in enumerate(model.classes) if model.shows_opacities(at)],
        "note": _note(result),
        "window": result.window or LUNG_WINDOW,
        "parts": [part.number for part in upload.parts_of(scan)],
        "excerpt": excerpt and excerpt.model_dump(),
        "digest": _digest(result),
        "departure": None if departure is None else _packed(departure),
        "driving": [loaded.positions[kept] for kept in result.driving],
        "slices": {
            position: {"status": each.status, "label": each.label, "probabilities": each.probabilities}
            for position, each in zip(loaded.positions, result.slice_rows, strict=False)
        },
    }


def _packed(departure: Floats) -> str:
    """`Drift` heeds only its direction, so it can be scaled to fit 16 bits."""
    return b64encode((departure / (np.abs(departure).max() or 1)).astype("<f2").tobytes()).decode()


@router.post("/worklist")
@uploading
def worklist(service: Service, options: schemas.ModelOptions, upload: Upload) -> Response:
    classifier = service.classifier(options.model)
    entries = ahead(
        lambda scan: _entry(upload, scan, classifier.predict(scan, service.window)), upload.scans()
    )
    return JSONResponse({"rows": list(entries), "passed_over": upload.passed_over})


@router.post("/drift")
@uploading
def drift(service: Service, options: schemas.Options, upload: Upload) -> Response:
    """The warning of `predict`, or null, from the model and the `departure` of every entry."""
    whole = Drift()
    departures = read_json(upload.files[0], list[tuple[str, Base64Bytes]])
    for model, packed in departures:
        whole.add(np.frombuffer(packed, "<f2", len(packed) // 2).astype(np.float32), (model, len(packed)))
    return JSONResponse(whole.warning())


@router.post("/csv")
@uploading
def csv(service: Service, options: schemas.ModelOptions, upload: Upload) -> Response:
    """The worklist's rows, sent as JSON, as the file that `predict --out` writes."""
    classifier = service.classifiers.get(options.model) or service.classifier(options.model)
    rows = read_json(upload.files[0], list[Prediction])
    if any(row.probabilities.keys() - set(classifier.classes) for row in rows):
        raise UsageError("These are not this model's rows. Reload the page.")
    ids = any(row.study or row.patient for row in rows)
    text = table_text(rows, "csv", layout_of(classifier, heat_maps=False, ids=ids))
    return Response(text.encode("utf-8-sig"), media_type="text/csv")
