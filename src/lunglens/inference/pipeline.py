"""A model's graphs in a row: enhancer, backbone, head."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from lunglens.arrays import Bytes, Floats
from lunglens.inference.card import BACKBONE_FILE, ENHANCER_FOLDER, HEAD_FILE, Preprocessing
from lunglens.inference.engine import Graph
from lunglens.inference.precision import choose
from lunglens.inference.preprocessing import prepare, to_levels, to_unit


def load_enlarger(folder: Path) -> Callable[[Bytes], Bytes]:
    """The enhancer inside a classifier's folder, from grey levels to grey levels."""
    from lunglens.inference.enhancer import Enhancer

    enhancer = Enhancer(folder / ENHANCER_FOLDER)
    return lambda image: to_levels(enhancer(to_unit(image)))


def resize(image: Bytes, size: int) -> Bytes:
    return image if len(image) == size else prepare(to_unit(image), size)


@dataclass(frozen=True)
class Pass:
    """One slice's way through the graphs."""

    features: Floats
    summary: Floats
    scores: Floats


class Pipeline:
    """Each slice runs alone, so its answer cannot depend on what it is given with. Thread-safe."""

    def __init__(self, folder: Path, preprocessing: Preprocessing) -> None:
        self._size = preprocessing.size
        self._enlarge = load_enlarger(folder) if preprocessing.enhancer == "learned" else None
        self._backbone = Graph(folder / BACKBONE_FILE, choose(["bfloat16"]))
        self.head = Graph(folder / HEAD_FILE)

    def __call__(self, image: Bytes) -> Pass:
        image = resize(self._enlarge(image) if self._enlarge else image, self._size)
        features, summary = self._backbone(to_unit(image)[None, None])
        return Pass(features[0], summary[0], self.head(features)[0][0])
