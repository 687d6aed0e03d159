"""The model folder: what every kind of model shares on disk."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from lunglens import __version__
from lunglens.destinations import CARD_FILE, Destination, Inputs, claim, is_model
from lunglens.errors import ModelError, UsageError
from lunglens.files import atomic_folder, digest, identity, move, remembered_digest
from lunglens.settings import Settings

FORMAT_VERSION = 2
WEIGHTS_FILE = "weights.safetensors"
# In the run folder, and under the same names wherever else a command writes them.
REPORT_FILE = "report.html"
AUDIT_FILE = "audit.json"
SPLIT_FILE = "split.csv"
RUN_FILES = (
    "figures/*.svg",
    "tables/*.csv",
    REPORT_FILE,
    AUDIT_FILE,
    SPLIT_FILE,
    "thumbnails.npz",
    "metrics.json",
    "predictions.csv",
)
# macOS leaves one in every folder that it shows.
FINDER_FILE = ".DS_Store"
FORMAT_1_FILE = re.compile(
    r"(enhancer/)?(NOTICE|card\.json|(weights|gate|adapter)\.safetensors"
    r"|(backbone|head|x\d)\.(onnx|int8\.xml|int8\.bin))"
)


class Card(Settings):
    """The fields of `card.json` that every kind of model has. Subclasses fix `kind`."""

    format_version: int = FORMAT_VERSION
    kind: str
    lunglens_version: str = __version__
    files: dict[str, str] = {}  # noqa: RUF012
    """The SHA-256 digest of each of the model's other files, by its path within the folder."""

    def write(self, folder: Path) -> None:
        """Save the card, listing the files that are in the folder now."""
        files = {name: digest(folder / name) for name in _files_in(folder) if name != CARD_FILE}
        text = self.model_copy(update={"files": files}).model_dump_json(indent=2)
        (folder / CARD_FILE).write_bytes(f"{text}\n".encode())

    def copy_files(self, folder: Path, target: Path) -> None:
        """Copy the model, and nothing else that lies in its folder. The copy needs a card of its own."""
        for name in self.files:
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            # Without the permissions, so that the copy of a read-only installation is not read-only.
            shutil.copyfile(folder / name, target / name)


CardType = TypeVar("CardType", bound=Card)


def _files_in(folder: Path) -> list[str]:
    return sorted(each.relative_to(folder).as_posix() for each in folder.rglob("*") if not each.is_dir())


def _current_fields(folder: Path) -> dict[str, Any]:
    """A card's fields, migrated to the present format."""
    fields = json.loads((folder / CARD_FILE).read_bytes())
    if fields["format_version"] > FORMAT_VERSION:
        raise ModelError(f"{folder} was saved by a later LungLens. Upgrade LungLens to open it.")
    if fields["format_version"] == 1:
        # It listed no files, so they are known by their names and taken as they are.
        names = [name for name in _files_in(folder) if name != CARD_FILE and FORMAT_1_FILE.fullmatch(name)]
        fields |= {"format_version": 2, "files": {name: remembered_digest(folder / name) for name in names}}
    return fields


def _is_intact(folder: Path, name: str, files: dict[str, str]) -> bool:
    inside = not Path(name).anchor and ".." not in Path(name).parts
    return inside and (folder / name).is_file() and remembered_digest(folder / name) == files.get(name)


def read_card(folder: Path, card_type: type[CardType]) -> CardType:
    """A model's card, once every file that it lists has been found unchanged."""
    path = folder / CARD_FILE
    if not path.is_file():
        raise ModelError(f"{folder} is not a model folder: it has no {CARD_FILE}.")
    try:
        fields, wanted = _current_fields(folder), card_type.model_fields["kind"].default
        if fields["kind"] != wanted:
            raise ModelError(f"{folder} holds a model of kind {fields['kind']}; this needs kind {wanted}.")
        card = card_type.model_validate(fields)
    except (ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{path} is damaged ({error}). Copy the model folder again.") from error
    if odd := next((name for name in card.files if not _is_intact(folder, name, card.files)), None):
        raise ModelError(
            f"{folder / odd} is missing or damaged, or is not the one that {CARD_FILE} was saved with. "
            "Copy the model folder again."
        )
    return card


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


def _check_replaceable(out: Path, kind: str, overwrite: bool, inputs: set[int | None]) -> None:
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    if not is_model(out):
        raise ModelError(f"{out} exists and is not a model folder. Choose another --out.")
    if inputs & {*map(identity, [out, *out.rglob("*")])} - {None}:
        raise UsageError(f"{out} holds an input of this run, which would be lost. Choose another --out.")
    fields = _current_fields(out)
    if fields["kind"] != kind:
        raise ModelError(f"{out} holds a model of kind {fields['kind']}, not {kind}. Choose another --out.")
    others = (name for name in _files_in(out) if name != CARD_FILE and Path(name).name != FINDER_FILE)
    if stranger := next(
        (name for name in others if not _is_intact(out, name, fields.get("files", {}))), None
    ):
        raise ModelError(
            f"{out} holds {stranger}, which is not part of the model as it was saved, and would be lost. "
            "Move it away, or choose another --out."
        )
    if not overwrite:
        raise ModelError(f"{out} already holds a model. Choose another --out, or add --overwrite.")


@dataclass(frozen=True)
class NewModel:
    draft: Path
    """An empty folder for the model's files. Write the card last."""
    run: Destination
    """The run folder. Its files go in `run.draft`."""


@contextmanager
def new_model(out: Path, kind: str, inputs: Inputs, overwrite: bool) -> Iterator[NewModel]:
    """A model and its run folder, which replace earlier ones only once the block has ended without error."""
    inputs = list(inputs)
    check = partial(_check_replaceable, out, kind, overwrite, set(map(identity, inputs)))
    check()
    with claim(run_folder(out), "training or adapting", inputs) as run:
        run.check(run.matching(RUN_FILES))
        (draft := run.scratch / "model").mkdir()
        yield NewModel(draft, run)
        run.check_drafts()
        with atomic_folder(out) as beside:
            for name in _files_in(draft):
                move(draft / name, beside / name)
            check()
        run.publish_drafts(RUN_FILES)
