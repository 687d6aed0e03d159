"""A classifier's card as plain text."""

from pathlib import Path

from lunglens.inference.card import ModelCard
from lunglens.inference.folder import read_card


def describe(folder: Path) -> str:
    return f"Classes: {', '.join(read_card(folder, ModelCard).classes)}"
