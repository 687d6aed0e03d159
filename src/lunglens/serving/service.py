"""What every route works with: the models, loaded once, and the way to the workers."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TypeVar, get_type_hints

from fastapi import HTTPException, Request, Response

from lunglens.inference.auto import AUTO, AutoClassifier
from lunglens.inference.classifier import Classifier
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.segmentation.segmenter import Segmenter, ShippedSegmenters
from lunglens.inference.shipped import SHIPPED_NAMES, is_segmenter, model_name
from lunglens.outputs.writer import numbered
from lunglens.scans.scan import Window
from lunglens.serving.intake import Intake
from lunglens.serving.schemas import ModelOptions, Options, SegmenterOptions
from lunglens.serving.uploads import Upload

AnyOptions = TypeVar("AnyOptions", bound=Options)
AnyModel = TypeVar("AnyModel")

Models = Mapping[str, Classifier | Segmenter]


def load_models(models: Sequence[Path | str]) -> Models:
    """By the name of each one's folder. A second folder of the same name becomes NAME~2."""
    opened = [Segmenter(each) if is_segmenter(each) else Classifier(each) for each in models]
    if not any(isinstance(each, Classifier) for each in opened):
        opened += map(Classifier, SHIPPED_NAMES)
    uses = Counter([AUTO])
    return {numbered(model_name(each.folder), uses): each for each in opened}


def _named(models: Mapping[str, AnyModel], name: str, kind: str) -> AnyModel:
    if name and name not in models:
        raise HTTPException(404, f"No such {kind}. This server has {', '.join(models)}.")
    return models[name or next(iter(models))]


class Service:
    def __init__(self, models: Models, window: Window | None, intake: Intake) -> None:
        self.intake, self.window = intake, window
        self.classifiers = {name: each for name, each in models.items() if isinstance(each, Classifier)}
        alone = {name: AutoClassifier({name: each}) for name, each in self.classifiers.items()}
        self._choices = {AUTO: AutoClassifier(self.classifiers)} | alone
        self.segmenters: dict[str, Segmenter | ShippedSegmenters] = {
            name: each for name, each in models.items() if isinstance(each, Segmenter)
        }
        self.segmenters[AUTO] = ShippedSegmenters()
        self.enhancer = cache(lambda scale: Enhancer(scale=int(scale)))
        """Compiled on first use, which may never come."""

    def classifier(self, name: str) -> AutoClassifier:
        """That one alone or, with no name, whichever fits each scan."""
        return _named(self._choices, name, "model")

    def segmenter(self, name: str) -> Segmenter | ShippedSegmenters:
        """With no name, the first that the server was given, or else the shipped ones."""
        return _named(self.segmenters, name, "segmenter")


def uploading(
    handle: Callable[[Service, AnyOptions, Upload], Response],
) -> Callable[[Request], Awaitable[Response]]:
    """A route that checks its `options`, takes in the files, and then runs `handle` on a worker thread."""
    kind = get_type_hints(handle)["options"]

    async def route(request: Request) -> Response:
        service, options = request.app.state.service, kind.of(request)
        if isinstance(options, ModelOptions):
            service.classifier(options.model)
        elif isinstance(options, SegmenterOptions):
            service.segmenter(options.model)
        return await service.intake.respond(request, partial(handle, service, options))

    # Not `wraps`, which would show FastAPI the signature of `handle`.
    route.__name__, route.__doc__ = handle.__name__, handle.__doc__
    return route
