"""Classify and restore low-quality chest CT slices and X-rays. For research, not diagnosis."""

import os
from importlib import import_module
from typing import Any

# These libraries send usage data unless told otherwise before they load.
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1")

__version__ = "0.1.0"

# Loaded on first use, so that predicting never pays for importing torch.
EXPORTS = {
    "demo": "lunglens.training.demo",
    "fetch": "lunglens.datasets.downloads",
    "audit": "lunglens.auditing.command",
    "train": "lunglens.training.classifiers.command",
    "evaluate": "lunglens.evaluation.command",
    "compare": "lunglens.evaluation.comparison",
    "predict": "lunglens.batch.predict",
    "predict_each": "lunglens.batch.predict",
    "adapt": "lunglens.adapting.command",
    "models": "lunglens.inference.card_text",
    "enhance": "lunglens.batch.enhance",
    "train_enhancer": "lunglens.training.enhancers.command",
    "reproduce": "lunglens.papers.command",
    "serve": "lunglens.serving.command",
    "listen": "lunglens.serving.listener.command",
    "read": "lunglens.scans.reading",
    "Classifier": "lunglens.inference.classifier",
    "LungLensError": "lunglens.errors",
}
__all__ = list(EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in EXPORTS:
        raise AttributeError(f"module 'lunglens' has no attribute {name!r}")
    return getattr(import_module(EXPORTS[name]), name)


def __dir__() -> list[str]:
    return __all__
