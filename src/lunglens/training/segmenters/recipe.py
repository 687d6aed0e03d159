"""What a segmenter's TOML recipe may say."""

from pathlib import Path

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from lunglens.inference.runtime.precision import Precision
from lunglens.settings import Settings
from lunglens.training.recipe_files import Budget, load_recipe

RECIPES = Path(__file__).with_name("recipes")


class SegmenterRecipe(Settings):
    name: str
    description: str = ""
    size: int = Field(ge=64, le=1024, multiple_of=16)
    start: str | None = None
    """A segmenter to go on from: a model folder, ct-lungs, xray-lungs, or `auto` for the one that fits."""
    blend: float = Field(default=0, ge=0, lt=1)
    """The share of the starting weights that is mixed back in at the end, so that less is forgotten."""
    encoder: str = "resnet18.a1_in1k"
    pretrained: bool = True
    width: PositiveInt = 64
    steps: PositiveInt
    batch_size: int = Field(default=12, ge=2)
    learning_rate: PositiveFloat = 2e-3
    weight_decay: NonNegativeFloat = 0.05
    controls: str | None = None
    """The label of scans that count as free of opacities where none is drawn."""
    transplanting: float = Field(default=0, ge=0, le=1)
    """The share of clear lungs into which another patient's opacities are copied."""
    upturned: float = Field(default=0, ge=0, le=1)
    """The share of slices that are turned upside down."""
    haze: float = Field(default=0, ge=0, le=1)
    """The share of X-rays that get a patchy haze, as of pneumonia, which their lung masks keep."""
    mimics: float = Field(default=0, ge=0, le=1)
    """The share of clear lungs given each thing that is no opacity: a tumour, less air, or a thick slice."""
    phantoms: float = Field(default=0, ge=0, le=1)
    """The share of CT phantoms, for lung and opacity, so that the model can be tried without real scans."""
    labelling: float = Field(default=0, ge=0, lt=1)
    """After this share of the steps, the model draws the missing lung masks, and learns from them too."""
    unmasked: int = Field(default=0, ge=0)
    """How many training scans that have no mask at all may get such lung masks."""
    precisions: tuple[Precision, ...] = ("int8", "bfloat16")
    """To be checked against float32. `segment` takes the first that passed and that its processor has."""
    compressed: bool = False
    """Keep the weights only in the graph, rounded to 8 bits, at an eighth of the size."""


def load_segmenter_recipe(recipe: str | Path, budget: Budget) -> tuple[SegmenterRecipe, list[str]]:
    return load_recipe(recipe, RECIPES, SegmenterRecipe, budget)
