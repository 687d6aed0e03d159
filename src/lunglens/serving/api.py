"""The public routes: predict, explain, segment, enhance, the lists of models, and health."""

import json
import shutil
import uuid
from base64 import b64encode
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from lunglens.batch.predict import PredictTask
from lunglens.batch.segment import TABLE_FILE, SegmentTask, measurement_layout
from lunglens.batch.task import Item
from lunglens.errors import ScanError
from lunglens.inference.card_text import describe
from lunglens.inference.gate import Drift
from lunglens.inference.segmentation.segmented import segment_scan, value_columns
from lunglens.inference.shipped import model_name
from lunglens.outputs.tables import table_text
from lunglens.outputs.writer import numbered, safe_stem
from lunglens.parallel import ahead
from lunglens.scans.reading import FORMATS
from lunglens.scans.scan import Source
from lunglens.scans.values import LUNG_WINDOW
from lunglens.scans.writing import write_enlarged
from lunglens.serving import schemas
from lunglens.serving.downloads import BINARY, ZIP, download, zipped
from lunglens.serving.service import Service, uploading
from lunglens.serving.uploads import Upload

WARNING_HEADER, PASSED_OVER_HEADER = "LungLens-Warning", "LungLens-Passed-Over"

Fields = dict[str, Any]

router = APIRouter(responses=schemas.ACCESS_PROBLEMS)


def _post(path: str, options: type[schemas.Options], *kinds: str, **more: Any) -> Callable[[Any], Any]:
    """A route that takes files, and may answer with these kinds of file."""
    answers: dict[int | str, Fields] = {200: {"content": {kind: {} for kind in kinds}}}
    described = schemas.files_with(options)
    return router.post(path, responses=answers | schemas.UPLOAD_PROBLEMS, openapi_extra=described, **more)


def scans_of(upload: Upload) -> list[Source]:
    if scans := upload.scans():
        return scans
    raise ScanError(f"The upload holds no scan. Send {FORMATS} files.")


def _accounted(response: Response, upload: Upload) -> Response:
    if upload.passed_over:
        response.headers[PASSED_OVER_HEADER] = json.dumps(upload.passed_over)
    return response


def _classify(service: Service, model: str, task: PredictTask, upload: Upload) -> Response:
    """Every scan's rows, with the warning that `predict` gives about a whole batch in a header."""
    run = partial(task.run, {folder: folder for folder in task.folders()}, service.classifier(model))
    items, rows, drift = list(map(Item, scans_of(upload))), [], Drift()
    for output in ahead(run, items) if len(items) > 1 else map(run, items):
        drift.add(output.departure, output.records[0].model)
        for row in output.records:
            rows.append(fields := schemas.row_fields(upload.scrubbed(row)))
            if task.explain:
                draft = output.drafts.get(row.heat_map or "")
                fields["heat_map"] = draft and b64encode(draft.file.read_bytes()).decode()
    warning = drift.warning()
    return _accounted(JSONResponse(rows, headers={WARNING_HEADER: warning} if warning else None), upload)


@_post("/predict", schemas.PredictOptions, response_model=list[schemas.PredictionRow])
@uploading
def predict(service: Service, options: schemas.PredictOptions, upload: Upload) -> Response:
    """One row for each scan, in the order sent. The DICOM slices of one series make one scan."""
    return _classify(service, options.model, PredictTask(service.window, options.slices), upload)


def check_class(service: Service, model: str, name: str) -> None:
    if name not in (classes := service.classifier(model).classes):
        raise HTTPException(404, f"No such class. Choose from {', '.join(classes)}.")


@_post("/explain", schemas.ExplainOptions, response_model=list[schemas.ExplainedRow])
@uploading
def explain(service: Service, options: schemas.ExplainOptions, upload: Upload) -> Response:
    """The rows of predict, each with a heat map. A volume's is of the slice that drove its answer."""
    if options.class_name:
        check_class(service, options.model, options.class_name)
    task = PredictTask(service.window, options.slices, upload.scratch(), None, options.class_name or None)
    return _classify(service, options.model, task, upload)


def _segmented_files(service: Service, options: schemas.SegmentOptions, upload: Upload) -> dict[str, Path]:
    """What `lunglens segment` would leave in its folder, by the names there."""
    segmenter, out, uses = service.segmenter(options.model), upload.scratch(), Counter[str]()
    items = [Item(scan, numbered(safe_stem(scan.name), uses)) for scan in scans_of(upload)]
    outputs = list(ahead(partial(SegmentTask(out, options.dicom).run, {out: out}, segmenter), items))
    rows = [upload.scrubbed(output.records[0]) for output in outputs]
    table = out / TABLE_FILE
    table.write_bytes(table_text(rows, "csv", measurement_layout(segmenter.names)).encode("utf-8-sig"))
    drafts = {Path(path): draft.file for output in outputs for path, draft in output.drafts.items()}
    return {path.relative_to(out).as_posix(): file for path, file in ({table: table} | drafts).items()}


@_post("/segment", schemas.SegmentOptions, ZIP, response_model=list[schemas.MeasurementRow])
@uploading
def segment(service: Service, options: schemas.SegmentOptions, upload: Upload) -> Response:
    """Lungs and opacities: a row of measurements for each scan or, on request, a ZIP archive with masks."""
    if options.files or options.dicom:
        return _accounted(zipped(_segmented_files(service, options, upload), "segmented.zip"), upload)
    segmenter = service.segmenter(options.model)
    served = {each: name for name, each in service.segmenters.items()}

    def measured(scan: Source) -> Fields:
        result = segment_scan(segmenter, scan)
        row, used = upload.scrubbed(result.row), result.segmenter
        values = dict.fromkeys(value_columns(segmenter.names)) | row.values
        model = used and served.get(used, model_name(used.folder))
        return {"path": row.path, "status": row.status, **values, "reason": row.reason, "model": model}

    return _accounted(JSONResponse(list(ahead(measured, scans_of(upload)))), upload)


@_post("/enhance", schemas.EnhanceOptions, BINARY, ZIP, response_class=Response)
@uploading
def enhance(service: Service, options: schemas.EnhanceOptions, upload: Upload) -> Response:
    """Super-resolution. One file comes back in its own format, and several as a ZIP archive."""
    run, out = uuid.uuid4().hex, upload.scratch()
    outputs: dict[Path, Path] = {}
    for scan in scans_of(upload):
        targets = [out / f"{len(outputs) + at}-{file.name}" for at, file in enumerate(scan.files)]
        write_enlarged(scan, targets, service.enhancer(options.scale), run)
        outputs |= dict(zip(scan.files, targets, strict=True))
    if len(upload.parts) > 1 or outputs.keys() != upload.parts.keys():
        names = upload.safe_names(outputs)
        return _accounted(zipped({names[file]: outputs[file] for file in names}, "enhanced.zip"), upload)
    ((file, target),) = outputs.items()
    with target.open("rb") as result:
        return download(partial(shutil.copyfileobj, result), name=file.name)


@router.get("/models")
def models(request: Request) -> list[schemas.Model]:
    """The classifiers being served. Where a request names none, each scan goes to the one that fits."""
    service: Service = request.app.state.service
    return [
        schemas.Model(
            name=name,
            classes=list(classifier.classes),
            multi_label=classifier.card.calibration.multi_label,
            window=classifier.window(service.window) or LUNG_WINDOW,
            description=describe(classifier.folder),
        )
        for name, classifier in service.classifiers.items()
    ]


@router.get("/segmenters")
def segmenters(request: Request) -> list[schemas.Segmenter]:
    """The segmenters being served, the default first. `auto` is the shipped one that fits each scan."""
    service: Service = request.app.state.service
    return [schemas.Segmenter(name=name, masks=list(each.names)) for name, each in service.segmenters.items()]


@router.get("/health", openapi_extra={"security": []})
async def health() -> dict[str, str]:
    """Answers once the models are loaded, however long the queue. It needs no token."""
    return {"status": "ok"}
