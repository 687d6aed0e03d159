"""`lunglens adapt`: a model fitted to a new site from a few labelled scans."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Unpack

from lunglens.adapting.fitting import Fitted, fit_to_site
from lunglens.adapting.local_scans import (
    check_teachable,
    modality_after,
    teaching_split,
    with_model_classes,
)
from lunglens.auditing.screening import screen
from lunglens.charts import Chart
from lunglens.console import say
from lunglens.datasets.cache import decode
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.loading import Data, TableOptions, input_paths, load_dataset
from lunglens.datasets.splits import check_seed, linked_groups, missing_patients
from lunglens.evaluation.exposure import find_exposure, save_split
from lunglens.inference.card import ADAPTER_FILE, GATE_FILE, Adaptation, Preprocessing, SplitSummary
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import AUDIT_FILE, new_model
from lunglens.notebook import Records, Result
from lunglens.reports.figures import forest_plot
from lunglens.reports.pages import counted
from lunglens.scans.scan import Window
from lunglens.scans.values import check_window
from lunglens.statistics.calibration import Calibration, check_options, fit_calibration
from lunglens.statistics.metrics import Metrics


@dataclass(frozen=True)
class Adapted(Result):
    model: Path
    before: Metrics | None
    """The given model on the local scans. None if they hold a class that it lacks."""
    after: Metrics
    """Each scan scored by an adapter that was fitted without its patient and its look-alikes."""
    notes: tuple[str, ...]

    def _stages(self) -> dict[str, Metrics]:
        stages = {"Before": self.before, "After, cross-validated": self.after}
        return {name: metrics for name, metrics in stages.items() if metrics}

    def tables(self) -> Mapping[str, Records]:
        return {"metrics": [{"stage": n, **r} for n, each in self._stages().items() for r in each.records()]}

    def figures(self) -> Mapping[str, Chart]:
        return {
            "auc": forest_plot([(n, each.macro["auc"]) for n, each in self._stages().items()], "AUC", 0.5)
        }

    def __str__(self) -> str:
        lines = [f"{counted(self.after.scans, 'local scan')}, with 95% intervals:"]
        for name, metrics in self._stages().items():
            lines.append(f"  {name:<22}  AUC {metrics.macro['auc']}, accuracy {metrics.accuracy}")
        return "\n".join([*lines, *self.notes, f"Model: {self.model}"])


def _calibrator(
    given: Classifier,
    listed: Dataset,
    coverage: float | None,
    sensitivity: float | None,
    positive: str | None,
) -> Callable[..., Calibration]:
    """`fit_calibration` with these options, or else the given model's."""
    old = given.card.calibration
    coverage = old.coverage if coverage is None else coverage
    sensitivity = old.sensitivity if sensitivity is None else sensitivity
    positive = positive or (None if old.positive is None else given.classes[old.positive])
    check_options(listed.classes, coverage, sensitivity, positive, listed.multi_label)
    return partial(fit_calibration, coverage=coverage, sensitivity=sensitivity, positive=positive)


def _write_model(
    draft: Path, given: Classifier, fitted: Fitted, local: Dataset, preprocessing: Preprocessing
) -> Adaptation:
    counts, patients = local.class_counts(), len(set(local.groups)) if local.has_patients else None
    adaptation = Adaptation(
        data=SplitSummary(scans=len(local), patients=patients, classes=counts),
        added_classes=list(local.classes[len(given.classes) :]),
        absent_classes=[name for name in given.classes if name not in counts],
    )
    update = {
        "classes": list(local.classes),
        "preprocessing": preprocessing,
        "calibration": fitted.calibration,
        "precisions": fitted.precisions,
        "doubt_limit": fitted.doubt_limit,
        "refusal_limit": fitted.refusal_limit,
        "adaptation": adaptation,
        "results": fitted.after.model_dump(mode="json") | {"split": "cross-validation"},
    }
    given.card.copy_files(given.folder, draft)
    fitted.adapter.save(draft / ADAPTER_FILE)
    fitted.gate.save(draft / GATE_FILE)
    given.card.model_copy(update=update).write(draft)
    return adaptation


def _remarks(fitted: Fitted, local: Dataset, left: int) -> Iterator[str]:
    before, after = (each.macro["auc"].value if each else None for each in (fitted.before, fitted.after))
    if before is not None and after is not None and round(after, 3) < round(before, 3):
        yield (
            f"Adapting lowered the estimated AUC, from {before:.3f} to {after:.3f}. Keep the given model, "
            "unless scans that neither has seen favour this one."
        )
    yield from local.notes
    if missing := missing_patients(local):
        yield missing
    if left:
        yield f"Scans of the test split, its patients or excluded rows were not used: {left}."
    yield from fitted.calibration.notes


def adapt(
    model: Path | str,
    data: Data,
    *,
    out: Path | str,
    seed: int = 0,
    coverage: float | None = None,
    sensitivity: float | None = None,
    positive: str | None = None,
    window: Window | None = None,
    overwrite: bool = False,
    **table: Unpack[TableOptions],
) -> Adapted:
    """Refit a model's decision, calibration and refusal gate to about 20 labelled local scans a class.

    Args:
        model: A model folder, or the name of a shipped model. It stays as it is.
        data: A folder of class folders, or a label table. A new class is added. A test split is not used.
        out: The model folder to write.
        seed: Deals the patients into folds.
        coverage: How often the classes that a row leaves open should include the true one. By default,
            like the next three, as in the given model.
        sensitivity: Set the operating point to catch this share of the positive class.
        positive: The class that counts as a finding.
        window: Centre and width for CT, in Hounsfield units.
        overwrite: Replace a model that is already at OUT.
    """
    given, out = Classifier(model, precision="float32"), Path(out)
    check_seed(seed)
    check_window(window)
    window = window or given.card.preprocessing.window
    listed = with_model_classes(load_dataset(data, **table), given)
    check_teachable(listed.subset(row for row, each in enumerate(listed.samples) if each.split != "test"))
    calibrate = _calibrator(given, listed, coverage, sensitivity, positive)

    with new_model(out, given.card.kind, [given.folder, *input_paths([data], table)], overwrite) as new:
        screened = screen(listed, decode(listed.sources, given.input_size, new.run.scratch, window), seed)
        say(str(screened.audit))
        patients = linked_groups(screened.dataset, screened.audit.copies)
        dataset = teaching_split(screened.dataset, patients)
        rows = dataset.rows("train")
        local, images = dataset.subset(rows), screened.images.subset(rows)
        check_teachable(local)
        fitted = fit_to_site(given, local, images, patients[rows], calibrate, seed)
        modality = modality_after(given, local, images)
        preprocessing = given.card.preprocessing.model_copy(update={"window": window, "modality": modality})
        notes = (
            *find_exposure(given, local, images).warnings(list(range(len(local)))),
            *_remarks(fitted, local, len(dataset) - len(local)),
            *_write_model(new.draft, given, fitted, local, preprocessing).sentences(),
        )
        save_split(dataset, screened.images, new.run, parent=given)
        screened.audit.write(new.run.draft / AUDIT_FILE)
    return Adapted(out, fitted.before, fitted.after, tuple(dict.fromkeys(notes)))
