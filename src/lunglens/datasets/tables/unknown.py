"""Findings of which a table does not say whether a scan has them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from lunglens.datasets.dataset import Sample
from lunglens.datasets.labels import class_key
from lunglens.errors import UsageError

UNKNOWN_COLUMN = "lunglens unknown"
"""Where a saved split lists each scan's unknown findings."""
MEANINGS = ("unknown", "absent", "present")


def unsure_meanings(option: str | None) -> dict[str, str]:
    """What `--unsure` says of a cell that is `empty` or `-1`, and of a finding that is `unlisted`."""
    meanings = {"unlisted": "unknown"}
    for part in option.lower().replace(" ", "").split(",") if option else ():
        kind, _, meaning = part.rpartition("=")
        if (
            meaning not in MEANINGS
            or kind not in ("", "empty", "-1", "unlisted")
            or part == "unlisted=present"
        ):
            raise UsageError(
                f"--unsure {option}: give unknown, absent or present, or say it of each kind of cell, "
                "as in empty=absent,-1=unknown."
            )
        meanings |= dict.fromkeys([kind] if kind else ["empty", "-1"], meaning)
    return meanings


def with_unlisted(
    samples: Sequence[Sample], found: Mapping[str, Collection[str]], findings: Collection[str]
) -> list[Sample]:
    """Mark as unknown the `findings` that a scan's source never lists.

    A source that lists none at all holds healthy controls, which lack them all.

    Args:
        found: The findings in each label.
    """
    listed: dict[str, set[str]] = defaultdict(set)
    for sample in samples:
        listed[sample.site].update(map(class_key, (*found[sample.label], *sample.asked)))
    unlisted = {key: {n for n in findings if own and class_key(n) not in own} for key, own in listed.items()}
    return [replace(sample, unknown=sample.unknown | unlisted[sample.site]) for sample in samples]
