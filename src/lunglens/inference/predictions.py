"""One row of results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Literal, NamedTuple, Self

from lunglens.arrays import Floats
from lunglens.labelling import split_findings
from lunglens.statistics.calibration import Calibration

Status = Literal["ok", "uncertain", "refused", "error"]
DECIMALS = 6


class Remarks(NamedTuple):
    """What a row's reason says besides its probabilities, as clauses."""

    refusal: str = ""
    doubts: Sequence[str] = ()
    """With any of these, the row is never `ok`."""
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Record:
    """A row of results. A subclass adds a `reason` and other fields that JSON can hold, with defaults."""

    path: str
    status: Status

    def by_column(self) -> dict[str, object]:
        return vars(self)

    def reworded(self, change: Callable[[str], str]) -> Self:
        return replace(self, reason=change(self.reason))  # type: ignore[attr-defined, call-arg]

    def noted(self, note: str | None) -> Self:
        return self.reworded(lambda reason: "; ".join(filter(None, [reason, note])))


@dataclass(frozen=True)
class Prediction(Record):
    label: str | None = None
    probabilities: dict[str, float] = field(default_factory=dict)
    reason: str = ""
    heat_map: str | None = None
    model: str | None = None
    """Where one was chosen for the scan."""
    patient: str | None = None
    study: str | None = None
    series: str | None = None

    @classmethod
    def of(
        cls,
        name: str,
        scores: Floats,
        remarks: Remarks | None,
        classes: Sequence[str],
        calibration: Calibration,
    ) -> Self:
        """From one scan's scores before calibration. Shape (classes,)."""
        probabilities, labelling = calibration.probabilities(scores[None]), calibration.labelling
        label = labelling.text(calibration.labels(probabilities)[0], classes)
        by_class = dict(zip(classes, probabilities[0].tolist(), strict=True))
        refusal, doubts, notes = remarks or Remarks()
        if refusal:
            return cls(name, "refused", label, by_class, reason=refusal)
        if undecided := list(compress(classes, calibration.open_classes(probabilities)[0])):
            doubts = [labelling.doubt(undecided), *doubts]
        reason = "; ".join(filter(None, [*doubts, *notes]))
        return cls(name, "uncertain" if doubts else "ok", label, by_class, reason=reason)

    @property
    def lead(self) -> str | None:
        """The one class that a heat map or a one-line summary speaks for.

        Among findings, it is the likeliest of those in the label or, if there is none, of all.
        """
        if self.label is None or self.label in self.probabilities:
            return self.label
        return max(split_findings(self.label) or self.probabilities, key=self.probabilities.__getitem__)

    def by_column(self) -> dict[str, object]:
        each = {f"p_{name}": round(chance, DECIMALS) for name, chance in self.probabilities.items()}
        return vars(self) | each | {"p": self.lead and f"{self.probabilities[self.lead]:.3f}"}

    def cells(self, classes: Sequence[str]) -> list[object]:
        """The row under `header(classes)`. What it lacks is None."""
        return list(map(self.by_column().get, header(classes)))

    def withheld(self) -> "Prediction":
        """Without label and probabilities if the scan was refused."""
        return replace(self, label=None, probabilities={}) if self.status == "refused" else self


def header(classes: Sequence[str]) -> list[str]:
    return ["path", "status", "label", *(f"p_{name}" for name in classes), "reason"]
