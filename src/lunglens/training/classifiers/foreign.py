"""A recipe for a backbone that the user names."""

from pathlib import Path

from lunglens.training.classifiers.recipe import Recipe, load_classifier_recipe
from lunglens.training.recipe_files import Budget


def recipe_for(recipe: str | Path, backbone: str | Path | None, budget: Budget) -> tuple[Recipe, list[str]]:
    """The recipe with this backbone in place of its own, and the budget's reductions."""
    return load_classifier_recipe(recipe, budget, {"backbone": {"name": str(backbone)}} if backbone else None)
