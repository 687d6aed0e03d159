"""A saved classifier, ready to predict."""

from pathlib import Path

import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.datasets.cache import Images
from lunglens.files import fingerprint
from lunglens.inference.adapter import Adapter
from lunglens.inference.card import ADAPTER_FILE, GATE_FILE, ModelCard
from lunglens.inference.folder import WEIGHTS_FILE, read_card
from lunglens.inference.gate import MahalanobisGate
from lunglens.inference.heat_maps import evidence, placed
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.predictions import Prediction, Remarks
from lunglens.inference.restoring import Shape
from lunglens.inference.runtime.precision import Precision, allowed, choose, wants_cuda
from lunglens.inference.scorer import ScanScores, Scorer, SliceScores
from lunglens.inference.shipped import CLASSIFIERS, find_model
from lunglens.inference.view import View
from lunglens.scans.preprocessing import stretch, to_unit
from lunglens.scans.scan import NO_GEOMETRY, Window


class Classifier:
    """A model folder or a shipped model, compiled once. Give it to `predict` to reuse it.

    Args:
        precision: The lowest arithmetic to use. By default LUNGLENS_PRECISION, or else the fastest that
            the model has passed in.
    """

    def __init__(self, model: Path | str, precision: Precision | None = None) -> None:
        self.folder = find_model(model)
        card = read_card(self.folder, ModelCard)
        passed, backbone = allowed(card.passed_precisions(), precision), None
        if wants_cuda():
            from lunglens.networks.batching import load_on_cuda

            self.precision: Precision = "bfloat16" if "bfloat16" in passed else "float32"
            mixed = self.precision == "bfloat16"
            backbone = load_on_cuda(self.folder / WEIGHTS_FILE, card.recipe["backbone"], mixed)
        else:
            self.precision = choose(passed, precision)
        self.digest = fingerprint(card.model_dump())
        # Each machine has the shipped models, wherever its LungLens is installed.
        where = self.folder.name if self.folder.parent == CLASSIFIERS else self.folder.absolute()
        self.arguments: tuple[object, ...] = (where, precision)
        if check := card.precisions.get(self.precision):
            card = card.model_copy(update={"calibration": check.calibration})
        self.card = card
        """With the calibration of the precision in use."""
        self.classes = tuple(card.classes)
        self.input_size = card.preprocessing.input_size
        self.adapter = Adapter.load(self.folder / ADAPTER_FILE) if card.adaptation else None
        self.scorer = Scorer(
            Pipeline(self.folder, card.preprocessing, self.precision, backbone, precision),
            MahalanobisGate.load(self.folder / GATE_FILE),
            card.pooling,
            card.normal,
            card.opacities,
            self.adapter,
            card.refusal_limit,
            card.doubt_limit or np.inf,
            card.restoring,
        )

    def window(self, asked: Window | None) -> Window | None:
        """The window for CT: unless one is asked for, that of training. None is the lung window."""
        return asked or self.card.preprocessing.window

    def score_slices(self, slices: Bytes, shape: Shape = NO_GEOMETRY.shape) -> SliceScores:
        """Score prepared slices, (n, input_size, input_size). A small `shape` makes them poor pictures."""
        return self.scorer.slices(slices, shape=shape)

    def score_images(self, images: Images) -> ScanScores:
        """Score every scan in a cache. All must be readable."""
        return self.scorer.scans(images)

    def prediction(self, name: str, scores: Floats, remarks: Remarks) -> Prediction:
        """One scan's row. It keeps its label and probabilities even if refused."""
        return Prediction.of(name, scores, remarks, self.classes, self.card.calibration)

    def shows_opacities(self, class_index: int) -> bool:
        """Whether a class's heat map is the chance of opacity. That of a class which `adapt` added is not."""
        added = self.card.adaptation.added_classes if self.card.adaptation else ()
        return self.card.opacities is not None and self.classes[class_index] not in added

    def heat_map(self, image: Bytes, class_index: int, shape: Shape, view: View | None = None) -> Floats:
        """The evidence for a class in one prepared slice. Shape (input_size, input_size), in [0, 1].

        Args:
            shape: The scan's own.
            view: That of the whole scan. By default, that of this slice.
        """
        scorer, size, view = self.scorer, self.input_size, view or self.scorer.view(image[None], NO_GEOMETRY)
        passed = scorer.pipeline(scorer.shown(image, view, shape))

        def lead(features: Floats) -> Floats:
            scores, embedding = scorer.pipeline.head(features)
            scores = scorer.head_scores(scores)
            if self.adapter:
                scores = self.adapter(scores, np.concatenate([embedding, features.mean(axis=(1, 2))]))
            return self.card.calibration.labelling.lead(scores, class_index)

        box, chances = passed.presented.box, passed.presented.chances
        if chances is not None and self.shows_opacities(class_index):
            heat = to_unit(stretch(chances[1], size))
        else:
            heat = placed(evidence(passed.features, lead, size), box, None if chances is None else chances[0])
        return np.ascontiguousarray(np.rot90(heat, -view.turns))
