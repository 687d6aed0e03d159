"""A CT series through MONAI's loader. Takes READER FOLDER."""

import sys

from monai.transforms import LoadImage

reader, folder = sys.argv[1:]
if reader == "ITKReader":
    import itk

    # ITK loads its modules on first use, which would otherwise count as reading.
    _ = itk.GDCMSeriesFileNames, itk.ImageSeriesReader
load = LoadImage(reader=reader)
print("ready")
print(tuple(load(folder).shape))
