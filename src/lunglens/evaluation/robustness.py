"""How the answers hold up as the pictures get worse."""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np

from lunglens.arrays import Bytes, Flags, Floats
from lunglens.console import progress
from lunglens.evaluation.answers import Answered
from lunglens.inference.classifier import Classifier
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.settings import Settings
from lunglens.statistics.intervals import Estimate, share_interval
from lunglens.statistics.metrics import auc

# With nine damages and the original, this makes 600 passes through the network.
SAMPLE_SIZE = 60
SEED = 0


class Condition(Settings):
    level: str
    accuracy: Estimate
    auc: float | None
    changed: float
    """The share of labels, or of calls on findings, that differ from those on the original pictures."""
    refused: float


class Robustness(Settings):
    scans: int
    seed: int
    original: Condition
    sweeps: dict[str, list[Condition]]


def lower_resolution(image: Bytes, factor: int) -> Bytes:
    return prepare(to_unit(prepare(to_unit(image), len(image) // factor)), len(image))


def add_noise(image: Bytes, spread: float, rng: np.random.Generator) -> Bytes:
    return np.clip(np.rint(image + rng.normal(0, spread, image.shape)), 0, 255).astype(np.uint8)


def recompress(image: Bytes, quality: int) -> Bytes:
    encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE), np.uint8)


def _damages(size: int, rng: np.random.Generator) -> dict[str, dict[str, Callable[[Bytes], Bytes]]]:
    return {
        "Resolution, pixels": {str(size // by): partial(lower_resolution, factor=by) for by in (2, 4, 8)},
        "Noise, grey levels": {
            str(spread): partial(add_noise, spread=spread, rng=rng) for spread in (5, 10, 20)
        },
        "JPEG quality": {str(quality): partial(recompress, quality=quality) for quality in (50, 20, 5)},
    }


def measure_robustness(classifier: Classifier, answered: Answered) -> Robustness:
    """Damage a seeded sample of scans at the model's input size. A volume's middle slice stands for it."""
    rng, calibration = np.random.default_rng(SEED), classifier.card.calibration
    rows = rng.permutation(len(answered.truth))[:SAMPLE_SIZE]
    originals = [slices[len(slices) // 2] for slices in map(answered.images.slices, rows)]
    damages = _damages(classifier.input_size, rng)

    with progress("Testing robustness", 1 + sum(map(len, damages.values()))) as advance:

        def run(pictures: list[Bytes]) -> tuple[Floats, Flags]:
            scored = classifier.score_slices(np.stack(pictures))
            advance()
            refused = np.array([classifier.scorer.refuses(each) for each in scored.distance])
            return calibration.probabilities(scored.scores), refused

        before, refused_before = run(originals)

        def condition(level: str, probabilities: Floats, refused: Flags) -> Condition:
            labels, area = calibration.labels(probabilities), auc(answered.truth[rows], probabilities)
            return Condition(
                level=level,
                accuracy=share_interval(labels == answered.truth[rows], answered.groups[rows]),
                auc=None if np.isnan(area) else area,
                changed=np.mean(labels != calibration.labels(before)),
                refused=refused.mean(),
            )

        sweeps = {
            name: [condition(level, *run(list(map(damage, originals)))) for level, damage in steps.items()]
            for name, steps in damages.items()
        }
    return Robustness(
        scans=len(rows), seed=SEED, original=condition("original", before, refused_before), sweeps=sweeps
    )
