"""Charts and pictures as `<img>` elements that carry their own data, ready for a template."""

import warnings
from base64 import b64encode
from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any

import numpy as np
from markupsafe import Markup
from numpy.typing import ArrayLike
from PIL import Image

from lunglens.arrays import Bytes, Flags, Floats, Integers
from lunglens.labelling import sides
from lunglens.scans.preprocessing import to_levels

Series = Mapping[str, tuple[ArrayLike, ArrayLike]]
"""The x and y values of each named line."""

# Okabe and Ito's colours, which stay distinct under colour blindness. Dashes tell further lines apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
DASHES = ("-", "--", ":", "-.")
MOST_MARKERS = 15
LONGEST_NAME = 28
UNIT = (-0.02, 1.02)
STYLE: dict[Any, Any] = {
    "font.size": 9,
    "font.family": "sans-serif",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8a949e",
    "axes.grid": True,
    "grid.color": "#e8ebee",
    "svg.fonttype": "none",
    "svg.hashsalt": "lunglens",
    # A class name with dollar signs in it is not a formula.
    "text.parse_math": False,
}


def _embed(data: bytes, kind: str, description: str) -> Markup:
    element = Markup('<img alt="{}" src="data:image/{};base64,{}">')
    return element.format(description, kind, b64encode(data).decode())


def _legend_name(name: str) -> str:
    name = "".join(character if character.isprintable() else " " for character in name)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def line_chart(
    series: Series,
    x_label: str,
    y_label: str,
    *,
    x_range: tuple[float, float] | None = None,
    y_range: tuple[float, float] | None = None,
    x_ticks: Sequence[str] | None = None,
    reference: tuple[ArrayLike, ArrayLike] | None = None,
    size: tuple[float, float] = (4.4, 3.3),
) -> Markup:
    """One line per series, with a legend if there are several.

    Args:
        x_ticks: Names for the x values 0, 1, 2 and so on.
        reference: A grey line to judge the others by, such as chance.
        size: Width and height in inches.
    """
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    drawing = BytesIO()
    legend_rows = -(-len(series) // 3) if len(series) > 3 else 0
    with rc_context(STYLE), warnings.catch_warnings():
        # The browser draws the text, so it does not matter which glyphs Matplotlib's font has.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(size[0], size[1] + 0.18 * legend_rows), layout="constrained")
        axes = figure.subplots()
        if reference is not None:
            axes.plot(*reference, color="#8a949e", linestyle="--", linewidth=0.9)
        lines = []
        for place, (x, y) in enumerate(series.values()):
            lap, colour = divmod(place, len(COLOURS))
            marker = "o" if np.size(x) <= MOST_MARKERS and len(series) <= len(COLOURS) else ""
            dashes = DASHES[lap % len(DASHES)]
            lines += axes.plot(x, y, color=COLOURS[colour], linestyle=dashes, marker=marker, markersize=3.5)
        axes.set(xlabel=x_label, ylabel=y_label, xlim=x_range, ylim=y_range)
        if x_ticks is not None:
            axes.set_xticks(range(len(x_ticks)), x_ticks)
        names = [_legend_name(name) for name in series]
        if legend_rows:
            axes.figure.legend(lines, names, loc="outside lower center", ncols=3, frameon=False, fontsize=8)
        elif len(series) > 1:
            axes.legend(lines, names, frameon=False, fontsize=8)
        figure.savefig(drawing, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    return _embed(drawing.getvalue(), "svg+xml", f"{y_label} against {x_label}")


def _known(truth: Integers, place: int, scores: Floats) -> tuple[Flags, Floats]:
    """Whether each scan has a class, and its score, without the scans of which that is unknown."""
    has, lacks = (side[:, place] for side in sides(truth, place + 1))
    return has[has | lacks], scores[has | lacks]


def roc_chart(truth: Integers, curves: Mapping[str, tuple[int, Floats]]) -> Markup:
    """One ROC curve per name, from a class's place and its probability for each scan."""
    from sklearn.metrics import roc_curve

    series = {name: roc_curve(*_known(truth, *curve))[:2] for name, curve in curves.items()}
    chance = ((0, 1), (0, 1))
    return line_chart(series, "1 - specificity", "Sensitivity", x_range=UNIT, y_range=UNIT, reference=chance)


def precision_recall_chart(truth: Integers, curves: Mapping[str, tuple[int, Floats]]) -> Markup:
    """Like `roc_chart`. A single curve is drawn over its class's prevalence, which is chance."""
    from sklearn.metrics import precision_recall_curve

    series, chance = {}, None
    for name, (place, scores) in curves.items():
        actual, scores = _known(truth, place, scores)
        precision, recall, _ = precision_recall_curve(actual, scores, drop_intermediate=True)
        # Steps, because a straight line between two points of this curve overstates it.
        series[name] = np.repeat(recall, 2)[1:], np.repeat(precision, 2)[:-1]
        chance = ((0, 1), [actual.mean()] * 2) if len(curves) == 1 else None
    return line_chart(series, "Recall", "Precision", x_range=UNIT, y_range=UNIT, reference=chance)


def picture(pixels: Bytes | Floats, description: str = "", *, lossless: bool = True) -> Markup:
    """Grey (height, width) or RGB (height, width, 3) pixels, as bytes or as floats in [0, 1]."""
    if pixels.dtype != np.uint8:
        pixels = to_levels(np.asarray(pixels))
    encoded, kind = BytesIO(), "png" if lossless else "jpeg"
    Image.fromarray(np.asarray(pixels)).save(encoded, kind, quality=90)
    return _embed(encoded.getvalue(), kind, description)
