"""A model's own networks and weights in eager float32. Takes predict or score, MODEL and FOLDER.

To score is to start from pictures that are already decoded.
"""

import json
import sys
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors.torch import load_file
from torch.nn import functional

from lunglens.inference.card import ENHANCER_FOLDER
from lunglens.inference.enhancer import bicubic, input_planes
from lunglens.inference.folder import CARD_FILE, WEIGHTS_FILE
from lunglens.training.classifiers.recipe import Recipe
from lunglens.training.enhancers.recipe import EnhancerRecipe
from lunglens.training.enhancers.restorer import Restorer

job, (model, folder) = sys.argv[1], map(Path, sys.argv[2:])
card = json.loads((model / CARD_FILE).read_bytes())
card["recipe"]["backbone"]["pretrained"] = False
network = Recipe.model_validate(card["recipe"]).build(len(card["classes"])).eval()
network.load_state_dict(load_file(model / WEIGHTS_FILE))
restorer = None
if card["preprocessing"]["enhancer"] == "learned":
    stage = model / ENHANCER_FOLDER
    restorer = Restorer(EnhancerRecipe.model_validate(json.loads((stage / CARD_FILE).read_bytes())["recipe"]))
    restorer.eval().to(memory_format=torch.channels_last)
    restorer.network.load_state_dict(load_file(stage / WEIGHTS_FILE))
input_size, size = card["preprocessing"]["input_size"], card["preprocessing"]["size"]


def decoded(file: Path) -> np.ndarray:
    grey = Image.open(file).convert("L").resize((input_size, input_size), Image.Resampling.BILINEAR)
    return np.asarray(grey, np.float32) / 255


def enhanced(pixels: np.ndarray) -> torch.Tensor:
    """Shape (1, 1, size, size). Enhancing is quickest one picture at a time, as its maps are so large."""
    image = torch.from_numpy(pixels)[None, None]
    if restorer:
        image = restorer(torch.from_numpy(input_planes(pixels))[None])
        if restorer.skip:
            image += torch.from_numpy(bicubic(pixels, restorer.scale))
    if image.shape[-1] == size:
        return image
    return functional.interpolate(image.clamp(0, 1), size, mode="bilinear", antialias=True)


lazily = map(decoded, sorted(folder.iterdir()))
pictures = iter(list(lazily)) if job == "score" else lazily
print("ready")
with torch.inference_mode():
    while batch := list(islice(pictures, 16)):
        for scores in network(torch.cat(list(map(enhanced, batch)))).tolist():
            print(*scores)
