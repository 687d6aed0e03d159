"""Synthetic chest CT slices and X-rays with a planted opacity, for the demo and the tests."""

from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from lunglens.arrays import Bytes, Flags, Floats
from lunglens.datasets.lesions import soft_edge, texture
from lunglens.destinations import report_folder
from lunglens.files import write_csv

Kind = Literal["ct", "xray"]
CLASSES = ("clear", "opacity")
MARK = "LungLens phantom"
"""Written inside each file, so that a phantom is known wherever it is moved."""
MIN_DRAWN_SIZE = 192
"""Smaller phantoms are drawn at this size and shrunk, so that their vessels are not jagged."""


@dataclass(frozen=True)
class Phantom:
    pixels: Floats
    """float32 in [0, 1], shaped (size, size)."""
    mask: Flags
    """Where the opacity lies. All false in a clear phantom."""
    lungs: Bytes
    """1 in the right lung, which is on the picture's left, and 2 in the left. The opacity counts as lung."""


class _Canvas:
    """A picture with coordinates from -1 to 1, shifted, turned and warped differently for each body."""

    def __init__(self, rng: np.random.Generator, size: int) -> None:
        self.rng, self.size, self.texture = rng, size, partial(texture, rng, size)
        self.pixels: Floats = np.zeros((size, size), np.float32)
        y, x = np.meshgrid(*[np.linspace(-1, 1, size, dtype=np.float32)] * 2, indexing="ij")
        x, y = x + self.vary(0, 0.06), y + self.vary(0, 0.08)
        turn = self.vary(0, 0.12)
        self.x = (x + turn * y) * self.vary(1.04, 0.09) + 0.022 * self.texture(5)
        self.y = (y - turn * x) * self.vary(1.02, 0.11) + 0.022 * self.texture(5)

    def vary(self, centre: float, reach: float) -> float:
        return centre + self.rng.uniform(-reach, reach)

    def ellipse(self, x: float, y: float, width: float, height: float, soft: float = 0.012) -> Floats:
        """1 inside, 0 outside, with an edge `soft` wide."""
        radius = np.hypot((self.x - x) / width, (self.y - y) / height)
        return soft_edge((1 - radius) * min(width, height), soft)

    def paint(self, shape: Floats, value: float | Floats) -> None:
        self.pixels += shape * (value - self.pixels)

    def vessels(self, x: float, y: float) -> Floats:
        """A tree that fans out from the hilum at (x, y)."""
        tree = np.zeros((self.size, self.size), np.uint8)
        outward = 0 if x > 0 else np.pi
        branches = [(complex(x, y), self.vary(outward + fan, 0.3), 0) for fan in (-1.4, -0.5, 0.5, 1.4)]
        while branches:
            start, angle, depth = branches.pop()
            end = start + self.vary(0.13, 0.05) * 0.88**depth * np.exp(1j * angle)
            a, b = (
                (round((p.real + 1) * self.size / 2), round((p.imag + 1) * self.size / 2))
                for p in (start, end)
            )
            width = max(1, round(self.size * 0.011 * 0.6**depth))
            cv2.line(tree, a, b, round(self.vary(200, 55) * 0.75**depth), width, cv2.LINE_AA)
            if depth < 3:
                branches += [(end, self.vary(angle + fork, 0.3), depth + 1) for fork in (-0.45, 0.45)]
        columns, rows = ((axis.astype(np.float32) + 1) * (self.size / 2) for axis in (self.x, self.y))
        return cv2.remap(tree, columns, rows, cv2.INTER_LINEAR).astype(np.float32) / 255


def _draw_ct(c: _Canvas) -> Floats:
    """Draw an axial slice in the lung window, and return where its lungs are."""
    tissue, depth = c.vary(0.84, 0.1), c.vary(0.68, 0.05)
    c.pixels += c.vary(0.13, 0.06)
    c.paint(c.ellipse(0, 0, 1.3, depth + 0.17) * (1 - c.ellipse(0, 0, 1.3, depth + 0.14)) * (c.y > 0.6), 0.6)
    c.paint(c.ellipse(0, 0, 0.93, depth + 0.04), tissue - 0.07 + 0.008 * c.texture(24))
    c.paint(c.ellipse(0, 0, 0.87, depth - 0.03, 0.03), tissue + 0.008 * c.texture(16))
    for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False) + c.vary(0, 0.3):
        c.paint(c.ellipse(0.81 * np.cos(angle), (depth - 0.08) * np.sin(angle), 0.04, 0.032), 1)
    left, right = (
        c.ellipse(side * 0.39, 0.02, c.vary(0.34, 0.05), depth - c.vary(0.16, 0.04)) for side in (-1, 1)
    )
    heart = c.ellipse(c.vary(0.08, 0.05), c.vary(-0.17, 0.06), c.vary(0.24, 0.06), c.vary(0.24, 0.05))
    aorta, spine = c.ellipse(0.12, 0.19, 0.08, 0.08), c.ellipse(0, depth - 0.3, 0.15, 0.16)
    lungs = (
        np.maximum(left, right)
        * c.ellipse(0, 0, 0.77, depth - 0.12)
        * (1 - heart)
        * (1 - aorta)
        * (1 - spine)
    )
    c.paint(lungs, c.vary(0.22, 0.08) + 0.03 * c.y + 0.025 * c.texture(4) + 0.015 * c.texture(48))
    c.paint(lungs * np.maximum(c.vessels(-0.2, 0.05), c.vessels(0.24, 0.08)), tissue)
    c.paint(c.ellipse(0, depth - 0.3, 0.11, 0.1), 0.97 + 0.02 * c.texture(40))
    c.paint(c.ellipse(0, depth - 0.13, 0.025, 0.08), 1)
    c.paint(c.ellipse(c.vary(-0.06, 0.03), c.vary(0.1, 0.03), 0.04, 0.03), 0.15)
    return lungs


def _draw_xray(c: _Canvas) -> Floats:
    """Draw a frontal radiograph, and return where its lungs are."""
    tissue = c.vary(0.62, 0.06)
    c.pixels += 0.04
    shoulders, neck = c.ellipse(0, -0.55, 1.3, 0.33, 0.1), c.ellipse(0, -0.9, 0.27, 0.5, 0.1)
    trunk = np.maximum.reduce([c.ellipse(0, 0.5, 0.92, 1.4, 0.12), shoulders, neck])
    c.paint(trunk, tissue + 0.14 * c.y + 0.02 * c.texture(8))
    lungs = np.zeros_like(c.pixels)
    for side in (-1, 1):
        dome = c.ellipse(side * 0.35, c.vary(0.95, 0.1), 0.55, 0.45, 0.05)
        lungs += c.ellipse(side * 0.41, 0.15, c.vary(0.32, 0.03), c.vary(0.87, 0.05), 0.07) * (1 - dome)
    lungs *= 1 - c.ellipse(c.vary(0.1, 0.04), 0.33, c.vary(0.3, 0.06), 0.33, 0.06)
    c.paint(lungs, c.vary(0.22, 0.03) + 0.015 * c.texture(32))
    c.paint(0.4 * lungs * np.maximum(c.vessels(-0.16, 0), c.vessels(0.18, -0.04)), tissue)
    ribs = np.sin(c.vary(34, 4) * (c.y - c.vary(0.45, 0.1) * (np.abs(c.x) - 0.15) ** 2) + c.vary(0, 3))
    c.pixels += 0.08 * np.clip(2 * ribs, 0, 1) * c.ellipse(0, 0.05, 0.8, 0.85, 0.15)
    c.pixels += c.ellipse(0, 0, 0.085, 2, 0.05) * (0.1 + 0.025 * np.sin(48 * c.y))
    c.pixels += 0.12 * np.exp(-(((c.y + 0.52 + 0.22 * np.abs(c.x)) / 0.025) ** 2)) * (np.abs(c.x) < 0.75)
    return lungs


def _opacity(c: _Canvas, lungs: Floats) -> Floats:
    """A ragged haze from 0 to 1, somewhere well inside a lung."""
    one_lung = (lungs > 0.5) & (c.x * c.rng.choice((-1, 1)) > 0)
    room = cv2.distanceTransform(one_lung.astype(np.uint8), cv2.DIST_L2, 3)
    row, column = c.rng.choice(np.argwhere(room >= 0.6 * room.max()))
    distance = np.hypot(c.x - c.x[row, column], c.y - c.y[row, column]) / c.vary(0.16, 0.025)
    return np.clip((1 - distance + 0.1 * c.texture(14)) * 3 + 0.5, 0, 1) * lungs


def phantom(rng: np.random.Generator, *, size: int = 128, lesion: bool, kind: Kind = "ct") -> Phantom:
    """Draw one phantom. From equal generators, those with and without a lesion differ only there."""
    canvas = _Canvas(rng, max(size, MIN_DRAWN_SIZE))
    lungs = _draw_ct(canvas) if kind == "ct" else _draw_xray(canvas)
    haze = _opacity(canvas, lungs) * lesion
    # Ground glass brightens the lung and leaves its vessels showing.
    canvas.paint(haze * (canvas.vary(0.52, 0.06) + 0.03 * canvas.texture(40)), 0.92)
    blurred = cv2.GaussianBlur(canvas.pixels, (0, 0), canvas.size * canvas.vary(0.003, 0.001))
    pixels, cover = (cv2.resize(a, (size, size), interpolation=cv2.INTER_AREA) for a in (blurred, haze))
    noise = canvas.vary(0.016, 0.008) * rng.standard_normal((size, size), np.float32)
    share, x = (cv2.resize(a, (size, size), interpolation=cv2.INTER_AREA) for a in (lungs, canvas.x))
    sides = ((share > 0.5) | (cover > 0.1)) * np.where(x < 0, 1, 2)
    return Phantom(np.clip(pixels + noise, 0, 1).astype(np.float32), cover > 0.1, sides.astype(np.uint8))


def is_phantom(file: Path) -> bool:
    try:
        with file.open("rb") as stream:
            return MARK.encode() in stream.read(100)
    except OSError:
        return False


def write_phantoms(
    folder: Path | str,
    *,
    patients: int,
    per_patient: int = 2,
    size: int = 128,
    seed: int = 0,
    kind: Kind = "ct",
    masks: bool = False,
) -> Path:
    """Write images/, masks/ and labels.csv, and return the table. Every other patient has an opacity.

    Args:
        masks: Write lungs/ too, and name both masks in the columns `lung_mask` and `opacity_mask`.
    """
    rng, rows, marked = np.random.default_rng(seed), [], PngInfo()
    marked.add_text("Source", MARK)
    patterns = ["labels.csv", *(f"{name}/p[0-9]*-*.png" for name in ("images", "masks", "lungs"))]
    with report_folder(folder, "phantoms", patterns) as place:
        for name in ("images", "masks", "lungs"):
            (place.draft / name).mkdir()
        for patient, image in product(range(patients), range(per_patient)):
            drawn = phantom(rng, size=size, lesion=bool(patient % 2), kind=kind)
            name = f"p{patient:04}-{image}.png"
            # Stored uncompressed, so that no file's size can hint at its label.
            grey = Image.fromarray(np.rint(drawn.pixels * 255).astype(np.uint8))
            grey.save(place.draft / "images" / name, compress_level=0, pnginfo=marked)
            Image.fromarray(drawn.mask.astype(np.uint8) * 255).save(place.draft / "masks" / name)
            rows.append([f"images/{name}", CLASSES[patient % 2], f"p{patient:04}"])
            if masks:
                Image.fromarray(drawn.lungs).save(place.draft / "lungs" / name)
                rows[-1] += [f"lungs/{name}", f"masks/{name}"]
        header = ["path", "label", "patient"] + ["lung_mask", "opacity_mask"] * masks
        write_csv(place.draft / "labels.csv", header, rows)
    return Path(folder, "labels.csv")
