"""Train the network that tells what a picture shows and which way up it lies.

python -m benchmarks.view_network --volumes ct-masks/labels.csv --slices covid-ct/labels.csv \\
    --films xray/twelve-classes.csv --out built/view

It needs no labels: every wrong view is made from a right one, of the training patients alone.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import cyclopts
import numpy as np
import timm
import torch
from skimage import data as photographs
from torch import Tensor, nn
from torch.nn import functional
from torch.optim import Optimizer

from lunglens.arrays import Bytes, Floats
from lunglens.datasets.loading import find_images
from lunglens.datasets.phantoms import phantom
from lunglens.inference.view import GRAPH_FILE, KINDS, OUTPUTS, ViewCard
from lunglens.scans.framing import find_frame, framed
from lunglens.scans.preprocessing import stretch, to_unit
from lunglens.scans.reading import open_scan
from lunglens.scans.scan import Source
from lunglens.training.export import export_graph
from lunglens.training.loop import Task, device, fit, to_device
from lunglens.training.segmenters.variation import exported, placed, placement, smooth_noise

SIZE, DRAWN, KEPT = 80, 112, 144
STEPS, BATCH = 1500, 24
MOST_PER_SOURCE = 700
PHOTOGRAPHS = "astronaut brick camera cell chelsea coffee coins grass gravel moon page retina rocket text"
# What is drawn, as what kind, and how often.
MENU = {
    "axial": ("ct", 18),
    "figure": ("ct", 13),
    "ct phantom": ("ct", 2),
    "film": ("xray", 26),
    "projection": ("xray", 2),
    "xray phantom": ("xray", 2),
    "reformat": ("reformat", 11),
    "narrow": ("soft-tissue", 6),
    "lateral": ("lateral", 6),
    "photograph": ("other", 3),
    "noise": ("other", 3),
    "limb": ("other", 4),
    "remapped": ("other", 4),
}
Pools = dict[str, list[Floats]]


class ViewNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = timm.create_model(
            "resnet18.a1_in1k", True, features_only=True, in_chans=1, out_indices=[2]
        )
        self.head = nn.Sequential(
            *(nn.Conv2d(128, 96, 3, 2, 1, bias=False), nn.BatchNorm2d(96), nn.ReLU()),
            *(nn.Conv2d(96, 128, 3, bias=False), nn.BatchNorm2d(128), nn.ReLU()),
            *(nn.AvgPool2d(3), nn.Flatten(), nn.Linear(128, sum(OUTPUTS.values()))),
        )

    def forward(self, images: Tensor) -> Tensor:
        return self.head(self.encoder((4 * images - 2).to(memory_format=torch.channels_last, copy=True))[0])


def values_of(source: Source) -> Floats:
    """Shape (slices, KEPT, KEPT), 0 and 1 at the ends of the usual window."""
    planes = open_scan(source).planes
    return np.stack([stretch(np.nan_to_num(p.levels.to_unit(p.values)).clip(0, 3), KEPT) for p in planes])


def add_volume(pools: Pools, volume: Floats, rng: np.random.Generator) -> None:
    pools["axial"] += list(volume[rng.permutation(len(volume))[:60]])
    if len(volume) == 1:
        return
    inside = (volume[:, KEPT // 3 : -KEPT // 3, KEPT // 4 : -KEPT // 4] < 0.5).mean(axis=(1, 2))
    pools["remapped"] += list(volume[inside < 0.08][::3])
    rows, columns = find_frame((volume[len(volume) // 2].clip(0, 1) * 255).astype(np.uint8))
    chest = np.flatnonzero(inside > 0.1 * inside.max())
    body = volume[max(0, chest[0] - 5) : chest[-1] + 10, rows, columns]
    for axis, name in ((1, "projection"), (2, "lateral")):
        for at in rng.uniform(0.15, 0.85, 30) * body.shape[axis]:
            pools["reformat"].append(stretch(body.take(int(at), axis), KEPT))
        for bone in rng.uniform(0, 8, 6):
            shadow = (np.maximum(body - 0.23, 0) + bone * np.maximum(body - 0.97, 0)).mean(axis)
            shadow = np.clip(shadow / np.quantile(shadow, 0.99), 0, 1) ** rng.uniform(1, 2.5)
            pools[name].append(stretch(shadow.astype(np.float32), KEPT))


def gather(volumes: Path, slices: list[Path], films: Path, split: str) -> Pools:
    rng, pools = np.random.default_rng(0), {name: [] for name in MENU}

    def sources(table: Path) -> Iterator[Source]:
        listed = find_images(table)
        listed = listed.subset(rng.permutation(listed.rows(split)))
        taken: Counter[str | None] = Counter()
        for each in listed.samples:
            taken[site := each.extra.get("source")] += 1
            if taken[site] <= MOST_PER_SOURCE:
                yield each.source

    for source in sources(volumes):
        add_volume(pools, values_of(source), rng)
    pools["figure"] = [values_of(source)[0] for table in slices for source in sources(table)]
    pools["film"] = [values_of(source)[0] for source in sources(films)]
    pools["narrow"], pools["noise"] = pools["axial"], [np.zeros((KEPT, KEPT), np.float32)]
    for kind in ("ct", "xray"):
        drawn = (phantom(rng, size=KEPT, lesion=bool(each % 2), kind=kind) for each in range(100))
        pools[f"{kind} phantom"] = [each.pixels for each in drawn]
    for name in PHOTOGRAPHS.split():
        picture = getattr(photographs, name)()
        pools["photograph"].append(
            stretch(to_unit(picture if picture.ndim == 2 else picture[..., 1]), 2 * KEPT)
        )
    pools["limb"] = pools["film"]
    return pools


def altered(name: str, values: Floats, rng: np.random.Generator) -> Floats:
    hounsfield = 1500 * values - 1350
    if name == "narrow":
        return np.clip((hounsfield - rng.uniform(20, 80)) / rng.uniform(300, 600) + 0.5, 0, 1)
    if name == "remapped":
        # As MR shows a body: air and bone dark, and fat brighter than muscle.
        levels = [0, 0, rng.uniform(0.6, 1), rng.uniform(0.15, 0.45), rng.uniform(0.2, 0.7), 0.05]
        shading = 1 + 0.2 * smooth_noise(KEPT, 3, rng)
        return np.interp(hounsfield, [-1000, -250, -100, 30, 120, 400], levels) * shading
    if name in ("limb", "photograph"):
        # Of a film, a shoulder, the neck or the abdomen.
        side = int(len(values) * (rng.uniform(0.2, 0.33) if name == "limb" else rng.uniform(0.3, 1)))
        top, left = rng.integers(len(values) - side + 1, size=2)
        top = rng.choice([0, len(values) - side]) if name == "limb" else top
        return stretch(values[top : top + side, left : left + side], KEPT)
    if name == "noise":
        layers = (
            rng.random() ** 2 * smooth_noise(KEPT, int(2 ** rng.uniform(1, 7.2)), rng) for _ in range(2)
        )
        return (rng.random() + 0.3 * sum(layers)) if rng.random() < 0.85 else values + rng.random()
    return values


def sample(pools: Pools, rng: np.random.Generator) -> tuple[Bytes, list[int]]:
    """A picture, and its kind, quarter turns and polarity. The last two are -1 where they mean nothing."""
    odds = np.array([weight * bool(pools[name]) for name, (_, weight) in MENU.items()])
    name = str(rng.choice(list(MENU), p=odds / odds.sum()))
    kind, values = MENU[name][0], pools[name][rng.integers(len(pools[name]))]
    frame = find_frame((values.clip(0, 1) * 255).astype(np.uint8)) if name in ("axial", "narrow") else None
    matrix = placement(frame or (slice(0, KEPT),) * 2, DRAWN, rng, zoomed=0.02 if kind == "xray" else 0.2)
    image = exported(
        placed(altered(name, values, rng).astype(np.float32), matrix, DRAWN, rng.uniform(0, 0.2)), rng
    )
    turns, negative = rng.choice(4, p=[0.58, 0.14, 0.14, 0.14]), rng.random() < 0.15
    image = np.ascontiguousarray(np.rot90(255 - image if negative else image, -turns))
    if rng.random() < 0.1:
        image = np.pad(image, rng.integers(25, size=(2, 2)), constant_values=rng.choice([0, 40, 255]))
    upright = [turns, int(negative)] if kind in ("ct", "xray") else [-1, -1]
    return framed(image, SIZE), [list(KINDS).index(kind), *upright]


def batch(pools: Pools, rng: np.random.Generator, count: int) -> tuple[Tensor, Tensor]:
    images, targets = map(np.array, zip(*(sample(pools, rng) for _ in range(count)), strict=True))
    return torch.from_numpy(to_unit(images)[:, None]).to(device()), torch.from_numpy(targets).T.to(device())


class Views(Task):
    def __init__(self, train: Pools, val: Pools) -> None:
        self.network, self.train, self.val = ViewNetwork(), train, batch(val, np.random.default_rng(1), 1000)
        to_device(self.network)
        self.optimizers = [torch.optim.AdamW(self.network.parameters(), 3e-3, weight_decay=0.05, fused=True)]

    def rate(self, step: int) -> float:
        return min(1, (step + 1) / 50, 1.6 * (1 - step / STEPS))

    def losses(self, step: int, rng: np.random.Generator) -> Iterator[tuple[Optimizer, Tensor]]:
        images, targets = batch(self.train, rng, BATCH)
        pairs = zip(self.network(images).float().split([*OUTPUTS.values()], 1), targets, strict=True)
        losses = [functional.cross_entropy(*pair, ignore_index=-1, reduction="sum") for pair in pairs]
        yield self.optimizers[0], torch.stack(losses).sum() / BATCH

    def validate(self, network: nn.Module) -> dict[str, float]:
        images, targets = self.val
        outputs = torch.cat([network(part) for part in images.split(50)]).split([*OUTPUTS.values()], 1)
        right = {
            name: float((scores.argmax(1) == truth)[truth >= 0].float().mean())
            for name, scores, truth in zip(OUTPUTS, outputs, targets, strict=True)
        }
        return right | {"score": sum(right.values())}


def build(*, volumes: Path, slices: list[Path], films: Path, out: Path) -> None:
    torch.manual_seed(0)
    task = Views(*(gather(volumes, slices, films, split) for split in ("train", "val")))
    history = fit(
        task,
        steps=STEPS,
        validate_every=500,
        seed=0,
        checkpoint=out.with_suffix(".checkpoint"),
        title="Views",
        averaging=0.1,
    )
    out.mkdir(parents=True, exist_ok=True)
    export_graph(task.network, torch.zeros(1, 1, SIZE, SIZE), out / GRAPH_FILE, ["logits"], compressed=True)
    best = max(history, key=lambda record: record["score"])
    ViewCard(size=SIZE, results={name: round(best[name], 3) for name in OUTPUTS}).write(out)


if __name__ == "__main__":
    cyclopts.run(build)
