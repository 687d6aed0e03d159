"""What a paper claims, and which experiment tests each claim, as read from `studies/`."""

import tomllib
from pathlib import Path
from typing import Any, Literal

from lunglens.errors import UsageError
from lunglens.networks.classifier import Diagnosis
from lunglens.settings import Settings

STUDIES = Path(__file__).with_name("studies")

Measure = Literal["accuracy", "sensitivity", "specificity", "precision", "f1", "auc", "minutes"]
Claims = dict[Measure, float]
"""In per cent, but for minutes."""


class ClaimedRow(Settings):
    """One system: the paper's recipe with `changes`, or an ImageNet baseline."""

    name: str
    claimed: Claims = {}  # noqa: RUF012
    quoted: bool = False
    """Another group's result, which is shown and not run."""
    changes: dict[str, Any] = {}  # noqa: RUF012
    baseline: str | None = None
    diagnosis: Diagnosis | None = None
    against: tuple[str, ...] = ()
    """The rows from which this one's paired difference is given."""


class ClaimedTable(Settings):
    title: str
    note: str = ""
    measures: tuple[Measure, ...]
    curves: bool = False
    quick: dict[str, dict[str, Any]] = {}  # noqa: RUF012
    """Below the paper budget, further changes to each row of the paper's recipe."""
    quick_scans: int | None = None
    """Below the paper budget, use whole patients up to about this many scans."""
    rows: tuple[ClaimedRow, ...]


class EnhancerRow(Settings):
    name: str
    recipe: str
    claimed: dict[str, str] = {}  # noqa: RUF012


class EnhancerTable(Settings):
    title: str
    note: str = ""
    rows: tuple[EnhancerRow, ...]


class Protocol(Settings):
    """How the paper split its data: by image, with no regard to patients."""

    description: str
    twentieths: tuple[int, int, int]
    """The shares of train, val and test."""
    pairs: tuple[str, str] | None = None
    """The splits whose images it paired to get its figure."""


class Study(Settings):
    title: str
    claimed: Claims
    claimed_scans: str
    protocol: Protocol
    enhancers: EnhancerTable | None = None
    comparisons: tuple[ClaimedTable, ...]


def load_study(name: str) -> Study:
    names = sorted(path.stem for path in STUDIES.glob("*.toml"))
    if name not in names:
        raise UsageError(f"There is no paper {name}. Choose one of: {', '.join(names)}.")
    return Study.model_validate(tomllib.loads((STUDIES / f"{name}.toml").read_text(encoding="utf-8")))
