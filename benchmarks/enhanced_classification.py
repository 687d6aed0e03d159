"""Does enhancing degraded images improve classification over bicubic enlargement?

python benchmarks/enhanced_classification.py MODEL DATA

Each test image is degraded, enlarged both ways, and given to a classifier trained on undegraded images.
"""

import sys
from collections.abc import Iterable

import numpy as np

import lunglens
from lunglens.arrays import Floats
from lunglens.datasets.labels import match_classes
from lunglens.datasets.loading import load_dataset
from lunglens.inference.enhancer import Enhancer, bicubic
from lunglens.scans.preprocessing import prepare, to_levels, to_unit
from lunglens.statistics.metrics import Predicted, auc, paired_difference
from lunglens.training.enhancers.degrading import POOR
from lunglens.training.enhancers.sharp_images import central


def main(model: str, table: str) -> None:
    classifier = lunglens.Classifier(model)
    dataset = match_classes(load_dataset(table), classifier.classes)
    test = dataset.subset(dataset.rows("test"))

    def answers(images: Iterable[Floats]) -> Predicted:
        slices = np.stack([prepare(image, classifier.input_size) for image in images])
        probabilities = classifier.card.calibration.probabilities(classifier.score_slices(slices).scores)
        return probabilities, classifier.card.calibration.labels(probabilities)

    sharp = [central(to_levels(lunglens.read(source).pixels[0]), 4096) for source in test.sources]
    for scale in (2, 4):
        rng = np.random.default_rng(0)
        small = [to_unit(POOR(image, scale, rng)) for image in sharp]
        enhanced = answers(map(Enhancer(scale=scale), small))
        plain = answers(bicubic(image, scale) for image in small)
        gain = paired_difference(test.targets, test.groups, enhanced, plain)
        print(
            f"x{scale}: AUC {auc(test.targets, plain[0]):.3f} bicubic,",
            f"{auc(test.targets, enhanced[0]):.3f} enhanced;",
            f"difference in AUC {gain['auc'].text(3, '+')}, in accuracy {gain['accuracy'].text(3, '+')}",
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
