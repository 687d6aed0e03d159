"""How the answers hold up as the pictures get worse."""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np

from lunglens.arrays import Bytes, Flags
from lunglens.console import progress
from lunglens.datasets.cache import Images
from lunglens.evaluation.results import Condition, Robustness
from lunglens.evaluation.scored import ScoredScans
from lunglens.inference.classifier import Classifier
from lunglens.inference.restoring import Shape
from lunglens.labelling import hits
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.scans.scan import NO_GEOMETRY
from lunglens.statistics.intervals import share_interval
from lunglens.statistics.metrics import Predicted, auc

# With nine damages and the original, this makes 600 passes through the network, before any restored.
SAMPLE_SIZE = 60
SEED = 0
REDUCTIONS = (2, 4, 8)


def lower_resolution(image: Bytes, factor: int) -> Bytes:
    return prepare(to_unit(prepare(to_unit(image), len(image) // factor)), len(image))


def add_noise(image: Bytes, spread: float, rng: np.random.Generator) -> Bytes:
    return np.clip(np.rint(image + rng.normal(0, spread, image.shape)), 0, 255).astype(np.uint8)


def recompress(image: Bytes, quality: int) -> Bytes:
    encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE), np.uint8)


def _damages(size: int, rng: np.random.Generator) -> dict[str, dict[str, Callable[[Bytes], Bytes]]]:
    return {
        "Resolution, pixels": {str(size // by): partial(lower_resolution, factor=by) for by in REDUCTIONS},
        "Noise, grey levels": {
            str(spread): partial(add_noise, spread=spread, rng=rng) for spread in (5, 10, 20)
        },
        "JPEG quality": {str(quality): partial(recompress, quality=quality) for quality in (50, 20, 5)},
    }


def measure_robustness(classifier: Classifier, scored: ScoredScans, images: Images) -> Robustness:
    """Damage a seeded sample of scans at the model's input size. A volume's middle slice stands for it."""
    rng = np.random.default_rng(SEED)
    rows = rng.permutation(len(scored.truth))[:SAMPLE_SIZE]
    originals = [slices[len(slices) // 2] for slices in map(images.slices, rows)]
    size, restoring = classifier.input_size, classifier.card.restoring
    damages = _damages(size, rng)
    poor = {by: shape for by in REDUCTIONS if restoring and restoring.is_poor(shape := (size // by,) * 2)}

    with progress("Testing robustness", 1 + len(poor) + sum(map(len, damages.values()))) as advance:

        def run(pictures: list[Bytes], shape: Shape = NO_GEOMETRY.shape) -> tuple[Predicted, Flags]:
            found = classifier.score_slices(np.stack(pictures), shape)
            advance()
            refused = np.array([classifier.scorer.refuses(each) for each in found.distance])
            return scored.answers(found.scores), refused

        before, refused_before = run(originals)

        def condition(level: str, answers: Predicted, refused: Flags) -> Condition:
            labels, area = answers[1], auc(scored.truth[rows], answers[0])
            return Condition(
                level=level,
                accuracy=share_interval(hits(scored.truth[rows], labels), scored.groups[rows]),
                auc=None if np.isnan(area) else area,
                changed=np.mean(labels != before[1]),
                refused=refused.mean(),
            )

        sweeps = {
            name: [condition(level, *run(list(map(damage, originals)))) for level, damage in steps.items()]
            for name, steps in damages.items()
        }
        if poor:
            sweeps["Restored, pixels"] = [
                condition(str(shape[0]), *run([lower_resolution(image, by) for image in originals], shape))
                for by, shape in poor.items()
            ]
    return Robustness(
        scans=len(rows), seed=SEED, original=condition("original", before, refused_before), sweeps=sweeps
    )
