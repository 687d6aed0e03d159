"""From any scores to their files and report. Nothing here needs a network or a picture."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lunglens.auditing.findings import Audit
from lunglens.charts import Chart
from lunglens.datasets.splits import missing_patients
from lunglens.errors import DataError
from lunglens.evaluation.breakdowns import by_patient, by_source, by_status, by_subgroup
from lunglens.evaluation.charts import score_charts
from lunglens.evaluation.results import METRICS_FILE, PREDICTIONS_FILE, Evaluation, Results
from lunglens.evaluation.scored import ScoredScans, write_records
from lunglens.evaluation.tables import result_tables
from lunglens.inference.folder import REPORT_FILE
from lunglens.labelling import UNKNOWN
from lunglens.notebook import Records
from lunglens.reports.pages import counted, write_page
from lunglens.statistics.intervals import DRAWS
from lunglens.statistics.metrics import Metrics

PAPER_FILES = ("figures/*.svg", "tables/*.csv")


def below_chance(metrics: Metrics) -> list[str]:
    """A warning if the scores clearly rank some class the wrong way round."""
    binary = len(metrics.per_class) == 2 and not metrics.multi_label
    areas = {name: own["auc"] for name, own in metrics.per_class.items() if not binary}
    low = [name for name, area in areas.items() if area.is_below(0.5, len(areas) + 1)]
    if not (low or metrics.macro["auc"].is_below(0.5, len(areas) + 1)):
        return []
    return [
        f"The AUC{' of ' * bool(low)}{', '.join(low)} is below chance, so the labels may be swapped. "
        "Check that each label means here what it meant in training."
    ]


def measure_results(
    scored: ScoredScans,
    split: str,
    audit: Audit | None = None,
    warnings: Sequence[str] = (),
    notes: Sequence[str | None] = (),
    unreadable: int = 0,
) -> Results:
    dataset, statuses = scored.dataset, by_status(scored)
    if (scored.truth == UNKNOWN).all():
        raise DataError(
            f"{dataset.name}: no scan to score has a known label for {', '.join(dataset.classes)}."
        )
    absent, refused = sorted(set(dataset.classes) - set(dataset.class_counts())), statuses["refused"].scans
    said = (
        *dataset.notes,
        missing_patients(dataset),
        absent
        and f"No scan has {', '.join(absent)}, so the means are over the other {scored.labelling.nouns}.",
        refused and f"The figures include {counted(refused, 'refused scan')}, so refusing cannot raise them.",
        unreadable
        and f"Unreadable scans have error rows in {PREDICTIONS_FILE}, and no figure: {unreadable}.",
        *notes,
        *scored.rule.notes,
    )
    return Results(
        **dict(metrics := scored.metrics()),
        warnings=[*warnings, *below_chance(metrics)],
        notes=list(dict.fromkeys(note for note in said if note)),
        split=split,
        classes=list(dataset.classes),
        positive=scored.positive,
        without_patient_id=sum(sample.patient is None for sample in dataset.samples),
        unreadable=unreadable,
        statuses=statuses,
        reliability=scored.reliability(),
        per_patient=by_patient(scored),
        sources=by_source(scored),
        subgroups=by_subgroup(scored),
        shortcuts={probe.name: probe.auc for probe in audit.probes if probe.above_chance} if audit else {},
    )


def write_paper_files(out: Path, tables: Mapping[str, Records], figures: Mapping[str, Chart]) -> None:
    for name, records in tables.items():
        write_records(out / "tables" / f"{name}.csv", records)
    (out / "figures").mkdir(exist_ok=True)
    for name, chart in figures.items():
        (out / "figures" / f"{name}.svg").write_bytes(chart.svg)


def write_results(
    out: Path,
    name: str,
    scored: ScoredScans,
    results: Results,
    predictions: Records,
    audit: Audit | None = None,
    further_charts: Mapping[str, Chart] | None = None,
    template: str = "scores.html",
    **further: object,
) -> Evaluation:
    """A `template` that extends scores.html can add sections, from its `further` context."""
    tables, charts = (
        result_tables(scored, results),
        {**score_charts(scored, results), **(further_charts or {})},
    )
    (out / METRICS_FILE).write_text(results.model_dump_json(indent=2) + "\n", encoding="utf-8")
    write_records(out / PREDICTIONS_FILE, predictions)
    write_paper_files(out, tables, charts)
    shown = {
        "scored": scored,
        "results": results,
        "audit": audit,
        "charts": charts,
        "cohort": tables["cohort"],
    }
    write_page(template, out / REPORT_FILE, name=name, draws=DRAWS, **shown, **further)
    return Evaluation(
        results, scored.probabilities, scored.labels, out, tables | {"predictions": predictions}, charts
    )
