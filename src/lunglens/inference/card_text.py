"""`lunglens models`: a model's card as plain text."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lunglens.inference.card import NOTICE_FILE, ModelCard
from lunglens.inference.folder import read_card
from lunglens.inference.segmentation.card import SegmenterCard
from lunglens.inference.shipped import SEGMENTER_NAMES, SHIPPED_NAMES, find_model, is_segmenter
from lunglens.statistics.intervals import Estimate

RESEARCH_ONLY = (
    "For research, not diagnosis. Evaluate it on labelled scans from your own source before any use."
)


def _table(title: str, rows: dict[str, str]) -> Iterator[str]:
    if rows:
        width = max(map(len, rows))
        yield "\n".join([title, *(f"  {name:<{width}}  {text}" for name, text in rows.items())])


def _figures(metrics: dict[str, Any]) -> str:
    area, accuracy = Estimate(**metrics["macro"]["auc"]), Estimate(**metrics["accuracy"])
    figures = f"AUC {area}" if metrics["multi_label"] else f"AUC {area}, accuracy {accuracy}"
    return f"{figures}, on {metrics['scans']:,} scans"


def _data(card: ModelCard | SegmenterCard) -> Iterator[str]:
    splits = {name: part for name, part in card.data.splits.items() if part.scans}
    if adaptation := getattr(card, "adaptation", None):
        splits["adaptation"] = adaptation.data
    rows = {
        name: f"{part.scans:,} scans" + (f" of {part.patients:,} patients" if part.patients else "")
        for name, part in splits.items()
    }
    yield from _table(f"Data, split by {card.data.split_by}", rows)
    if notes := [*card.data.notes, *(adaptation.sentences() if adaptation else ())]:
        yield "\n".join(notes)


def _results(results: dict[str, Any]) -> Iterator[str]:
    def each(key: str) -> dict[str, str]:
        return {name: _figures(metrics) for name, metrics in results.get(key, {}).items()}

    yield from _table(
        f"Results ({results['split']}), with 95% intervals", {"all": _figures(results)} | each("sources")
    )
    yield from _table("Each source, by a model trained on the others alone", each("leave_one_source_out"))
    if len(results["per_class"]) > 2:
        areas = {name: str(Estimate(**own["auc"])) for name, own in results["per_class"].items()}
        yield from _table("AUC of each class", areas)
    probes = {name: f"AUC {Estimate(**area)}" for name, area in results.get("shortcuts", {}).items()}
    yield from _table("Shortcuts that also predict the label, and may flatter the model", probes)


def _dice(results: dict[str, Any]) -> Iterator[str]:
    rows = {
        f"{mask}, {source}": f"Dice {Estimate(**own['figures']['dice'])}, on {own['scans']:,} scans"
        for source, masks in {"all": results["masks"], **results["sources"]}.items()
        for mask, own in masks.items()
    }
    yield from _table(f"Results ({results['split']}), with 95% intervals", rows)


def describe(folder: Path) -> str:
    card: ModelCard | SegmenterCard
    if is_segmenter(folder):
        card, results = read_card(folder, SegmenterCard), _dice
        gives = f"Masks: {', '.join(card.masks)}"
        agreement = {
            name: f"Dice {check.dice:.3f} against float32" for name, check in card.precisions.items()
        }
    else:
        card, results = read_card(folder, ModelCard), _results
        gives = f"{card.calibration.labelling.nouns.capitalize()}: {', '.join(card.classes)}"
        agreement = {
            name: f"{check.same_labels:.1%} of {check.scans:,} validation scans' labels as in float32"
            for name, check in card.precisions.items()
        }
    checks: dict[str, str] = {
        name: f"{'used where the processor has it' if card.precisions[name].passed else 'not used'}; {text}"
        for name, text in agreement.items()
    }
    recipe, notice = card.recipe, folder / NOTICE_FILE
    paragraphs = [
        f"{gives}\nRecipe: {recipe['name']}, at the {card.budget} budget. {recipe['description']}".strip(),
        *_data(card),
        *(results(card.results) if card.results else ()),
        *_table("Precision", checks),
        notice.read_text(encoding="utf-8").strip() if notice.is_file() else RESEARCH_ONLY,
    ]
    return "\n\n".join(paragraphs)


def _folder(name: Path | str) -> Path:
    return find_model(name, "segmenter" if is_segmenter(name) else "classifier")


@dataclass(frozen=True)
class Cards:
    texts: dict[str, str]

    def __str__(self) -> str:
        return "\n\n\n".join(f"{name}\n{'=' * len(name)}\n{text}" for name, text in self.texts.items())


def models(*names: Path | str) -> Cards:
    """Show each model's card: its data, results, shortcuts, terms and limits.

    Args:
        names: Model folders, or names of shipped models. By default, all the shipped ones.
    """
    return Cards({str(name): describe(_folder(name)) for name in names or (*SHIPPED_NAMES, *SEGMENTER_NAMES)})
