"""What `evaluate` and `compare` score: a saved classifier, or a table of scores in its place."""

from dataclasses import dataclass, replace
from pathlib import Path

from lunglens.auditing.command import SIZE
from lunglens.auditing.screening import with_dicom_patients
from lunglens.datasets.cache import Images, decode
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.labels import under_shared_classes
from lunglens.datasets.loading import Data, TableOptions, load_dataset, load_labels, scan_folder
from lunglens.datasets.tables.options import Frame
from lunglens.datasets.tables.sheets import PREDICTED
from lunglens.errors import DataError, UsageError
from lunglens.evaluation.exposure import Exposure
from lunglens.evaluation.score_tables import ScoreTable, is_score_table
from lunglens.evaluation.scored import ScoredScans
from lunglens.evaluation.scoring import score_scans
from lunglens.evaluation.selection import EVERYTHING, Selection, select, select_rows
from lunglens.inference.classifier import Classifier
from lunglens.scans.formats import archives
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window

UNCHECKED = (
    "A table of scores does not say which scans trained its model. The figures hold only if these did not."
)


@dataclass(frozen=True)
class Candidate:
    """A model, with the scans that it is to be scored on."""

    model: Classifier | ScoreTable
    selection: Selection
    images: Images | None
    """All the data, decoded. Only a table of scores can do without."""

    def errors(self, rows: list[int]) -> dict[int, str]:
        """The places among these rows that the model could not read, and why."""
        if isinstance(self.model, ScoreTable):
            return self.model.errors(self.selection.dataset.subset(rows))
        assert self.images
        return {at: entry.error for at, entry in enumerate(self.images.subset(rows).entries) if entry.error}

    def score(self, rows: list[int]) -> ScoredScans:
        """These rows must have no `errors`."""
        dataset = self.selection.dataset.subset(rows)
        if not rows:
            raise DataError(
                f"{dataset.name}: none of the scans to score can be read. `lunglens audit` says why."
            )
        if isinstance(self.model, ScoreTable):
            return self.model.score(dataset)
        assert self.images
        return score_scans(self.model, dataset, self.images.subset(rows))[0]


def open_models(
    models: list[Data], data: Data, threshold: float | None, table: TableOptions
) -> tuple[list[Classifier | ScoreTable], Dataset]:
    """Each MODEL, and the data. Its images may be missing if all the models are tables of scores."""
    classifiers = {
        at: Classifier(m) for at, m in enumerate(models) if not (isinstance(m, Frame) or is_score_table(m))
    }
    if threshold is not None and len(classifiers) == len(models):
        raise UsageError(
            "--threshold is for a table of scores. A model's operating point is set by train or adapt."
        )
    dataset = load_dataset(data, **table) if classifiers else load_labels(data, **table)
    folder = scan_folder(data, table)
    return [
        classifiers.get(at) or ScoreTable(m, dataset, folder, threshold, table) for at, m in enumerate(models)
    ], dataset


def _table_candidate(
    table: ScoreTable, dataset: Dataset, split: str | None, window: Window | None, scratch: Path | None
) -> Candidate:
    # One table may hold both labels and scores, which are then neither subgroups nor shortcuts.
    own = {*table.columns, *(PREDICTED if table.is_evaluation else ())}
    samples = tuple(
        replace(s, extra={n: c for n, c in s.extra.items() if n not in own}) for s in dataset.samples
    )
    dataset = under_shared_classes(replace(dataset, samples=samples), table.classes, table.labelling)
    images = None
    if missing := sum(not archives.exists(source.files[0]) for source in dataset.sources):
        note = f"The data was not audited, since {missing} of its {len(dataset)} scans were not found."
        dataset = replace(dataset, notes=(*dataset.notes, note))
    else:
        images = decode(dataset.sources, SIZE, scratch, window)
        dataset = with_dicom_patients(dataset, images)
    unseen = (None,) * len(dataset)
    selection = select_rows(dataset, Exposure(unseen, unseen, (UNCHECKED,)), split)
    rows = [row for row in selection.rows if table.covers(dataset.samples[row].source)]
    # An evaluation leaves out the scans that trained its model, even where the data has no split to say so.
    if table.is_evaluation and not split and selection.split == EVERYTHING and len(rows) < len(dataset):
        note = f"The scores are an earlier evaluation's, of {len(rows)} of these {len(dataset)} scans."
        selection = replace(selection, rows=rows, dataset=replace(dataset, notes=(*dataset.notes, note)))
    return Candidate(table, selection, images)


def candidate(
    model: Classifier | ScoreTable,
    dataset: Dataset,
    split: str | None,
    window: Window | None,
    scratch: Path | None,
) -> Candidate:
    check_window(window)
    if isinstance(model, ScoreTable):
        return _table_candidate(model, dataset, split, window, scratch)
    dataset = under_shared_classes(dataset, model.classes, model.card.calibration.labelling)
    images = decode(dataset.sources, model.input_size, scratch, window or model.card.preprocessing.window)
    dataset = with_dicom_patients(dataset, images)
    return Candidate(model, select(model, dataset, images, split), images)
