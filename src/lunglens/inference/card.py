"""A classifier's `card.json`, and the names of the files beside it."""

from typing import Any, Literal

from lunglens.inference.folder import Card
from lunglens.settings import Settings
from lunglens.statistics.calibration import Calibration

BACKBONE_FILE = "backbone.onnx"
HEAD_FILE = "head.onnx"
GATE_FILE = "gate.safetensors"
ENHANCER_FOLDER = "enhancer"


class Preprocessing(Settings):
    input_size: int
    """Every slice is first stretched to this square."""
    enhancer: Literal["learned", "bicubic"] | None = None
    size: int
    """What the backbone sees, after any enhancer."""
    window: tuple[float, float] | None = None
    """The CT window named at training, if it was not the lung window."""


class SplitSummary(Settings):
    scans: int
    patients: int | None
    classes: dict[str, int]


class DataSummary(Settings):
    """Counts only: the card names no file and no patient."""

    split_by: Literal["patient", "image"]
    split_given: bool
    splits: dict[str, SplitSummary]
    notes: list[str]


class ModelCard(Card):
    kind: str = "classifier"
    classes: list[str]
    recipe: dict[str, Any]
    budget: str
    reductions: list[str]
    """Each way in which the budget cut the recipe down."""
    seed: int
    preprocessing: Preprocessing
    calibration: Calibration
    refusal_limit: float
    """A scan stranger than this is refused."""
    data: DataSummary
    history: list[dict[str, float]]
    """One record per validation: step, epoch, seconds, loss, val_loss, val_accuracy, val_auc and score.

    The weights kept are those with the highest score.
    """
    results: dict[str, Any] = {}  # noqa: RUF012
