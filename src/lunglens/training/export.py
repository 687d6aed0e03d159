"""PyTorch modules to the files of a model folder."""

import warnings
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save
from torch import Tensor, nn

from lunglens.networks.folding import folded


def save_weights(module: nn.Module, path: Path) -> None:
    # Not save_file, which leaves a file that only its owner can read.
    path.write_bytes(save({name: value.cpu().contiguous() for name, value in module.state_dict().items()}))


def export_graph(
    module: nn.Module, example: Tensor, path: Path, outputs: Sequence[str], open_axes: Sequence[int] = ()
) -> None:
    """Write `module` as an ONNX graph whose input has the shape of `example`, except on `open_axes`."""
    # The tracing exporter is several times quicker than torch.export, and stores no source paths.
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            folded(module, example.shape[-1]),
            (example,),
            path,
            input_names=["input"],
            output_names=list(outputs),
            dynamic_axes={"input": {axis: f"axis_{axis}" for axis in open_axes}},
            opset_version=18,
            dynamo=False,
        )
