"""A segmenter's network on its way into a model folder, and out of one."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from torch import nn

from lunglens.arrays import Bytes, Floats
from lunglens.errors import UsageError
from lunglens.inference.folder import WEIGHTS_FILE, read_card
from lunglens.inference.runtime.graph import Graph
from lunglens.inference.runtime.precision import Precision, supported
from lunglens.inference.segmentation.card import GRAPH_FILE, MaskCheck, SegmenterCard
from lunglens.inference.shipped import find_model
from lunglens.networks.backbones import with_weights
from lunglens.networks.saved_weights import saved_weights
from lunglens.networks.segmenters import SegmenterNetwork
from lunglens.parallel import ahead
from lunglens.scans.framing import framed
from lunglens.scans.preprocessing import to_unit
from lunglens.training.export import export_graph, save_weights
from lunglens.training.quantising import discard_int8, quantise
from lunglens.training.segmenters.recipe import SegmenterRecipe

LEAST_AGREEMENT = 0.97


def open_network(model: Path | str) -> tuple[SegmenterNetwork, SegmenterCard]:
    folder = find_model(model, "segmenter")
    card = read_card(folder, SegmenterCard)
    network = SegmenterNetwork(len(card.masks), card.recipe["encoder"], card.recipe["width"])
    weights = saved_weights(folder / WEIGHTS_FILE, folder / GRAPH_FILE)
    # A graph has no use for batch normalisation's count of steps.
    counts = {name: value for name, value in network.state_dict().items() if not value.is_floating_point()}
    network.load_state_dict(
        counts | {name.removeprefix("0."): value for name, value in weights.items() if name.startswith("0.")}
    )
    return network, card


@torch.no_grad()
def build_network(recipe: SegmenterRecipe, names: Sequence[str]) -> tuple[SegmenterNetwork, SegmenterRecipe]:
    """The network to train, and the recipe with the shape of the model that it starts from, if any."""
    if recipe.start is None:
        try:
            network = with_weights(
                recipe.encoder,
                lambda pretrained: SegmenterNetwork(len(names), recipe.encoder, recipe.width, pretrained),
                recipe.pretrained,
                "Or use --recipe scratch, which needs none.",
            )
        except (ValueError, RuntimeError, TypeError) as error:
            raise UsageError(f"Recipe {recipe.name}: its network cannot be built ({error}).") from error
    else:
        network, card = open_network(recipe.start)
        # Of a folder only the name is kept, since its path may name a person.
        shape = {key: card.recipe[key] for key in ("encoder", "width", "size")}
        recipe = recipe.model_copy(update=shape | {"start": Path(recipe.start).name})
        network.keep_masks([card.masks.index(name) if name in card.masks else None for name in names])
    if recipe.pretrained or recipe.start:
        network.freeze_stem()
    return network, recipe


def _as_in_bfloat16(network: nn.Module) -> Callable[[Floats], tuple[Floats, ...]]:
    """For a processor without that arithmetic: every weight and every layer's output is rounded to it."""
    rounded = deepcopy(network).cpu().bfloat16().float().requires_grad_(False)
    for layer in rounded.modules():
        if not any(layer.children()):
            layer.register_forward_hook(lambda _, __, output: output.bfloat16().float())
    return lambda image: (rounded(torch.from_numpy(image)).numpy(),)


def package(
    folder: Path,
    network: SegmenterNetwork,
    recipe: SegmenterRecipe,
    train: Sequence[Bytes],
    val: Sequence[Bytes],
) -> dict[Precision, MaskCheck]:
    """Write all but the card. A lower precision passes if it draws the validation slices as float32 does."""
    path, whole = folder / GRAPH_FILE, nn.Sequential(network, nn.Sigmoid())
    export_graph(
        whole, torch.zeros(1, 1, recipe.size, recipe.size), path, ["chances"], compressed=recipe.compressed
    )
    if not recipe.compressed:
        save_weights(whole, folder / WEIGHTS_FILE)
    ranges, trials = (
        [to_unit(framed(image, recipe.size))[None, None] for image in part] for part in (train, val)
    )

    def drawn(precision: Precision) -> np.ndarray:
        run = Graph(path, precision) if precision in supported() else _as_in_bfloat16(whole)
        return np.concatenate([outputs[0] > 0.5 for outputs in ahead(run, trials)])

    checks: dict[Precision, MaskCheck] = {}
    tried = [name for name in recipe.precisions if name in {*supported(), "bfloat16"} - {"float32"}]
    full = drawn("float32") if tried else np.empty(0)
    for precision in tried:
        if precision == "int8":
            quantise(path, ranges)
        lower, axes = drawn(precision), (0, 2, 3)
        dice = float(np.min((2 * (full & lower).sum(axes) + 1) / (full.sum(axes) + lower.sum(axes) + 1)))
        checks[precision] = MaskCheck(dice=dice, passed=dice >= LEAST_AGREEMENT)
    if not ("int8" in checks and checks["int8"].passed):
        discard_int8(path)
    return checks
