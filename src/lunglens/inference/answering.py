"""From a scan's scores to its row."""

from collections.abc import Sequence
from itertools import compress

from lunglens.arrays import Floats
from lunglens.inference.predictions import Prediction
from lunglens.statistics.calibration import Calibration

REFUSAL = "not the kind of image that this model was trained on"


def answer(
    name: str, scores: Floats, refused: bool, classes: Sequence[str], calibration: Calibration
) -> Prediction:
    probabilities = calibration.probabilities(scores[None])
    label = classes[calibration.labels(probabilities)[0]]
    by_class = dict(zip(classes, probabilities[0].tolist(), strict=True))
    if refused:
        return Prediction(name, "refused", label, by_class, REFUSAL)
    if not calibration.uncertain(probabilities)[0]:
        return Prediction(name, "ok", label, by_class)
    possible = compress(classes, calibration.prediction_sets(probabilities)[0])
    return Prediction(name, "uncertain", label, by_class, f"could be {' or '.join(possible)}")
