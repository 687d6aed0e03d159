"""The classifiers that come with the package."""

from pathlib import Path

from lunglens.errors import ModelError
from lunglens.inference.folder import CARD_FILE

CLASSIFIERS = Path(__file__).parents[1] / "models" / "classifiers"
SHIPPED_NAMES = ("covid-ct", "chest-xray")


def find_model(model: Path | str) -> Path:
    """The folder that MODEL names. A data set's folder of the same name hides no shipped model."""
    if (Path(model) / CARD_FILE).is_file():
        return Path(model)
    name = str(model).lower().replace("_", "-")
    if name in SHIPPED_NAMES:
        return CLASSIFIERS / name
    raise ModelError(
        f"{model} is not a model folder: it has no {CARD_FILE}. "
        f"The shipped models are {', '.join(SHIPPED_NAMES)}."
    )
