"""The model report: its charts and pictures. The words are in `reports/templates/model.html`."""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import numpy as np
from markupsafe import Markup

from lunglens.auditing.findings import Audit
from lunglens.evaluation.answers import Answered
from lunglens.evaluation.results import Results, counted
from lunglens.evaluation.robustness import Robustness
from lunglens.inference.classifier import Classifier
from lunglens.inference.heat_maps import overlay
from lunglens.inference.predictions import Prediction
from lunglens.inference.preprocessing import prepare, to_unit
from lunglens.reports.figures import UNIT, line_chart, picture, precision_recall_chart, roc_chart
from lunglens.reports.pages import write_page
from lunglens.statistics.intervals import DRAWS
from lunglens.statistics.reliability import reliability_curve

WORST_ERRORS = 9
PICTURE_SIZE = 224
LIBRARIES = ("torch", "timm", "openvino", "numpy", "scipy", "scikit-learn")


@dataclass(frozen=True)
class Mistake:
    name: str
    """The file and its folder. The rest of the path would only name this machine's users and disks."""
    prediction: Prediction
    truth: str
    plain: Markup
    heated: Markup


def _worst_errors(classifier: Classifier, answered: Answered) -> list[Mistake]:
    """The wrong answers that gave the true class the least probability, one per patient."""
    wrong = np.flatnonzero(answered.labels != answered.truth)
    wrong = wrong[np.argsort(answered.probabilities[wrong, answered.truth[wrong]], kind="stable")]
    firsts = np.sort(np.unique(answered.groups[wrong], return_index=True)[1])
    mistakes = []
    for row in wrong[firsts[:WORST_ERRORS]]:
        slices, label = answered.images.slices(row), int(answered.labels[row])
        scores = classifier.score_slices(slices).scores
        image = slices[classifier.card.calibration.probabilities(scores)[:, label].argmax()]
        shown = to_unit(prepare(to_unit(image), PICTURE_SIZE))
        heated = overlay(shown, classifier.heat_map(image, label))
        pictures = picture(shown, "The scan", lossless=False), picture(heated, "Its heat map", lossless=False)
        sample = answered.dataset.samples[row]
        name = "/".join(Path(sample.source.name).parts[-2:])
        mistakes.append(Mistake(name, answered.predictions[row], sample.label, *pictures))
    return mistakes


def _discrimination_charts(answered: Answered, positive: str | None) -> dict[str, Markup]:
    classes, present = answered.dataset.classes, np.unique(answered.truth).tolist()
    if len(present) < 2:
        return {}
    if len(classes) == 2 and positive is not None:
        present = [classes.index(positive)]
    curves = {classes[place]: (place, answered.probabilities[:, place]) for place in present}
    return {
        "roc": roc_chart(answered.truth, curves),
        "precision": precision_recall_chart(answered.truth, curves),
    }


def _reliability_chart(answered: Answered, positive: str | None) -> Markup:
    classes = answered.dataset.classes
    stated, observed, _ = reliability_curve(answered.truth, answered.probabilities)
    if len(classes) == 2 and positive == classes[0]:
        stated, observed = 1 - stated, 1 - observed
    of = (positive or classes[1]) if len(classes) == 2 else "the likeliest class"
    series = {"model": (stated, observed)}
    labels = f"Probability of {of}", "Share that came true"
    return line_chart(series, *labels, x_range=UNIT, y_range=UNIT, reference=((0, 1), (0, 1)))


def _answered_chart(answered: Answered) -> Markup:
    scans = len(answered.truth)
    order = np.argsort(-answered.probabilities[np.arange(scans), answered.labels], kind="stable")
    accuracy = np.cumsum((answered.labels == answered.truth)[order]) / np.arange(1, scans + 1)
    # The first few scans give only noise.
    counts = np.unique(np.ceil(np.linspace(0.1, 1, 46) * scans).astype(int))
    series = {"model": (counts / scans, accuracy[counts - 1])}
    y_range = (min(accuracy[counts - 1].min() - 0.05, 0.8), 1.01)
    return line_chart(series, "Share of scans answered", "Accuracy", x_range=UNIT, y_range=y_range)


def _learning_charts(history: list[dict[str, float]]) -> list[Markup]:
    def lines(names: dict[str, str]) -> dict[str, tuple[list[float], list[float]]]:
        epochs = [record["epoch"] for record in history]
        return {
            name: (epochs, [record[key] for record in history])
            for key, name in names.items()
            if key in history[0]
        }

    return [
        line_chart(lines({"loss": "training", "val_loss": "validation"}), "Epoch", "Loss"),
        line_chart(lines({"val_auc": "AUC", "val_accuracy": "accuracy"}), "Epoch", "On validation scans"),
    ]


def _robustness_charts(robustness: Robustness) -> list[Markup]:
    charts = []
    for name, sweep in robustness.sweeps.items():
        steps = [robustness.original, *sweep]
        places = range(len(steps))
        series = {
            "accuracy": (places, [step.accuracy.value or 0 for step in steps]),
            "refused": (places, [step.refused for step in steps]),
        }
        ticks = [step.level for step in steps]
        charts.append(line_chart(series, name, "Share of scans", y_range=UNIT, x_ticks=ticks, size=(3, 2.5)))
    return charts


def write_report(
    path: Path,
    name: str | None,
    classifier: Classifier,
    answered: Answered,
    results: Results,
    audit: Audit | None,
    *,
    internal: bool,
) -> None:
    """`internal` says that the scans were listed with the training data, so are no external test."""
    card = classifier.card
    write_page(
        "model.html",
        path,
        name=name,
        data=answered.dataset.name,
        card=card,
        results=results,
        audit=audit,
        internal=internal,
        charts=_discrimination_charts(answered, results.positive),
        reliability_chart=_reliability_chart(answered, results.positive),
        answered_chart=_answered_chart(answered),
        learning_charts=_learning_charts(card.history),
        robustness_charts=_robustness_charts(results.robustness),
        mistakes=_worst_errors(classifier, answered),
        # Of equal scores the last is kept.
        kept=max(reversed(card.history), key=lambda record: record["score"]),
        libraries={library: version(library) for library in LIBRARIES},
        draws=DRAWS,
        counted=counted,
    )
