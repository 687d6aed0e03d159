"""Everything that is measured of a newly trained enhancer, and the page that shows it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lunglens.charts import LineChart
from lunglens.datasets import lesions
from lunglens.datasets.dataset import Dataset
from lunglens.inference.enhancer import Enhancer, EnhancerCard
from lunglens.reports.figures import picture
from lunglens.reports.pages import write_page
from lunglens.scans.scan import Window
from lunglens.training.enhancers.degrading import LOW_DOSE, POOR, conditions
from lunglens.training.enhancers.fidelity import FidelityCheck, check_fidelity
from lunglens.training.enhancers.measuring import Measurement, measure_enhancer
from lunglens.training.enhancers.sharp_images import spread

MOST_SCANS = 100


@dataclass(frozen=True)
class Trial:
    """One scale and one kind of input."""

    scale: int
    condition: str
    measurement: Measurement
    check: FidelityCheck

    def figures(self) -> dict[str, Any]:
        return {"scale": self.scale, "condition": self.condition} | {
            **self.measurement.quality.model_dump(),
            **self.check.fidelity.model_dump(),
        }

    def __str__(self) -> str:
        whole = self.measurement.quality.whole
        return (
            f"x{self.scale} {self.condition}: PSNR {whole['psnr'].difference.text(2, '+')} dB, "
            f"SSIM {whole['ssim'].difference.text(4, '+')}, GMSD {whole['gmsd'].difference.text(4, '+')}"
        )


def scans_to_score(dataset: Dataset, split: str) -> Dataset:
    rows = dataset.rows(split)
    return dataset.subset(rows[spread(len(rows), MOST_SCANS)])


def run_trials(model: Path, scales: tuple[int, ...], scored: Dataset, window: Window | None) -> list[Trial]:
    trials = []
    for scale in sorted(scales, reverse=True):
        subject = Enhancer(model, scale), scored.sources, scored.groups
        for condition, degradation in conditions(scale).items():
            measurement = measure_enhancer(*subject, degradation=degradation, window=window)
            check = check_fidelity(*subject, degradation=degradation, window=window)
            trials.append(Trial(scale, condition, measurement, check))
    return trials


def write_report(
    path: Path, name: str, card: EnhancerCard, trials: list[Trial], scored: Dataset, split: str
) -> None:
    steps, gains = ([record[key] for record in card.history] for key in ("step", "score"))
    write_page(
        "enhancer.html",
        path,
        name=name,
        card=card,
        trials=trials,
        scored=scored,
        patients=len(set(scored.groups)),
        split=split,
        curve=LineChart({"Validation": (steps, gains)}, "Step", "Validation PSNR over bicubic, dB"),
        picture=picture,
        poor=POOR,
        low_dose=LOW_DOSE,
        planting=lesions,
    )
