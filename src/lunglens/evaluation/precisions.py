"""Whether a classifier may run in a lower precision: only if its validation answers stay as they were."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from lunglens.arrays import Floats, Integers
from lunglens.inference.card import PrecisionCheck
from lunglens.inference.runtime.precision import Precision, supported
from lunglens.statistics.calibration import Calibration
from lunglens.statistics.metrics import auc

AUC_TOLERANCE = 0.005
FEWEST_SAME_LABELS = 0.99


def check_precisions(
    candidates: Iterable[Precision],
    score: Callable[[Precision], Floats],
    calibrate: Callable[[Floats], Calibration],
    reference: Floats,
    truth: Integers,
) -> dict[Precision, PrecisionCheck]:
    """Check each candidate that this processor has against `reference`, the scores in float32."""

    def answers(scores: Floats) -> tuple[Calibration, float, Integers]:
        calibration = calibrate(scores)
        probabilities = calibration.probabilities(scores)
        return calibration, auc(truth, probabilities), calibration.labels(probabilities)

    _, full_auc, full_labels = answers(reference)
    checks: dict[Precision, PrecisionCheck] = {}
    for precision in candidates:
        if precision == "float32" or precision not in supported():
            continue
        scores = score(precision)
        if not np.isfinite(scores).all():
            continue
        calibration, area, labels = answers(scores)
        change, same = area - full_auc, float(np.mean(labels == full_labels))
        checks[precision] = PrecisionCheck(
            scans=len(truth),
            auc_change=None if math.isnan(change) else change,
            same_labels=same,
            passed=abs(change) <= AUC_TOLERANCE and same >= FEWEST_SAME_LABELS,
            calibration=calibration,
        )
    return checks
