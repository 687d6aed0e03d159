"""Measure a classifier on altered exports, after `adapt`, and by where its heat maps peak.

python -m benchmarks.shipped exports MODEL DATA...
python -m benchmarks.shipped adapting MODEL DATA
python -m benchmarks.shipped peaks MODEL DATA
"""

import csv
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import cyclopts
import numpy as np
from PIL import Image, ImageDraw, ImageOps

import lunglens
from lunglens.adapting.local_scans import describe_scans
from lunglens.adapting.regression import fit_adapter, starting_point
from lunglens.arrays import Floats
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import class_key, is_negative, match_classes
from lunglens.datasets.loading import load_dataset
from lunglens.inference.scan_result import predict_scan
from lunglens.inference.segmentation.segmented import segment_scan
from lunglens.inference.segmentation.segmenter import ShippedSegmenters
from lunglens.parallel import ahead
from lunglens.scans.preprocessing import to_levels
from lunglens.statistics.metrics import auc

app = cyclopts.App()


def as_picture(pixels: Floats) -> Image.Image:
    return Image.fromarray(to_levels(pixels))


def bordered(pixels: Floats, level: int, wide: bool = False) -> Image.Image:
    width = round(0.15 * max(pixels.shape))
    return ImageOps.expand(as_picture(pixels), (2 * width, 0) if wide else width, level)


def as_jpeg(picture: Image.Image, quality: int) -> Image.Image:
    picture.save(stream := BytesIO(), "JPEG", quality=quality)
    return Image.open(stream)


def screenshot(pixels: Floats) -> Image.Image:
    """In a viewer's window, with a tool bar, a side panel and lettering."""
    screen = Image.new("L", (760, 560))
    screen.paste(as_picture(pixels).resize((480, 480), Image.Resampling.BICUBIC), (210, 60))
    draw = ImageDraw.Draw(screen)
    draw.rectangle((0, 0, 760, 30), 200)
    draw.rectangle((0, 30, 110, 560), 70)
    for place, text in (
        ((8, 9), "File  View  Tools  Help"),
        ((120, 40), "Series 2\nImage 41"),
        ((680, 520), "W 1500\nL -600"),
    ):
        draw.text(place, text, 0 if place[1] < 30 else 255)
    return as_jpeg(screen, 90)


EXPORTS: dict[str, Callable[[Floats], Image.Image]] = {
    "As given": as_picture,
    "Window 2.5 times as wide": lambda pixels: as_picture(0.25 + pixels / 2.5),
    "Window a fifth narrower": lambda pixels: as_picture((pixels - 0.1) / 0.8),
    "Black border": lambda pixels: bordered(pixels, 0),
    "White border": lambda pixels: bordered(pixels, 255),
    "Wide border": lambda pixels: bordered(pixels, 0, wide=True),
    "Screenshot": screenshot,
    "JPEG quality 40": lambda pixels: as_jpeg(as_picture(pixels), 40),
}


def drawn(table: Path, split: str, count: int, classes: tuple[str, ...]) -> Dataset:
    listed = match_classes(load_dataset(table), classes)
    return listed.subset(np.random.default_rng(0).permutation(listed.rows(split))[:count])


@app.command
def exports(model: str, *data: Path, split: str = "test", count: int = 100) -> None:
    """The share of labels that stay as they were under other exports. A refusal is a change."""
    classifier = lunglens.Classifier(model)
    for table in data:
        originals = [
            lunglens.read(each).pixels[0] for each in drawn(table, split, count, classifier.classes).sources
        ]
        labels = {
            name: np.array([row.label for row in lunglens.predict(classifier, map(export, originals))])
            for name, export in EXPORTS.items()
        }
        for name, found in labels.items():
            same, refused = np.mean(found == labels["As given"]), list(found).count(None)
            print(f"{table.parent.name}, {name}: {same:.0%} unchanged, {refused} refused", flush=True)


@app.command
def adapting(model: str, data: Path, per_class: int = 20, draws: int = 10, split: str = "test") -> None:
    """Fit the adapter to scans drawn from the training split, and score another split before and after."""
    given = lunglens.Classifier(model)
    listed = match_classes(load_dataset(data), given.classes)
    described, _ = describe_scans(given.scorer, decode(listed.sources, given.input_size, None))
    truth, train, apart = listed.targets, listed.rows("train"), listed.rows(split)
    areas = []
    for rng in map(np.random.default_rng, range(draws)):
        rows = np.concatenate(
            [rng.permutation(train[truth[train] == each])[:per_class] for each in np.unique(truth)]
        )
        start = starting_point(
            given.adapter, given.card.calibration, described[rows], truth[rows], len(given.classes)
        )
        scores = described[apart].scored_by(fit_adapter(start, described[rows], truth[rows]))
        areas.append(auc(truth[apart], given.card.calibration.labelling.probabilities(scores)))
    before = auc(truth[apart], given.card.calibration.probabilities(described[apart].scores))
    print(f"AUC {before:.3f} before, and {np.mean(areas):.3f} after ({min(areas):.3f} to {max(areas):.3f})")


@app.command
def peaks(model: str, data: Path, split: str = "test", count: int = 150) -> None:
    """How often the heat map of a lung finding peaks in the lungs, and in any `boxes` of the table."""
    classifier, segmenters, cases = lunglens.Classifier(model), ShippedSegmenters(), []
    places = {class_key(name): place for place, name in enumerate(classifier.classes)}
    rows = [row for row in csv.DictReader(data.open(encoding="utf-8-sig")) if row["split"] == split]
    for row in rows:
        boxes = [box.split() for box in row.get("boxes", "").split("|") if box]
        for name in {box[0] for box in boxes} if "boxes" in row else {row["label"]}:
            if (
                class_key(name) in places
                and not is_negative(name)
                and not name.startswith(("non", "Cardiom"))
            ):
                cases.append(
                    (
                        data.parent / row["path"],
                        places[class_key(name)],
                        [box[1:] for box in boxes if box[0] == name],
                    )
                )

    def hits(case: tuple[Path, int, list[list[str]]]) -> tuple[bool, bool]:
        path, place, boxes = case
        masks, result = segment_scan(segmenters, path).masks, predict_scan(classifier, path)
        if masks is None:
            return False, False
        heat, lung = (
            classifier.heat_map(result.loaded.slices[0], place, masks["lung"].shape),
            masks["lung"][0],
        )
        row, column = (np.array(np.unravel_index(heat.argmax(), heat.shape)) + 0.5) * lung.shape / len(heat)
        boxed = any(
            float(x0) <= column <= float(x1) and float(y0) <= row <= float(y1) for x0, y0, x1, y1 in boxes
        )
        return bool(lung[int(row), int(column)]), boxed

    found = np.array(list(ahead(hits, cases[:: len(cases) // count + 1])))
    print("Of {} peaks, {:.0%} lie in the lungs and {:.0%} in a box".format(len(found), *found.mean(axis=0)))


if __name__ == "__main__":
    app()
