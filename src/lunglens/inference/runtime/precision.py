"""Which arithmetic a model runs in: the first that it has passed in and that this processor has."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, get_args

import numpy as np
import openvino as ov

from lunglens.errors import UsageError

Precision = Literal["int8", "bfloat16", "float32"]
VARIABLE, DEVICE_VARIABLE = "LUNGLENS_PRECISION", "LUNGLENS_DEVICE"
WITH_VNNI = {"AVX512_CLX", "AVX512_ICL"}
"""NumPy's names for groups of instructions."""


@cache
def core() -> ov.Core:
    return ov.Core()


@cache
def supported() -> frozenset[Precision]:
    """What this processor computes natively. Emulated, a lower precision is slower than float32."""
    simd = np.show_config(mode="dicts").get("SIMD Extensions", {})
    native: dict[Precision, bool] = {
        # Without VNNI, sums of 8-bit products saturate, and the answers are not those that were checked.
        "int8": not WITH_VNNI.isdisjoint(simd.get("baseline", []) + simd.get("found", [])),
        "bfloat16": "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES"),
        "float32": True,
    }
    return frozenset(name for name, present in native.items() if present)


def allowed(passed: Iterable[Precision], floor: Precision | None = None) -> list[Precision]:
    """Those that are not below the floor that the caller sets or, failing that, the environment."""
    order = get_args(Precision)
    lowest = floor or os.environ.get(VARIABLE, "").lower() or order[0]
    if lowest not in order:
        raise UsageError(f"There is no precision {lowest}. Set {VARIABLE} to one of {', '.join(order)}.")
    return [name for name in passed if order.index(name) >= order.index(lowest)]


def choose(passed: Iterable[Precision], floor: Precision | None = None) -> Precision:
    """The first of these that is allowed and supported, else float32."""
    return next((name for name in allowed(passed, floor) if name in supported()), "float32")


def graph_files(path: Path, precision: Precision) -> list[Path]:
    """The files that hold the ONNX graph at `path` in this precision. The first is the one to open."""
    return [path.with_suffix(f".int8.{part}") for part in ("xml", "bin")] if precision == "int8" else [path]


def wants_cuda() -> bool:
    """Only when asked: starting CUDA takes longer than a processor needs for a thousand slices."""
    device = os.environ.get(DEVICE_VARIABLE, "").lower() or "cpu"
    if device not in ("cpu", "cuda"):
        raise UsageError(f"{DEVICE_VARIABLE} is {device}. Set it to cpu or cuda.")
    return device == "cuda"
