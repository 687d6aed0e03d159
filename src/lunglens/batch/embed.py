"""`lunglens embed`: one vector for each scan or slice, from a classifier's head."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lunglens.arrays import Floats
from lunglens.batch.runner import run_batch
from lunglens.batch.task import Given, Item, Task, find_items
from lunglens.errors import ScanError, UsageError
from lunglens.inference.classifier import Classifier
from lunglens.inference.scorer import Evidence
from lunglens.notebook import Rows
from lunglens.outputs.embeddings import Embedding, archive_writer, embedding_layout
from lunglens.outputs.writer import ScanOutput
from lunglens.scans.loading import load
from lunglens.scans.preprocessing import prepare
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window


def _row(name: str, found: Evidence, refusal: str, doubts: Iterable[str]) -> Embedding:
    reason = refusal or "; ".join(doubts)
    return Embedding.of(
        name, "refused" if refusal else "uncertain" if reason else "ok", reason, found.description[0]
    )


@dataclass(frozen=True)
class EmbedTask(Task[Embedding]):
    name, record = "embed", Embedding

    window: Window | None = None
    slices: bool = False

    def process(self, model: Classifier, item: Item, output: ScanOutput[Embedding]) -> None:
        loaded = load(item.scan, partial(prepare, size=model.input_size), window=model.window(self.window))
        if loaded.error is not None:
            raise ScanError(loaded.cause)
        name, scorer = loaded.source.name, replace(model.scorer, describing=True)
        scored = scorer.scan(loaded.slices, loaded, scorer.view(loaded.slices, loaded.geometry))
        refusal, doubts, _ = scored.remarks
        if not self.slices or loaded.total_slices == 1:
            output.records = [_row(name, scored.pooled, refusal, doubts)]
            return
        for part, found in zip(loaded.slice_names, scored.slices.evidence, strict=True):
            own, place = scorer.remarks(found), part.removeprefix(f"{Path(name).name}#")
            output.records.append(_row(f"{name}#{place}", found, refusal or own.refusal, own.doubts))


class Embeddings(Rows[Embedding]):
    """A row for each scan or slice. `paths` and `embeddings` leave out those that could not be read."""

    def __init__(self, rows: Iterable[Embedding], length: int) -> None:
        super().__init__(rows)
        self._length = length

    @property
    def paths(self) -> list[str]:
        return [row.path for row in self if row.status != "error"]

    @property
    def embeddings(self) -> Floats:
        """Shape (paths, length)."""
        return np.array([row.vector for row in self if row.status != "error"], np.float32).reshape(
            -1, self._length
        )

    def figures(self) -> Mapping[str, Any]:
        """A vector's single values mean nothing."""
        return {}


def _opened(model: Path | str | Classifier) -> Classifier:
    # Vectors from different processors must be comparable.
    return model if isinstance(model, Classifier) else Classifier(model, "float32")


def _length(classifier: Classifier) -> int:
    return len(classifier.scorer.pipeline(np.zeros((classifier.input_size,) * 2, np.uint8)).embedding)


def embed_each(
    model: Path | str | Classifier,
    *paths: Given | Iterable[Given],
    out: Path | str | None = None,
    slices: bool = False,
    window: Window | None = None,
    scheduler: str | None = None,
) -> Iterator[Embedding]:
    """Like `embed`, but yields each row as soon as it is known, and keeps none."""
    if not paths:
        raise UsageError("embed needs at least one file or folder after the model.")
    if (file := Path(out) if out else None) and file.suffix.lower() not in (".csv", ".npz"):
        raise UsageError(f"--out {out} must end in .csv or .npz.")
    check_window(window)
    length = _length(classifier := _opened(model))
    archive = file and file.suffix.lower() == ".npz" and partial(archive_writer, file.parent, length)
    for output in run_batch(
        EmbedTask(window, slices),
        classifier,
        find_items(paths, stems=False),
        inputs=[path for path in paths if isinstance(path, Path | str)],
        table=(file, archive or embedding_layout(length)) if file else None,
        scheduler=scheduler,
    ):
        yield from output.records


def embed(
    model: Path | str | Classifier,
    *paths: Given | Iterable[Given],
    out: Path | str | None = None,
    slices: bool = False,
    window: Window | None = None,
    scheduler: str | None = None,
) -> Embeddings:
    """Describe scans by vectors. It takes whatever `predict` takes, and the options are the command's."""
    classifier = _opened(model)
    rows = embed_each(classifier, *paths, out=out, slices=slices, window=window, scheduler=scheduler)
    return Embeddings(rows, _length(classifier))
