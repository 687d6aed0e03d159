"""An ONNX graph, compiled for this processor by OpenVINO."""

import threading
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from lunglens.arrays import Floats
from lunglens.errors import ModelError
from lunglens.files import cores

# OpenVINO's NumPy binding sets itself up on first use, and deadlocks if two threads get there at once.
_FIRST_CALL = threading.Lock()


@cache
def _core() -> ov.Core:
    return ov.Core()


class Graph:
    """A graph with one input. Any number of threads may call it at once.

    Args:
        path: The ONNX file.
        precise: Compute in float32 even where the processor has bfloat16.
        parallel_calls: Give each call one core, for many small inputs from several threads.
            Otherwise each call uses every core.
    """

    def __init__(
        self,
        path: Path,
        *,
        precise: bool = False,
        parallel_calls: bool = True,
    ) -> None:
        config: dict[str, Any] = {
            "NUM_STREAMS": cores() if parallel_calls else 1,
            "INFERENCE_NUM_THREADS": cores(),
            # Decoding shares the cores, so a pinned stream would wait beside an idle one.
            "ENABLE_CPU_PINNING": False,
        }
        # Arm processors default to float16, whose range is too small for some backbones.
        if precise or "BF16" not in _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES"):
            config["INFERENCE_PRECISION_HINT"] = "f32"
        try:
            self._compiled = _core().compile_model(_core().read_model(path), "CPU", config)
        except RuntimeError as error:
            raise ModelError(f"{path} is missing or damaged. Copy the model folder again.") from error
        self._local = threading.local()

    def __call__(self, array: Floats) -> tuple[Floats, ...]:
        array = np.ascontiguousarray(array, dtype=np.float32)
        if hasattr(self._local, "request"):
            return self._local.request.infer(array).to_tuple()
        with _FIRST_CALL:
            self._local.request = self._compiled.create_infer_request()
            return self(array)
