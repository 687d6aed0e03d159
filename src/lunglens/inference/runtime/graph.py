"""An ONNX graph, run on this processor by OpenVINO."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import openvino as ov

from lunglens.arrays import Floats
from lunglens.errors import ModelError
from lunglens.files import cores
from lunglens.inference.runtime.compiling import compile_graph, import_graph
from lunglens.inference.runtime.precision import Precision, graph_files

COPIES_BYTES = 2**26
"""While a copy of the graph for every core fits in this, each call runs one in its own thread.

That spares two hand-overs between threads, which for a small network are a tenth of the time.
"""

# OpenVINO's NumPy binding sets itself up on first use, and deadlocks if two threads get there at once.
_FIRST_CALL = threading.Lock()


class Graph:
    """A graph with one input. Any number of threads may call it, and one for each core runs at a time.

    Args:
        path: The ONNX file. Its int8 form lies beside it.
        parallel_calls: Give each call one core, for many small inputs from several threads.
            Otherwise each call uses every core.
    """

    def __init__(self, path: Path, precision: Precision = "float32", *, parallel_calls: bool = True) -> None:
        files = graph_files(path, precision)
        try:
            copied = parallel_calls and cores() * sum(file.stat().st_size for file in files) <= COPIES_BYTES
            config = {
                "NUM_STREAMS": 0 if copied else cores() if parallel_calls else 1,
                "INFERENCE_NUM_THREADS": 1 if copied else cores(),
                # Decoding shares the cores, so a pinned stream would wait beside an idle one.
                "ENABLE_CPU_PINNING": False,
                # Always named, because each kind of processor has its own default.
                "INFERENCE_PRECISION_HINT": "bf16" if precision == "bfloat16" else "f32",
            }
            compiled, exported = compile_graph(files, config)
        except (RuntimeError, OSError) as error:
            raise ModelError(f"{files[0]} is missing or damaged. Copy the model folder again.") from error
        self._another: Callable[[], ov.CompiledModel] = (
            partial(import_graph, exported, config) if copied else lambda: compiled
        )
        self._idle = [compiled.create_infer_request()]
        self._places, self._called = threading.Semaphore(cores()), False

    def _infer(self, array: Floats) -> tuple[Floats, ...]:
        with self._places:
            try:
                request = self._idle.pop()
            except IndexError:
                request = self._another().create_infer_request()
            outputs = request.infer(np.ascontiguousarray(array, np.float32), share_inputs=True).to_tuple()
            self._idle.append(request)
        return outputs

    def __call__(self, array: Floats) -> tuple[Floats, ...]:
        if self._called:
            return self._infer(array)
        with _FIRST_CALL:
            outputs, self._called = self._infer(array), True
        return outputs
