"""How a classifier fares on poor images, and what restoring them adds.

python -m benchmarks.enhanced_classification MODEL DATA... [--side 96] [--split test]

Each image is reduced to SIDE pixels, given noise of 5 grey levels and saved as JPEG of quality 60.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path

import cyclopts
import numpy as np

import lunglens
from lunglens.arrays import Bytes, Floats
from lunglens.datasets.labels import match_classes
from lunglens.datasets.loading import load_dataset
from lunglens.inference.enhancer import Enhancer
from lunglens.inference.scorer import Scorer
from lunglens.parallel import ahead
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import prepare, to_levels, to_unit
from lunglens.statistics.metrics import Predicted, auc, paired_difference
from lunglens.training.enhancers.degrading import POOR, resize


def made_poor(image: Bytes, side: int, rng: np.random.Generator) -> Bytes:
    height, width = (round(length * side / max(image.shape)) for length in image.shape)
    return POOR(resize(image, height, width), 1, rng)


def main(model: str, *data: Path, side: int = 96, split: str = "test", count: int = 600) -> None:
    classifier, enhancer = lunglens.Classifier(model), Enhancer(scale=4 if side > 80 else 2)
    calibration = classifier.card.calibration

    plain = replace(classifier.scorer, restoring=None)

    def answer(scorer: Scorer, image: Bytes) -> tuple[Floats, bool]:
        """A refused image is scored too, so that refusing cannot flatter a figure."""
        loaded = load(image, partial(prepare, size=classifier.input_size))
        scored = scorer.scan(loaded.slices, loaded, scorer.view(loaded.slices, loaded.geometry))
        return scored.scores, bool(scored.remarks.refusal)

    for table in data:
        listed, rng = match_classes(load_dataset(table), classifier.classes), np.random.default_rng(0)
        held = listed.subset(rng.permutation(listed.rows(split))[:count])
        sharp = [to_levels(lunglens.read(source).pixels[0]) for source in held.sources]
        poor = [made_poor(image, side, rng) for image in sharp]
        enhanced = [to_levels(enhancer(to_unit(image))) for image in poor]
        answers: dict[str, Predicted] = {}
        for name, (scorer, images) in {
            "As given": (classifier.scorer, sharp),
            "Poor": (classifier.scorer, poor),
            "Poor, by bicubic alone": (plain, poor),
            "Poor, by the enhancer alone": (plain, enhanced),
        }.items():
            scores, refused = zip(*ahead(partial(answer, scorer), images), strict=True)
            chances = calibration.probabilities(np.array(scores))
            answers[name] = chances, calibration.labels(chances)
            print(
                f"{table.parent.name}, {name}: AUC {auc(held.targets, chances):.3f},",
                f"accuracy {np.mean(answers[name][1] == held.targets):.3f}, {np.mean(refused):.1%} refused",
            )
        gain = paired_difference(
            held.targets, held.groups, answers["Poor"], answers["Poor, by bicubic alone"]
        )
        print(f"Restoring adds {gain['auc'].text(3, '+')} AUC, {gain['accuracy'].text(3, '+')} accuracy")


if __name__ == "__main__":
    cyclopts.run(main)
