"""The models that come with the package."""

import json
from pathlib import Path

from lunglens.errors import ModelError
from lunglens.inference.card import SEGMENTER_FOLDER
from lunglens.inference.folder import CARD_FILE

MODELS: Path = Path(__file__).parents[1] / "models"
CLASSIFIERS = MODELS / "classifiers"
SHIPPED_NAMES = ("covid-ct", "chest-xray")
SEGMENTER_NAMES = ("ct-lungs", "xray-lungs")
FOLDERS = {
    "classifier": {name: CLASSIFIERS / name for name in SHIPPED_NAMES},
    # Each classifier must hold its segmenter anyway, so the package has no second copy.
    "segmenter": {
        name: CLASSIFIERS / holder / SEGMENTER_FOLDER
        for name, holder in zip(SEGMENTER_NAMES, SHIPPED_NAMES, strict=True)
    },
}


def find_model(model: Path | str, kind: str = "classifier") -> Path:
    """The folder that MODEL names. A data set's folder of the same name hides no shipped model."""
    if (Path(model) / CARD_FILE).is_file():
        return Path(model)
    shipped = FOLDERS[kind]
    if folder := shipped.get(str(model).lower().replace("_", "-")):
        return folder
    raise ModelError(
        f"{model} is not a model folder: it has no {CARD_FILE}. "
        f"The shipped models are {', '.join(sorted(shipped))}."
    )


def is_segmenter(model: object) -> bool:
    """False for anything that is no model, too: opening it as a classifier says what is wrong."""
    try:
        card = find_model(str(model), "segmenter") / CARD_FILE if isinstance(model, Path | str) else None
        return card is not None and json.loads(card.read_bytes())["kind"] == "segmenter"
    except (ModelError, ValueError, LookupError, TypeError):
        return False


def model_name(folder: Path) -> str:
    """A shipped model's name, or else the folder's own. The folders above it may name a person."""
    named = (name for each in FOLDERS.values() for name, shipped in each.items() if shipped == folder)
    return next(named, folder.resolve().name)
