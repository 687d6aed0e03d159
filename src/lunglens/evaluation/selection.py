"""Which scans of a data set a model is scored on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import EXCLUDED, SPLITS, Dataset
from lunglens.datasets.labels import split_name
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.exposure import Exposure, find_exposure
from lunglens.inference.folder import SPLIT_FILE, run_folder
from lunglens.inference.shipped import CLASSIFIERS

EVERYTHING = "all"


def _mostly_known(exposure: Exposure, rows: Sequence[int]) -> bool:
    return 2 * sum(exposure.by_scan[row] is not None for row in rows) >= len(rows)


@dataclass(frozen=True)
class Selection:
    dataset: Dataset
    """All the data, under the split that was used."""
    split: str
    rows: list[int]
    exposure: Exposure | None
    model: Path

    @property
    def internal(self) -> bool:
        """Whether most of the scans to score were listed with the model's training data."""
        return self.exposure is not None and _mostly_known(self.exposure, self.rows)

    def warnings(self, rows: list[int]) -> list[str]:
        if self.exposure is not None:
            return self.exposure.warnings(rows)
        if self.model.parent == CLASSIFIERS:
            return [
                f"The model trained on the public data that `lunglens models {self.model.name}` names. "
                "Of those data, only the test split is an independent test."
            ]
        saved = f"{run_folder(self.model).name}/{SPLIT_FILE}"
        return [f"The model may have trained on these scans: {saved}, which would tell, is not beside it."]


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


def select(model: Path, dataset: Dataset, images: Images, split: str | None) -> Selection:
    """The named split; by default the test split, be it the data's own or the model's; else everything."""
    exposure = find_exposure(model, dataset, images)
    own = {sample.split for sample in dataset.samples} & set(SPLITS)
    if exposure is not None:
        saved = set(exposure.by_scan)
        is_training_data = {"train", "test"} <= saved and _mostly_known(exposure, range(len(dataset)))
        if (split in saved - own) if split else (is_training_data and not own):
            dataset = _under_saved_split(dataset, images, exposure)
    split = split or ("test" if len(dataset.rows("test")) else EVERYTHING)
    rows = list(range(len(dataset))) if split == EVERYTHING else dataset.rows(split).tolist()
    if not rows:
        choices = " or ".join([*(name for name in SPLITS if name in own), EVERYTHING])
        raise DataError(f"{dataset.name} has no {split} split. Use --split {choices}.")
    return Selection(dataset, split, rows, exposure, model)
