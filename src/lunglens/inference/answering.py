"""From a scan's scores to its row."""

from collections.abc import Sequence
from itertools import compress

from lunglens.arrays import Floats
from lunglens.datasets.dataset import join_findings
from lunglens.inference.predictions import Prediction
from lunglens.statistics.calibration import Calibration

REFUSAL = "not the kind of image that this model was trained on"


def answer(
    name: str, scores: Floats, refused: bool, classes: Sequence[str], calibration: Calibration
) -> Prediction:
    probabilities = calibration.probabilities(scores[None])
    labels = calibration.labels(probabilities)[0]
    undecided = list(compress(classes, calibration.open_classes(probabilities)[0]))
    if calibration.multi_label:
        label, doubt = join_findings(compress(classes, labels)), f"undecided on {', '.join(undecided)}"
    else:
        label, doubt = classes[labels], f"could be {' or '.join(undecided)}"
    by_class = dict(zip(classes, probabilities[0].tolist(), strict=True))
    if refused:
        return Prediction(name, "refused", label, by_class, REFUSAL)
    if undecided:
        return Prediction(name, "uncertain", label, by_class, doubt)
    return Prediction(name, "ok", label, by_class)
