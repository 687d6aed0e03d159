"""A model's parts in a row: enhancer, segmenter, frame, backbone and head."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

from lunglens.arrays import Bytes, Floats
from lunglens.inference.card import BACKBONE_FILE, ENHANCER_FOLDER, HEAD_FILE, SEGMENTER_FOLDER, Preprocessing
from lunglens.inference.runtime.graph import Graph
from lunglens.inference.runtime.precision import Precision
from lunglens.inference.segmentation.segmenter import Segmenter
from lunglens.inference.view import view_network
from lunglens.parallel import ahead
from lunglens.scans.framing import Frame, find_frame, levelled, lung_frame
from lunglens.scans.preprocessing import prepare, stretch, to_levels, to_unit

Backbone = Callable[[Floats], tuple[Floats, ...]]


def load_enlarger(folder: Path) -> Callable[[Bytes], Bytes]:
    """The enhancer inside a classifier's folder, from grey levels to grey levels."""
    from lunglens.inference.enhancer import Enhancer

    enhancer = Enhancer(folder / ENHANCER_FOLDER, parallel_calls=True)
    return lambda image: to_levels(enhancer(to_unit(image)))


class Presented(NamedTuple):
    image: Bytes
    """As the backbone sees it."""
    box: tuple[float, float, float, float] = (0, 1, 0, 1)
    """The top, bottom, left and right of that picture, as shares of the slice."""
    chances: Bytes | None = None
    """The segmenter's, over the whole slice: lung, then any opacity. Shape (masks, side, side)."""
    body: float = 1
    """The share of the slice that the body's frame covers."""


def present(image: Bytes, preprocessing: Preprocessing, segmenter: Segmenter | None = None) -> Presented:
    """From a prepared or enhanced slice."""
    size, side = preprocessing.size, len(image)
    if not (preprocessing.framing or segmenter):
        return Presented(image if side == size else prepare(to_unit(image), size))
    frame: Frame = find_frame(image, preprocessing.panels)
    chances, body = segmenter.chances(image, frame) if segmenter else None, image[frame].size / image.size
    if not preprocessing.framing:
        return Presented(stretch(image, size), chances=chances, body=body)
    if preprocessing.framing == "lungs" and chances is not None:
        frame = lung_frame(chances[0], side)
    rows, columns = frame
    box = rows.start / side, rows.stop / side, columns.start / side, columns.stop / side
    return Presented(stretch(levelled(image[frame]), size), box, chances, body)


@dataclass(frozen=True)
class Pass:
    """One slice's way through the graphs."""

    presented: Presented
    features: Floats
    summary: Floats
    """For the gate."""
    scores: Floats
    """The head's own."""
    embedding: Floats


class Pipeline:
    """Each slice runs alone, so its answer cannot depend on what it is given with. Thread-safe."""

    def __init__(
        self,
        folder: Path,
        preprocessing: Preprocessing,
        precision: Precision = "float32",
        backbone: Backbone | None = None,
        floor: Precision | None = None,
    ) -> None:
        """`floor` is the lowest precision in which the segmenter may run, by its own card."""
        self.preprocessing = preprocessing
        self._enlarge = load_enlarger(folder) if preprocessing.enhancer == "learned" else lambda image: image
        parts: list[Callable[[], Any]] = [
            lambda: Segmenter(folder / SEGMENTER_FOLDER, floor) if preprocessing.segmenter else None,
            lambda: backbone or Graph(folder / BACKBONE_FILE, precision),
            lambda: preprocessing.modality and view_network(),
            lambda: Graph(folder / HEAD_FILE),
        ]
        # Opening the graphs takes ten times as long as one picture does.
        self._segmenter, self._backbone, _, self._head = ahead(call, parts)

    def present(self, image: Bytes) -> Presented:
        return present(self._enlarge(image), self.preprocessing, self._segmenter)

    def head(self, features: Floats) -> tuple[Floats, Floats]:
        """The scores and the embedding of a feature map."""
        scores, embedding = self._head(features[None])
        return scores[0], embedding[0]

    def __call__(self, image: Bytes) -> Pass:
        presented = self.present(image)
        features, summary = self._backbone(to_unit(presented.image)[None, None])
        return Pass(presented, features[0], summary[0], *self.head(features[0]))
