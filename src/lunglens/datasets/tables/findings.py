"""Several findings a scan, listed in one cell or ticked in a column each."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from lunglens.datasets.dataset import Sample
from lunglens.datasets.labels import class_key, is_missing, means_no_finding, usual_spellings
from lunglens.datasets.problems import Problems
from lunglens.datasets.tables.columns import column_key
from lunglens.datasets.tables.sheets import Row, Table
from lunglens.datasets.tables.unknown import with_unlisted
from lunglens.errors import DataError
from lunglens.labelling import CLASSES, FINDING_MARK, FINDINGS, NO_FINDING, Labelling, join_findings

WEAK_MARKS = ",;\n"
"""These part findings only in data where they stand between whole labels: `Pneumonia, viral` is a class."""
PRESENT = {"1", "true", "yes", "y", "x", "present", "positive", "pos", "+", "✓", "✔"}
ABSENT = {"0", "false", "no", "n", "absent", "negative", "neg", "-"}
TICKS = PRESENT | ABSENT | {"-1", "?"}
NOT_FINDINGS = re.compile(
    "(patient|is)?(sex|gender|male|female|smok(er|ing)|pregnant|view(position)?|ap|pa|frontal|lateral|"
    "portable|contrast|followup|visit|fold|site|index|unnamed0|supportdevices?|train|val|valid|test)"
)
"""Columns that often hold just 0 and 1, and describe the patient or the picture."""
_PYTHON_LIST = re.compile(r"""\[\s*(['"].*)?\]""", re.DOTALL)
"""As pandas saves a list."""


def _tick(cell: str) -> str:
    """The same for `TRUE` and `true`, and for `1`, `1,0` and `1.0e+00`."""
    if is_missing(cell):
        return "empty"
    try:
        return f"{float(cell.replace(',', '.')):g}"
    except ValueError:
        return class_key(cell)


def _holds_ticks(table: Table, column: str) -> bool:
    """Stray cells and remarks, as in `yes (left)`, do not unmake such a column: they are reported later."""
    words = Counter(cell.split()[0] for row in table.rows if not is_missing(cell := row.extra[column]))
    ticks = sum(count for word, count in words.items() if _tick(word) in TICKS)
    return 2 * ticks > words.total()


def finding_columns(table: Table, chosen: Sequence[str]) -> list[str]:
    """The columns that each tick one finding: those chosen, or else any two or more in place of labels."""
    if not chosen and "label" in table.roles:
        return []
    ticked = [name for name in table.rows[0].extra if _holds_ticks(table, name)]
    if chosen:
        named = [name for name in ticked if class_key(name) in map(class_key, chosen)]
        return named if len(named) == len(chosen) or "label" not in table.roles else []
    found = [name for name in ticked if not NOT_FINDINGS.fullmatch(column_key(name))]
    return found if len(found) > 1 else []


def with_ticked_labels(
    table: Table, columns: Sequence[str], unsure: Mapping[str, str], problems: Problems
) -> Table:
    """The table as if each row's findings were listed in one cell. `unsure` is from `unsure_meanings`."""
    keys = {cell: _tick(cell) for cell in {row.extra[name] for row in table.rows for name in columns}}
    meanings = dict.fromkeys(PRESENT, "present") | dict.fromkeys(ABSENT, "absent")
    # Where absence is spelt out, an empty cell may as well mean that nobody looked.
    meanings |= {} if ABSENT & set(keys.values()) else {"empty": "absent"}
    meanings |= {key: unsure[key] for key in ("empty", "-1") if key in unsure}
    for name, count in Counter(map(class_key, table.header)).items():
        if count > 1 and name in map(class_key, columns):
            problems.add(
                str(table.file), f"{count} columns are for {name!r}", "Give each finding one column."
            )

    findings = tuple(name for name in columns if not means_no_finding(name))

    def labelled(row: Row) -> Row:
        said = {name: meanings.get(keys[row.extra[name]]) for name in columns}
        for name in columns:
            if row.path and said[name] is None:
                cell = row.extra[name]
                problems.add(
                    row.origin,
                    f"{name} is {repr(cell) if cell else 'empty'}, which is neither present nor absent",
                    "Write 1 or 0, or say with --unsure whether empty and -1 cells are unknown, absent or "
                    "present. If that column is no finding, name those that are with --findings.",
                )
        # A tick for no finding, as CheXpert has, answers for the cells that it leaves empty.
        if clear := [name for name in columns if name not in findings and keys[row.extra[name]] in PRESENT]:
            said = {name: "absent" if keys[row.extra[name]] == "empty" else said[name] for name in findings}
        found = [name for name in findings if said[name] == "present"] + clear
        unknown = frozenset(name for name in findings if said[name] == "unknown")
        extra = {name: cell for name, cell in row.extra.items() if name not in columns}
        return replace(row, label=join_findings(found), unknown=unknown, extra=extra)

    rows = list(map(labelled, table.rows))
    return replace(table, rows=rows, roles=table.roles | {"label"}, ticked=findings)


def _listed(labels: Collection[str]) -> dict[str, list[str]]:
    """The names that each label lists."""
    known = set(map(class_key, labels))

    def stands_between_labels(mark: str) -> bool:
        # `1,0` is a number with a decimal comma.
        split = (label.split(mark) for label in labels if mark in class_key(label) or mark == "\n")
        return any(len(parts) > 1 and known.issuperset(map(class_key, parts)) for parts in split)

    marks = re.compile(f"[{FINDING_MARK}{''.join(filter(stands_between_labels, WEAK_MARKS))}]")

    def names(label: str) -> list[str]:
        if _PYTHON_LIST.fullmatch(label):
            return [name.strip() for _, name in re.findall(r"""(['"])(.+?)\1""", label)] or [NO_FINDING]
        return [name.strip() for name in marks.split(label) if name.strip()] or [label]

    return {label: names(label) for label in labels}


def with_usual_labels(
    samples: Sequence[Sample], chosen: Sequence[str], unsure: Mapping[str, str], problems: Problems
) -> tuple[list[Sample], Labelling]:
    """Spell every class one way, and say whether the task is multi-label, as when a scan has two findings.

    Args:
        chosen: The findings to keep, if not all. Two or more make the task multi-label.
    """
    listed = _listed({sample.label for sample in samples})
    usual = usual_spellings((name for sample in samples for name in listed[sample.label]), class_key)
    named = {label: sorted({usual[name] for name in names}) for label, names in listed.items()}
    known, wanted = set(map(class_key, usual)), set(map(class_key, chosen))
    if unknown := [name for name in chosen if class_key(name) not in known]:
        problems.check()
        raise DataError(
            f"--findings: no scan has {', '.join(map(repr, unknown))}. "
            f"The data has {', '.join(map(repr, sorted(set(usual.values()))))}."
        )
    kept = {
        label: [n for n in names if class_key(n) in (wanted or known) and not means_no_finding(n)]
        for label, names in named.items()
    }
    for sample in samples:
        if len(names := named[sample.label]) > 1 and any(map(means_no_finding, names)):
            what = f"{' and '.join(map(repr, names))} contradict each other"
            problems.add(sample.origin, what, "Give a scan its findings, or say that it has none.")
    multi_label = len(chosen) > 1 or any(len(names) > 1 for names in kept.values())
    findings = {name for names in kept.values() for name in names}
    by_key = {class_key(name): name for name in findings}
    spelt = {
        own: frozenset(by_key[k] for k in map(class_key, own) if k in by_key)
        for own in {s.unknown for s in samples}
    }
    samples = [replace(sample, unknown=spelt[sample.unknown]) for sample in samples]
    multi_label |= len(findings) > 1 and any(sample.unknown for sample in samples)
    # Classes that exclude each other leave nothing unknown.
    if unsure["unlisted"] == "unknown" and (multi_label or any(len(names) > 1 for names in named.values())):
        found = {label: [n for n in names if not means_no_finding(n)] for label, names in named.items()}
        samples = with_unlisted(samples, found, findings)
    labels = {
        label: join_findings(kept[label]) if label and (multi_label or chosen) else names[0]
        for label, names in named.items()
    }
    # Tables often give the findings both ways. Such a column would be reported as a perfect shortcut.
    repeats = {
        n for n in {name for s in samples for name in s.extra} if multi_label and class_key(n) in known
    }
    return [
        replace(s, label=labels[s.label], extra={n: cell for n, cell in s.extra.items() if n not in repeats})
        for s in samples
    ], FINDINGS if multi_label else CLASSES
