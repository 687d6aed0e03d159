"""The state of a training run as safetensors, so that no pickle is read from a disk or a network."""

import json
from typing import Any

import torch
from safetensors.torch import load, save
from torch import Tensor


def pack(state: Any) -> bytes:
    """`state` is tensors, numbers and text, in any nesting of lists and dictionaries."""
    tensors: dict[str, Tensor] = {}

    def set_aside(tensor: Tensor) -> dict[str, Any]:
        tensors[name := str(len(tensors))] = tensor.cpu().clone(memory_format=torch.contiguous_format)
        return {"tensor": name, "stride": tensor.stride()}

    layout = bytearray(json.dumps(state, default=set_aside).encode())
    return save(tensors | {"layout": torch.frombuffer(layout, dtype=torch.uint8)})


def unpack(data: bytes) -> Any:
    tensors = load(data)

    def restore(table: dict[str, Any]) -> Any:
        if "tensor" not in table:
            # An optimiser numbers its weights, and JSON has made text of the numbers.
            return {int(key) if key.isdigit() else key: value for key, value in table.items()}
        # A fused optimiser takes its state to lie in memory in the same order as the weights.
        saved = tensors[table["tensor"]]
        return torch.empty_strided(saved.shape, table["stride"], dtype=saved.dtype).copy_(saved)

    return json.loads(tensors["layout"].numpy().tobytes(), object_hook=restore)
