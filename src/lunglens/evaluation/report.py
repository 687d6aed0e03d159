"""The model report: its charts and pictures. The words are in `reports/templates/model.html`."""

from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import numpy as np
from markupsafe import Markup
from scipy.special import logit

from lunglens.arrays import Floats, Integers
from lunglens.auditing.findings import Audit
from lunglens.datasets.dataset import NO_FINDING
from lunglens.evaluation.answers import Answered
from lunglens.evaluation.results import Results, counted
from lunglens.evaluation.robustness import Robustness
from lunglens.inference.classifier import Classifier
from lunglens.inference.heat_maps import overlay
from lunglens.inference.predictions import Prediction
from lunglens.reports.figures import UNIT, line_chart, picture, precision_recall_chart, roc_chart
from lunglens.reports.pages import write_page
from lunglens.scans.preprocessing import prepare, to_unit
from lunglens.statistics.calibration import Calibration
from lunglens.statistics.intervals import DRAWS
from lunglens.statistics.metrics import rankable
from lunglens.statistics.reliability import reliability_curve
from lunglens.statistics.truth import two_sided

WORST_ERRORS = 9
PICTURE_SIZE = 224
LIBRARIES = ("torch", "timm", "openvino", "numpy", "scipy", "scikit-learn")


@dataclass(frozen=True)
class Mistake:
    name: str
    """The file and its folder. The rest of the path would only name this machine's users and disks."""
    prediction: Prediction
    truth: str
    about: str
    """The class that was wrongly answered, or the finding that was wrongly called or missed."""
    missed: bool
    plain: Markup
    heated: Markup


def _chance_of(answers: Integers, probabilities: Floats) -> Floats:
    """The probability that was given to each of these answers, in their shape."""
    choices = two_sided(probabilities) if answers.ndim == 2 else probabilities
    return np.take_along_axis(choices, answers[..., None], axis=-1)[..., 0]


def _errors(answered: Answered, calibration: Calibration) -> tuple[Floats, Integers]:
    """For each scan, how near its worst answer was to right, which is infinite if it was, and its class."""
    nearness = _chance_of(answered.truth, answered.probabilities)
    wrong = answered.labels != answered.truth
    if not calibration.multi_label:
        return np.where(wrong, nearness, np.inf), answered.labels
    # Against what its threshold asks, or every error shown would be a rare finding that was missed.
    asked = _chance_of(answered.truth, np.broadcast_to(np.array(calibration.positive_threshold), wrong.shape))
    nearness = np.where(wrong, logit(nearness.clip(min=1e-15)) - logit(asked), np.inf)
    return nearness.min(axis=1), nearness.argmin(axis=1)


def _worst_errors(classifier: Classifier, answered: Answered) -> list[Mistake]:
    """The answers that were furthest from right, one per patient."""
    nearness, about = _errors(answered, classifier.card.calibration)
    wrong = np.argsort(nearness, kind="stable")[: np.isfinite(nearness).sum()]
    firsts = np.sort(np.unique(answered.groups[wrong], return_index=True)[1])
    flags, mistakes = answered.dataset.indicators, []
    for row in wrong[firsts[:WORST_ERRORS]]:
        slices, label = answered.images.slices(row), int(about[row])
        scores = classifier.score_slices(slices).scores
        image = slices[classifier.card.calibration.probabilities(scores)[:, label].argmax()]
        shown = to_unit(prepare(to_unit(image), PICTURE_SIZE))
        heated = overlay(shown, classifier.heat_map(image, label))
        pictures = picture(shown, "The scan", lossless=False), picture(heated, "Its heat map", lossless=False)
        sample = answered.dataset.samples[row]
        name = "/".join(Path(sample.source.name).parts[-2:])
        error = classifier.classes[label], bool(flags[row, label])
        mistakes.append(Mistake(name, answered.predictions[row], sample.label, *error, *pictures))
    return mistakes


def _discrimination_charts(answered: Answered, positive: str | None) -> dict[str, Markup]:
    classes = answered.dataset.classes
    present = np.flatnonzero(rankable(answered.truth, len(classes))).tolist()
    if not present:
        return {}
    if len(classes) == 2 and positive is not None and not answered.dataset.multi_label:
        present = [classes.index(positive)]
    curves = {classes[place]: (place, answered.probabilities[:, place]) for place in present}
    return {
        "roc": roc_chart(answered.truth, curves),
        "precision": precision_recall_chart(answered.truth, curves),
    }


def _reliability_chart(answered: Answered, positive: str | None) -> Markup:
    classes = answered.dataset.classes
    stated, observed, _ = reliability_curve(answered.truth, answered.probabilities)
    of, span = "the likeliest class", UNIT
    if answered.dataset.multi_label:
        # Findings are rare, so the points crowd into one corner of the whole range.
        of, span = "a finding", (0, min(1.02, 1.15 * max(stated.max(), observed.max())))
    elif len(classes) == 2:
        of = positive or classes[1]
        if positive == classes[0]:
            stated, observed = 1 - stated, 1 - observed
    series = {"model": (stated, observed)}
    labels = f"Probability of {of}", "Share that came true"
    return line_chart(series, *labels, x_range=span, y_range=span, reference=((0, 1), (0, 1)))


def _answered_chart(answered: Answered) -> Markup:
    right = (answered.labels == answered.truth).ravel()
    order = np.argsort(-_chance_of(answered.labels, answered.probabilities).ravel(), kind="stable")
    accuracy = np.cumsum(right[order]) / np.arange(1, len(right) + 1)
    # The first few answers give only noise.
    counts = np.unique(np.ceil(np.linspace(0.1, 1, 46) * len(right)).astype(int))
    series = {"model": (counts / len(right), accuracy[counts - 1])}
    y_range = (min(accuracy[counts - 1].min() - 0.05, 0.8), 1.01)
    share = "Share of calls made" if answered.dataset.multi_label else "Share of scans answered"
    return line_chart(series, share, "Accuracy", x_range=UNIT, y_range=y_range)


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
        if robustness.original.auc is not None:
            series["AUC"] = places, [step.auc or 0 for step in steps]
        ticks = [step.level for step in steps]
        charts.append(line_chart(series, name, "Share", y_range=UNIT, x_ticks=ticks, size=(3, 2.5)))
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
        wrong=int((answered.labels != answered.truth).sum()),
        undecided=card.calibration.open_classes(answered.probabilities).mean(axis=0),
        # Of equal scores the last is kept.
        kept=max(reversed(card.history), key=lambda record: record["score"]),
        libraries={library: version(library) for library in LIBRARIES},
        draws=DRAWS,
        no_finding=NO_FINDING,
        counted=counted,
    )
