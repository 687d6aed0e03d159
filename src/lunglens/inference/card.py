"""A classifier's `card.json`, and the names of the files beside it."""

from typing import Any, Literal

from lunglens.inference.folder import Card
from lunglens.inference.pooling import Pooling
from lunglens.inference.restoring import Restoring
from lunglens.inference.runtime.precision import Precision
from lunglens.inference.two_steps import OpacityRule
from lunglens.settings import Settings
from lunglens.statistics.calibration import Calibration

BACKBONE_FILE = "backbone.onnx"
HEAD_FILE = "head.onnx"
GATE_FILE = "gate.safetensors"
ADAPTER_FILE = "adapter.safetensors"
NOTICE_FILE = "NOTICE"
ENHANCER_FOLDER = "enhancer"
SEGMENTER_FOLDER = "segmenter"

Modality = Literal["ct", "xray"]


class Preprocessing(Settings):
    input_size: int
    """Every slice is first stretched to this square."""
    enhancer: Literal["learned", "bicubic"] | None = None
    framing: bool | Literal["lungs"] = False
    """The picture is then cropped to the body or the lungs, and its window evened out."""
    panels: bool = False
    """Whether framing also cuts off a screenshot's bars and panels."""
    size: int
    """What the backbone sees, after any enhancer."""
    window: tuple[float, float] | None = None
    """The CT window named at training, if it was not the lung window."""
    modality: Modality | None = None
    """What the training scans showed, if they were all chest CT or all chest X-rays. Others are refused."""
    segmenter: bool = False
    """Whether the folder holds a segmenter, which finds the lungs of each slice."""
    lungless: bool = False
    """Whether most CT volumes in training showed no lung, so that another such is not refused."""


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


class PrecisionCheck(Settings):
    """A lower precision against float32, on the validation scans."""

    scans: int
    auc_change: float | None
    same_labels: float
    passed: bool
    calibration: Calibration
    """Refitted on this precision's own scores."""


class Adaptation(Settings):
    """What `adapt` saw. The card's calibration, precisions and results then belong to it."""

    data: SplitSummary
    added_classes: list[str]
    absent_classes: list[str]
    """The model's classes of which there was no local scan."""

    def sentences(self) -> list[str]:
        added, absent = ", ".join(self.added_classes), ", ".join(self.absent_classes)
        sentences = [
            added and f"Added: {added}.",
            absent and f"There was no local scan of {absent}. The model keeps these classes, unchecked here.",
        ]
        return list(filter(None, sentences))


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
    """For float32."""
    precisions: dict[Precision, PrecisionCheck] = {}  # noqa: RUF012
    """In order of preference."""
    adaptation: Adaptation | None = None
    pooling: Pooling = Pooling()
    normal: int | None = None
    """The class that the head asks about first, if it does."""
    opacities: OpacityRule | None = None
    restoring: Restoring | None = None
    doubt_limit: float | None = None
    """A scan further than this from the training data is never `ok`."""
    refusal_limit: float
    """A scan further than this from the training images is refused."""
    data: DataSummary
    history: list[dict[str, float]]
    """One record per validation: step, epoch, seconds, loss, val_loss, val_accuracy, val_auc and score.

    The weights kept are those with the highest score.
    """
    results: dict[str, Any] = {}  # noqa: RUF012

    def passed_precisions(self) -> list[Precision]:
        return [name for name, check in self.precisions.items() if check.passed]
