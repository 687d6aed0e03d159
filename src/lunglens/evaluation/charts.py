"""The charts of an evaluation's report."""

import numpy as np

from lunglens.charts import Chart, CountGrid, LineChart
from lunglens.evaluation.results import Results, Robustness
from lunglens.evaluation.scored import ScoredScans
from lunglens.labelling import UNKNOWN, chance_of
from lunglens.reports.figures import UNIT, forest_plot, precision_recall_chart, roc_chart
from lunglens.statistics.metrics import rankable
from lunglens.statistics.reliability import reliability_curve


def discrimination_charts(scored: ScoredScans, positive: str | None) -> dict[str, Chart]:
    classes = scored.dataset.classes
    present = np.flatnonzero(rankable(scored.truth, len(classes))).tolist()
    if not present:
        return {}
    if scored.labelling.binary(classes) and positive is not None:
        present = [classes.index(positive)]
    curves = {classes[place]: (place, scored.probabilities[:, place]) for place in present}
    return {
        "roc": roc_chart(scored.truth, curves),
        "precision-recall": precision_recall_chart(scored.truth, curves),
    }


def reliability_chart(scored: ScoredScans, positive: str | None) -> Chart:
    classes = scored.dataset.classes
    stated, observed, _ = reliability_curve(scored.truth, scored.probabilities)
    of, span = "the likeliest class", UNIT
    if scored.labelling.multi_label:
        # Findings are rare, so the points crowd into one corner of the whole range.
        of, span = "a finding", (0, min(1.02, 1.15 * max(stated.max(), observed.max())))
    elif len(classes) == 2:
        of = positive or classes[1]
        if positive == classes[0]:
            stated, observed = 1 - stated, 1 - observed
    series = {"model": (stated, observed)}
    labels = f"Probability of {of}", "Share that came true"
    return LineChart(series, *labels, x_range=span, y_range=span, reference=((0, 1), (0, 1)))


def confidence_chart(scored: ScoredScans) -> Chart:
    known = scored.truth != UNKNOWN
    right = (scored.labels == scored.truth)[known]
    order = np.argsort(-chance_of(scored.labels, scored.probabilities)[known], kind="stable")
    accuracy = np.cumsum(right[order]) / np.arange(1, len(right) + 1)
    # The first few answers give only noise.
    counts = np.unique(np.ceil(np.linspace(0.1, 1, 46) * len(right)).astype(int))
    series = {"model": (counts / len(right), accuracy[counts - 1])}
    y_range = (min(accuracy[counts - 1].min() - 0.05, 0.8), 1.01)
    return LineChart(
        series, f"Share of {scored.labelling.answer}s kept", "Accuracy", x_range=UNIT, y_range=y_range
    )


def learning_charts(history: list[dict[str, float]]) -> dict[str, Chart]:
    def lines(names: dict[str, str]) -> dict[str, tuple[list[float], list[float]]]:
        epochs = [record["epoch"] for record in history]
        return {
            name: (epochs, [record[key] for record in history])
            for key, name in names.items()
            if key in history[0]
        }

    return {
        "learning-loss": LineChart(lines({"loss": "training", "val_loss": "validation"}), "Epoch", "Loss"),
        "learning-validation": LineChart(
            lines({"val_auc": "AUC", "val_accuracy": "accuracy"}), "Epoch", "On validation scans"
        ),
    }


def robustness_charts(robustness: Robustness) -> dict[str, Chart]:
    charts: dict[str, Chart] = {}
    for name, sweep in robustness.sweeps.items():
        steps = [robustness.original, *sweep]
        places = range(len(steps))
        series = {"refused": (places, [step.refused for step in steps])}
        ways = {"": steps}
        if any(step.restored for step in steps):
            ways[", restored"] = [step.restored or step for step in steps]
        for way, each in ways.items():
            series[f"accuracy{way}"] = places, [step.accuracy.value or 0 for step in each]
            if robustness.original.auc is not None:
                series[f"AUC{way}"] = places, [step.auc or 0 for step in each]
        ticks = [step.level for step in steps]
        key = f"robustness-{name.split()[0].strip(',').lower()}"
        charts[f"{key}-small" if key in charts else key] = LineChart(
            series, name, "Share", y_range=UNIT, x_ticks=ticks, inches=(4.2, 3)
        )
    return charts


def score_charts(scored: ScoredScans, results: Results) -> dict[str, Chart]:
    """All that the scores alone can show, by the name of its file."""
    charts = discrimination_charts(scored, results.positive)
    if not results.multi_label:
        charts["confusion"] = CountGrid(results.confusion, results.classes)
    charts["reliability"] = reliability_chart(scored, results.positive)
    charts["confidence"] = confidence_chart(scored)
    areas = [
        (f"{column}: {name}", group.macro["auc"])
        for column, groups in results.divisions()
        for name, group in groups.items()
    ]
    if (forest := forest_plot(areas, "AUC", results.macro["auc"].value)).rows:
        charts["subgroups"] = forest
    return charts
