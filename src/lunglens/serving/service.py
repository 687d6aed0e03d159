"""What every route works with: the models, loaded once, and the way to the workers."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from fastapi import HTTPException, Request, Response
from fastapi.responses import JSONResponse

from lunglens.arrays import Floats
from lunglens.inference.classifier import Classifier
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.gate import Drift
from lunglens.outputs.writer import numbered
from lunglens.parallel import ahead
from lunglens.scans.scan import Source, Window
from lunglens.serving.intake import Intake
from lunglens.serving.schemas import ModelOptions, Options
from lunglens.serving.uploads import Upload

AnyOptions = TypeVar("AnyOptions", bound=Options)

WARNING_HEADER = "LungLens-Warning"

ScanRows = tuple[list[dict[str, Any]], Classifier, Floats | None]
"""One scan's rows, the model behind them, and its departure for `Drift`."""


def load_models(models: Sequence[Path | str]) -> dict[str, Classifier]:
    """By the name of each one's folder. A second folder of the same name becomes NAME~2."""
    uses: Counter[str] = Counter()
    return {numbered(each.folder.resolve().name, uses): each for each in map(Classifier, models)}


class Service:
    def __init__(self, models: dict[str, Classifier], window: Window | None, intake: Intake) -> None:
        self.models, self.intake, self.window = models, intake, window
        self.enhancer = cache(lambda scale: Enhancer(scale=int(scale)))
        """Compiled on first use, which may never come."""

    def model(self, name: str) -> Classifier:
        if not name:
            return next(iter(self.models.values()))
        if name not in self.models:
            raise HTTPException(404, f"No such model. This server has {', '.join(self.models)}.")
        return self.models[name]


def rows_response(
    upload: Upload, scans: Sequence[Source], predict: Callable[[Source], ScanRows]
) -> JSONResponse:
    """Every scan's rows, with the warning that `predict` gives about a whole batch in a header."""
    rows: list[dict[str, Any]] = []
    drift = Drift()
    for some, classifier, departure in ahead(predict, scans) if len(scans) > 1 else map(predict, scans):
        rows += some
        drift.add(departure, classifier)
    for row in rows:
        if row["status"] == "error":
            row["reason"] = upload.without_spool(row["reason"])
    warning = drift.warning()
    return JSONResponse(rows, headers={WARNING_HEADER: warning} if warning else None)


def uploading(
    handle: Callable[[Service, AnyOptions, Upload], Response],
) -> Callable[[Request], Awaitable[Response]]:
    """A route that checks its `options`, takes in the files, and then runs `handle` on a worker thread."""
    kind = get_type_hints(handle)["options"]

    async def route(request: Request) -> Response:
        service, options = request.app.state.service, kind.of(request)
        if isinstance(options, ModelOptions):
            service.model(options.model)
        return await service.intake.respond(request, partial(handle, service, options))

    # Not `wraps`, which would show FastAPI the signature of `handle`.
    route.__name__, route.__doc__ = handle.__name__, handle.__doc__
    return route
