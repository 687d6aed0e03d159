"""Which arithmetic a model runs in: the first that it has passed in and that this processor has."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, get_args

import openvino as ov

from lunglens.errors import UsageError

Precision = Literal["int8", "bfloat16", "float32"]
VARIABLE = "LUNGLENS_PRECISION"


@cache
def core() -> ov.Core:
    return ov.Core()


@cache
def supported() -> frozenset[Precision]:
    """What this processor computes natively. Emulated, a lower precision is slower than float32."""
    from numpy._core._multiarray_umath import __cpu_features__ as features

    native: dict[Precision, bool] = {
        # Without VNNI, sums of 8-bit products saturate, and the answers are not those that were checked.
        "int8": features.get("AVX512VNNI", False),
        "bfloat16": "BF16" in core().get_property("CPU", "OPTIMIZATION_CAPABILITIES"),
        "float32": True,
    }
    return frozenset(name for name, present in native.items() if present)


def choose(passed: Iterable[Precision]) -> Precision:
    """The first of these that is supported, else float32. The environment may set a floor."""
    order = get_args(Precision)
    lowest = os.environ.get(VARIABLE, "").lower() or order[0]
    if lowest not in order:
        raise UsageError(f"{VARIABLE} is {lowest}. Set it to one of {', '.join(order)}.")
    allowed = supported().intersection(order[order.index(lowest) :])
    return next((name for name in passed if name in allowed), "float32")


def graph_files(path: Path, precision: Precision) -> list[Path]:
    """The files that hold the ONNX graph at `path` in this precision. The first is the one to open."""
    return [path.with_suffix(f".int8.{part}") for part in ("xml", "bin")] if precision == "int8" else [path]
