"""A LungLens model's float32 graphs on ONNX Runtime, a picture to each core. Takes MODEL FOLDER."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from PIL import Image

model, folder = map(Path, sys.argv[1:])
files, cores = sorted(folder.iterdir()), os.cpu_count() or 1
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = max(1, cores // len(files))
backbone, head = (
    onnxruntime.InferenceSession(model / f"{part}.onnx", options) for part in ("backbone", "head")
)
size = backbone.get_inputs()[0].shape[-1]
print("ready")


def scores(file: Path) -> np.ndarray:
    grey = Image.open(file).convert("L").resize((size, size), Image.Resampling.BILINEAR)
    (features,) = backbone.run(["features"], {"input": np.asarray(grey, np.float32)[None, None] / 255})
    return head.run(None, {"input": features})[0][0]


with ThreadPoolExecutor(cores) as pool:
    for file, row in zip(files, pool.map(scores, files), strict=True):
        print(file, *row, sep=",")
