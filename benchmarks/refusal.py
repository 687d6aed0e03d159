"""The share of each set that a model refuses, and whether it says that the batch differs.

python benchmarks/refusal.py MODEL OWN_DATA OTHER_DATA...

Of the model's own data only the test split is used. Noise and blanks are always added.
"""

import sys
from collections.abc import Iterable
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

import numpy as np

import lunglens
from lunglens.datasets.loading import load_dataset


def noise_and_blanks() -> dict[str, list[np.ndarray]]:
    rng = np.random.default_rng(0)
    shapes = [(side, side) for side in rng.integers(64, 600, 50)]
    uniform = [rng.integers(0, 256, shape) for shape in shapes]
    gaussian = [rng.normal(rng.uniform(40, 215), rng.uniform(3, 80), shape) for shape in shapes]
    return {
        "noise": [each.clip(0, 255).astype(np.uint8) for each in uniform + gaussian],
        "blanks": [np.full((256, 256), level, np.uint8) for level in range(0, 256, 15)],
    }


def report(name: str, classifier: lunglens.Classifier, scans: Iterable[np.ndarray | Path]) -> None:
    with redirect_stderr(StringIO()) as messages:
        refused = [row.status == "refused" for row in lunglens.predict_each(classifier, scans)]
    warned = ", and says that the batch differs" * bool(messages.getvalue())
    print(f"{name}: refuses {sum(refused)} of {len(refused)} ({np.mean(refused):.1%}){warned}")


def main(model: str, *tables: str) -> None:
    classifier = lunglens.Classifier(model)
    for place, table in enumerate(tables):
        dataset = load_dataset(table)
        dataset = dataset if place else dataset.subset(dataset.rows("test"))
        report(dataset.name, classifier, [each.files[0] for each in dataset.sources])
    for name, scans in noise_and_blanks().items():
        report(name, classifier, scans)


if __name__ == "__main__":
    main(*sys.argv[1:])
