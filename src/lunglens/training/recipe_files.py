"""Recipe files: finding them, and applying a budget's overrides."""

import tomllib
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from pydantic import ValidationError

from lunglens.errors import UsageError
from lunglens.settings import Settings

Budget = Literal["smoke", "quick", "paper"]
Table = dict[str, Any]
RecipeType = TypeVar("RecipeType", bound=Settings)


def merge(base: Table, changes: Table) -> Table:
    """`base` with `changes` laid over it. A table that names another part starts afresh."""
    merged = dict(base)
    for key, value in changes.items():
        old = base.get(key)
        nested = isinstance(value, dict) and isinstance(old, dict)
        if nested and old is not None and value.get("name", old.get("name")) == old.get("name"):
            value = merge(old, value)
        merged[key] = value
    return merged


def _read(recipe: str | Path, shipped: Path, budget: Budget, seen: tuple[Path, ...] = ()) -> Table:
    names = sorted(path.stem for path in shipped.glob("*.toml"))
    path = shipped / f"{recipe}.toml" if recipe in names else Path(recipe)
    if not path.is_file():
        raise UsageError(f"There is no recipe {recipe}. Give a TOML file or one of: {', '.join(names)}.")
    if path.resolve() in seen:
        raise UsageError(f"{path} extends itself.")
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise UsageError(f"{path} is not valid TOML: {error}.") from error
    budgets = table.pop("budgets", {})
    if unknown := set(budgets) - {"quick", "smoke"}:
        raise UsageError(f"{path}: budgets can be quick and smoke, not {', '.join(sorted(unknown))}.")
    if parent := table.pop("extends", None):
        parent = parent if parent in names else path.parent / parent
        table = merge(_read(parent, shipped, budget, (*seen, path.resolve())), table)
    for step in {"paper": (), "quick": ("quick",), "smoke": ("quick", "smoke")}[budget]:
        table = merge(table, budgets.get(step, {}))
    return table | {"name": path.stem}


def _flatten(table: Table, prefix: str = "") -> Table:
    flat: Table = {}
    for key, value in table.items():
        flat |= _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {f"{prefix}{key}": value}
    return flat


def load_recipe(
    recipe: str | Path,
    shipped: Path,
    recipe_type: type[RecipeType],
    budget: Budget,
    changes: Table | None = None,
) -> tuple[RecipeType, list[str]]:
    """A validated recipe, and one line for each way in which the budget reduces it.

    A file's top level is the `paper` budget. `[budgets.quick]` overrides that, and `[budgets.smoke]`
    overrides both. `extends` names a recipe to start from, and `changes` apply last.
    """
    if budget not in get_args(Budget):
        raise UsageError(f"There is no budget {budget}. Choose smoke, quick or paper.")
    try:
        chosen, full = (
            recipe_type.model_validate(merge(_read(recipe, shipped, each), changes or {}))
            for each in (budget, "paper")
        )
    except ValidationError as error:
        problems = "; ".join(f"{'.'.join(map(str, p['loc']))}: {p['msg']}" for p in error.errors())
        raise UsageError(f"Recipe {recipe}: {problems}.") from error
    used, stated = _flatten(chosen.model_dump()), _flatten(full.model_dump())
    return chosen, [
        f"{key}: {value} instead of {'the default' if stated.get(key) is None else stated[key]}"
        for key, value in used.items()
        if value != stated.get(key)
    ]
