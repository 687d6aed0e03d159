"""A trained super-resolution model, run without torch."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np

from lunglens.arrays import Floats
from lunglens.errors import UsageError
from lunglens.files import fingerprint
from lunglens.inference.folder import Card, read_card
from lunglens.inference.runtime.graph import Graph
from lunglens.inference.runtime.precision import Precision, choose
from lunglens.inference.tiles import in_tiles
from lunglens.settings import Settings

SHIPPED = Path(__file__).parents[1] / "models" / "enhancer"
SHIPPED_DENOISER = SHIPPED.with_name("denoiser")

DETAIL_KERNEL = 5
DETAIL_GAIN = 12
"""Detail is faint, so networks with a skip see it, and return it, this much magnified."""

LOWEST_HOUNSFIELD = -1150
ENLARGING, DENOISING = (3000, 1.5), (1700, 5.0)
"""The Hounsfield units that the network sees, and the width in pixels of the means that stay as they were.

What lies outside, such as metal, goes round the network. Noise is faint, so for it the range is narrower.
"""


class PrecisionTrial(Settings):
    """One graph in a lower precision, against float32 on validation images."""

    scale: int
    precision: Precision
    decibels_lost: float
    """Of mean PSNR, on the kind of input that loses most."""
    passed: bool


class EnhancerCard(Card):
    kind: str = "enhancer"
    scales: tuple[int, ...]
    skip: bool
    """The graphs return only what bicubic enlargement misses."""
    tile: int
    margin: int
    """The context that a tile needs on each side, in input pixels."""
    recipe: dict[str, Any]
    seed: int
    history: list[dict[str, float]]
    precisions: tuple[PrecisionTrial, ...] = ()
    """In order of preference."""
    budget: str | None = None
    reductions: tuple[str, ...] = ()
    data: dict[str, int] = {}  # noqa: RUF012
    results: dict[str, Any] = {}  # noqa: RUF012


def graph_file(scale: int) -> str:
    return f"x{scale}.onnx"


def bicubic(pixels: Floats, scale: int) -> Floats:
    """Bicubic enlargement as OpenCV and PyTorch do it, which is a little sharper than Pillow's."""
    return np.asarray(cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC), np.float32)


def input_planes(pixels: Floats) -> Floats:
    """What every graph takes, in training and in use: centred brightness and its detail. Shape (2, h, w).

    Separating them here, in float32, keeps faint detail safe from a network's bfloat16 rounding.
    """
    pixels = np.clip(pixels, 0, 1)
    smooth = cv2.blur(pixels, (DETAIL_KERNEL, DETAIL_KERNEL), borderType=cv2.BORDER_REPLICATE)
    return np.stack([pixels - 0.5, DETAIL_GAIN * (pixels - smooth)])


class Enhancer:
    """Enlarges and restores grey images of any size. Any number of threads may call it at once.

    Args:
        model: A folder from `train_enhancer`. By default, the model that comes with LungLens.
        scale: 2 or 4, or 1 to denoise only. By default, the largest that the model has.
        precision: By default, the first that the model has passed in and this processor has.
        parallel_calls: Give each call one core, where every core is given an image of its own.
    """

    def __init__(
        self,
        model: Path | str | None = None,
        scale: int | None = None,
        *,
        precision: Precision | None = None,
        parallel_calls: bool = False,
    ) -> None:
        folder = Path(model or (SHIPPED_DENOISER if scale == 1 else SHIPPED))
        self.card = read_card(folder, EnhancerCard)
        self.scale = max(self.card.scales) if scale is None else scale
        if self.scale not in self.card.scales:
            scales = ", ".join(map(str, self.card.scales if model else (1, *self.card.scales)))
            raise UsageError(f"This enhancer has no scale {scale}. Give --scale one of: {scales}.")
        self._span, self._drift_sigma = ENLARGING if self.scale > 1 else DENOISING
        self.arguments: tuple[Any, ...] = (model and folder.absolute(), self.scale)
        self.digest, self._closed = fingerprint(self.card.model_dump()), False
        self.precision = precision or choose(
            trial.precision for trial in self.card.precisions if trial.passed and trial.scale == self.scale
        )
        self._graph = Graph(folder / graph_file(self.scale), self.precision, parallel_calls=parallel_calls)

    def __call__(self, pixels: Floats) -> Floats:
        """(h, w) in about [0, 1] to float32 (h * scale, w * scale), not clipped."""
        return in_tiles(self._enlarge, _plane(pixels), self.scale, self.card.tile, self.card.margin)

    def hounsfield(self, values: Floats) -> Floats:
        """The same for CT in Hounsfield units, over their whole range. Local means stay as they were."""
        margin = self.card.margin + round(4 * self._drift_sigma) + 2
        return in_tiles(self._enlarge_hounsfield, _plane(values), self.scale, self.card.tile, margin)

    def close(self) -> None:
        """Make threads in the middle of a volume give up, as they must once the user has interrupted."""
        self._closed = True

    def _enlarge(self, pixels: Floats) -> Floats:
        if self._closed:
            raise KeyboardInterrupt
        output = self._graph(input_planes(pixels)[None])[0][0, 0]
        if self.card.skip:
            output += bicubic(pixels, self.scale)
        elif (excess := pixels - np.clip(pixels, 0, 1)).any():
            output += bicubic(excess, self.scale)
        return output

    def _enlarge_hounsfield(self, values: Floats) -> Floats:
        pixels = (values - LOWEST_HOUNSFIELD) / self._span
        output = self._enlarge(pixels)
        # One grey level is 12 HU here, so even a slight bias in the network has to be taken out again.
        added = output - bicubic(pixels, self.scale)
        drift = cv2.resize(added, pixels.shape[::-1], interpolation=cv2.INTER_AREA)
        output -= bicubic(
            np.asarray(cv2.GaussianBlur(drift, (0, 0), self._drift_sigma), np.float32), self.scale
        )
        return output * self._span + LOWEST_HOUNSFIELD


def _plane(pixels: Floats) -> Floats:
    pixels = np.asarray(pixels, np.float32)
    if pixels.ndim != 2 or pixels.size == 0:
        raise UsageError(f"An enhancer takes one grey image, shaped (height, width), not {pixels.shape}.")
    return pixels
