"""Which scans of a data set a model is scored on."""

from dataclasses import dataclass, replace
from pathlib import Path

from lunglens.datasets.dataset import SPLITS, Dataset
from lunglens.datasets.labels import split_name
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.exposure import SPLIT_FILE, Exposure, find_exposure
from lunglens.inference.folder import run_folder
from lunglens.inference.image_cache import Images

EVERYTHING = "all"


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
        known = [self.exposure.by_scan[row] for row in self.rows] if self.exposure else []
        return 2 * sum(map(bool, known)) > len(self.rows)

    def warnings(self, rows: list[int]) -> list[str]:
        if self.exposure is not None:
            return self.exposure.warnings(rows)
        saved = f"{run_folder(self.model).name}/{SPLIT_FILE}"
        return [f"The model may have trained on these scans: {saved}, which would tell, is not beside it."]


def wanted_split(split: str | None) -> str | None:
    """The split that `--split` names."""
    if split is None or split.casefold() == EVERYTHING:
        return split and EVERYTHING
    if split_name(split) not in SPLITS:
        raise UsageError(f"There is no split {split}. Choose {', '.join(SPLITS)} or {EVERYTHING}.")
    return split_name(split)


def _under_saved_split(dataset: Dataset, exposure: Exposure) -> Dataset:
    """A scan that is new since training goes with its patient, or else is a test scan."""
    known = zip(dataset.samples, exposure.by_scan, exposure.by_patient, strict=True)
    samples = tuple(replace(sample, split=own or patient or "test") for sample, own, patient in known)
    note = "The model was trained on this data, so the split saved at training was used."
    return replace(dataset, samples=samples, notes=(*dataset.notes, note))


def select(model: Path, dataset: Dataset, images: Images, split: str | None) -> Selection:
    """The named split; by default the test split, be it the data's own or the model's; else everything."""
    exposure = find_exposure(model, dataset, images)
    own = {sample.split for sample in dataset.samples} & set(SPLITS)
    if exposure is not None:
        saved = set(exposure.by_scan)
        is_training_data = split is None and not own and {"train", "test"} <= saved
        if is_training_data or (split in saved - own and split in SPLITS):
            dataset = _under_saved_split(dataset, exposure)
    split = split or ("test" if len(dataset.rows("test")) else EVERYTHING)
    rows = list(range(len(dataset))) if split == EVERYTHING else dataset.rows(split).tolist()
    if not rows:
        choices = " or ".join([*(name for name in SPLITS if name in own), EVERYTHING])
        raise DataError(f"{dataset.name} has no {split} split. Use --split {choices}.")
    return Selection(dataset, split, rows, exposure, model)
