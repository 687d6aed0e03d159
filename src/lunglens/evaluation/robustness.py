"""How the answers hold up as the pictures get worse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from lunglens.arrays import Bytes, Flags
from lunglens.console import progress
from lunglens.datasets.cache import Images
from lunglens.evaluation.results import Condition, Robustness
from lunglens.evaluation.scored import ScoredScans
from lunglens.inference.classifier import Classifier
from lunglens.inference.restoring import WHOLLY_POOR, Shape
from lunglens.labelling import hits
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.scans.scan import NO_GEOMETRY
from lunglens.statistics.intervals import share_interval
from lunglens.statistics.metrics import Predicted, auc

# With nine damages and the original, this makes 600 passes through the network, before any restored.
SAMPLE_SIZE = 60
SEED = 0
REDUCTIONS, SPREADS, QUALITIES = (2, 4, 8), (5, 10, 20), (50, 20, 5)


@dataclass(frozen=True)
class Damage:
    """A prepared slice as it would be, had it been reduced to this side and then altered."""

    side: int
    alter: Callable[[Bytes], Bytes] = np.asarray

    def __call__(self, image: Bytes) -> Bytes:
        return prepare(to_unit(self.alter(prepare(to_unit(image), self.side))), len(image))


def add_noise(image: Bytes, spread: float, rng: np.random.Generator) -> Bytes:
    return np.clip(np.rint(image + rng.normal(0, spread, image.shape)), 0, 255).astype(np.uint8)


def recompress(image: Bytes, quality: int) -> Bytes:
    encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE), np.uint8)


def _damages(size: int, rng: np.random.Generator, poor_side: int = 0) -> dict[str, dict[str, Damage]]:
    """Each sweep's steps. With a `poor_side`, the milder noise and compression meet small pictures too."""

    def noises(side: int, spreads: Sequence[int]) -> dict[str, Damage]:
        return {str(each): Damage(side, partial(add_noise, spread=each, rng=rng)) for each in spreads}

    def compressions(side: int, qualities: Sequence[int]) -> dict[str, Damage]:
        return {str(each): Damage(side, partial(recompress, quality=each)) for each in qualities}

    sweeps = {
        "Resolution, pixels": {str(size // by): Damage(size // by) for by in REDUCTIONS},
        "Noise, grey levels": noises(size, SPREADS),
        "JPEG quality": compressions(size, QUALITIES),
    }
    if poor_side:
        sweeps[f"Noise at {poor_side} pixels"] = noises(poor_side, SPREADS[:2])
        sweeps[f"JPEG at {poor_side} pixels"] = compressions(poor_side, QUALITIES[:2])
    return sweeps


def measure_robustness(classifier: Classifier, scored: ScoredScans, images: Images) -> Robustness:
    """Damage a seeded sample of scans at the model's input size. A volume's middle slice stands for it."""
    rng = np.random.default_rng(SEED)
    rows = rng.permutation(len(scored.truth))[:SAMPLE_SIZE]
    originals = [slices[len(slices) // 2] for slices in map(images.slices, rows)]
    size, restoring = classifier.input_size, classifier.card.restoring
    damages = _damages(size, rng, round(WHOLLY_POOR * restoring.limit) if restoring else 0)

    with progress("Testing robustness", 1 + sum(map(len, damages.values()))) as advance:

        def run(pictures: list[Bytes], shape: Shape = NO_GEOMETRY.shape) -> tuple[Predicted, Flags]:
            found = classifier.score_slices(np.stack(pictures), shape)
            refused = np.array([classifier.scorer.refuses(each) for each in found.distance])
            return scored.answers(found.scores), refused

        before, refused_before = run(originals)
        advance()

        def condition(level: str, answers: Predicted, refused: Flags) -> Condition:
            labels, area = answers[1], auc(scored.truth[rows], answers[0])
            return Condition(
                level=level,
                accuracy=share_interval(hits(scored.truth[rows], labels), scored.groups[rows]),
                auc=None if np.isnan(area) else area,
                changed=np.mean(labels != before[1]),
                refused=refused.mean(),
            )

        def step(level: str, damage: Damage) -> Condition:
            pictures, shape = list(map(damage, originals)), (damage.side, damage.side)
            found = condition(level, *run(pictures))
            if restoring and restoring.is_poor(shape):
                found = found.model_copy(update={"restored": condition(level, *run(pictures, shape))})
            advance()
            return found

        sweeps = {name: [step(*each) for each in steps.items()] for name, steps in damages.items()}
    return Robustness(
        scans=len(rows), seed=SEED, original=condition("original", before, refused_before), sweeps=sweeps
    )
