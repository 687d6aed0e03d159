"""Charts that draw themselves: on a user's axes, as SVG, or in a page. Matplotlib is loaded only to draw."""

import warnings
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from io import BytesIO
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from numpy.typing import ArrayLike

Span = tuple[float, float]

# Okabe and Ito's colours, which stay distinct under colour blindness. Dashes tell further lines apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
DASHES = ("-", "--", ":", "-.")
REFERENCE: dict[str, Any] = {"color": "#8a949e", "linestyle": "--", "linewidth": 0.9}
MOST_MARKERS = 15
LONGEST_NAME = 28
STYLE: dict[Any, Any] = {
    "font.size": 9,
    "font.family": "sans-serif",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#8a949e",
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e8ebee",
    "svg.fonttype": "none",
    "svg.hashsalt": "lunglens",
    # A class name with dollar signs in it is not a formula.
    "text.parse_math": False,
}


def image_element(data: bytes, kind: str, description: str) -> str:
    return f'<img alt="{escape(description)}" src="data:image/{kind};base64,{b64encode(data).decode()}">'


def _short(name: str) -> str:
    name = "".join(character if character.isprintable() else " " for character in name)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


class Chart:
    """A subclass has a `description`, and a `size` in inches."""

    @property
    def description(self) -> str:
        raise NotImplementedError

    @property
    def size(self) -> Span:
        return 4.4, 3.3

    def _draw(self, axes: "Axes") -> None:
        raise NotImplementedError

    def plot(self, axes: "Axes | None" = None) -> "Axes":
        """Draw on these axes, or on a new pyplot figure."""
        from matplotlib import rc_context

        with rc_context(STYLE):
            if axes is None:
                from matplotlib import pyplot

                axes = pyplot.subplots(figsize=self.size, layout="constrained")[1]
            self._draw(axes)
        return axes

    @cached_property
    def svg(self) -> bytes:
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        with rc_context(STYLE), warnings.catch_warnings():
            # The viewer draws the text, so it does not matter which glyphs Matplotlib's font has.
            warnings.filterwarnings("ignore", "Glyph .* missing")
            figure, drawing = Figure(figsize=self.size, layout="constrained"), BytesIO()
            self._draw(figure.subplots())
            figure.savefig(
                drawing, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
            )
        return drawing.getvalue()

    def __html__(self) -> str:
        return image_element(self.svg, "svg+xml", self.description)

    _repr_html_ = __html__


@dataclass(frozen=True, eq=False, repr=False)
class LineChart(Chart):
    """One line per series of x and y values, with a legend if there are several."""

    series: Mapping[str, tuple["ArrayLike", "ArrayLike"]]
    x_label: str
    y_label: str
    x_range: Span | None = None
    y_range: Span | None = None
    x_ticks: Sequence[str] | None = None
    """Names for the x values 0, 1, 2 and so on."""
    reference: tuple["ArrayLike", "ArrayLike"] | None = None
    """A grey line to judge the others by, such as chance."""
    inches: Span = (4.4, 3.3)

    @property
    def description(self) -> str:
        return f"{self.y_label} against {self.x_label}"

    @property
    def _legend_rows(self) -> int:
        return -(-len(self.series) // 3) if len(self.series) > 3 else 0

    @property
    def size(self) -> Span:
        return self.inches[0], self.inches[1] + 0.18 * self._legend_rows

    def _draw(self, axes: "Axes") -> None:
        if self.reference is not None:
            axes.plot(*self.reference, **REFERENCE)
        lines = []
        for place, (x, y) in enumerate(self.series.values()):
            lap, colour = divmod(place, len(COLOURS))
            lines += axes.plot(
                x, y, color=COLOURS[colour], linestyle=DASHES[lap % len(DASHES)], markersize=3.5
            )
            if len(lines[-1].get_path()) <= MOST_MARKERS and len(self.series) <= len(COLOURS):
                lines[-1].set_marker("o")
        axes.set(xlabel=self.x_label, ylabel=self.y_label, xlim=self.x_range, ylim=self.y_range)
        if self.x_ticks is not None:
            axes.set_xticks(range(len(self.x_ticks)), self.x_ticks)
        names = list(map(_short, self.series))
        if self._legend_rows:
            below: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.45, -0.17), "ncols": 3}
            axes.legend(lines, names, frameon=False, fontsize=8, columnspacing=1, **below)
        elif len(names) > 1:
            axes.legend(lines, names, frameon=False, fontsize=8)


@dataclass(frozen=True, eq=False, repr=False)
class ForestPlot(Chart):
    """One row per name: its value, and the low and high ends of its interval."""

    rows: Sequence[tuple[str, float, float, float]]
    label: str
    reference: float | None = None

    @property
    def description(self) -> str:
        return f"{self.label}, with 95% intervals"

    @property
    def size(self) -> Span:
        return 4.4, 0.9 + 0.24 * len(self.rows)

    def _draw(self, axes: "Axes") -> None:
        if self.reference is not None:
            axes.axvline(self.reference, **REFERENCE)
        for place, (_, value, low, high) in enumerate(self.rows):
            axes.plot([low, value, high], [place] * 3, "o-", color=COLOURS[0], markevery=[1], markersize=4)
        axes.set_yticks(range(len(self.rows)), [_short(row[0]) for row in self.rows])
        axes.set(xlabel=self.label, ylim=(max(len(self.rows), 1) - 0.5, -0.5))


@dataclass(frozen=True, eq=False, repr=False)
class CountGrid(Chart):
    """A confusion matrix: counts, shaded by their share of the row."""

    counts: Sequence[Sequence[int]]
    names: Sequence[str]

    @property
    def description(self) -> str:
        return "Confusion matrix"

    @property
    def size(self) -> Span:
        return (2.4 + 0.3 * len(self.names),) * 2

    def _draw(self, axes: "Axes") -> None:
        shares = [[count / max(sum(row), 1) for count in row] for row in self.counts]
        axes.grid(False)
        axes.pcolormesh(*[range(len(shares))] * 2, shares, cmap="Blues", vmin=0, vmax=1.7)
        for down, row in enumerate(self.counts):
            for across, count in enumerate(row):
                if count or len(row) <= LONGEST_NAME:
                    axes.text(across, down, str(count), ha="center", va="center")
        names = list(map(_short, self.names))
        axes.set_xticks(range(len(names)), names, rotation=90 * (len(names) > 2))
        axes.set_yticks(range(len(names)), names)
        axes.set(xlabel="Answer", ylabel="True class", ylim=(len(names) - 0.5, -0.5))


@dataclass(frozen=True, eq=False, repr=False)
class Histogram(Chart):
    values: Sequence[float]
    label: str

    @property
    def description(self) -> str:
        return f"Histogram of {self.label}"

    def _draw(self, axes: "Axes") -> None:
        axes.hist(self.values, bins=20, color=COLOURS[0])
        axes.set(xlabel=_short(self.label), ylabel="Scans")
