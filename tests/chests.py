"""Phantom chests in Hounsfield units, with their true masks."""

from functools import cache

import cv2
import nibabel as nib
import numpy as np

from lunglens.datasets.phantoms import phantom

SPACING = (20.0, 1.4, 1.9)
AFFINE = nib.affines.from_matvec(np.diag([-SPACING[2], -SPACING[1], -SPACING[0]]), [150, 140, -40])


@cache
def chest_volume(ill=True, slices=12, size=192):
    """From the neck to below the lungs: Hounsfield units, the lung mask (1 right, 2 left) and the opacity."""
    drawn = phantom(np.random.default_rng(3), size=size, lesion=ill)
    volume, lungs, opacity = (np.zeros((slices, size, size), kind) for kind in (np.int16, np.uint8, bool))
    clear = phantom(np.random.default_rng(3), size=size, lesion=False).pixels
    for at, height in enumerate(np.linspace(-1.15, 1.15, slices)):
        middle = abs(height) < 0.4
        shrink = 1 + 2 * int(size * 0.09 * height**4)
        kept = cv2.erode((drawn.lungs > 0).view(np.uint8), np.ones((shrink, shrink), np.uint8)) * (
            abs(height) < 1
        )
        filled = (cv2.dilate(drawn.lungs, np.ones((3, 3), np.uint8)) > 0) & (kept == 0) & (shrink > 1)
        volume[at] = np.where(filled, 0.88, drawn.pixels if middle else clear) * 1500 - 1250
        lungs[at], opacity[at] = drawn.lungs * kept, drawn.mask & middle
    return volume, lungs, opacity


def save_nifti(volume, path, affine=AFFINE):
    nib.Nifti1Image(volume.T, affine).to_filename(path)
    return path


def save_series(volume, folder, cosines=(1, 0, 0, 0, 1, 0), **attributes):
    """Upright slices, stored as these direction cosines say."""
    from scan_files import dicom, save

    for at, values in enumerate(volume):
        placed = {
            "ImageOrientationPatient": list(cosines),
            "ImagePositionPatient": [-150 * cosines[0], -140 * cosines[4], -SPACING[0] * at],
            "PixelSpacing": list(SPACING[1:]),
            "SliceThickness": SPACING[0],
            "FrameOfReferenceUID": "1.2.826.0.1.3680043.8.498.9",
            "InstanceNumber": at + 1,
        }
        save(dicom(values[:: cosines[4], :: cosines[0]], **placed | attributes), folder / f"{at:02}.dcm")
    return folder
