"""A saved backbone on a graphics card, where the slices of many threads run as one batch."""

import threading
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from lunglens.arrays import Floats
from lunglens.errors import ModelError, UsageError
from lunglens.networks.backbones import build_backbone
from lunglens.networks.classifier import Summarised
from lunglens.networks.published.weights import load_weights
from lunglens.networks.saved_weights import saved_weights

LARGEST_BATCH = 64


class Batched:
    """Called with one input, as a graph is. A caller that finds the device free runs all that are waiting."""

    def __init__(self, network: nn.Module, device: torch.device, mixed: bool) -> None:
        self._network, self._device, self._mixed = network.eval().to(device), device, mixed
        self._waiting: list[tuple[Floats, Future[tuple[Floats, ...]]]] = []
        self._busy = threading.Lock()

    def _run_waiting(self) -> None:
        inputs, answers = zip(*self._waiting[:LARGEST_BATCH], strict=True)
        del self._waiting[: len(inputs)]
        try:
            with torch.inference_mode(), torch.autocast(self._device.type, torch.bfloat16, self._mixed):
                batch = torch.from_numpy(np.concatenate(inputs)).to(self._device)
                outputs = [output.float().cpu().numpy() for output in self._network(batch)]
        except BaseException as error:
            for answer in answers:
                answer.set_exception(error)
            return
        for row, answer in enumerate(answers):
            answer.set_result(tuple(output[row : row + 1] for output in outputs))

    def __call__(self, array: Floats) -> tuple[Floats, ...]:
        answer: Future[tuple[Floats, ...]] = Future()
        self._waiting.append((array, answer))
        with self._busy:
            while not answer.done():
                self._run_waiting()
        return answer.result()


def load_backbone(weights: Path, settings: dict[str, Any]) -> nn.Module:
    """The network that `backbone.onnx` was exported from. `settings` is the recipe's backbone table."""
    arguments = {name: value for name, value in settings.items() if name not in ("frozen", "origin")}
    arguments["pretrained"] = False
    backbone = build_backbone(**arguments)
    try:
        load_weights(backbone, saved_weights(weights, weights.with_name("backbone.onnx")), "backbone.")
    except (OSError, ModelError) as error:
        raise ModelError(
            f"{weights} does not fit its recipe's backbone. Predict on the processor."
        ) from error
    return Summarised(backbone)


def load_on_cuda(weights: Path, settings: dict[str, Any], mixed: bool) -> Batched:
    if not torch.cuda.is_available():
        raise UsageError("LUNGLENS_DEVICE is cuda, but PyTorch finds no graphics card. Unset it.")
    native = torch.cuda.is_bf16_supported(including_emulation=False)
    return Batched(load_backbone(weights, settings), torch.device("cuda"), mixed and native)
