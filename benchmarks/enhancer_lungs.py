"""An enhancer inside the lungs and on real lesions, on the test patients of the larger sets.

python -m benchmarks.enhancer_lungs enlarging ct-masks/labels.csv xray/labels.csv [--model MODEL]
python -m benchmarks.enhancer_lungs denoising CT_SERIES...

Lungs are those that the shipped segmenters find in the sharp image.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import cyclopts
import numpy as np
from skimage import restoration, transform

import lunglens
from benchmarks.tables import rows_of
from lunglens.arrays import Bytes, Flags, Floats
from lunglens.inference.enhancer import Enhancer, bicubic
from lunglens.scans.masks import read_mask
from lunglens.scans.preprocessing import prepare, to_levels, to_unit
from lunglens.scans.values import HOUNSFIELD
from lunglens.statistics.image_quality import psnr
from lunglens.statistics.intervals import mean_interval
from lunglens.training.enhancers.degrading import POOR, conditions, resize
from lunglens.training.enhancers.measuring import as_saved
from lunglens.training.enhancers.sharp_images import spread

SLICES, FILMS, POOR_SIDE = 8, 40, 96
WATER, ANGLES = 0.02, np.linspace(0, 180, 360, endpoint=False)
"""Attenuation per millimetre, and the projections."""

app = cyclopts.App()


class Case(NamedTuple):
    kind: str
    patient: str
    image: Bytes
    lesion: Flags


def cases(ct: Path, xray: Path) -> Iterator[Case]:
    for row in rows_of(ct):
        if row["split"] == "test" and row["source"] != "lung-slices":
            scan, drawn = lunglens.read(row["path"]), row["opacity_mask"]
            marks = read_mask(ct.parent / drawn, scan.geometry) if drawn else np.zeros(scan.pixels.shape)
            for at in spread(len(marks), SLICES + 2)[1:-1]:
                height, width = (side // 4 * 4 for side in marks.shape[1:])
                yield Case(
                    "CT",
                    row["patient"],
                    to_levels(scan.pixels[at, :height, :width]),
                    marks[at, :height, :width] > 0,
                )
    films = [row for row in rows_of(xray) if (row["source"], row["split"]) == ("nih-512", "test")]
    for row in sorted(films, key=lambda row: "Nodule" not in row["boxes"])[:FILMS]:
        image = to_levels(lunglens.read(row["path"]).pixels[0])
        lesion = np.zeros(image.shape, bool)
        for _, *box in (box.split() for box in row["boxes"].split("|") if box.startswith("Nodule")):
            left, top, right, bottom = (round(float(each)) for each in box)
            lesion[top:bottom, left:right] = True
        yield Case("X-ray", row["patient"], image, lesion)


def contrast(image: Floats, lesion: Flags, lung: Flags) -> float:
    """The lesion's mean, less that of the lung around it."""
    around = cv2.dilate(lesion.view(np.uint8), np.ones((15, 15))).view(bool) & ~lesion & lung
    return float(image[lesion].mean() - image[around].mean()) if around.any() else 0


def fine_detail(image: Floats, lung: Flags) -> float:
    return float((image - cv2.GaussianBlur(image, (0, 0), 1))[lung].std())


@app.command
def enlarging(ct: Path, xray: Path, model: Path | None = None) -> None:
    """At x4: dB over bicubic, the contrast of real lesions, texture kept in good input, and opacity Dice."""
    enhancer, rng = Enhancer(model, 4), np.random.default_rng(0)
    segmenters = {"CT": lunglens.Segmenter("ct-lungs"), "X-ray": lunglens.Segmenter("xray-lungs")}
    found: dict[str, list[tuple[str, float]]] = defaultdict(list)
    overlaps: dict[str, np.ndarray] = defaultdict(lambda: np.zeros((2, 2)))
    contrasts: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(3))

    def masks(kind: str, pixels: Floats, shape: tuple[int, ...]) -> list[Flags]:
        chances = segmenters[kind].chances(prepare(pixels, segmenters[kind].input_size))
        return [cv2.resize(each, shape[::-1]) > 127 for each in chances]

    for kind, patient, image, lesion in cases(ct, xray):
        sharp = to_unit(image)
        if (lung := masks(kind, sharp, image.shape)[0]).mean() < 0.02:
            continue
        for name, degrade in conditions(4).items():
            small = to_unit(degrade(image, 4, rng))
            ours, plain = as_saved(enhancer(small)), as_saved(bicubic(small, 4))
            for region, at in {"whole": np.s_[4:-4, 4:-4], "lungs": lung}.items():
                gain = psnr(sharp[at], ours[at]) - psnr(sharp[at], plain[at])
                found[f"{kind} {name}, {region}, dB over bicubic"].append((patient, gain))
            if lesion.any() and degrade is POOR:
                contrasts[kind] += [contrast(each, lesion, lung) for each in (sharp, ours, plain)]
        back = to_unit(resize(to_levels(enhancer(sharp)), *image.shape))
        found[f"{kind}, good input, texture kept"].append(
            (patient, fine_detail(back, lung) / fine_detail(sharp, lung))
        )
        if kind == "CT" and lesion.any():
            small = to_unit(POOR(resize(image, POOR_SIDE, POOR_SIDE), 1, rng))
            for way, pixels in enumerate((enhancer(small), small)):
                marked = masks(kind, pixels, image.shape)[1]
                overlaps[patient][way] += 2 * (marked & lesion).sum(), marked.sum() + lesion.sum()
    for patient, (ours, plain) in overlaps.items():
        found["Opacity Dice on poor input"].append((patient, plain[0] / plain[1]))
        found["Enhancing adds to it"].append((patient, ours[0] / ours[1] - plain[0] / plain[1]))
    for name, pairs in found.items():
        patients, values = zip(*pairs, strict=True)
        print(f"{name}: {mean_interval(np.array(values), np.unique(patients, return_inverse=True)[1])}")
    for kind, (true, ours, plain) in contrasts.items():
        print(f"{kind} lesions on poor input, contrast kept: {ours / true:.3f}; bicubic {plain / true:.3f}")


def quarter_dose(values: Floats, millimetres: float, rng: np.random.Generator) -> Floats:
    """With photon noise from its own projections, so much that the noise in soft tissue doubles."""
    side = len(values)
    paths = transform.radon(WATER * millimetres * (1 + values.clip(-1000) / 1000), ANGLES, circle=False)
    counted = rng.standard_normal(paths.shape) * np.exp(paths / 2)
    noise = transform.iradon(counted, ANGLES, side, "hann", circle=False)
    blocks = values[: side // 8 * 8, : side // 8 * 8].reshape(side // 8, 8, -1, 8)
    soft = np.abs(blocks.mean(axis=(1, 3))) < 120
    own = np.quantile(blocks.std(axis=(1, 3))[soft], 0.3)
    return (values + noise * np.sqrt(3) * own / noise[np.abs(values) < 120].std()).astype(np.float32)


RIVALS: dict[str, Callable[..., Floats]] = {
    "non-local means": lambda x, s: restoration.denoise_nl_means(x, 5, 6, h=0.8 * s, sigma=s),
    "total variation": lambda x, s: restoration.denoise_tv_chambolle(x, weight=0.7 * s),
    "wavelets": lambda x, s: restoration.denoise_wavelet(x, sigma=s, rescale_sigma=False),
}


@app.command
def denoising(*series: Path, slices: int = 2) -> None:
    """PSNR in the lung window. A rival guesses the noise, or is told it and takes the best of three tries."""
    enhancer, rng = Enhancer(scale=1), np.random.default_rng(0)
    found: dict[str, list[float]] = defaultdict(list)
    shown = HOUNSFIELD.to_unit
    for scan in map(lunglens.read, series):
        assert scan.hounsfield is not None and scan.spacing is not None
        for values in scan.hounsfield[spread(len(scan.pixels), slices)]:
            values = np.nan_to_num(values, nan=-1000).clip(-1024)
            noisy, sharp = quarter_dose(values, scan.spacing[-1], rng), shown(values).clip(0, 1)
            level = float((shown(noisy) - shown(values))[np.abs(values) < 120].std())
            outputs = {
                "quarter dose": [noisy],
                "LungLens": [enhancer.hounsfield(noisy)],
                "LungLens on clean input": [enhancer.hounsfield(values)],
            }
            tried = {name: [*map(shown, each)] for name, each in outputs.items()}
            tried |= {
                name: [way(shown(noisy), by * level) for by in (0.5, 0.75, 1.1)]
                for name, way in RIVALS.items()
            }
            guess = restoration.estimate_sigma(shown(noisy))
            tried |= {
                f"{name}, not told the noise": [way(shown(noisy), guess)] for name, way in RIVALS.items()
            }
            for name, each in tried.items():
                found[name].append(max(psnr(sharp, image.clip(0, 1)) for image in each))
    for name, figures in found.items():
        print(f"{name}: {np.mean(figures):.2f} dB ({', '.join(f'{each:.1f}' for each in figures)})")


if __name__ == "__main__":
    app()
