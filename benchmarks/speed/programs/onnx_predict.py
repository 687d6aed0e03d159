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
head, *networks = (
    onnxruntime.InferenceSession(path, options)
    for path in (model / "head.onnx", *model.glob("segmenter/*.onnx"), model / "backbone.onnx")
)
print("ready")


def scores(file: Path) -> np.ndarray:
    grey = Image.open(file).convert("L")
    for network in networks:
        pixels = grey.resize(network.get_inputs()[0].shape[-2:], Image.Resampling.BILINEAR)
        features, *_ = network.run(None, {"input": np.asarray(pixels, np.float32)[None, None] / 255})
    return head.run(None, {"input": features})[0][0]


with ThreadPoolExecutor(cores) as pool:
    for file, row in zip(files, pool.map(scores, files), strict=True):
        print(file, *row, sep=",")
