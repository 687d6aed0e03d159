"""A fitted network as a model folder. Calibration and the gate are fitted on the exported graphs."""

import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import torch

from lunglens.arrays import Bytes
from lunglens.datasets.dataset import SPLITS, Dataset
from lunglens.inference.card import (
    BACKBONE_FILE,
    ENHANCER_FOLDER,
    GATE_FILE,
    HEAD_FILE,
    DataSummary,
    Preprocessing,
    SplitSummary,
)
from lunglens.inference.classifier import Scorer
from lunglens.inference.folder import WEIGHTS_FILE
from lunglens.inference.gate import Typical
from lunglens.inference.image_cache import Images
from lunglens.inference.pipeline import Pipeline
from lunglens.inference.preprocessing import prepare, to_unit
from lunglens.networks.classifier import ClassifierNetwork, Summarised
from lunglens.scans.workers import ahead
from lunglens.training.augmentation import augment
from lunglens.training.export import export_graph, save_weights

GATE_IMAGES = 300
GATE_VARIANTS = 150
VARIANT_STRENGTH = 1.5


def export_network(network: ClassifierNetwork, size: int, folder: Path) -> None:
    """The weights, and the network as two graphs, so that heat maps can rerun the head alone."""
    save_weights(network, folder / WEIGHTS_FILE)
    example = torch.zeros(1, 1, size, size)
    export_graph(Summarised(network.backbone), example, folder / BACKBONE_FILE, ["features", "summary"])
    with torch.no_grad():
        features = network.backbone(example.to(network.decision.gallery.references.device))
    export_graph(network.decision, features.cpu().contiguous(), folder / HEAD_FILE, ["scores"])


def _variants(slices: Bytes, seed: int) -> list[Bytes]:
    """The slices as another hospital might frame and window them."""
    torch.manual_seed(seed)
    varied = augment(torch.from_numpy(to_unit(slices)).unsqueeze(1), VARIANT_STRENGTH, VARIANT_STRENGTH)
    return [prepare(image[0].numpy(), slices.shape[-1]) for image in varied]


def write_graphs(
    folder: Path,
    network: ClassifierNetwork,
    preprocessing: Preprocessing,
    stage: Path | None,
    train: Images,
    seed: int,
) -> Scorer:
    """Everything in a model folder but its card. `train` holds the training scans."""
    export_network(network, preprocessing.size, folder)
    if stage:
        shutil.copytree(stage / ENHANCER_FOLDER, folder / ENHANCER_FOLDER)
    pipeline = Pipeline(folder, preprocessing)
    places, _ = train.slice_rows(range(len(train.entries)))
    slices = train.pixels[np.random.default_rng(seed).permutation(places)[:GATE_IMAGES]]
    summaries, variants = (
        np.array([passed.summary for passed in ahead(pipeline, part)])
        for part in (slices, _variants(slices[:GATE_VARIANTS], seed))
    )
    typical = Typical.fit(summaries, variants)
    typical.save(folder / GATE_FILE)
    return Scorer(pipeline, typical)


def summarise(dataset: Dataset, split_given: bool) -> DataSummary:
    parts = {split: dataset.subset(dataset.rows(split)) for split in SPLITS}
    return DataSummary(
        split_by="patient" if dataset.has_patients else "image",
        split_given=split_given,
        splits={
            split: SplitSummary(
                scans=len(part),
                patients=len(np.unique(part.groups)) if dataset.has_patients else None,
                classes=dict(sorted(Counter(sample.label for sample in part.samples).items())),
            )
            for split, part in parts.items()
        },
        notes=list(dataset.notes),
    )
