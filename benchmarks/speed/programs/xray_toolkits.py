"""DICOM X-rays through TorchXRayVision's or MONAI's own reader and DenseNet-121. Takes TOOLKIT FOLDER."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import torch
from torch.utils.data import DataLoader

Pipeline = tuple[Callable[[Path], object], torch.nn.Module]


def torchxrayvision_pipeline() -> Pipeline:
    import torchxrayvision as xrv

    # Its default engine, scikit-image, is several times slower.
    crop, resize = xrv.datasets.XRayCenterCrop(), xrv.datasets.XRayResizer(224, engine="cv2")
    return lambda file: resize(crop(xrv.utils.read_xray_dcm(file)[None])), xrv.models.DenseNet()


def monai_pipeline() -> Pipeline:
    from monai.networks.nets import DenseNet121
    from monai.transforms import Compose, LoadImage, Resize, ScaleIntensity

    load = Compose(
        [LoadImage("PydicomReader", ensure_channel_first=True), Resize((224, 224)), ScaleIntensity()]
    )
    return lambda file: load(file).as_tensor(), DenseNet121(spatial_dims=2, in_channels=1, out_channels=14)


read, model = {"TorchXRayVision": torchxrayvision_pipeline, "MONAI": monai_pipeline}[sys.argv[1]]()
model.eval()
print("ready")
loader = DataLoader(
    sorted(Path(sys.argv[2]).iterdir()),
    batch_size=16,
    collate_fn=lambda files: (files, torch.stack([torch.as_tensor(read(file)) for file in files])),
    num_workers=min(8, os.cpu_count() or 1),
    multiprocessing_context="fork",
)
with torch.inference_mode():
    for files, images in loader:
        for file, probabilities in zip(files, model(images).sigmoid().tolist(), strict=True):
            print(file, *probabilities, sep=",")
