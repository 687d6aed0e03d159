"""Train the shipped classifiers, and measure a CT model on altered exports and after `adapt`.

python -m benchmarks.shipped build covid-ct DATA DATA
python -m benchmarks.shipped exports MODEL DATA...
python -m benchmarks.shipped adapting MODEL DATA
"""

import shutil
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import cyclopts
import numpy as np
from PIL import Image, ImageOps

import lunglens
from lunglens.arrays import Floats
from lunglens.datasets.labels import match_classes
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.splits import write_split
from lunglens.inference.card import NOTICE_FILE
from lunglens.inference.scan_result import predict_scan
from lunglens.inference.shipped import CLASSIFIERS
from lunglens.parallel import ahead
from lunglens.scans.preprocessing import to_levels
from lunglens.statistics.metrics import auc

app = cyclopts.App()


def as_picture(pixels: Floats) -> Image.Image:
    return Image.fromarray(to_levels(pixels))


def bordered(pixels: Floats, level: int) -> Image.Image:
    return ImageOps.expand(as_picture(pixels), max(pixels.shape) // 8, level)


def as_jpeg(pixels: Floats, quality: int) -> Image.Image:
    as_picture(pixels).save(stream := BytesIO(), "JPEG", quality=quality)
    return Image.open(stream)


EXPORTS: dict[str, Callable[[Floats], Image.Image]] = {
    "As given": as_picture,
    "Window 2.5 times as wide": lambda pixels: as_picture(0.25 + pixels / 2.5),
    "Window a fifth narrower": lambda pixels: as_picture((pixels - 0.1) / 0.8),
    "Gamma 0.7": lambda pixels: as_picture(pixels**0.7),
    "Black border": lambda pixels: bordered(pixels, 0),
    "White border": lambda pixels: bordered(pixels, 255),
    "JPEG quality 75": lambda pixels: as_jpeg(pixels, 75),
    "JPEG quality 40": lambda pixels: as_jpeg(pixels, 40),
}


@app.command
def build(name: str, *data: Path, out: Path) -> None:
    """Train recipe NAME into OUT, with its report beside it, and put it in the package under its NOTICE."""
    print(lunglens.train(*data, out=out, recipe=name))
    notice = (CLASSIFIERS / name / NOTICE_FILE).read_bytes()
    shutil.rmtree(CLASSIFIERS / name)
    shutil.copytree(out, CLASSIFIERS / name)
    (CLASSIFIERS / name / NOTICE_FILE).write_bytes(notice)


@app.command
def exports(model: str, *data: Path, split: str = "test") -> None:
    """AUC on each data set's pictures as another site might export them. Refused ones count."""
    classifier = lunglens.Classifier(model)
    for table in data:
        listed = match_classes(load_dataset(table), classifier.classes)
        chosen = listed.subset(listed.rows(split))
        originals = [lunglens.read(source).pixels[0] for source in chosen.sources]
        for name, export in EXPORTS.items():
            result = list(ahead(lambda picture: predict_scan(classifier, picture), map(export, originals)))
            scores = np.array([each.scored.scores[0] for each in result if each.scored])
            area = auc(chosen.targets, classifier.card.calibration.probabilities(scores))
            refused = sum(each.row.status == "refused" for each in result)
            print(
                f"{table.parent.name}, {name}: AUC {area:.3f}, {refused} of {len(result)} refused",
                flush=True,
            )


@app.command
def adapting(model: str, data: Path, per_class: int = 20, seed: int = 0, split: str = "test") -> None:
    """Adapt to scans drawn at random from the training split, and evaluate on another."""
    listed, rng = load_dataset(data), np.random.default_rng(seed)
    train = listed.subset(listed.rows("train"))
    drawn = [rng.choice(np.flatnonzero(own), per_class, replace=False) for own in train.indicators.T]
    with TemporaryDirectory() as folder:
        work = Path(folder)
        write_split(train.subset(np.concatenate(drawn)), work / "local.csv")
        print(lunglens.adapt(model, work / "local.csv", out=work / "adapted", seed=seed))
        for name, each in (("before", model), ("after", work / "adapted")):
            metrics = lunglens.evaluate(each, data, out=work / name, split=split).metrics
            print(f"{split} split, {name}: AUC {metrics.macro['auc']}, accuracy {metrics.accuracy}")


if __name__ == "__main__":
    app()
