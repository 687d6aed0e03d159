"""A classifier's answers on labelled scans."""

from dataclasses import dataclass
from pathlib import Path

from lunglens.arrays import Floats, Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Dataset
from lunglens.errors import DataError
from lunglens.files import write_csv
from lunglens.inference.classifier import Classifier
from lunglens.inference.predictions import Prediction, header
from lunglens.statistics.metrics import Metrics, measure


@dataclass(frozen=True)
class Answered:
    """The readable scans, with everything row-aligned. Refused scans are answered like the rest."""

    dataset: Dataset
    images: Images
    truth: Integers
    groups: Integers
    scores: Floats
    probabilities: Floats
    labels: Integers
    predictions: list[Prediction]
    shift: str | None

    def metrics(self, rows: Integers | slice = slice(None)) -> Metrics:
        columns = (self.truth[rows], self.probabilities[rows], self.labels[rows], self.groups[rows])
        return measure(*columns, self.dataset.classes)


def answer(classifier: Classifier, dataset: Dataset, images: Images) -> Answered:
    """Run the classifier on every readable scan. `dataset` has the classifier's classes."""
    readable = [row for row, entry in enumerate(images.entries) if entry.error is None]
    if not readable:
        raise DataError(f"{dataset.name}: none of the scans to score can be read. {images.entries[0].error}")
    dataset, images = dataset.subset(readable), images.subset(readable)
    scored, calibration = classifier.score_images(images), classifier.card.calibration
    probabilities = calibration.probabilities(scored.scores)
    names = [source.name for source in dataset.sources]
    return Answered(
        dataset,
        images,
        dataset.targets,
        dataset.groups,
        scored.scores,
        probabilities,
        calibration.labels(probabilities),
        list(map(classifier.answer, names, scored.scores, scored.refused)),
        scored.shift,
    )


def write_predictions(path: Path, dataset: Dataset, images: Images, answered: Answered) -> None:
    """One row per scan of `dataset`, in its order, with an `error` row for each unreadable one."""
    predictions, rows = iter(answered.predictions), []
    several = any(dataset.cohort_names)
    for sample, entry in zip(dataset.samples, images.entries, strict=True):
        row = (
            Prediction(sample.source.name, "error", reason=entry.error) if entry.error else next(predictions)
        )
        rows.append(
            [*row.cells(dataset.classes), sample.label, sample.patient or "", *[sample.cohort] * several]
        )
    write_csv(path, [*header(dataset.classes), "truth", "patient", *["source"] * several], rows)
