"""A model's parts in a row: enhancer, frame, backbone, head, adapter."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.inference.adapter import Adapter
from lunglens.inference.card import BACKBONE_FILE, ENHANCER_FOLDER, HEAD_FILE, Preprocessing
from lunglens.inference.runtime.graph import Graph
from lunglens.inference.runtime.precision import Precision
from lunglens.scans.framing import framed
from lunglens.scans.preprocessing import prepare, to_levels, to_unit

Backbone = Callable[[Floats], tuple[Floats, ...]]


def load_enlarger(folder: Path) -> Callable[[Bytes], Bytes]:
    """The enhancer inside a classifier's folder, from grey levels to grey levels."""
    from lunglens.inference.enhancer import Enhancer

    enhancer = Enhancer(folder / ENHANCER_FOLDER, parallel_calls=True)
    return lambda image: to_levels(enhancer(to_unit(image)))


def present(image: Bytes, preprocessing: Preprocessing) -> Bytes:
    """A prepared or enhanced slice as the backbone sees it."""
    size = preprocessing.size
    if preprocessing.framing:
        return framed(image, size)
    return image if len(image) == size else prepare(to_unit(image), size)


@dataclass(frozen=True)
class Pass:
    """One slice's way through the graphs."""

    enlarged: Bytes
    """The slice after any enhancer, before framing."""
    features: Floats
    summary: Floats
    scores: Floats


class Pipeline:
    """Each slice runs alone, so its answer cannot depend on what it is given with. Thread-safe."""

    def __init__(
        self,
        folder: Path,
        preprocessing: Preprocessing,
        precision: Precision = "float32",
        adapter: Adapter | None = None,
        backbone: Backbone | None = None,
    ) -> None:
        self._preprocessing, self._adapter = preprocessing, adapter
        self._enlarge = load_enlarger(folder) if preprocessing.enhancer == "learned" else lambda image: image
        self._backbone = backbone or Graph(folder / BACKBONE_FILE, precision)
        self._head = Graph(folder / HEAD_FILE)

    def presented(self, image: Bytes) -> Floats:
        """The backbone's input for a prepared slice. Shape (1, 1, size, size)."""
        return self._input(self._enlarge(image))

    def _input(self, enlarged: Bytes) -> Floats:
        return to_unit(present(enlarged, self._preprocessing))[None, None]

    def described(self, features: Floats) -> tuple[Floats, Floats, Floats]:
        """The head's own scores for a feature map, its embedding, and the map's mean."""
        scores, embedding = self._head(features[None])
        return scores[0], embedding[0], features.mean(axis=(1, 2))

    def describe(self, image: Bytes) -> tuple[Floats, ...]:
        """What adapting needs of a slice: `described`, then the gate's summary."""
        features, summary = self._backbone(self.presented(image))
        return *self.described(features[0]), summary[0]

    def decide(self, features: Floats) -> Floats:
        if self._adapter is None:
            return self._head(features[None])[0][0]
        scores, *description = self.described(features)
        return self._adapter(scores, np.concatenate(description))

    def __call__(self, image: Bytes) -> Pass:
        enlarged = self._enlarge(image)
        features, summary = self._backbone(self._input(enlarged))
        return Pass(enlarged, features[0], summary[0], self.decide(features[0]))
