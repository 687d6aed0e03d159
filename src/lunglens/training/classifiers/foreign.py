"""A recipe for a backbone that the user names: a published model, a checkpoint or a LungLens model."""

from pathlib import Path

import timm
import torch

from lunglens.console import say
from lunglens.errors import UsageError
from lunglens.files import fingerprint, remembered_digest
from lunglens.inference.card import BACKBONE_FILE, ModelCard
from lunglens.inference.folder import CARD_FILE, WEIGHTS_FILE, read_card
from lunglens.inference.segmentation.card import GRAPH_FILE, SegmenterCard
from lunglens.inference.shipped import FOLDERS, is_segmenter, model_name
from lunglens.networks.classifier import Summarised
from lunglens.networks.published.checkpoints import (
    USUAL_SIZE,
    Architecture,
    hub_checkpoint,
    local_checkpoint,
    of_timm,
)
from lunglens.networks.published.transformers_models import PREFIX
from lunglens.training.classifiers.recipe import (
    SMALLEST_SIZE,
    BackbonePart,
    Origin,
    Recipe,
    load_classifier_recipe,
)
from lunglens.training.export import check_export
from lunglens.training.recipe_files import Budget, Table, merge

BUILT_IN = ("wavelet-cnn", "alexnet")
KNOWN_TO_EXPORT = (*BUILT_IN, "vgg", "resnet10t", "resnet18", "tf_efficientnet_b0")
"""The families in the shipped recipes."""
LARGEST_QUICK_SIZE = 256
PROBE: Table = {
    "head": {"name": "dense", "standardise": True},
    "schedule": {"learning_rate": 2e-3},
    "augmentation": {"views": 3},
    # In bfloat16 a deep network's probabilities stray by a hundredth or more.
    "precisions": (),
}
"""How the default recipe changes for a backbone of which nothing is known."""


def _of_saved_model(folder: Path) -> tuple[Architecture, Origin]:
    card: ModelCard | SegmenterCard
    if is_segmenter(folder):
        card, graph = read_card(folder, SegmenterCard), GRAPH_FILE
        settings = {"name": card.recipe["encoder"], "in_chans": 1, "out_indices": [0, 1, 2, 3]}
        architecture = Architecture(settings | {"mean": [0.5], "std": [0.25]}, card.size)
    else:
        card, graph = read_card(folder, ModelCard), BACKBONE_FILE
        architecture = Architecture(
            card.recipe["backbone"] | {"pretrained": True, "frozen": 0}, card.recipe["size"]
        )
    return architecture, Origin(
        kind="segmenter" if card.kind == "segmenter" else "classifier",
        name=model_name(folder),
        digest=fingerprint(card.files),
        files=(folder / WEIGHTS_FILE, folder / graph),
    )


def _of_checkpoint(name: str, architecture: Architecture, files: list[Path]) -> tuple[Architecture, Origin]:
    digest = fingerprint([*map(remembered_digest, files)])
    return architecture, Origin(kind="checkpoint", name=name, digest=digest, files=tuple(files))


def _find(backbone: str | Path, beside: Path) -> tuple[Architecture, Origin | None]:
    """What a name or path stands for. A relative path is looked for in `beside`, then where the user is."""
    name = str(backbone)
    if name.startswith(PREFIX):
        return _of_checkpoint(name, *hub_checkpoint(name))
    own, shipped = Path(name).expanduser(), [each[name] for each in FOLDERS.values() if name in each]
    paths = [path for path in (beside / own, own) if path.exists()]
    published = isinstance(backbone, str) and (name in BUILT_IN or timm.is_model(name))
    # A model that was merely named after its backbone does not take that backbone's place.
    for folder in [] if published else [*paths, *shipped]:
        if (folder / CARD_FILE).is_file():
            return _of_saved_model(folder)
    for path in paths:
        holds_checkpoint = any(path.glob("*.safetensors")) and not (path / CARD_FILE).exists()
        if path.is_file() or holds_checkpoint or not published:
            return _of_checkpoint(path.absolute().name, *local_checkpoint(path))
    if name.endswith(".safetensors") or own.name != name:
        raise UsageError(f"There is no file or folder {name}. For a model on the hub, write hf:OWNER/NAME.")
    return Architecture({"name": name}, USUAL_SIZE) if name in BUILT_IN else of_timm(name), None


def _suited_default(
    architecture: Architecture, origin: Origin | None, budget: Budget
) -> tuple[Table, list[str]]:
    """The default recipe's changes for this backbone, and any reduction among them."""
    size = max(architecture.size, SMALLEST_SIZE)
    if origin and origin.kind != "checkpoint":
        return {"size": size, "head": {"parts": []}}, []
    if budget == "paper" or size <= LARGEST_QUICK_SIZE:
        return PROBE | {"size": size}, []
    return PROBE | {"size": USUAL_SIZE}, [f"size: {USUAL_SIZE} instead of {size}"]


def recipe_for(recipe: str | Path, backbone: str | Path | None, budget: Budget) -> tuple[Recipe, list[str]]:
    """The recipe with this backbone in place of its own, and the budget's reductions.

    The default recipe is suited to the backbone. Any other keeps its size, head, schedule and `frozen`.
    """
    chosen, reductions = load_classifier_recipe(recipe, budget)
    written = chosen.backbone.model_dump(exclude_unset=True, include={"frozen"} if backbone else None)
    architecture, origin = _find(backbone or written.pop("name"), Path() if backbone else Path(recipe).parent)
    table = chosen.model_dump()
    if backbone and str(backbone) == chosen.backbone.name and origin is None:
        written = table["backbone"]
    elif backbone and recipe == "default":
        changes, smaller = _suited_default(architecture, origin, budget)
        table, reductions, written = merge(table, changes), [*reductions, *smaller], {"frozen": "all"}
    sized = architecture.fixed_size or "img_size" in architecture.settings
    settings = architecture.settings | ({"img_size": table["size"]} if sized else {}) | written
    part = BackbonePart.model_validate(settings | {"origin": origin})
    chosen = Recipe.model_validate(table | {"backbone": part})
    if not part.name.startswith(KNOWN_TO_EXPORT) and (origin is None or origin.kind == "checkpoint"):
        say(f"Checking that {part.name} can be exported.")
        example = torch.rand(1, 1, chosen.size, chosen.size, generator=torch.Generator().manual_seed(0))
        check_export(part.name, Summarised(chosen.build(2).backbone), example, ["features", "summary"])
    return chosen, reductions
