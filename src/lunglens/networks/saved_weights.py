"""A compressed model keeps its weights once, inside its graph, at about a byte each."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from safetensors.torch import load_file
from torch import Tensor

SMALLEST_COMPRESSED = 8192
"""Smaller tensors save little, and lose most by rounding."""
LEVELS, SCALES = ":levels", ":scales"


def compress(graph: onnx.GraphProto) -> None:
    """Store each large convolution's weights as 8-bit levels, with a scale for each output channel."""
    for tensor in list(graph.initializer):
        name, weights = tensor.name, numpy_helper.to_array(tensor)
        if weights.ndim == 4 and weights.size >= SMALLEST_COMPRESSED:
            scales = np.abs(weights).max(axis=(1, 2, 3), keepdims=True).clip(min=1e-20) / np.float32(127)
            tensor.CopyFrom(numpy_helper.from_array(np.rint(weights / scales).astype(np.int8), name + LEVELS))
            graph.initializer.append(numpy_helper.from_array(scales, name + SCALES))
            graph.node.insert(0, helper.make_node("Mul", [f"{name}:real", name + SCALES], [name]))
            graph.node.insert(
                0, helper.make_node("Cast", [name + LEVELS], [f"{name}:real"], to=onnx.TensorProto.FLOAT)
            )
    del graph.value_info[:]


def saved_weights(weights: Path, graph: Path) -> dict[str, Tensor]:
    """By name, from the safetensors file if the model has one, and else from its compressed graph."""
    if weights.exists():
        return load_file(weights)
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in onnx.load(graph).graph.initializer}
    for name in [name.removesuffix(LEVELS) for name in arrays if name.endswith(LEVELS)]:
        arrays[name] = arrays.pop(name + LEVELS) * arrays.pop(name + SCALES)
    return {name: torch.tensor(array) for name, array in arrays.items()}
