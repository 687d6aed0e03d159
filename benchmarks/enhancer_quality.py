"""The shipped enhancer's quality on held-out patients, beside specialists trained in the same run.

    python benchmarks/enhancer_quality.py SHARP_TABLE CT_FILE [--split test]

SHARP_TABLE has the columns path, patient, split and modality (xray or ct), and lists 512 px images.
CT_FILE is a CT scan in Hounsfield units. The four specialists take about two minutes on one core.
"""

import argparse
from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

from lunglens.arrays import Bytes, Floats
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.loading import find_images
from lunglens.inference.enhancer import Enhancer, bicubic
from lunglens.scans.preprocessing import to_levels, to_unit
from lunglens.scans.reading import open_scan
from lunglens.statistics.image_quality import psnr
from lunglens.training.enhancers.degrading import CLEAN, Degradation, conditions, resize
from lunglens.training.enhancers.fidelity import Fidelity, check_fidelity
from lunglens.training.enhancers.measuring import BORDER, as_saved, held_out
from lunglens.training.loop import autocast

Degrade = Callable[[Bytes, int, np.random.Generator], Bytes]
Enlarge = Callable[[Floats], Floats]

MODALITIES = {"xray": "X-ray", "ct": "CT"}
CONDITIONS = conditions(4)
COLUMNS = [(modality, condition) for modality in MODALITIES for condition in CONDITIONS]
HEADINGS = [f"{MODALITIES[modality]} {condition}" for modality, condition in COLUMNS]
REGION = 16


def recompressed(kind: str, **options: object) -> Degrade:
    def degrade(sharp: Bytes, scale: int, rng: np.random.Generator) -> Bytes:
        file = BytesIO()
        Image.fromarray(CLEAN(sharp, scale, rng)).save(file, kind, **options)
        return np.asarray(Image.open(file).convert("L"))

    return degrade


def photon_noise(sharp: Bytes, scale: int, rng: np.random.Generator) -> Bytes:
    return to_levels(rng.poisson(1000 * to_unit(CLEAN(sharp, scale, rng))) / 1000)


LEFT_OUT: dict[str, Degrade] = {
    "Poisson noise, 1,000 photons at white": photon_noise,
    "Gaussian noise of 20 grey levels": Degradation(noise=20),
    "Gaussian blur of 0.9 input pixels": Degradation(blur=0.9),
    "Motion blur of 9 px": lambda sharp, scale, rng: CLEAN(cv2.blur(sharp, (9, 1)), scale, rng),
    "32 grey levels": lambda sharp, scale, rng: CLEAN(sharp, scale, rng) // 8 * 8 + 4,
    "JPEG quality 15": recompressed("JPEG", quality=15),
    "WebP quality 60": recompressed("WEBP", quality=60),
    "JPEG 2000 at 10:1": recompressed("JPEG2000", quality_layers=[10], irreversible=True),
}


def train_specialist(images: list[Bytes], degrade: Degrade, steps: int) -> Enlarge:
    """Eight 3x3 convolutions of 32 channels, added to bicubic. L1, one-cycle Adam, twelve 32 px patches."""
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    hidden = [
        layer for inputs in (1, *[32] * 6) for layer in (nn.Conv2d(inputs, 32, 3, padding=1), nn.ReLU())
    ]
    network = nn.Sequential(*hidden, nn.Conv2d(32, 16, 3, padding=1), nn.PixelShuffle(4))
    network.to(memory_format=torch.channels_last)

    def enlarge(small: Tensor) -> Tensor:
        return network(small).float() + functional.interpolate(small, scale_factor=4, mode="bicubic")

    pairs = [(to_unit(degrade(image, 4, rng)), to_unit(image)) for image in images]
    optimizer = torch.optim.Adam(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1.5e-3, total_steps=steps)
    for _ in range(steps):
        patches = []
        for small, sharp in (pairs[row] for row in rng.integers(len(pairs), size=12)):
            y, x = rng.integers(np.array(small.shape) - 31)
            patches.append((small[y : y + 32, x : x + 32], sharp[4 * y : 4 * y + 128, 4 * x : 4 * x + 128]))
        inputs, targets = (torch.from_numpy(np.stack(each))[:, None] for each in zip(*patches, strict=True))
        with autocast():
            loss = functional.l1_loss(enlarge(inputs), targets)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
    network.requires_grad_(False)
    return lambda small: enlarge(torch.from_numpy(small)[None, None])[0, 0].numpy()


def pillow(kernel: str, scale: int) -> Enlarge:
    return lambda small: to_unit(resize(to_levels(small), *(scale * side for side in small.shape), kernel))


def mean_psnr(enlarge: Enlarge, images: list[Bytes], degrade: Degrade, scale: int) -> float:
    rng, inner = np.random.default_rng(1), np.s_[BORDER:-BORDER, BORDER:-BORDER]
    restored = (as_saved(enlarge(to_unit(degrade(image, scale, rng)))) for image in images)
    return float(np.mean([psnr(to_unit(a)[inner], b[inner]) for a, b in zip(images, restored, strict=True)]))


def table(title: str, headings: list[str], rows: dict[str, Iterable[str]]) -> None:
    lines = [[title, *headings], ["---"] * (len(headings) + 1), *([name, *row] for name, row in rows.items())]
    print("".join(f"| {' | '.join(line)} |\n" for line in lines), flush=True)


def signed(values: Iterable[float]) -> list[str]:
    return [f"{value:+.2f}" for value in values]


def against_others(train: dict[str, list[Bytes]], held: dict[str, list[Bytes]], steps: int) -> None:
    for scale in (4, 2):
        methods = {
            "Pillow bicubic": [pillow("bicubic", scale)] * 4,
            "OpenCV bicubic": [partial(bicubic, scale=scale)] * 4,
            "Lanczos": [pillow("lanczos", scale)] * 4,
        }
        if scale == 4:
            methods["Specialist"] = [train_specialist(train[m], CONDITIONS[c], steps) for m, c in COLUMNS]
        rival = list(methods)[-1]
        methods["LungLens"] = [Enhancer(scale=scale)] * 4
        scores = {
            name: np.array(
                [mean_psnr(f, held[m], CONDITIONS[c], scale) for f, (m, c) in zip(each, COLUMNS, strict=True)]
            )
            for name, each in methods.items()
        }
        plain = scores.pop("Pillow bicubic")
        rows = {"Pillow bicubic, PSNR": [f"{value:.2f}" for value in plain]}
        rows |= {name: signed(values - plain) for name, values in scores.items()}
        table(
            f"x{scale}, dB",
            HEADINGS,
            rows | {f"LungLens over {rival}": signed(scores["LungLens"] - scores[rival])},
        )


def on_other_degradations(held: dict[str, list[Bytes]]) -> None:
    cases = [(Enhancer(scale=scale), modality) for scale in (4, 2) for modality in MODALITIES]

    def gain(enhancer: Enhancer, images: list[Bytes], degrade: Degrade) -> float:
        methods = enhancer, pillow("bicubic", enhancer.scale), partial(bicubic, scale=enhancer.scale)
        ours, *theirs = (mean_psnr(method, images, degrade, enhancer.scale) for method in methods)
        return ours - max(theirs)

    rows = {name: signed(gain(e, held[m], degrade) for e, m in cases) for name, degrade in LEFT_OUT.items()}
    table("dB over the better bicubic", [f"{MODALITIES[m]} x{e.scale}" for e, m in cases], rows)


def fidelity(scans: dict[str, Dataset]) -> None:
    rows = {}
    for enhancer in (Enhancer(scale=4), Enhancer(scale=2)):
        checks = [
            check_fidelity(enhancer, scans[m].sources, scans[m].groups, degradation=CONDITIONS[c]).fidelity
            for m, c in COLUMNS
        ]
        for name in Fidelity.model_fields:
            pairs = [getattr(check, name) for check in checks]
            title = f"x{enhancer.scale}, {name.replace('_', ' ')}"
            rows[title] = [f"{pair.enhancer.value:.3f} / {pair.bicubic.value:.3f}" for pair in pairs]
    table("LungLens / bicubic", HEADINGS, rows)


def regions(values: Floats, side: int) -> Floats:
    """The whole squares of an image, shape (squares, side * side)."""
    rows, columns = (length // side for length in values.shape)
    return (
        values[: rows * side, : columns * side]
        .reshape(rows, side, columns, side)
        .swapaxes(1, 2)
        .reshape(-1, side**2)
    )


def hounsfield(path: Path) -> None:
    """Mean values in uniform squares of real slices, and the error after restoring reduced ones."""
    slices = [np.nan_to_num(plane.values.astype(np.float32), nan=-1000) for plane in open_scan(path).planes]
    slices = [
        each[: each.shape[0] // 4 * 4, : each.shape[1] // 4 * 4] for each in slices[:: -(-len(slices) // 6)]
    ]
    rows = {}
    for scale in (4, 2):
        enhancer, drifts, errors = Enhancer(scale=scale), [], []
        for values in slices:
            before, after = regions(values, REGION), regions(enhancer.hounsfield(values), REGION * scale)
            drifts.extend(np.abs(after.mean(1) - before.mean(1))[before.std(1) < 40])
            size = [side // scale for side in values.shape[::-1]]
            small = np.asarray(Image.fromarray(values).resize(size, Image.Resampling.BICUBIC))
            errors.append(
                [
                    np.mean((each - values) ** 2)
                    for each in (enhancer.hounsfield(small), bicubic(small, scale))
                ]
            )
        ours, theirs = np.sqrt(np.mean(errors, axis=0))
        rows[f"x{scale}"] = [
            str(len(drifts)),
            f"{np.mean(drifts):.2f}",
            f"{max(drifts):.2f}",
            f"{ours:.1f} / {theirs:.1f}",
        ]
    table("HU", ["Uniform regions", "Mean drift", "Largest drift", "RMS error, LungLens / bicubic"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sharp", type=Path)
    parser.add_argument("ct", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--steps", type=int, default=3000, help="of each specialist")
    options = parser.parse_args()
    dataset = find_images(options.sharp, label_column="modality")

    def scans(split: str) -> dict[str, Dataset]:
        return {
            modality: dataset.subset(
                row for row in dataset.rows(split) if dataset.samples[row].label == modality
            )
            for modality in MODALITIES
        }

    train, held = (
        {
            modality: [image for _, image in held_out(part.sources, None)]
            for modality, part in scans(split).items()
        }
        for split in ("train", options.split)
    )
    against_others(train, held, options.steps)
    on_other_degradations(held)
    fidelity(scans(options.split))
    hounsfield(options.ct)


if __name__ == "__main__":
    main()
