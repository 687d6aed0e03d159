"""`lunglens train`: from labelled scans to a model folder and its report."""

import shutil
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Unpack

from lunglens.console import say
from lunglens.datasets.loading import TableOptions, load_dataset
from lunglens.datasets.splits import check_seed
from lunglens.errors import UsageError
from lunglens.evaluation.exposure import save_split
from lunglens.evaluation.results import Evaluation
from lunglens.evaluation.scoring import evaluate_images
from lunglens.files import atomic_folder
from lunglens.inference.card import ModelCard
from lunglens.inference.classifier import Classifier
from lunglens.inference.folder import AUDIT_FILE, REPORT_FILE, check_destination, run_folder
from lunglens.scans.scan import Window
from lunglens.statistics.calibration import check_options, fit_calibration
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import CrossValidation
from lunglens.training.classifiers.cross_validation import cross_validate, leave_sources_out
from lunglens.training.classifiers.experiment import RunContext, pair_accuracy
from lunglens.training.classifiers.packaging import export_head, package, summarise
from lunglens.training.classifiers.recipe import load_classifier_recipe
from lunglens.training.classifiers.restoring import enhancer_recipe
from lunglens.training.recipe_files import Budget
from lunglens.training.workspace import check_classes, check_recipe, read_and_split, workspace


@dataclass(frozen=True)
class Trained:
    model: Path
    report: Path
    evaluation: Evaluation
    """On the test split, or on the validation split where no test split was scored."""
    cross_validation: CrossValidation | None
    pair_accuracy: Estimate | None

    def __str__(self) -> str:
        lines = [str(self.evaluation)]
        if self.cross_validation:
            folds, pooled = self.cross_validation.folds, self.cross_validation.pooled
            accuracy = "" if pooled.multi_label else f", accuracy {pooled.accuracy}"
            lines.append(f"{folds}-fold cross-validation: AUC {pooled.macro['auc']}{accuracy}")
        if self.pair_accuracy:
            lines.append(f"Pair accuracy (same class or not, which is no diagnosis): {self.pair_accuracy}")
        return "\n".join([*lines, f"Model: {self.model}"])


def train(
    *data: Path | str,
    out: Path | str,
    recipe: str | Path = "default",
    budget: Budget = "quick",
    seed: int = 0,
    folds: int | None = None,
    no_test: bool = False,
    coverage: float = 0.9,
    sensitivity: float | None = None,
    positive: str | None = None,
    window: Window | None = None,
    overwrite: bool = False,
    **table: Unpack[TableOptions],
) -> Trained:
    """Train a classifier, and measure it on unseen patients. Run again after a kill, it resumes.

    Args:
        data: Folders of class folders, or label tables. Several are balanced, and each is also scored by
            a model trained on the others.
        out: The model folder to write. The report and the split go beside it, in OUT-run.
        recipe: A shipped recipe's name, or a TOML file.
        budget: How much of the recipe to run. quick suits two cores, and paper a GPU.
        seed: The same seed gives the same split and result.
        folds: Also cross-validate by patient, on the training and validation data.
        no_test: Leave the test split unscored, as when comparing settings.
        coverage: How often the classes that a row leaves open should include the true one.
        sensitivity: Set the operating point to catch this share of the positive class.
        positive: The class that counts as a finding.
        window: Centre and width for CT, in Hounsfield units. By default, the lung window.
        overwrite: Replace a model that is already at OUT.
    """
    model, run = Path(out), run_folder(Path(out))
    check_seed(seed)
    if folds is not None and folds < 2:
        raise UsageError(f"--folds must be 2 or more, not {folds}.")
    check_destination(model, overwrite)
    chosen, reductions = load_classifier_recipe(recipe, budget)
    reductions += enhancer_recipe(chosen, budget)[1]
    preprocessing = chosen.preprocessing(window)
    listed = load_dataset(*data, **table)
    check_classes(listed)
    check_recipe(chosen, listed)
    check_options(listed.classes, coverage, sensitivity, positive, listed.multi_label)

    with workspace(run) as work:
        screened = read_and_split(listed, preprocessing.input_size, work, seed, window)
        dataset, images, audit = screened.dataset, screened.images, screened.audit
        summary = summarise(dataset, split_given=any(sample.split for sample in listed.samples))
        say(
            ", ".join(f"{part.scans} {split}" for split, part in summary.splits.items())
            + f" scans, split by {summary.split_by}."
        )
        context = RunContext(work, budget, seed, window)
        crossed = cross_validate(context, chosen, dataset, images, audit.copies, folds) if folds else None
        split = "test" if len(dataset.rows("test")) and not no_test else "val"
        left_out, caveats = leave_sources_out(context, chosen, dataset, images, audit.copies, split)
        stage = context.stage(chosen, dataset)
        fitted = context.fit(chosen, dataset, images, stage, "Training")

        pairs = pair_accuracy(fitted, split, split) if chosen.objective.siamese else None
        results = work / "results"
        shutil.rmtree(results, ignore_errors=True)
        with atomic_folder(model) as draft:
            say("Exporting and calibrating.")
            val = dataset.subset(dataset.rows("val"))
            calibrate = partial(
                fit_calibration,
                truth=val.targets,
                groups=val.groups,
                classes=dataset.classes,
                coverage=coverage,
                sensitivity=sensitivity,
                positive=positive,
            )
            packaged = package(draft, fitted.network, chosen, stage, dataset, images, calibrate, seed)
            card = ModelCard(
                classes=list(dataset.classes),
                recipe=chosen.model_dump(),
                budget=budget,
                reductions=reductions,
                seed=seed,
                preprocessing=preprocessing,
                **vars(packaged),
                data=summary,
                history=fitted.history,
                results={"pair_accuracy": pairs.model_dump()} if pairs else {},
            )
            card.write(draft)
            # The validation scans are scored by the head that has not learnt from them.
            if fitted.refitted and split == "test":
                export_head(fitted.refitted, chosen.size, draft)
            rows = dataset.rows(split)
            evaluation = evaluate_images(
                Classifier(draft),
                replace(dataset.subset(rows), notes=(*dataset.notes, *caveats)),
                images.subset(rows),
                results,
                split=split,
                audit=audit,
                cross_validation=crossed,
                left_out=left_out,
                name=model.resolve().name,
            )
            if fitted.refitted and split == "val":
                export_head(fitted.refitted, chosen.size, draft)
            card.model_copy(update={"results": evaluation.summary() | card.results}).write(draft)
            check_destination(model, overwrite)

        # Only now, so that a failed run leaves an earlier model beside its own split and report.
        save_split(dataset, images, run)
        audit.write(run / AUDIT_FILE)
        for file in results.iterdir():
            file.replace(run / file.name)
    shutil.rmtree(work, ignore_errors=True)
    return Trained(model, run / REPORT_FILE, replace(evaluation, out=run), crossed, pairs)
