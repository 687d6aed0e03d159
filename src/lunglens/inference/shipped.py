"""The models that come with the package, in a folder for each kind."""

from pathlib import Path

from lunglens.errors import ModelError
from lunglens.inference.folder import CARD_FILE

MODELS = Path(__file__).parents[1] / "models"
CLASSIFIERS = MODELS / "classifiers"
SHIPPED_NAMES = ("covid-ct", "chest-xray")
SEGMENTER_NAMES = ("ct-lungs", "xray-lungs")


def find_model(model: Path | str, kind: str = "classifier") -> Path:
    """The folder that MODEL names. A data set's folder of the same name hides no shipped model."""
    if (Path(model) / CARD_FILE).is_file():
        return Path(model)
    shipped = {card.parent.name: card.parent for card in MODELS.glob(f"{kind}s/*/{CARD_FILE}")}
    if folder := shipped.get(str(model).lower().replace("_", "-")):
        return folder
    raise ModelError(
        f"{model} is not a model folder: it has no {CARD_FILE}. "
        f"The shipped models are {', '.join(sorted(shipped))}."
    )
