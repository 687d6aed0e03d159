"""A classifier recipe: an optional enhancer, a backbone, a head, an objective and a schedule."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

import torch
from pydantic import (
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)
from torch import nn

from lunglens.errors import UsageError
from lunglens.inference.card import Preprocessing
from lunglens.inference.gate import LIMIT_RATIO
from lunglens.inference.runtime.precision import Precision
from lunglens.inference.segmentation.segmenter import ShippedSegmenters
from lunglens.networks.backbones import Pooling, build_backbone
from lunglens.networks.classifier import ClassifierNetwork, Decision, Diagnosis
from lunglens.networks.heads import HEADS
from lunglens.networks.published.checkpoints import read_checkpoint
from lunglens.networks.published.maps import Whole
from lunglens.networks.published.weights import UnfitWeightsError, load_weights
from lunglens.networks.saved_weights import saved_weights
from lunglens.networks.siamese import Gallery, PairHead
from lunglens.scans.scan import Window
from lunglens.settings import Settings
from lunglens.training.recipe_files import Budget, Table, load_recipe

RECIPES = Path(__file__).with_name("recipes")
SMALLEST_SIZE, LARGEST_SIZE = 64, 2048
UNCHANGED_VIEWS = 2

Share = Annotated[float, Field(gt=0, lt=1)]


class Part(Settings):
    """A named part. Keys that are not fields here go to the part itself."""

    model_config = ConfigDict(extra="allow")
    name: str

    @property
    def options(self) -> dict[str, Any]:
        return dict(self.model_extra or {})


class EnhancerPart(Part):
    """`name` is an enhancer recipe, `bicubic` or `none`."""

    name: str = "none"
    input_size: int | None = Field(default=None, ge=SMALLEST_SIZE, le=LARGEST_SIZE)


class Origin(Settings):
    """Where a backbone's first weights come from, if they are not the published ones."""

    kind: Literal["classifier", "segmenter", "checkpoint"]
    name: str
    """Without the folders above it, which may name a person."""
    digest: str
    files: tuple[Path, ...] = Field(default=(), exclude=True)


class BackbonePart(Part):
    pretrained: bool = True
    pooling: Pooling | None = None
    stages: PositiveInt | None = None
    joined: bool = False
    frozen: NonNegativeInt | Literal["all"] = 0
    origin: Origin | None = None

    def build(self) -> nn.Sequential:
        settings = self.model_dump(exclude={"frozen", "origin"})
        if self.origin is None:
            return build_backbone(**settings)
        if not self.origin.files:
            raise UsageError(f"This backbone started from {self.origin.name}. Give that as --backbone.")
        files = self.origin.files
        weights = read_checkpoint(files) if self.origin.kind == "checkpoint" else saved_weights(*files)
        try:
            if self.origin.kind == "checkpoint":
                return build_backbone(**settings, weights=weights)
            if self.origin.kind == "segmenter":
                encoder = {name.removeprefix("0.encoder."): value for name, value in weights.items()}
                return build_backbone(**settings, weights=encoder)
            settings["pretrained"] = False
            load_weights(backbone := build_backbone(**settings), weights, "backbone.")
        except UnfitWeightsError as error:
            raise UsageError(f"The weights of {self.origin.name} do not fit {self.name}: {error}.") from error
        return backbone

    def frozen_stages(self, backbone: nn.Sequential) -> int:
        numbered = self.stages or self.frozen not in (0, "all")
        if numbered and any(isinstance(layer, Whole) for layer in backbone.modules()):
            raise UsageError(
                f"{self.name} is not a chain of stages, so it cannot be cut short or frozen in part. "
                'Leave out backbone.stages, and set backbone.frozen to "all" or 0.'
            )
        return len(backbone) if self.frozen == "all" else self.frozen


class HeadPart(Part):
    name: Literal["dense", "covariance", "capsule"] = "dense"


class Objective(Settings):
    """The weight of each loss, and how one image is diagnosed."""

    cross_entropy: NonNegativeFloat = 0
    margin: NonNegativeFloat = 0
    contrastive: NonNegativeFloat = 0
    pair: NonNegativeFloat = 0
    label_smoothing: float = Field(default=0, ge=0, lt=1)
    diagnosis: Diagnosis = "scores"
    references: PositiveInt = 100
    """Training images per class behind the prototypes or references."""
    normal: str | None = None
    """Ask first whether a scan is of this class, and only then which of the others it is."""

    @property
    def siamese(self) -> bool:
        return bool(self.contrastive or self.pair)

    @model_validator(mode="after")
    def _diagnosis_is_trained(self) -> Self:
        trains_scores = bool(self.cross_entropy or self.margin)
        if not (trains_scores or (self.siamese and self.diagnosis != "scores")):
            raise ValueError("give cross_entropy or margin a weight, or diagnose by prototypes or references")
        if self.diagnosis == "references" and not self.pair:
            raise ValueError("diagnosis by references needs the pair loss")
        return self


class Schedule(Settings):
    epochs: PositiveInt
    max_steps: PositiveInt | None = None
    most_per_class: PositiveInt | None = None
    """An epoch draws at most this many images of a class, afresh each time."""
    batch_size: int = Field(default=16, ge=2)
    optimizer: Literal["adam", "adamw"] = "adamw"
    learning_rate: PositiveFloat
    backbone_rate: PositiveFloat | None = None
    """The backbone's learning rate, where it differs from the head's."""
    weight_decay: NonNegativeFloat = 0
    decay: Literal["constant", "cosine"] = "cosine"
    averaging: float = Field(default=0, ge=0, le=1)
    validations: PositiveInt = 10
    refit: bool = False
    """Once the validation scans have calibrated the head, train it again with them too."""


class Augmentation(Settings):
    flip: bool = False
    geometry: float = Field(default=0, ge=0, le=2)
    """Strength of zooming, shifting and turning."""
    intensity: float = Field(default=0, ge=0, le=2)
    """Strength of changes to window, gamma, sharpness and noise."""
    compression: float = Field(default=0, ge=0, le=1)
    """The share of images that lose resolution, and the share that are saved as JPEG."""
    views: int | None = Field(default=None, ge=3)
    """Draw from only this many views of an image, two of them unchanged, so that each is computed once."""
    poor: NonNegativeInt = 0
    """So many of those views are small, noisy copies that the shipped enhancer has restored."""

    @model_validator(mode="after")
    def _poor_views_are_views(self) -> Self:
        if self.poor and self.poor + UNCHANGED_VIEWS > (self.views or 0):
            raise ValueError(f"views must be at least poor plus {UNCHANGED_VIEWS}")
        return self


class Opacities(Settings):
    """The shipped CT segmenter says whether there are opacities, and the network only of what kind."""

    finding: str
    """The class that cannot be given without opacities."""
    midpoint: Share = 0.0001
    """The share of a slice's lung at which opacities are as likely real as not."""
    volume_midpoint: Share = 0.0025
    """The same for a whole volume, counting only what the segmenter is sure of."""
    floor: Share = 0.05
    """How likely the finding stays, against its usual chance, in a slice where none is found."""
    prior: tuple[Share, Share] = (0.3, 0.97)
    """The chance that opacities are the finding's, where the segmenter is least and most sure of them."""


class Calibrating(Settings):
    """Defaults for the options of `train` that have the same names, and the scans to calibrate on."""

    coverage: Share = 0.9
    sensitivity: Share | None = None
    positive: str | None = None
    left_out: bool = False
    """Also on each source's validation scans, as scored by a model that was trained without that source."""


class Recipe(Settings):
    name: str
    description: str = ""
    size: int = Field(ge=SMALLEST_SIZE, le=LARGEST_SIZE)
    framing: bool | Literal["lungs"] = False
    """Crop to the body, or to the lungs that a shipped segmenter finds, and even out the window."""
    compressed: bool = False
    """Keep the weights only in the graphs, rounded to 8 bits, at an eighth of the size."""
    restoring: bool = False
    """Enhance a small picture first if that helps on poor copies of the validation scans, and recalibrate."""
    precisions: tuple[Precision, ...] = ("bfloat16",)
    """To be checked against float32. Prediction takes the first that passed and that its processor has."""
    refusal_ratio: float = Field(default=LIMIT_RATIO, gt=1)
    """A scan is refused if its distance from the training data is this many times the validation median."""
    enhancer: EnhancerPart = EnhancerPart()
    backbone: BackbonePart
    head: HeadPart = HeadPart()
    objective: Objective = Objective(cross_entropy=1)
    schedule: Schedule
    augmentation: Augmentation = Augmentation()
    opacities: Opacities | None = None
    calibration: Calibrating = Calibrating()

    @model_validator(mode="after")
    def _two_steps_have_logits(self) -> Self:
        logits = self.head.name != "capsule" and self.objective.diagnosis == "scores"
        if (self.opacities or self.objective.normal) and not logits:
            raise ValueError("opacities and normal need a dense or covariance head, and diagnosis by scores")
        return self

    def preprocessing(self, window: Window | None = None) -> Preprocessing:
        if self.enhancer.name == "none":
            # A frame is cut from a larger picture, so that it need not be enlarged.
            input_size = self.size * 3 // 2 if self.framing else self.size
            input_size = max(input_size, ShippedSegmenters.input_size if self.opacities else 0)
            return Preprocessing(input_size=input_size, framing=self.framing, size=self.size, window=window)
        return Preprocessing(
            input_size=self.enhancer.input_size or self.size,
            enhancer="bicubic" if self.enhancer.name == "bicubic" else "learned",
            framing=self.framing,
            size=self.size,
            window=window,
        )

    @torch.no_grad()
    def build(self, classes: int) -> ClassifierNetwork:
        """The network, with the backbone's pretrained weights if the recipe asks for them."""
        try:
            backbone = self.backbone.build().eval()
            features = backbone(torch.zeros(1, 1, self.size, self.size))
            head = HEADS[self.head.name](features.shape[1], features.shape[2], classes, **self.head.options)
            dim = head.eval()(features)[1].shape[1]
        except (TypeError, ValueError, RuntimeError, AssertionError) as error:
            raise UsageError(f"Recipe {self.name}: its network cannot be built ({error}).") from error
        frozen = self.backbone.frozen_stages(backbone)
        if self.schedule.refit and frozen < len(backbone):
            every = len(backbone) if len(backbone) > 1 else "all"
            raise UsageError(
                f"Recipe {self.name}: schedule.refit trains a second head on the first one's backbone. "
                f"Set backbone.frozen = {every!r}, or schedule.refit = false."
            )
        keeps_references = self.objective.siamese or self.objective.diagnosis != "scores"
        gallery = Gallery(classes, self.objective.references if keeps_references else 0, dim)
        decision = Decision(head, self.objective.diagnosis, PairHead(dim), gallery)
        return ClassifierNetwork(backbone, decision, frozen)


def load_classifier_recipe(
    recipe: str | Path, budget: Budget = "quick", changes: Table | None = None
) -> tuple[Recipe, list[str]]:
    """A shipped or user's recipe at a budget, and the budget's reductions."""
    return load_recipe(recipe, RECIPES, Recipe, budget, changes)
