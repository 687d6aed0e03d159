"""Several classifiers as one: each scan goes to the one that fits what it shows."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from lunglens.arrays import Bytes, Floats
from lunglens.files import fingerprint
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import CARD_FILE
from lunglens.inference.scan_result import ScanResult, predict_loaded, predict_scan
from lunglens.inference.shipped import SHIPPED_NAMES
from lunglens.inference.view import Modality, View, find_view
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import prepare
from lunglens.scans.reading import Readable
from lunglens.scans.scan import Window

AUTO = "auto"


def _modality(model: Classifier) -> Modality | None:
    return model.card.preprocessing.modality


class AutoClassifier:
    """Among named classifiers, by default the shipped ones. A row is the one that its model gives alone."""

    arguments = ()

    def __init__(self, models: Mapping[str, Classifier] | None = None) -> None:
        self.models = dict(models or {name: Classifier(name) for name in SHIPPED_NAMES})
        each = self.models.values()
        self.classes = tuple(dict.fromkeys(name for model in each for name in model.classes))
        self.digest = fingerprint({name: model.digest for name, model in self.models.items()})
        self.precision = " ".join(model.precision for model in each)
        # A scan is prepared for a model of CT, since only a volume is costly to decode again.
        self._first = min(each, key=lambda model: _modality(model) != "ct")

    def predict(self, scan: Readable, window: Window | None = None) -> ScanResult:
        """By the first model of the scan's modality that answers, and then by those that state none.

        Thread-safe. The row names no model if the scan cannot be read, or none is meant for it.
        """
        first, latest = self._first, list[Floats]()

        def prepared(pixels: Floats) -> Bytes:
            latest[:] = [pixels]
            return prepare(pixels, first.input_size)

        loaded = load(scan, prepared, window=(shown := first.window(window)))
        if loaded.error is not None:
            return predict_loaded(first, scan, loaded, shown)
        view = (
            find_view(loaded.slices, loaded.geometry) if any(map(_modality, self.models.values())) else View()
        )

        def answer(model: Classifier) -> ScanResult:
            own = model.window(window)
            if own == shown or not loaded.geometry.hounsfield:
                if model.input_size == first.input_size:
                    return predict_loaded(model, scan, loaded, own, view if _modality(model) else None)
                if loaded.total_slices == 1:
                    resized = replace(loaded, slices=prepare(latest[0], model.input_size)[None])
                    return predict_loaded(model, scan, resized, own)
            return predict_scan(model, scan, window)

        refusals = []
        for modality in dict.fromkeys([view.modality, None]):
            for name, model in self.models.items():
                if _modality(model) == modality:
                    if (result := replace(answer(model), model=name)).driving:
                        return result
                    refusals.append(result)
        return refusals[0] if refusals else answer(first)


def open_classifier(model: Path | str | Classifier | AutoClassifier) -> Classifier | AutoClassifier:
    """What MODEL names. As with a shipped model's name, a model folder called `auto` comes first."""
    if not isinstance(model, Path | str):
        return model
    is_auto = str(model).lower() == AUTO and not Path(model, CARD_FILE).is_file()
    return AutoClassifier() if is_auto else Classifier(model)
