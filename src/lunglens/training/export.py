"""PyTorch modules to the files of a model folder."""

import logging
import os
import tempfile
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxscript.optimizer
import torch
from safetensors.torch import save
from torch import Tensor, nn

from lunglens import __version__
from lunglens.errors import UsageError
from lunglens.files import atomic_file, fingerprint
from lunglens.inference.runtime.compiling import cache_folder
from lunglens.inference.runtime.graph import Graph
from lunglens.networks.folding import folded
from lunglens.networks.saved_weights import compress

LARGEST_GRAPH = 2 * 10**9
"""Bytes. One ONNX file holds no more."""
TOLERANCE = 0.01
"""For a graph's outputs against PyTorch's, as a share of their typical size."""

# The exporter remarks on each optional package that it does not find.
logging.getLogger("torch.onnx").setLevel(logging.ERROR)


def save_weights(module: nn.Module, path: Path) -> None:
    # Not save_file, which leaves a file that only its owner can read.
    path.write_bytes(save({name: value.cpu().contiguous() for name, value in module.state_dict().items()}))


def _translate(program: torch.export.ExportedProgram, outputs: Sequence[str]) -> onnx.ModelProto:
    """The program in ONNX, with only the names of its weights."""
    exported = torch.onnx.export(
        program, input_names=["input"], output_names=outputs, opset_version=18, optimize=False, verbose=False
    )
    assert exported is not None
    model = exported.model_proto
    graph = model.graph
    # The exporter's notes hold stack traces, with the paths of this machine.
    parts: list[Any] = [model, graph, *graph.node, *graph.input, *graph.output, *graph.value_info]
    for part in parts:
        part.ClearField("metadata_props")
    for tensor in graph.initializer:
        tensor.CopyFrom(onnx.TensorProto(name=tensor.name))
    return model


def _in_onnx(program: torch.export.ExportedProgram, outputs: Sequence[str]) -> onnx.ModelProto:
    """Translating takes seconds, and is the same for any weights, so it is kept in the user's cache."""
    versions = __version__, torch.__version__, onnxscript.__version__
    kept = cache_folder() / f"{fingerprint(str(program), outputs, versions)}.onnx"
    model = onnx.load(kept) if os.access(kept, os.R_OK) else _translate(program, outputs)
    # A cache that cannot be written only costs time.
    with suppress(OSError), atomic_file(kept, durable=True) as draft:
        onnx.save(model, draft)
    weights = program.state_dict | program.constants
    for tensor in model.graph.initializer:
        tensor.CopyFrom(onnx.numpy_helper.from_array(weights[tensor.name].detach().numpy(), tensor.name))
    return model


def export_graph(
    module: nn.Module,
    example: Tensor,
    path: Path,
    outputs: Sequence[str],
    open_axes: Sequence[int] = (),
    *,
    compressed: bool = False,
) -> None:
    """Write `module` as an ONNX graph whose input has the shape of `example`, except on `open_axes`.

    A `compressed` graph keeps its weights' names, so that the model needs no other copy of them.
    """
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        shapes = [dict.fromkeys(open_axes, torch.export.Dim.DYNAMIC)] if open_axes else None
        program = torch.export.export(folded(module, example.shape[-1]), (example,), dynamic_shapes=shapes)
        model = _in_onnx(program, outputs)
    if compressed:
        compress(model.graph)
    onnx.save(model if compressed else onnxscript.optimizer.optimize(model), path)


@torch.no_grad()
def check_export(name: str, module: nn.Module, example: Tensor, outputs: Sequence[str]) -> None:
    """Refuse a network whose graph cannot be made, cannot be run, or does not compute what it does."""

    def refusal(cause: str) -> UsageError:
        return UsageError(f"{name} cannot be exported for prediction ({cause}). Choose another backbone.")

    if sum(value.nbytes for value in module.state_dict().values()) > LARGEST_GRAPH:
        raise refusal(f"its weights take more than {LARGEST_GRAPH // 10**9} GB")
    expected = module.eval()(example)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            export_graph(module, example, path := Path(folder) / "trial.onnx", outputs)
            found = Graph(path)(example.numpy())
        # Tracing runs the network's own code, and the exporter's errors have no common base.
        except Exception as error:
            raise refusal(str(error.__cause__ or error).strip().partition("\n")[0]) from error
    for theirs, ours in zip(expected, found, strict=True):
        if not np.linalg.norm(ours - theirs.numpy()) <= TOLERANCE * np.linalg.norm(theirs.numpy()):
            raise refusal("its graph gives other values than PyTorch")
