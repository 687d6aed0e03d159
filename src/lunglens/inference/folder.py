"""The model folder: what every kind of model shares on disk."""

import json
from pathlib import Path
from typing import Self, TypeVar

import numpy as np
from pydantic import ValidationError
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from lunglens import __version__
from lunglens.errors import ModelError
from lunglens.settings import Settings

FORMAT_VERSION = 1
CARD_FILE = "card.json"
WEIGHTS_FILE = "weights.safetensors"
# In the run folder, and under the same names wherever else a command writes them.
REPORT_FILE, AUDIT_FILE, SPLIT_FILE = "report.html", "audit.json", "split.csv"


class Card(Settings):
    """The fields of `card.json` that classifiers and enhancers share. Subclasses fix `kind`."""

    format_version: int = FORMAT_VERSION
    kind: str
    lunglens_version: str = __version__

    def write(self, folder: Path) -> None:
        (folder / CARD_FILE).write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")


CardType = TypeVar("CardType", bound=Card)


def read_card(folder: Path, card_type: type[CardType]) -> CardType:
    path = folder / CARD_FILE
    if not path.is_file():
        raise ModelError(f"{folder} is not a model folder: it has no {CARD_FILE}.")
    try:
        fields = json.loads(path.read_bytes())
        if fields["format_version"] > FORMAT_VERSION:
            raise ModelError(f"{folder} was saved by a later LungLens. Upgrade LungLens to open it.")
        wanted = card_type.model_fields["kind"].default
        if fields["kind"] != wanted:
            raise ModelError(f"{folder} holds a model of kind {fields['kind']}; this needs kind {wanted}.")
        return card_type.model_validate(fields)
    except (ValueError, KeyError, TypeError, ValidationError) as error:
        raise ModelError(f"{path} is damaged ({error}). Copy the model folder again.") from error


class Arrays:
    """A dataclass of arrays, as one safetensors file."""

    def save(self, path: Path) -> None:
        path.write_bytes(save({name: np.ascontiguousarray(array) for name, array in vars(self).items()}))

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            return cls(**load_file(path))
        except (OSError, SafetensorError, TypeError) as error:
            raise ModelError(f"{path} is missing or damaged. Copy the model folder again.") from error


def run_folder(model: Path) -> Path:
    """The sibling folder for whatever shows images or names patients."""
    model = model.resolve()
    return model.with_name(f"{model.name}-run")


def check_destination(folder: Path, overwrite: bool) -> None:
    """Refuse to replace a model unasked, or anything other than a model at all."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    if not (folder / CARD_FILE).is_file():
        raise ModelError(f"{folder} exists and is not a model folder. Choose another --out.")
    if not overwrite:
        raise ModelError(f"{folder} already holds a model. Choose another --out, or add --overwrite.")
