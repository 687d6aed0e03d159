"""Simulated error rates with rare classes. Run this file for the tables in docs/evaluation.md."""

from functools import cache
from string import ascii_lowercase

import numpy as np
from scipy.special import ndtri, softmax

from lunglens.statistics import intervals
from lunglens.statistics.metrics import auc, measure, paired_difference

POSITIVES = (1, 3, 5, 10, 50)
PATIENTS = 200
SETTINGS = {
    "One scan a patient": {},
    "AUC 0.6": {"areas": (0.6, 0.6)},
    "AUC 0.97, similar models": {"areas": (0.97, 0.97), "shared": 0.8},
    "Three scans a patient on average": {"scans_each": 3},
    "Four classes, two of them rare": {"classes": 4},
    "Six findings, three of them rare": {"classes": 6, "findings": True},
    "One model's positives vary 2.5 times as much": {"spread": 2.5},
}


def trial(rng, positives, areas=(0.85, 0.85), shared=0.3, scans_each=1, classes=2, findings=False, spread=1):
    """Truth, groups and two models' answers. Half of the classes have `positives` patients each."""
    groups = np.repeat(np.arange(PATIENTS), rng.geometric(1 / scans_each, PATIENTS))
    rare = np.arange(classes) >= classes // 2
    if findings:
        flags = rng.permuted(np.arange(PATIENTS)[:, None] < np.where(rare, positives, 60), axis=0)[groups]
    else:
        common = np.arange(PATIENTS - positives * rare.sum()) % (~rare).sum()
        flags = np.append(np.flatnonzero(rare).repeat(positives), common)[groups, None] == np.arange(classes)

    def noise():
        return 0.7**0.5 * rng.normal(size=(PATIENTS, classes))[groups] + 0.3**0.5 * rng.normal(
            size=flags.shape
        )

    both, answers = noise(), []
    for area, width in zip(areas, (1, spread), strict=True):
        own = shared**0.5 * both + (1 - shared) ** 0.5 * noise()
        gap = ndtri(area) * np.sqrt(1 + width**2)
        scores = np.where(flags, gap + width * own, own)
        if findings:
            answers.append((scores, (scores > gap / 2).astype(int)))
        elif classes == 2:
            # This threshold gives both models one sensitivity and one specificity, whatever their spreads.
            chance = softmax(np.outer(scores[:, 1], [0, 1]), axis=1)
            answers.append((chance, (scores[:, 1] > gap / (1 + width)).astype(int)))
        else:
            answers.append((softmax(scores, axis=1), scores.argmax(axis=1)))
    if spread != 1:
        # Swapping whose labels a scan gets keeps the two accuracies equal.
        labels = rng.permuted(np.stack([each[1] for each in answers]), axis=0)
        answers = [(each[0], own) for each, own in zip(answers, labels, strict=True)]
    return flags.astype(int) if findings else flags.argmax(axis=1), groups, *answers


def verdicts(runs, positives, **setting):
    """How often either difference names a winner, and how often the AUC names the first model."""
    rng = np.random.default_rng(positives)
    found = [paired_difference(*trial(rng, positives, **setting)) for _ in range(runs)]
    either = np.mean([any(each.low > 0 or each.high < 0 for each in one.values()) for one in found])
    return either, np.mean([one["auc"].low > 0 for one in found])


@cache
def _population(positives, **setting):
    rng = np.random.default_rng(0)
    trials = [trial(rng, positives, **setting) for _ in range(2000 // positives)]
    truth = np.concatenate([each[0] for each in trials])
    chances, labels = (np.concatenate([each[2][part] for each in trials]) for part in (0, 1))
    caught = [np.mean(labels[truth == place] == place) for place in range(chances.shape[1])]
    return auc(truth, chances), caught[-1], np.mean(caught)


def coverage(runs, positives, **setting):
    """How often the intervals hold the population's AUC, rare class's sensitivity and mean sensitivity."""
    rng, held = np.random.default_rng(positives), []
    for seed in range(runs):
        truth, groups, answers, _ = trial(rng, positives, **setting)
        names = ascii_lowercase[: answers[0].shape[1]]
        found = measure(truth, *answers, groups, names, seed=seed)
        estimates = found.macro["auc"], found.per_class[names[-1]]["sensitivity"], found.macro["sensitivity"]
        pairs = zip(estimates, _population(positives, **setting), strict=True)
        held.append([each.low <= value <= each.high for each, value in pairs])
    return np.mean(held, axis=0)


def _row(title, cells):
    print(f"| {title} | {' | '.join(f'{cell:.1%}' for cell in cells)} |", flush=True)


if __name__ == "__main__":
    intervals.DRAWS = 400
    print("False winners, by positive patients:", POSITIVES)
    for title, setting in SETTINGS.items():
        _row(title, [verdicts(400, positives, **setting)[0] for positives in POSITIVES])
    for areas in ((0.9, 0.8), (0.9, 0.7), (0.95, 0.55)):
        _row(f"Power, AUC {areas}", [verdicts(200, positives, areas=areas)[1] for positives in POSITIVES])
    for title in (list(SETTINGS)[place] for place in (0, 1, 3, 4)):
        found = np.array([coverage(120, positives, **SETTINGS[title]) for positives in POSITIVES])
        for name, cells in zip(("AUC", "sensitivity", "mean sensitivity"), found.T, strict=True):
            _row(f"Coverage of {name}: {title}", cells)
