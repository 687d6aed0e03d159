"""`python -m benchmarks`: the speed benchmarks, each beside its peers. See docs/speed.md."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal, get_args

from cyclopts import App, Parameter

from benchmarks.speed import jobs
from benchmarks.speed.inputs import Inputs, MissingInputError
from benchmarks.speed.table import HEADING
from benchmarks.speed.timing import install_peers, warm_libraries
from lunglens.console import say

Name = Literal[
    "slices",
    "cold",
    "xrays",
    "series",
    "segment",
    "papers",
    "enhance",
    "growth",
    "training",
    "together",
    "films",
    "volumes",
]

app = App(name="python -m benchmarks", version_flags=[])


@app.default
def main(
    *names: Name,
    model: Path | None = None,
    xray_model: Path | None = None,
    slices: Path | None = None,
    xrays: Path | None = None,
    papers: Annotated[tuple[Path, ...], Parameter(consume_multiple=True, negative=())] = (),
    table: Path | None = None,
    series: Path | None = None,
    films: Path | None = None,
    volumes: Path | None = None,
    epochs: int = 6,
    fraction: float = 1,
) -> int:
    """Time LungLens and its peers in one run, on an idle machine, and print a Markdown table.

    Args:
        names: The benchmarks to run. By default, all for which the inputs are given.
        model: A folder from `lunglens train` with the default recipe.
        xray_model: The model for X-rays, if it is another.
        slices: A folder of CT slices as PNG or JPEG.
        xrays: A folder of X-ray pictures, from which the large files are made.
        papers: Model folders trained with the papers' recipes.
        table: Pictures to train on, with the columns path, label and split.
        series: The folder of one whole chest CT series.
        films: A table of X-rays, with the columns path, label, patient and split.
        volumes: The same for whole CT volumes.
        epochs: The length of the plain fine-tune.
        fraction: Scales the inputs, to try the benchmarks out. Below 1, training runs at the smoke budget.
    """
    install_peers()
    warm_libraries()
    print(HEADING)
    status = 0
    for name in names or get_args(Name):
        with TemporaryDirectory(prefix="lunglens-benchmark-") as scratch:
            given = {
                "model": model,
                "xray-model": xray_model or model,
                "slices": slices,
                "xrays": xrays,
                "table": table,
                "series": series,
                "films": films,
                "volumes": volumes,
            }
            try:
                for row in getattr(jobs, name)(Inputs(Path(scratch), given, papers, epochs, fraction)):
                    print(row, flush=True)
            except MissingInputError as option:
                say(f"Left out {name}, which needs --{option}.")
                status = 2 if names else status
    return status


app()
