"""The 23-block ESRGAN at x4, untrained, in eager float32. Takes one 16-bit PICTURE."""

import sys

import numpy as np
import torch
from PIL import Image

from lunglens.networks.enhancers.esrgan import Esrgan

network = Esrgan().eval()
image = torch.from_numpy(np.asarray(Image.open(sys.argv[1]), np.float32) / 65535).repeat(1, 3, 1, 1)
with torch.inference_mode():
    network(image[..., :16, :16])
    print("ready")
    print(network(image).shape)
