"""lungmask on one DICOM series, from its files to a saved mask. Its weights are untrained."""

import sys
from pathlib import Path

import SimpleITK
import torch
from lungmask import LMInferer
from lungmask.resunet import UNet
from lungmask.utils import load_input_image

series, out = sys.argv[1], Path(sys.argv[2])
out.mkdir(exist_ok=True)
network = UNet(n_classes=3, padding=True, depth=5, up_mode="upsample", batch_norm=True, residual=False)
# Untrained, it would mark specks everywhere, and sorting those out is no part of its usual work.
torch.nn.init.constant_(network.last.bias[:1], 100)
torch.save(network.state_dict(), out / "weights.pth")
print("ready")
image = load_input_image(series)
mask = LMInferer(modelpath=str(out / "weights.pth"), force_cpu=True, tqdm_disable=True).apply(image)
SimpleITK.WriteImage(SimpleITK.GetImageFromArray(mask), out / "mask.nii.gz")
print("done")
