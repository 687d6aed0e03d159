"""Classify and restore low-quality chest CT slices and X-rays. For research, not diagnosis."""

import ast
import os
from importlib import import_module
from pathlib import Path
from typing import Any

# These libraries send usage data unless told otherwise before they load.
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

__version__ = "0.2.0"

# Each name's module. It is loaded on first use, so that predicting never pays for importing torch.
EXPORTS = {
    name.name: line.module
    for line in ast.parse(Path(__file__).with_suffix(".pyi").read_bytes()).body
    if isinstance(line, ast.ImportFrom)
    for name in line.names
}
__all__ = list(EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in EXPORTS:
        raise AttributeError(f"module 'lunglens' has no attribute {name!r}")
    return getattr(import_module(EXPORTS[name]), name)


def __dir__() -> list[str]:
    return __all__
