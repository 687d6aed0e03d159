"""A network's worst errors, pictured beside their heat maps."""

from dataclasses import dataclass

import numpy as np
from markupsafe import Markup
from scipy.special import logit

from lunglens.arrays import Floats, Integers
from lunglens.datasets.cache import Images
from lunglens.datasets.dataset import Sample
from lunglens.evaluation.scored import ScoredScans
from lunglens.inference.classifier import Classifier
from lunglens.inference.heat_maps import overlay
from lunglens.inference.predictions import Prediction
from lunglens.labelling import chance_of, hits
from lunglens.reports.figures import picture
from lunglens.scans.preprocessing import prepare, to_unit

WORST_ERRORS = 9
PICTURE_SIZE = 224


@dataclass(frozen=True)
class Mistake:
    sample: Sample
    prediction: Prediction
    about: str
    """The class that was wrongly answered, or the finding that was wrongly called or missed."""
    missed: bool
    plain: Markup
    heated: Markup


def _errors(scored: ScoredScans) -> tuple[Floats, Integers]:
    """For each scan, how near its worst answer was to right, which is infinite if it was, and its class."""
    nearness, wrong = chance_of(scored.truth, scored.probabilities), hits(scored.truth, scored.labels) == 0
    if not scored.labelling.multi_label:
        return np.where(wrong, nearness, np.inf), scored.labels
    # Against what its threshold asks, or every error shown would be a rare finding that was missed.
    asked = chance_of(scored.truth, scored.thresholds[None])
    nearness = np.where(wrong, logit(nearness.clip(min=1e-15)) - logit(asked), np.inf)
    return nearness.min(axis=1), nearness.argmin(axis=1)


def worst_mistakes(classifier: Classifier, scored: ScoredScans, images: Images) -> list[Mistake]:
    """The answers that were furthest from right, one per patient."""
    nearness, about = _errors(scored)
    wrong = np.argsort(nearness, kind="stable")[: np.isfinite(nearness).sum()]
    firsts = np.sort(np.unique(scored.groups[wrong], return_index=True)[1])
    flags, mistakes = scored.dataset.indicators, []
    for row in wrong[firsts[:WORST_ERRORS]]:
        slices, label = images.slices(row), scored.columns[about[row]]
        image = slices[scored.rule.labelling.lead(classifier.score_slices(slices).scores, label).argmax()]
        shown = to_unit(prepare(to_unit(image), PICTURE_SIZE))
        heated = overlay(shown, classifier.heat_map(image, label, images.entries[row].geometry.shape))
        pictures = picture(shown, "The scan", lossless=False), picture(heated, "Its heat map", lossless=False)
        error = classifier.classes[label], bool(flags[row, about[row]])
        mistakes.append(Mistake(scored.dataset.samples[row], scored.predictions[row], *error, *pictures))
    return mistakes
