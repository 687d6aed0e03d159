"""The tables of an evaluation, as a paper needs them."""

from lunglens.evaluation.breakdowns import divisions
from lunglens.evaluation.results import Results
from lunglens.evaluation.scored import ScoredScans
from lunglens.labelling import UNKNOWN
from lunglens.notebook import Records
from lunglens.statistics.intervals import Estimate


def cohort_records(scored: ScoredScans) -> Records:
    """Who was scored: all the scans, and those of each source and subgroup, with their classes."""
    dataset, cohorts = scored.dataset, scored.dataset.cohorts
    sources = {
        name: (cohorts == at).nonzero()[0].tolist() for at, name in enumerate(dataset.cohort_names) if name
    }
    parts = [("", {"all": list(range(len(dataset)))}), ("source", sources), *divisions(dataset).items()]
    counted = {f"n_{name}": own for name, own in dataset.members.items()}
    if dataset.multi_label:
        unknown = zip(dataset.classes, (scored.truth == UNKNOWN).T, strict=True)
        counted |= {f"unknown_{name}": own for name, own in unknown if own.any()}
    return [
        {
            "column": column,
            "group": name,
            "scans": len(rows),
            "percent": round(100 * len(rows) / len(dataset), 1),
            "patients": len(set(scored.groups[rows])) if dataset.has_patients else None,
            **{title: int(own[rows].sum()) for title, own in counted.items()},
        }
        for column, groups in parts
        for name, rows in groups.items()
    ]


def _subgroup_records(results: Results) -> Records:
    records = []
    for column, groups in results.subgroups.items():
        for name, group in groups.items():
            for record in group.records():
                gap = group.difference.get(record["class"], {}).get(record["metric"], Estimate())
                versus = {"difference": gap.value, "difference_low": gap.low, "difference_high": gap.high}
                records.append(
                    {"column": column, "group": name, **record, "reference": group.reference, **versus}
                )
    return records


def _confusion_records(results: Results) -> Records:
    rows = zip(results.classes, results.confusion, strict=True)
    if results.multi_label:
        titles = ["finding", "true_negatives", "false_positives", "false_negatives", "true_positives"]
    else:
        titles = ["truth", *(f"called_{name}" for name in results.classes)]
    return [dict(zip(titles, (name, *counts), strict=True)) for name, counts in rows]


def result_tables(scored: ScoredScans, results: Results) -> dict[str, Records]:
    """By the name of its file, each table that has any row."""
    sources = [
        {"source": name, "left_out": left_out, **record}
        for left_out, parts in ((False, results.sources), (True, results.leave_one_source_out))
        for name, metrics in parts.items()
        for record in metrics.records()
    ]
    robustness, crossed = results.robustness, results.cross_validation
    steps = [("none", robustness.original), *robustness.steps()] if robustness else []
    tables = {
        "metrics": results.records(),
        "cohort": cohort_records(scored),
        "confusion": _confusion_records(results),
        "subgroups": _subgroup_records(results),
        "patients": results.per_patient.records() if results.per_patient else [],
        "sources": sources,
        "cross-validation": crossed.pooled.records() if crossed else [],
        "robustness": [
            {"damage": name, **step.model_dump(exclude={"restored"}), "accuracy": step.accuracy.value}
            | {"accuracy_low": step.accuracy.low, "accuracy_high": step.accuracy.high}
            for name, step in steps
        ],
    }
    return {name: records for name, records in tables.items() if records}
