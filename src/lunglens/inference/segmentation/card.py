"""A segmenter's `card.json`, and the names of its masks and files."""

from typing import Any, Final

from lunglens.inference.card import DataSummary, Modality
from lunglens.inference.folder import Card
from lunglens.inference.runtime.precision import Precision
from lunglens.settings import Settings

GRAPH_FILE = "segmenter.onnx"
LUNG: Final = "lung"
OPACITY: Final = "opacity"
RIGHT: Final = 1
LEFT: Final = 2


class MaskCheck(Settings):
    """A lower precision against float32, on validation slices."""

    dice: float
    """Between the two precisions' masks, for the mask that differs most."""
    passed: bool


class SegmenterCard(Card):
    kind: str = "segmenter"
    masks: tuple[str, ...]
    size: int
    modality: Modality | None
    """What the training scans showed, if they were all chest CT or all chest X-rays. Others are refused."""
    window: tuple[float, float] | None = None
    recipe: dict[str, Any]
    budget: str
    reductions: list[str]
    seed: int
    precisions: dict[Precision, MaskCheck] = {}  # noqa: RUF012
    """In order of preference."""
    data: DataSummary
    history: list[dict[str, float]]
    results: dict[str, Any] = {}  # noqa: RUF012
