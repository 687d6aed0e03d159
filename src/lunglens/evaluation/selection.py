"""Which scans of a data set a model is scored on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import EXCLUDED, SPLITS, Dataset
from lunglens.datasets.labels import split_name
from lunglens.datasets.splits import crossing_patients
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.exposure import USES, Exposure, SavedModel, find_exposure

EVERYTHING = "all"


def _mostly_known(exposure: Exposure, rows: Sequence[int]) -> bool:
    return 2 * sum(exposure.by_scan[row] is not None for row in rows) >= len(rows)


@dataclass(frozen=True)
class Selection:
    dataset: Dataset
    """All the data, under the split that was used."""
    split: str
    rows: list[int]
    exposure: Exposure

    @property
    def internal(self) -> bool:
        """Whether most of the scans to score were listed with the model's training data."""
        return _mostly_known(self.exposure, self.rows)

    def held_out(self, rows: Sequence[int]) -> bool:
        """Where there is no record to check, a training or validation split may well be the model's own."""
        return not (self.exposure.seen(rows) or (self.exposure.unchecked and self.split in USES))

    def warnings(self, rows: Sequence[int]) -> list[str]:
        found = self.exposure.warnings(rows)
        if crossing := len(crossing_patients(self.dataset)):
            found.append(
                f"Patients who are in more than one split of this data: {crossing}. Training on it leaks "
                "them into the test. Move each to one split: `lunglens audit` lists them."
            )
        return found


def wanted_split(split: str | None) -> str | None:
    """The split that `--split` names."""
    if split is None or split.casefold() == EVERYTHING:
        return split and EVERYTHING
    if split_name(split) not in SPLITS:
        raise UsageError(f"There is no split {split}. Choose {', '.join(SPLITS)} or {EVERYTHING}.")
    return split_name(split)


def _under_saved_split(dataset: Dataset, images: Images, exposure: Exposure) -> Dataset:
    """A scan that the split lacks goes with its patient or is left out: it may be an altered copy."""
    known = zip(exposure.by_scan, exposure.by_patient, images.entries, strict=True)
    # Among the test scans, an unreadable one gets its error row and changes no figure.
    splits = [own or patient or ("test" if entry.error else None) for own, patient, entry in known]
    notes = ["The model was trained on this data, so the split saved at training was used."]
    if unknown := splits.count(None):
        notes.append(
            f"Scans that it lacks were left out: {unknown}. To score new scans, give them on their own."
        )
    samples = (replace(s, split=split or EXCLUDED) for s, split in zip(dataset.samples, splits, strict=True))
    return replace(dataset, samples=tuple(samples), notes=(*dataset.notes, *notes))


def select(model: SavedModel, dataset: Dataset, images: Images, split: str | None) -> Selection:
    """`select_rows`, by what the model is known to have met."""
    return select_rows(dataset, find_exposure(model, dataset, images), split, images)


def select_rows(
    dataset: Dataset, exposure: Exposure, split: str | None, images: Images | None = None
) -> Selection:
    """The named split; by default the test split, be it the data's own or the model's; else everything."""
    own = {sample.split for sample in dataset.samples} & set(SPLITS)
    saved = set(exposure.by_scan)
    is_training_data = {"train", "test"} <= saved and _mostly_known(exposure, range(len(dataset)))
    if images and ((split in saved - own) if split else (is_training_data and not own)):
        dataset = _under_saved_split(dataset, images, exposure)
    split = split or ("test" if len(dataset.rows("test")) else EVERYTHING)
    rows = list(range(len(dataset))) if split == EVERYTHING else dataset.rows(split).tolist()
    if not rows:
        choices = " or ".join([*(name for name in SPLITS if name in own), EVERYTHING])
        raise DataError(f"{dataset.name} has no {split} split. Use --split {choices}.")
    return Selection(dataset, split, rows, exposure)
