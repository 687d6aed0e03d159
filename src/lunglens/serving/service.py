"""What every route works with: the models, loaded once, and the way to the workers."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse

from lunglens.arrays import Floats
from lunglens.inference.classifier import Classifier
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.gate import Drift
from lunglens.parallel import ahead
from lunglens.scans.scan import Source, Window
from lunglens.serving.intake import Intake
from lunglens.serving.uploads import Upload

WARNING_HEADER = "LungLens-Warning"

ScanRows = tuple[list[dict[str, Any]], Classifier, Floats | None]
"""One scan's rows, the model behind them, and its departure for `Drift`."""


def load_models(models: Sequence[Path | str]) -> dict[str, Classifier]:
    """By the name of each one's folder. A second folder of the same name becomes NAME~2."""
    uses: Counter[str] = Counter()
    loaded = {}
    for classifier in map(Classifier, models):
        name = classifier.folder.resolve().name
        uses[name] += 1
        loaded[name if uses[name] == 1 else f"{name}~{uses[name]}"] = classifier
    return loaded


class Service:
    def __init__(self, models: dict[str, Classifier], window: Window | None, intake: Intake) -> None:
        self.models, self.intake, self.window = models, intake, window
        self._enhancers: dict[int, Enhancer] = {}
        self._compiling = threading.Lock()

    def model(self, name: str) -> Classifier:
        if not name:
            return next(iter(self.models.values()))
        if name not in self.models:
            raise HTTPException(404, f"No such model. This server has {', '.join(self.models)}.")
        return self.models[name]

    def enhancer(self, scale: int) -> Enhancer:
        """Compiled on first use, which may never come."""
        with self._compiling:
            if scale not in self._enhancers:
                self._enhancers[scale] = Enhancer(scale=scale)
            return self._enhancers[scale]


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


def service_of(request: Request) -> Service:
    return request.app.state.service
