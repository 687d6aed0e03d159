"""The public routes: predict, explain, enhance, models and health."""

import shutil
import uuid
import zipfile
from base64 import b64encode
from functools import partial
from pathlib import Path
from typing import IO

from fastapi import APIRouter, Request, Response

from lunglens.batch.predict import PredictTask
from lunglens.batch.task import Item
from lunglens.errors import ScanError
from lunglens.inference.card_text import describe
from lunglens.scans.reading import FORMATS
from lunglens.scans.scan import Source
from lunglens.scans.values import LUNG_WINDOW
from lunglens.scans.writing import write_enlarged
from lunglens.serving import schemas
from lunglens.serving.downloads import BINARY, download
from lunglens.serving.service import ScanRows, Service, rows_response, uploading
from lunglens.serving.uploads import Upload

ZIP = "application/zip"

router = APIRouter(responses=schemas.ACCESS_PROBLEMS)
classifying = partial(
    router.post, responses=schemas.UPLOAD_PROBLEMS, openapi_extra=schemas.files_with(schemas.PredictOptions)
)


def scans_of(upload: Upload) -> list[Source]:
    if scans := upload.scans():
        return scans
    raise ScanError(f"The upload holds no scan. Send {FORMATS} files.")


def _classify(service: Service, options: schemas.PredictOptions, upload: Upload, heat_maps: bool) -> Response:
    candidates = [service.model(options.model)] if options.model else list(service.models.values())
    task = PredictTask(service.window, options.slices, upload.scratch() if heat_maps else None)

    def rows(scan: Source) -> ScanRows:
        for classifier in candidates:
            output = task.run({folder: folder for folder in task.folders()}, classifier, Item(scan))
            if output.records[0].status != "refused":
                break
        pictures = {path: b64encode(each.file.read_bytes()).decode() for path, each in output.drafts.items()}
        fields = [
            schemas.row_fields(row) | ({"heat_map": pictures.get(row.heat_map or "")} if heat_maps else {})
            for row in output.records
        ]
        return fields, classifier, output.departure

    return rows_response(upload, scans_of(upload), rows)


@classifying("/predict", response_model=list[schemas.PredictionRow])
@uploading
def predict(service: Service, options: schemas.PredictOptions, upload: Upload) -> Response:
    """One row for each scan, in the order sent. The DICOM slices of one series make one scan."""
    return _classify(service, options, upload, heat_maps=False)


@classifying("/explain", response_model=list[schemas.ExplainedRow])
@uploading
def explain(service: Service, options: schemas.PredictOptions, upload: Upload) -> Response:
    """The rows of predict, each with a heat map. A volume's is of the slice that drove its answer."""
    return _classify(service, options, upload, heat_maps=True)


def _write_zip(files: dict[str, Path], stream: IO[bytes]) -> None:
    with zipfile.ZipFile(stream, "w") as archive:
        for name, file in files.items():
            archive.write(file, name)


@router.post(
    "/enhance",
    response_class=Response,
    responses={200: {"content": {BINARY: {}, ZIP: {}}}, **schemas.UPLOAD_PROBLEMS},
    openapi_extra=schemas.files_with(schemas.EnhanceOptions),
)
@uploading
def enhance(service: Service, options: schemas.EnhanceOptions, upload: Upload) -> Response:
    """Super-resolution. One file comes back in its own format, and several as a ZIP archive."""
    scans, run = scans_of(upload), uuid.uuid4().hex
    outputs: dict[Path, Path] = {}
    for scan in scans:
        targets = [upload.scratch() / f"{upload.parts[file].number}-{file.name}" for file in scan.files]
        write_enlarged(scan, targets, service.enhancer(options.scale), run)
        outputs |= dict(zip(scan.files, targets, strict=True))
    if len(upload.parts) > 1:
        files = {name: outputs[file] for file, name in upload.safe_names().items() if file in outputs}
        return download(partial(_write_zip, files), ZIP, "enhanced.zip")
    ((file, target),) = outputs.items()
    with target.open("rb") as result:
        return download(partial(shutil.copyfileobj, result), name=file.name)


@router.get("/models")
def models(request: Request) -> list[schemas.Model]:
    """The models being served. Where a request names none, the first that accepts a scan answers it."""
    service: Service = request.app.state.service
    return [
        schemas.Model(
            name=name,
            classes=list(classifier.classes),
            multi_label=classifier.card.calibration.multi_label,
            window=classifier.window(service.window) or LUNG_WINDOW,
            description=describe(classifier.folder),
        )
        for name, classifier in service.models.items()
    ]


@router.get("/health", openapi_extra={"security": []})
async def health() -> dict[str, str]:
    """Answers once the models are loaded, however long the queue. It needs no token."""
    return {"status": "ok"}
