"""PyTorch modules to the files of a model folder."""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from safetensors.torch import save
from torch import Tensor, nn

from lunglens.networks.folding import folded

# The exporter remarks on each optional package that it does not find.
logging.getLogger("torch.onnx").setLevel(logging.ERROR)

_translations: dict[tuple[str, ...], bytes] = {}
"""Graphs without their weights. Translating takes seconds, and a run may export one network many times."""


def save_weights(module: nn.Module, path: Path) -> None:
    # Not save_file, which leaves a file that only its owner can read.
    path.write_bytes(save({name: value.cpu().contiguous() for name, value in module.state_dict().items()}))


def _translated(program: torch.export.ExportedProgram, outputs: Sequence[str]) -> onnx.ModelProto:
    weights, key = program.state_dict | program.constants, (str(program), *outputs)
    if key not in _translations:
        exported = torch.onnx.export(
            program,
            input_names=["input"],
            output_names=outputs,
            opset_version=18,
            optimize=False,
            verbose=False,
        )
        assert exported is not None
        model = exported.model_proto
        graph = model.graph
        # The exporter's notes hold stack traces, with the paths of this machine.
        for part in (model, graph, *graph.node, *graph.input, *graph.output, *graph.value_info):
            part.ClearField("metadata_props")
        for tensor in graph.initializer:
            tensor.CopyFrom(onnx.TensorProto(name=tensor.name))
        _translations[key] = model.SerializeToString()
    model = onnx.load_from_string(_translations[key])
    for tensor in model.graph.initializer:
        tensor.CopyFrom(onnx.numpy_helper.from_array(weights[tensor.name].detach().numpy(), tensor.name))
    return model


def export_graph(
    module: nn.Module, example: Tensor, path: Path, outputs: Sequence[str], open_axes: Sequence[int] = ()
) -> None:
    """Write `module` as an ONNX graph whose input has the shape of `example`, except on `open_axes`."""
    # Importing it takes a second, which a process that exports nothing is spared.
    from onnxscript.optimizer import optimize

    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        shapes = [dict.fromkeys(open_axes, torch.export.Dim.DYNAMIC)] if open_axes else None
        program = torch.export.export(folded(module, example.shape[-1]), (example,), dynamic_shapes=shapes)
        onnx.save(optimize(_translated(program, outputs)), path)
