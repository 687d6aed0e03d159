"""Train the shipped models, and put them in the package. docs/models.md has the commands in order."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import cv2
import cyclopts
import numpy as np
from PIL import Image

import lunglens
from benchmarks.tables import rows_of
from lunglens.arrays import Flags, Floats
from lunglens.datasets.lesions import soft_edge, texture
from lunglens.files import write_csv
from lunglens.inference.card import NOTICE_FILE, ModelCard
from lunglens.inference.enhancer import SHIPPED_DENOISER, EnhancerCard
from lunglens.inference.folder import read_card
from lunglens.inference.segmentation.card import SegmenterCard
from lunglens.inference.shipped import FOLDERS
from lunglens.labelling import split_findings
from lunglens.scans.preprocessing import prepare, stretch, to_levels, to_unit

NIH_FINDINGS = """
    Atelectasis Cardiomegaly Consolidation Effusion Emphysema Fibrosis Infiltration Mass Nodule
    Pleural_Thickening Pneumothorax
"""

SHIPPED_MODELS = {
    "denoiser": (EnhancerCard, SHIPPED_DENOISER),
    **{name: (ModelCard, folder) for name, folder in FOLDERS["classifier"].items()},
    **{name: (SegmenterCard, folder) for name, folder in FOLDERS["segmenter"].items()},
}
PAINTED_FILMS, PAINTED_SIDE = 2000, 192

app = cyclopts.App()


def with_opacities(film: Floats, lung: Flags, rng: np.random.Generator) -> Floats:
    """One to three hazy, mottled or dense patches, anywhere in the lungs. Shape (side, side)."""
    side, places = len(film), np.argwhere(lung)
    rows, columns = np.indices(film.shape)
    inside = cv2.GaussianBlur(cv2.dilate(lung.view(np.uint8), np.ones((5, 5))).astype(np.float32), (0, 0), 2)
    dense, veil = np.quantile(film, 0.93), np.zeros_like(film)
    for row, column in places[rng.integers(len(places), size=rng.integers(1, 4))]:
        down, across = side * np.exp(rng.uniform(-3.6, -2) + rng.normal(0, 0.2, 2))
        distance = np.hypot((rows - row) / down, (columns - column) / across)
        patch = soft_edge(1 - distance + 0.25 * texture(rng, side, 16), rng.uniform(0.4, 1.4))
        mottling = 1 + rng.uniform(0.05, 0.35) * texture(rng, side, int(rng.integers(30, 80)))
        veil = np.maximum(veil, rng.uniform(0.15, 0.45) * patch * mottling.clip(0, 1.5))
    return film + veil * inside * (dense - film).clip(min=0)


def painted(rows: list[dict[str, str]], folder: Path) -> Iterator[dict[str, str]]:
    """Copies of healthy training films, with opacities. Unlike NIH's labels, these are never wrong."""
    folder.mkdir(exist_ok=True)
    segmenter, rng = lunglens.Segmenter("xray-lungs"), np.random.default_rng(0)
    healthy = [row for row in rows if row["split"] == "train" and not split_findings(row["findings"])]
    for place in rng.permutation(len(healthy))[:PAINTED_FILMS]:
        film = prepare(lunglens.read(healthy[place]["path"]).pixels[0], PAINTED_SIDE)
        if (lung := stretch(segmenter.chances(film)[0], PAINTED_SIDE) > 127).any():
            picture = to_levels(with_opacities(to_unit(film), lung, rng))
            Image.fromarray(picture).save(file := folder / f"{place}.png")
            yield healthy[place] | {"path": str(file), "findings": "Painted", "source": "painted"}


@app.command
def findings(table: Path, *, out: Path, paint: bool = False) -> None:
    """List the X-rays for the `xray-findings` recipe: NIH's commoner findings, and `Abnormal` for any at all.

    Three in four of the children are left out, since they are easy and would take a third of the steps.
    Train on it with `--unsure unknown`. Shenzhen is left out, to be measured on.
    """
    names, rows = NIH_FINDINGS.split(), rows_of(table)
    children = [row for row in rows if row["source"] == "kermany"][::4]
    adults = [row for row in rows if row["source"].startswith("nih")]

    def cells(row: dict[str, str]) -> list[int | str]:
        found = split_findings(row["findings"])
        # Only nih-128 lists all of a film's findings.
        other = 0 if row["source"] == "nih-128" or not found else ""
        return [int(bool(found)), *(1 if name in found else other for name in names)]

    films = [*adults, *children, *(painted(adults, out.absolute().with_name("painted")) if paint else ())]
    listed = ((row["path"], row["patient"], row["split"], *cells(row)) for row in films)
    write_csv(out, ["path", "patient", "split", "Abnormal", *names], listed)


@app.command
def install(name: str, model: Path) -> None:
    """Put MODEL in the package in place of the shipped model NAME, under the same NOTICE."""
    kind, folder = SHIPPED_MODELS[name]
    card = read_card(model, kind)
    holder = read_card(folder.parent, ModelCard) if kind is SegmenterCard else None
    notice = (folder / NOTICE_FILE).read_bytes()
    shutil.rmtree(folder)
    card.copy_files(model, folder)
    (folder / NOTICE_FILE).write_bytes(notice)
    card.write(folder)
    if holder:
        holder.write(folder.parent)


if __name__ == "__main__":
    app()
