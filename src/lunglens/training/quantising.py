"""The int8 form of an exported graph."""

import logging
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import openvino as ov

from lunglens.arrays import Floats
from lunglens.inference.runtime.precision import core, graph_files


def quantise(path: Path, inputs: Sequence[Floats], **options: Any) -> None:
    """Write the int8 files beside the ONNX graph at `path`.

    Args:
        inputs: Training inputs, each as the graph takes it. They set the range of every activation.
        options: For `nncf.quantize`.
    """
    # NNCF loads this part of torch, which then complains that there is no CUDA.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    import nncf

    nncf.set_log_level(logging.ERROR)
    with redirect_stdout(sys.stderr):
        quantised = nncf.quantize(
            core().read_model(path), nncf.Dataset(inputs), subset_size=len(inputs), **options
        )
    ov.save_model(quantised, graph_files(path, "int8")[0], compress_to_fp16=False)


def discard_int8(path: Path) -> None:
    for file in graph_files(path, "int8"):
        file.unlink(missing_ok=True)
