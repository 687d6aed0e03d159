"""Results as DataFrames, plots and notebook output. pandas and Matplotlib are loaded only when used."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from lunglens.errors import UsageError

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

    from lunglens.charts import Chart

SHOWN_ROWS, SHOWN_COLUMNS, SHOWN_CHARTS = 30, 30, 4

Records = Sequence[Mapping[str, Any]]
"""A table, as one mapping from column to cell per row."""
Row = TypeVar("Row")


def columns_of(records: Records) -> list[str]:
    return list(dict.fromkeys(name for record in records for name in record))


def _cell(value: object) -> str:
    return escape(f"{value:.3f}" if isinstance(value, float) else "" if value is None else str(value))


def _html_table(records: Records) -> str:
    columns = columns_of(records[:SHOWN_ROWS])[:SHOWN_COLUMNS]
    head = "".join(f"<th>{escape(name)}</th>" for name in columns)
    rows = ("".join(f"<td>{_cell(row.get(name))}</td>" for name in columns) for row in records[:SHOWN_ROWS])
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    more = f"<p>{SHOWN_ROWS} of {len(records):,} rows. <code>to_frame()</code> has them all.</p>"
    return table + more * (len(records) > SHOWN_ROWS)


def _choose(kind: str, name: str | None, choices: Mapping[str, Any]) -> Any:
    if not choices:
        raise UsageError(f"This result has no {kind}.")
    if name is not None and name not in choices:
        raise UsageError(f"This result has no {kind} {name!r}. Choose one of: {', '.join(choices)}.")
    return choices[name or next(iter(choices))]


class Result:
    """What a command returns. A subclass gives its `tables` and `figures`, each with the main one first."""

    def tables(self) -> Mapping[str, Records]:
        raise NotImplementedError

    def figures(self) -> Mapping[str, "Chart"]:
        return {}

    def _opening(self) -> str:
        """What a notebook shows above the table, so that no figure is seen without its warnings."""
        return str(self)

    def to_frame(self, name: str | None = None) -> "DataFrame":
        """The main table, or another of `tables()`, as a pandas DataFrame."""
        from pandas import DataFrame

        return DataFrame(list(_choose("table", name, self.tables())))

    def plot(self, name: str | None = None, ax: "Axes | None" = None) -> "Axes":
        """Draw the main figure, or another of `figures()`, on these Matplotlib axes or on new ones."""
        return _choose("figure", name, self.figures()).plot(ax)

    def _repr_html_(self) -> str:
        table = _html_table(_choose("table", None, self.tables()))
        charts = "".join(chart.__html__() for chart in islice(self.figures().values(), SHOWN_CHARTS))
        # These classes keep Jupyter from typesetting whatever stands between two dollar signs.
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f'<pre style="white-space: pre-wrap">{escape(self._opening())}</pre>{table}{charts}</div>'
        )


class Rows(list[Row], Result):
    """A list of records, one per scan. Each has a `by_column` method."""

    def tables(self) -> Mapping[str, Records]:
        each = (row.by_column().items() for row in self)  # type: ignore[attr-defined]
        # `p` is text for the screen, and a mapping is spread over columns of its own.
        records = [{k: v for k, v in cells if k != "p" and not isinstance(v, dict)} for cells in each]
        return {"rows": records}

    def figures(self) -> Mapping[str, "Chart"]:
        """A histogram of each column of numbers."""
        from lunglens.charts import Histogram

        records = self.tables()["rows"]
        numbers = {n: [r[n] for r in records if isinstance(r.get(n), float)] for n in columns_of(records)}
        return {name: Histogram(values, name) for name, values in numbers.items() if values}

    def _opening(self) -> str:
        return ""
