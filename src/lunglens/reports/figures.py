"""Curves of scores, and pictures as `<img>` elements that carry their own data, ready for a template."""

from collections.abc import Mapping, Sequence
from io import BytesIO

import numpy as np
from markupsafe import Markup
from PIL import Image

from lunglens.arrays import Bytes, Flags, Floats, Integers
from lunglens.charts import ForestPlot, LineChart, image_element
from lunglens.labelling import sides
from lunglens.scans.preprocessing import to_levels
from lunglens.statistics.intervals import Estimate

UNIT = (-0.02, 1.02)


def forest_plot(rows: Sequence[tuple[str, Estimate]], label: str, reference: float | None) -> ForestPlot:
    """Of the estimates that have an interval."""
    drawn = [
        (name, each.value, each.low, each.high)
        for name, each in rows
        if each.value is not None and each.low is not None and each.high is not None
    ]
    return ForestPlot(drawn, label, reference)


def _known(truth: Integers, place: int, scores: Floats) -> tuple[Flags, Floats]:
    """Whether each scan has a class, and its score, without the scans of which that is unknown."""
    has, lacks = (side[:, place] for side in sides(truth, place + 1))
    return has[has | lacks], scores[has | lacks]


def roc_chart(truth: Integers, curves: Mapping[str, tuple[int, Floats]]) -> LineChart:
    """One ROC curve per name, from a class's place and its probability for each scan."""
    from sklearn.metrics import roc_curve

    series = {name: roc_curve(*_known(truth, *curve))[:2] for name, curve in curves.items()}
    chance = ((0, 1), (0, 1))
    return LineChart(series, "1 - specificity", "Sensitivity", x_range=UNIT, y_range=UNIT, reference=chance)


def precision_recall_chart(truth: Integers, curves: Mapping[str, tuple[int, Floats]]) -> LineChart:
    """Like `roc_chart`. A single curve is drawn over its class's prevalence, which is chance."""
    from sklearn.metrics import precision_recall_curve

    series, chance = {}, None
    for name, (place, scores) in curves.items():
        actual, scores = _known(truth, place, scores)
        precision, recall, _ = precision_recall_curve(actual, scores, drop_intermediate=True)
        # Steps, because a straight line between two points of this curve overstates it.
        series[name] = np.repeat(recall, 2)[1:], np.repeat(precision, 2)[:-1]
        chance = ((0, 1), [actual.mean()] * 2) if len(curves) == 1 else None
    return LineChart(series, "Recall", "Precision", x_range=UNIT, y_range=UNIT, reference=chance)


def picture(pixels: Bytes | Floats, description: str = "", *, lossless: bool = True) -> Markup:
    """Grey (height, width) or RGB (height, width, 3) pixels, as bytes or as floats in [0, 1]."""
    if pixels.dtype != np.uint8:
        pixels = to_levels(np.asarray(pixels))
    encoded, kind = BytesIO(), "png" if lossless else "jpeg"
    Image.fromarray(np.asarray(pixels)).save(encoded, kind, quality=90)
    return Markup(image_element(encoded.getvalue(), kind, description))
