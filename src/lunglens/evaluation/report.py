"""From any scores to `metrics.json` and `report.html`. Nothing here needs a network or a picture."""

from collections.abc import Sequence
from pathlib import Path

from lunglens.auditing.findings import Audit
from lunglens.datasets.splits import missing_patients
from lunglens.evaluation.breakdowns import by_patient, by_source, by_status, by_subgroup
from lunglens.evaluation.charts import confidence_chart, discrimination_charts, reliability_chart
from lunglens.evaluation.results import METRICS_FILE, PREDICTIONS_FILE, Evaluation, Results
from lunglens.evaluation.scored import ScoredScans
from lunglens.inference.folder import REPORT_FILE
from lunglens.reports.pages import counted, write_page
from lunglens.statistics.intervals import DRAWS
from lunglens.statistics.metrics import Metrics
from lunglens.statistics.reliability import measure_reliability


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
    dataset, calibration, statuses = scored.dataset, scored.calibration, by_status(scored)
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
        *calibration.notes,
    )
    return Results(
        **dict(metrics := scored.metrics()),
        warnings=[*warnings, *below_chance(metrics)],
        notes=list(dict.fromkeys(note for note in said if note)),
        split=split,
        classes=list(dataset.classes),
        positive=None if calibration.positive is None else dataset.classes[calibration.positive],
        without_patient_id=sum(sample.patient is None for sample in dataset.samples),
        unreadable=unreadable,
        statuses=statuses,
        reliability=measure_reliability(scored.truth, scored.probabilities, scored.groups, calibration),
        per_patient=by_patient(scored),
        sources=by_source(scored),
        subgroups=by_subgroup(scored),
        shortcuts={probe.name: probe.auc for probe in audit.probes if probe.above_chance} if audit else {},
    )


def write_results(
    out: Path,
    name: str,
    scored: ScoredScans,
    results: Results,
    audit: Audit | None = None,
    template: str = "scores.html",
    **further: object,
) -> Evaluation:
    """A `template` that extends scores.html can add sections, from its `further` context."""
    (out / METRICS_FILE).write_text(results.model_dump_json(indent=2) + "\n", encoding="utf-8")
    write_page(
        template,
        out / REPORT_FILE,
        name=name,
        scored=scored,
        results=results,
        audit=audit,
        charts=discrimination_charts(scored, results.positive),
        reliability_chart=reliability_chart(scored, results.positive),
        confidence_chart=confidence_chart(scored),
        draws=DRAWS,
        **further,
    )
    return Evaluation(results, scored.probabilities, scored.labels, out)
