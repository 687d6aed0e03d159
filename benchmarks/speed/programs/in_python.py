"""LungLens in Python. Takes predict or score, MODEL and FOLDER; or read or enhance, and FOLDER."""

import sys
from importlib import import_module
from pathlib import Path

import numpy as np

import lunglens

match sys.argv[1:]:
    case "predict", model, folder:
        classifier, predict_each = lunglens.Classifier(model), lunglens.predict_each
        print("ready")
        for row in predict_each(classifier, folder):
            if row.status == "error":
                sys.exit(row.reason)
            print(row.path, row.status)
    case "score", model, folder:
        from lunglens.scans.preprocessing import prepare

        classifier, files = lunglens.Classifier(model), sorted(Path(folder).iterdir())
        slices = np.stack([prepare(lunglens.read(file).pixels[0], classifier.input_size) for file in files])
        print("ready")
        for scores in classifier.score_slices(slices).scores.tolist():
            print(*scores)
    case "read", folder:
        import_module("lunglens.scans.dicom.reading")
        read = lunglens.read
        print("ready")
        print(read(folder).pixels.shape)
    case "enhance", folder:
        from lunglens.inference.enhancer import Enhancer

        enhancer = Enhancer(scale=4)
        pictures = [lunglens.read(file).pixels[0] for file in Path(folder).iterdir()]
        print("ready")
        for pixels in pictures:
            print(enhancer(pixels).shape)
