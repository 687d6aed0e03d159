"""An ONNX graph, run on this processor by OpenVINO."""

import threading
from pathlib import Path

import numpy as np

from lunglens.arrays import Floats
from lunglens.errors import ModelError
from lunglens.files import cores
from lunglens.inference.compiling import compile_graph
from lunglens.inference.precision import Precision, graph_files

# OpenVINO's NumPy binding sets itself up on first use, and deadlocks if two threads get there at once.
_FIRST_CALL = threading.Lock()


class Graph:
    """A graph with one input. Any number of threads may call it at once.

    Args:
        path: The ONNX file. Its int8 form lies beside it.
        parallel_calls: Give each call one core, for many small inputs from several threads.
            Otherwise each call uses every core.
    """

    def __init__(self, path: Path, precision: Precision = "float32", *, parallel_calls: bool = True) -> None:
        config = {
            "NUM_STREAMS": cores() if parallel_calls else 1,
            "INFERENCE_NUM_THREADS": cores(),
            # Decoding shares the cores, so a pinned stream would wait beside an idle one.
            "ENABLE_CPU_PINNING": False,
            # Always named, because each kind of processor has its own default.
            "INFERENCE_PRECISION_HINT": "bf16" if precision == "bfloat16" else "f32",
        }
        files = graph_files(path, precision)
        try:
            self._compiled = compile_graph(files, config)
        except (RuntimeError, OSError) as error:
            raise ModelError(f"{files[0]} is missing or damaged. Copy the model folder again.") from error
        self._local = threading.local()

    def __call__(self, array: Floats) -> tuple[Floats, ...]:
        array = np.ascontiguousarray(array, dtype=np.float32)
        if hasattr(self._local, "request"):
            return self._local.request.infer(array).to_tuple()
        with _FIRST_CALL:
            self._local.request = self._compiled.create_infer_request()
            return self(array)
