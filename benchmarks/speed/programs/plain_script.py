"""The yardstick: timm's DenseNet-121, eager, float32, batches of 16, decoded by Pillow. Takes FOLDER."""

import sys
from pathlib import Path

import timm
import torch
from PIL import Image

model = timm.create_model("densenet121", num_classes=2).eval()
transform = timm.data.create_transform(**timm.data.resolve_model_data_config(model))
print("ready")
files = sorted(Path(sys.argv[1]).iterdir())
with torch.inference_mode():
    for start in range(0, len(files), 16):
        batch = files[start : start + 16]
        images = torch.stack([transform(Image.open(file).convert("RGB")) for file in batch])
        for file, probabilities in zip(batch, model(images).softmax(dim=1).tolist(), strict=True):
            print(file, *probabilities, sep=",")
