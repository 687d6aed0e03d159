"""From sharp scans to an enhancer's model folder."""

import math
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile
from zlib import crc32

import numpy as np
import torch

from lunglens.arrays import Bytes, Floats, Integers
from lunglens.files import atomic_folder, fingerprint
from lunglens.inference.enhancer import EnhancerCard, graph_file
from lunglens.inference.folder import WEIGHTS_FILE
from lunglens.scans.scan import Source, Window
from lunglens.training.enhancers.patches import Patches
from lunglens.training.enhancers.precisions import check_precisions
from lunglens.training.enhancers.recipe import EnhancerRecipe
from lunglens.training.enhancers.restorer import Restorer
from lunglens.training.enhancers.sharp_images import central, sharp_images, spread
from lunglens.training.enhancers.tasks import AdversarialTask, PixelTask
from lunglens.training.export import export_graph, save_weights
from lunglens.training.loop import History, fit

SLICES_PER_SCAN = 32
VALIDATION_SCANS, VALIDATION_SIDE = 12, 384
MOST_VALIDATIONS, FEWEST_STEPS_BETWEEN = 20, 400
# The papers' networks keep many channels at the enlarged size, so their tiles are smaller.
COMPACT_TILE, PAPER_TILE = 512, 192


def _mapped(
    sources: Sequence[Source], work: Path, window: Window | None
) -> tuple[list[Bytes], Integers, list[int]]:
    """Every training slice, mapped from a file so that any number fit, with its scan's row and checksum."""
    shapes, rows, checksums = [], [], []
    with TemporaryFile(dir=work) as stream:
        for row, image in sharp_images(sources, SLICES_PER_SCAN, window):
            stream.write(data := image.tobytes())
            shapes.append(image.shape)
            rows.append(row)
            checksums.append(crc32(data))
        stream.flush()
        pixels = np.asarray(np.memmap(stream, np.uint8, "r"))
    pieces = np.split(pixels, np.cumsum([math.prod(shape) for shape in shapes])[:-1])
    return (
        [piece.reshape(shape) for piece, shape in zip(pieces, shapes, strict=True)],
        np.array(rows),
        checksums,
    )


def validation_images(val: Sequence[Source], window: Window | None) -> list[Bytes]:
    chosen = [val[row] for row in spread(len(val), VALIDATION_SCANS)]
    return [central(image, VALIDATION_SIDE) for _, image in sharp_images(chosen, 1, window)]


def _export(restorer: Restorer, recipe: EnhancerRecipe, folder: Path, seed: int, history: History) -> None:
    save_weights(restorer.network, folder / WEIGHTS_FILE)
    for scale in recipe.scales:
        restorer.scale = scale
        export_graph(restorer, torch.zeros(1, 2, 16, 16), folder / graph_file(scale), ["output"], (2, 3))
    EnhancerCard(
        scales=recipe.scales,
        skip=recipe.skip,
        tile=COMPACT_TILE if recipe.network.name == "compact" else PAPER_TILE,
        margin=restorer.margin,
        recipe=recipe.model_dump(mode="json"),
        seed=seed,
        history=history,
    ).write(folder)


def fit_enhancer(
    recipe: EnhancerRecipe,
    train: Sequence[Source],
    val: Sequence[Source],
    out: Path,
    work: Path,
    *,
    seed: int,
    window: Window | None = None,
    weights: Floats | None = None,
) -> None:
    """Train an enhancer and write its model folder at `out`.

    Args:
        work: Holds the checkpoints. The same call again resumes from them.
        weights: How often each training scan is drawn. By default, all equally.
    """
    work.mkdir(parents=True, exist_ok=True)
    images, rows, checksums = _mapped(train, work, window)
    odds = (np.ones(len(train)) if weights is None else weights)[rows] / np.bincount(rows)[rows]
    patches = Patches(images, odds)
    validation = validation_images(val, window)
    sums = [int(image.sum()) for image in validation]
    key = fingerprint(recipe.model_dump(), checksums, odds.tolist(), sums, seed)

    torch.manual_seed(seed)
    restorer = Restorer(recipe)
    # Made first, so that missing perceptual weights stop the run before the long pixel stage.
    shared = restorer, recipe, patches, validation
    stages = (("lesions", PixelTask, recipe.lesions), ("adversarial", AdversarialTask, recipe.adversarial))
    later = {name: kind(*shared, stage, stage.steps) for name, kind, stage in stages if stage}
    steps_per_epoch = math.ceil(sum(image.size for image in images) / (recipe.batch_size * recipe.crop**2))
    steps = recipe.pixel.steps or recipe.pixel.epochs * steps_per_epoch
    history = fit(
        PixelTask(*shared, recipe.pixel, steps),
        steps=steps,
        validate_every=math.ceil(steps / max(1, min(MOST_VALIDATIONS, steps // FEWEST_STEPS_BETWEEN))),
        seed=seed,
        checkpoint=work / f"enhancer-{key}-pixel.checkpoint",
        title=f"Training {recipe.name}",
    )
    for name, task in later.items():
        # These stages give up PSNR on purpose, so their last weights are kept, not those that score best.
        (last,) = fit(
            task,
            steps=task.steps,
            validate_every=task.steps,
            seed=seed + 1,
            checkpoint=work / f"enhancer-{key}-{name}.checkpoint",
            title=f"Training {recipe.name}, {name} stage",
        )
        history.append(last | {field: last[field] + history[-1][field] for field in ("step", "seconds")})
    with atomic_folder(out) as draft:
        _export(restorer, recipe, draft, seed, history)
        check_precisions(draft, recipe, patches, validation)
