"""The int8 form of an exported graph."""

import logging
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import onnx
import onnxscript.optimizer
import openvino as ov

from lunglens.arrays import Floats
from lunglens.inference.runtime.precision import core, graph_files

EVERY_SIZE = 2**31


def quantise(path: Path, inputs: Sequence[Floats]) -> None:
    """Write the int8 files beside the ONNX graph at `path`.

    Args:
        inputs: Training inputs, each as the graph takes it. They set the range of every activation.
    """
    # NNCF loads this part of torch, which then complains that there is no CUDA.
    logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)
    import nncf

    nncf.set_log_level(logging.ERROR)
    # Folding batch normalisation gives each convolution a bias, in which NNCF can correct its rounding.
    folded = onnxscript.optimizer.optimize(
        onnx.load(path), input_size_limit=EVERY_SIZE, output_size_limit=EVERY_SIZE
    )
    with redirect_stdout(sys.stderr):
        quantised = nncf.quantize(
            core().read_model(folded.SerializeToString()),
            nncf.Dataset(inputs),
            subset_size=len(inputs),
            preset=nncf.QuantizationPreset.MIXED,
            # int8 runs only with VNNI, whose sums do not overflow, so the weights keep all 8 bits.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.DISABLE),
        )
    ov.save_model(quantised, graph_files(path, "int8")[0], compress_to_fp16=False)


def discard_int8(path: Path) -> None:
    for file in graph_files(path, "int8"):
        file.unlink(missing_ok=True)
