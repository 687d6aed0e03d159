"""The shipped enhancer's float32 graph on ONNX Runtime, for 16-bit pictures. Takes SCALE FOLDER [OUT]."""

import sys
from importlib.resources import files
from pathlib import Path

import cv2
import numpy as np
import onnxruntime

scale, (folder, *out) = int(sys.argv[1]), map(Path, sys.argv[2:])
session = onnxruntime.InferenceSession(str(files("lunglens") / "models" / "enhancer" / f"x{scale}.onnx"))
pictures = {
    file.name: cv2.imread(str(file), cv2.IMREAD_UNCHANGED) / np.float32(65535) for file in folder.iterdir()
}
print("ready")
for name, pixels in pictures.items():
    # Written out, since importing LungLens's own function would charge this peer for loading OpenVINO.
    planes = np.stack([pixels - 0.5, 12 * (pixels - cv2.blur(pixels, (5, 5)))])
    larger = session.run(None, {"input": planes[None]})[0][0, 0]
    larger += cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    if out:
        cv2.imwrite(str(out[0] / name), np.rint(larger.clip(0, 1) * 65535).astype(np.uint16))
    print(name)
