"""`lunglens train`: from labelled scans to a model folder and its report."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Unpack

from lunglens.charts import Chart
from lunglens.console import say
from lunglens.datasets.loading import Data, TableOptions, input_paths, load_dataset
from lunglens.errors import UsageError
from lunglens.evaluation.results import Evaluation
from lunglens.evaluation.scoring import evaluate_images
from lunglens.inference.card import ModelCard
from lunglens.inference.classifier import Classifier
from lunglens.notebook import Records, Result
from lunglens.scans.scan import Window
from lunglens.statistics.calibration import check_options
from lunglens.statistics.intervals import Estimate
from lunglens.statistics.metrics import CrossValidation, LeftOut
from lunglens.training.classifiers.checks import check_classes, check_recipe
from lunglens.training.classifiers.cross_validation import cross_validate, leave_sources_out
from lunglens.training.classifiers.experiment import calibrator, fit_recipe, pair_accuracy
from lunglens.training.classifiers.fitting import Fitted
from lunglens.training.classifiers.foreign import recipe_for
from lunglens.training.classifiers.packaging import export_head, package
from lunglens.training.classifiers.presenting import enhancer_recipe, stage_of
from lunglens.training.recipe_files import Budget
from lunglens.training.run import ModelRun, RunContext, model_run

FIRST_HEAD_SCORED = (
    "These figures are those of a head that had not learnt from the validation scans. "
    "The head that is saved was then trained on them too."
)


@dataclass(frozen=True)
class Trained(Result):
    model: Path
    report: Path
    evaluation: Evaluation
    """On the test split, or on the validation split where no test split was scored."""
    cross_validation: CrossValidation | None
    pair_accuracy: Estimate | None

    def tables(self) -> Mapping[str, Records]:
        return self.evaluation.tables()

    def figures(self) -> Mapping[str, Chart]:
        return self.evaluation.figures()

    def __str__(self) -> str:
        lines = [str(self.evaluation)]
        if self.cross_validation:
            folds, pooled = self.cross_validation.folds, self.cross_validation.pooled
            accuracy = "" if pooled.multi_label else f", accuracy {pooled.accuracy}"
            lines.append(f"{folds}-fold cross-validation: AUC {pooled.macro['auc']}{accuracy}")
        if self.pair_accuracy:
            lines.append(f"Pair accuracy (same class or not, which is no diagnosis): {self.pair_accuracy}")
        return "\n".join([*lines, f"Model: {self.model}"])


def _evaluate(
    run: ModelRun,
    fitted: Fitted,
    card: ModelCard,
    split: str,
    crossed: CrossValidation | None,
    left_out: dict[str, LeftOut],
    notes: list[str],
) -> Evaluation:
    """Score the exported model and write its report. It ends with its final head and card."""
    (model, results), rows = run.drafts(), run.dataset.rows(split)
    if fitted.refitted and split == "val":
        notes = [*notes, FIRST_HEAD_SCORED]
    elif fitted.refitted:
        export_head(fitted.refitted, fitted.task.recipe, model)
    card.write(model)
    evaluation = evaluate_images(
        Classifier(model),
        replace(run.dataset.subset(rows), notes=(*run.dataset.notes, *notes)),
        run.images.subset(rows),
        results,
        split=split,
        audit=run.audit,
        cross_validation=crossed,
        left_out=left_out,
        name=run.name,
    )
    if fitted.refitted and split == "val":
        export_head(fitted.refitted, fitted.task.recipe, model)
    card.model_copy(update={"results": evaluation.summary() | card.results}).write(model)
    return replace(evaluation, out=run.report.parent)


def train(
    *data: Data,
    out: Path | str,
    recipe: str | Path = "default",
    backbone: str | Path | None = None,
    budget: Budget = "quick",
    seed: int = 0,
    folds: int | None = None,
    no_test: bool = False,
    coverage: float | None = None,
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
        backbone: In place of the recipe's: a timm model's name, hf:OWNER/NAME, or a local file or folder.
        budget: How much of the recipe to run. quick suits two cores, and paper a GPU.
        seed: The same seed gives the same split and result.
        folds: Also cross-validate by patient, on the training and validation data.
        no_test: Leave the test split unscored, as when comparing settings.
        coverage: How often the classes that a row leaves open should include the true one. By default 0.9,
            unless the recipe says otherwise.
        sensitivity: Set the operating point to catch this share of the positive class.
        positive: The class that counts as a finding.
        window: Centre and width for CT, in Hounsfield units. By default, the lung window.
        overwrite: Replace a model that is already at OUT.
    """
    context = RunContext(budget, seed, window)
    if folds is not None and folds < 2:
        raise UsageError(f"--folds must be 2 or more, not {folds}.")
    chosen, reductions = recipe_for(recipe, backbone, budget)
    reductions += enhancer_recipe(chosen, budget)[1]
    listed = load_dataset(*data, **table)
    check_classes(listed)
    check_recipe(chosen, listed)
    coverage = chosen.calibration.coverage if coverage is None else coverage
    sensitivity = chosen.calibration.sensitivity if sensitivity is None else sensitivity
    positive = positive or chosen.calibration.positive
    check_options(listed.classes, coverage, sensitivity, positive, listed.multi_label)
    size, tables = chosen.preprocessing().input_size, input_paths(data, table)

    with model_run(
        "classifier", out, tables, listed, size=size, recipe=chosen, context=context, overwrite=overwrite
    ) as run:
        check_classes(run.dataset)
        split, experiment = run.held_out(no_test), (run.context, chosen, run.dataset, run.images)
        crossed = cross_validate(*experiment, run.audit.copies, folds) if folds else None
        left_out, notes, unseen = leave_sources_out(*experiment, run.audit.copies, split)
        stage = stage_of(run.context, chosen, run.dataset)
        fitted = fit_recipe(*experiment, "Training", stage)

        say("Exporting and calibrating.")
        calibrate = calibrator(
            run.dataset, unseen, coverage=coverage, sensitivity=sensitivity, positive=positive
        )
        card = package(run, fitted, stage, calibrate, reductions)
        if pairs := pair_accuracy(fitted, split, split) if chosen.objective.siamese else None:
            card = card.model_copy(update={"results": {"pair_accuracy": pairs.model_dump()}})
        evaluation = _evaluate(run, fitted, card, split, crossed, left_out, notes)
    return Trained(run.out, run.report, evaluation, crossed, pairs)
