"""A recipe for a backbone that the user names."""

import json
from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from lunglens.files import fingerprint
from lunglens.inference.card import BACKBONE_FILE, ModelCard
from lunglens.inference.folder import CARD_FILE, WEIGHTS_FILE, Card, read_card
from lunglens.inference.shipped import MODELS
from lunglens.training.classifiers.recipe import BackbonePart, Origin, Recipe, load_classifier_recipe
from lunglens.training.recipe_files import Budget, Table


class _SegmenterCard(Card):
    model_config = ConfigDict(extra="ignore")
    kind: str = "segmenter"
    size: int
    recipe: dict[str, Any]


def _saved_model(name: str) -> Path | None:
    shipped = (MODELS / kind / name for kind in ("classifiers", "segmenters"))
    return next((folder for folder in (Path(name), *shipped) if (folder / CARD_FILE).is_file()), None)


def _of_saved_model(folder: Path) -> Table:
    """The settings that suit a LungLens model's backbone."""
    card: ModelCard | _SegmenterCard
    if json.loads((folder / CARD_FILE).read_bytes())["kind"] == "segmenter":
        card, graph = read_card(folder, _SegmenterCard), "segmenter.onnx"
        backbone = {"name": card.recipe["encoder"], "in_chans": 1, "out_indices": [0, 1, 2, 3]}
        table = {"size": card.size, "backbone": backbone | {"mean": [0.5], "std": [0.25]}}
    else:
        card, graph = read_card(folder, ModelCard), BACKBONE_FILE
        table = {key: card.recipe[key] for key in ("size", "backbone")}
    origin = Origin.model_validate(
        {
            "kind": card.kind,
            "name": folder.resolve().name,
            "digest": fingerprint(card.files),
            "files": (folder / WEIGHTS_FILE, folder / graph),
        }
    )
    return table | {"backbone": table["backbone"] | {"origin": origin, "pretrained": True, "frozen": 0}}


def recipe_for(recipe: str | Path, backbone: str | Path | None, budget: Budget) -> tuple[Recipe, list[str]]:
    """The recipe with this backbone in place of its own, and the budget's reductions."""
    chosen, reductions = load_classifier_recipe(recipe, budget)
    written = chosen.backbone.model_dump(exclude_unset=True, include={"frozen"} if backbone else None)
    name = str(backbone or written.pop("name"))
    folder = _saved_model(name)
    if not (backbone or folder):
        return chosen, reductions
    suited = _of_saved_model(folder) if folder else {"size": chosen.size, "backbone": {"name": name}}
    changes: Table = {"backbone": BackbonePart.model_validate(suited["backbone"] | written)}
    if recipe == "default":
        stages = len(changes["backbone"].build())
        changes = {
            "backbone": changes["backbone"].model_copy(update={"frozen": stages}),
            "size": suited["size"],
            "head": type(chosen.head)(name="covariance"),
        }
    return chosen.model_copy(update=changes), reductions
