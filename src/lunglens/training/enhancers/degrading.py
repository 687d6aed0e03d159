"""Making a poor, small image from a sharp one."""

from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from lunglens.arrays import Bytes
from lunglens.scans.preprocessing import to_levels

KERNELS = ("bicubic", "bilinear", "box", "hamming", "lanczos", "aliased", "nearest")


def resize(image: Bytes, height: int, width: int, kernel: str = "bicubic") -> Bytes:
    """Pillow's antialiased resampling, or for `aliased` the two-tap kind that OpenCV defaults to."""
    if kernel == "aliased":
        return np.asarray(cv2.resize(image, (width, height)), np.uint8)
    return np.asarray(Image.fromarray(image).resize((width, height), Image.Resampling[kernel.upper()]))


@dataclass(frozen=True)
class Degradation:
    """Blur, reduce, add noise and compress, in that order."""

    kernel: str = "bicubic"
    blur: float = 0
    """The Gaussian's standard deviation, in pixels of the small image."""
    noise: float = 0
    """Standard deviation in grey levels."""
    grain: float = 0
    """The noise is smoothed by a Gaussian this wide, as a detector or a reconstruction filter does."""
    ramp: float = 0
    """The share of the noise's low frequencies that is taken out, as CT's reconstruction does."""
    quality: int | None = None
    """JPEG quality."""
    offset: tuple[int, int] = (0, 0)
    """Where in a JPEG block the image starts, as after cropping."""

    def __call__(self, sharp: Bytes, scale: int, rng: np.random.Generator) -> Bytes:
        """(h * scale, w * scale) to (h, w)."""
        if self.blur:
            sharp = np.asarray(cv2.GaussianBlur(sharp, (0, 0), self.blur * scale), np.uint8)
        if self.kernel == "nearest":
            # Four pixels are equally near. Always taking the same one would teach a shift.
            top, left = scale // 2 - rng.integers(2, size=2)
            small = np.ascontiguousarray(sharp[top::scale, left::scale])
        else:
            small = resize(sharp, sharp.shape[0] // scale, sharp.shape[1] // scale, self.kernel)
        if self.noise:
            noise = rng.standard_normal(small.shape, np.float32)
            if self.grain:
                noise = np.asarray(cv2.GaussianBlur(noise, (0, 0), self.grain), np.float32)
            if self.ramp:
                noise -= self.ramp * cv2.GaussianBlur(noise, (0, 0), 1 + 2 * self.grain)
            small = to_levels((small + self.noise * noise / noise.std()) / 255)
        if self.quality is not None:
            top, left = self.offset
            padded = cv2.copyMakeBorder(small, top, 0, left, 0, cv2.BORDER_REFLECT)
            _, file = cv2.imencode(".jpg", padded, [cv2.IMWRITE_JPEG_QUALITY, self.quality])
            small = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.uint8)[top:, left:]
        return small


CLEAN = Degradation()
POOR = Degradation(noise=5, quality=60)
LOW_DOSE = Degradation(noise=8, grain=0.6, ramp=0.7)


def conditions(scale: int) -> dict[str, Degradation]:
    """The kinds of input on which an enhancer is measured."""
    return {"clean": CLEAN} | ({"poor": POOR} if scale > 1 else {"low-dose": LOW_DOSE})


def _draw_noise(rng: np.random.Generator) -> Degradation:
    """An eighth clean, and the rest with the noise of any dose, kernel and window."""
    if rng.random() < 0.125:
        return CLEAN
    white = rng.random() < 0.25
    return Degradation(
        noise=float(np.exp(rng.uniform(np.log(3), np.log(22)))),
        grain=0 if white else rng.uniform(0.35, 1.15),
        ramp=0 if white else rng.uniform(0, 0.9),
        quality=int(rng.integers(50, 96)) if rng.random() < 0.1 else None,
    )


def draw_degradation(rng: np.random.Generator, scale: int) -> Degradation:
    """The realistic mix. For enlarging, it is 30% clean, 40% noisy and compressed, and 30% anything."""
    if scale == 1:
        return _draw_noise(rng)
    kind = rng.random()
    if kind < 0.3:
        return CLEAN
    if kind < 0.7:
        return Degradation(noise=rng.uniform(4, 6), quality=int(rng.integers(52, 69)))
    return Degradation(
        kernel=KERNELS[rng.integers(len(KERNELS))],
        blur=rng.uniform(0.1, 0.6) if rng.random() < 0.3 else 0,
        noise=rng.uniform(0, 14) if rng.random() < 0.65 else 0,
        grain=rng.uniform(0.4, 0.8) if rng.random() < 0.25 else 0,
        quality=int(rng.integers(25, 96)) if rng.random() < 0.6 else None,
        offset=(int(rng.integers(8)), int(rng.integers(8))) if rng.random() < 0.4 else (0, 0),
    )
