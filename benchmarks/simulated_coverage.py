"""How often intervals and prediction sets hold the truth, on simulated patients. Prints Markdown tables."""

import argparse
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from cohorts import interval_coverage, set_coverage

# Patients, classes, and how far apart the classes lie.
TEST_SETS = ((20, 2, 1.3), (100, 2, 1.3), (30, 2, 3.0), (60, 12, 2.0), (240, 12, 2.0))
VALIDATION_SETS = ((15, 2), (80, 2), (40, 12), (200, 12))


def row(*cells: object) -> None:
    print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells), "|")


def main(runs: int) -> None:
    rng = np.random.default_rng(0)
    found = [interval_coverage(rng, *setting, runs) for setting in TEST_SETS]
    row("Patients", "Classes", "True accuracy", *found[0][1])
    row(*["---"] * (3 + len(found[0][1])))
    for (patients, classes, _), (accuracy, coverage) in zip(TEST_SETS, found, strict=True):
        row(patients, classes, f"{accuracy:.2f}", *coverage.values())
    print()
    row("Validation patients", "Classes", "Coverage")
    row(*["---"] * 3)
    for patients, classes in VALIDATION_SETS:
        row(patients, classes, set_coverage(rng, patients, classes, 0.9, runs // 4 + 1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400)
    main(parser.parse_args().runs)
