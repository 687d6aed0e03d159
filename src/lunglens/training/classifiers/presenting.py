"""What comes before a classifier's backbone, applied once to every image: any enhancer, then the frame."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lunglens.arrays import Bytes
from lunglens.console import progress
from lunglens.datasets.cache import Images, map_pixels, stamps
from lunglens.datasets.dataset import Dataset
from lunglens.errors import DataError
from lunglens.files import atomic_file, fingerprint
from lunglens.inference.card import ENHANCER_FOLDER, Preprocessing
from lunglens.inference.enhancer import EnhancerCard
from lunglens.inference.folder import CARD_FILE, read_card
from lunglens.inference.pipeline import load_enlarger, present
from lunglens.inference.segmentation.segmenter import SHIPPED, Segmenter
from lunglens.inference.shipped import FOLDERS
from lunglens.inference.view import modality_of
from lunglens.parallel import ahead
from lunglens.scans.scan import Window
from lunglens.training.classifiers.recipe import Recipe
from lunglens.training.distributed import gathered
from lunglens.training.enhancers.fitting import fit_enhancer
from lunglens.training.enhancers.recipe import EnhancerRecipe, load_enhancer_recipe
from lunglens.training.recipe_files import Budget
from lunglens.training.run import RunContext, is_lungless


def enhancer_recipe(recipe: Recipe, budget: Budget) -> tuple[EnhancerRecipe | None, list[str]]:
    """The recipe of the classifier's learned enhancer, if it has one, and the budget's reductions of it."""
    if recipe.preprocessing().enhancer != "learned":
        return None, []
    own, reductions = load_enhancer_recipe(recipe.enhancer.name, budget, recipe.enhancer.options)
    return own, [f"enhancer.{line}" for line in reductions]


def train_stage(context: RunContext, recipe: EnhancerRecipe, dataset: Dataset) -> Path:
    """A folder that holds the trained enhancer as a classifier's folder would. Trained only once."""
    train, val = (dataset.subset(dataset.rows(split)).sources for split in ("train", "val"))
    seed, window = context.seed, context.window
    stage = context.work / fingerprint(recipe.model_dump(), stamps(train), stamps(val), seed, window)
    if not all(gathered((stage / ENHANCER_FOLDER / CARD_FILE).exists())):
        fit_enhancer(recipe, train, val, stage / ENHANCER_FOLDER, stage / "work", seed=seed, window=window)
    return stage


def stage_of(context: RunContext, recipe: Recipe, dataset: Dataset) -> Path | None:
    """The same for a classifier's recipe, if it has a learned enhancer."""
    own, _ = enhancer_recipe(recipe, context.budget)
    return train_stage(context, own, dataset) if own else None


def _mapped(
    images: Images, key: str, size: int, load: Callable[[], Callable[[Bytes], Bytes]], work: Path
) -> Images:
    """`images` through the function that `load` gives, unless `work` already holds the result."""
    path = work / f"{key}.pixels"
    if not path.exists():
        with (
            atomic_file(path) as draft,
            draft.open("wb") as stream,
            progress("Preparing", len(images.pixels)) as advance,
        ):
            for image in ahead(load(), images.pixels):
                stream.write(image.tobytes())
                advance()
    return replace(images, pixels=map_pixels(path, size), key=key)


def enlarged(images: Images, stage: Path, work: Path) -> Images:
    """`images` through a trained enhancer."""
    scale = max(read_card(stage / ENHANCER_FOLDER, EnhancerCard).scales)
    key = fingerprint(images.key, stage.name)
    return _mapped(images, key, scale * images.pixels.shape[-1], partial(load_enlarger, stage), work)


def preprocessing_of(recipe: Recipe, images: Images, window: Window | None) -> Preprocessing:
    """The recipe's, with what these scans show."""
    modality, segmenter = modality_of(images), bool(recipe.opacities or recipe.framing == "lungs")
    if (segmenter and modality is None) or (recipe.opacities and modality != "ct"):
        wanted = "axial chest CT" if recipe.opacities else "axial chest CT, or else frontal chest X-rays"
        raise DataError(
            f"Recipe {recipe.name} finds the lungs first, so nine in ten scans must be upright {wanted}. "
            "Check them with `lunglens segment`, or use the default recipe."
        )
    update = {"modality": modality, "segmenter": segmenter, "lungless": is_lungless(images), "panels": True}
    return recipe.preprocessing(window).model_copy(update=update)


def segmenter_folder(preprocessing: Preprocessing) -> Path:
    assert preprocessing.modality is not None
    return FOLDERS["segmenter"][SHIPPED[preprocessing.modality]]


def presented(images: Images, preprocessing: Preprocessing, work: Path) -> Images:
    """`images` as the backbone sees them."""
    size = preprocessing.size
    if images.pixels.shape[-1] == size and not preprocessing.framing:
        return images

    def load() -> Callable[[Bytes], Bytes]:
        segmenter = Segmenter(segmenter_folder(preprocessing)) if preprocessing.framing == "lungs" else None
        return lambda image: present(image, preprocessing, segmenter).image

    key = fingerprint(images.key, size, preprocessing.framing)
    return _mapped(images, key, size, load, work)
