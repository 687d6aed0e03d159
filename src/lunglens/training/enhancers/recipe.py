"""What an enhancer's TOML recipe may say."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from lunglens.settings import Settings
from lunglens.training.recipe_files import Budget, Table, load_recipe

RECIPES = Path(__file__).parent / "recipes"

Width = Annotated[int, Field(ge=2)]


class CompactSettings(Settings):
    name: Literal["compact"]
    width: Width = 32
    blocks: PositiveInt = 6


class SrganSettings(Settings):
    name: Literal["srgan"]
    channels: Literal[1, 3] = 3
    width: Width = 64
    blocks: PositiveInt = 16


class EsrganSettings(Settings):
    name: Literal["esrgan", "esrgan-plus", "mesrgan-plus", "mesrgan-plus-blocks"]
    channels: Literal[1, 3] = 3
    width: Width = 64
    growth: PositiveInt = 32
    blocks: PositiveInt = 23
    noise: bool = False


class SrcnnSettings(Settings):
    name: Literal["srcnn"]


class FsrcnnSettings(Settings):
    name: Literal["fsrcnn", "transition", "efsrcnn"]
    pre_enlarged: bool = False


class Stage(Settings):
    loss: Literal["mse", "l1", "log-mse"]
    learning_rate: PositiveFloat
    halve_at: tuple[PositiveInt, ...] = ()
    anneal: bool = False
    """Warm up briefly, then lower the rate steadily to zero."""


class PixelStage(Stage):
    """Training on a pixel loss alone."""

    steps: PositiveInt | None = None
    epochs: PositiveInt = 1
    """Used where `steps` is not given. An epoch draws as many pixels as the training images have."""
    optimizer: Literal["adam", "soap"] = "adam"
    last_layer_rate: PositiveFloat = 1
    """The last layer's share of the learning rate."""


class LesionStage(PixelStage):
    """Further training in which errors on the painted opacities count for more."""

    steps: PositiveInt
    emphasis: PositiveFloat
    """The extra weight of a pixel inside an opacity."""


class Perceptual(Settings):
    network: str
    layer: str
    weight: NonNegativeFloat
    pretrained: bool = True


class AdversarialStage(Stage):
    """Further training against a discriminator."""

    steps: PositiveInt
    discriminator: Literal["srgan", "esrgan"]
    """ESRGAN's comes with the relativistic loss."""
    discriminator_width: PositiveInt = 64
    weight: NonNegativeFloat
    pixel_weight: NonNegativeFloat
    perceptual: Perceptual


class EnhancerRecipe(Settings):
    name: str
    scales: Annotated[tuple[Literal[1, 2, 4], ...], Field(min_length=1, max_length=2)]
    network: Annotated[
        CompactSettings | SrganSettings | EsrganSettings | SrcnnSettings | FsrcnnSettings,
        Field(discriminator="name"),
    ]
    skip: bool = False
    """The network sees the input's detail, and predicts only what bicubic enlargement misses."""
    degradation: Literal["bicubic", "mixed"] = "bicubic"
    opacities: NonNegativeFloat = 0
    """How many faint blobs are painted into a training patch, on average."""
    crop: Annotated[int, Field(ge=32, multiple_of=4)]
    """The side of a sharp patch at the largest scale."""
    batch_size: PositiveInt
    pixel: PixelStage
    lesions: LesionStage | None = Field(default=None, exclude_if=lambda stage: stage is None)
    adversarial: AdversarialStage | None = None
    precisions: tuple[Literal["int8", "bfloat16"], ...] = ("int8", "bfloat16")
    """Those to check against float32 after training, in order of preference."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        compact = self.network.name == "compact"
        if len(self.scales) > 1 and (not compact or self.adversarial):
            raise ValueError("only the compact network, without an adversarial stage, serves two scales")
        if 1 in self.scales and not (compact and self.degradation == "mixed"):
            raise ValueError('scale 1 only denoises, and needs the compact network and degradation = "mixed"')
        if self.lesions and not self.opacities:
            raise ValueError("a lesions stage needs opacities above 0")
        if compact and not self.skip:
            raise ValueError("the compact network needs skip = true")
        if self.adversarial and self.batch_size < 2:
            raise ValueError("a discriminator needs a batch_size of at least 2")
        return self


def load_enhancer_recipe(
    recipe: str | Path, budget: Budget, changes: Table | None = None
) -> tuple[EnhancerRecipe, list[str]]:
    """A shipped recipe or a TOML file, and one line for each way in which the budget reduces it."""
    return load_recipe(recipe, RECIPES, EnhancerRecipe, budget, changes)
