"""Builders of scans whose right reading is known."""

import zipfile

import cv2
import numpy as np
from pydicom import Dataset, uid
from pydicom.dataset import FileMetaDataset
from pydicom.encaps import encapsulate

AXIAL = [1, 0, 0, 0, 1, 0]
STUDY, SERIES = "1.2.826.0.1.3680043.8.498.1", "1.2.826.0.1.3680043.8.498.2"


def marked(height=40, width=56):
    """Smooth grey levels, with a white mark in the top left corner only."""
    rows, columns = np.mgrid[:height, :width]
    picture = (20 + 100 * rows / height + 80 * columns / width).astype(np.uint8)
    picture[:8, :16] = 255
    return picture


def marked_hounsfield(level=0):
    return marked().astype(np.int16) * 4 - 1000 + level


def lung_window(hounsfield):
    return np.clip((np.asarray(hounsfield, float) + 1350) / 1500, 0, 1)


def chest(lung_radius, size=128, gas=False):
    """Hounsfield values of a body on a hollow table, with two lungs of a radius given as a share of it."""
    y, x = np.mgrid[-1 : 1 : size * 1j, -1 : 1 : size * 1j]
    values = np.where(np.hypot(x / 0.9, y / 0.65) < 1, 40, -1000)
    values[np.hypot((abs(x) - 0.4) / 0.3, y / 0.45) < lung_radius] = -820
    if gas:
        values[np.hypot(x - 0.2, y + 0.2) < 0.15] = -990
    top, bottom = int(size * 0.86), int(size * 0.97)
    values[top:bottom, 8:-8] = 100
    values[top + 1 : bottom - 1, 9:-9] = -1000
    return values.astype(np.int16)


def whole_chest(slices, size=128):
    """Hounsfield slices from above the lungs to below them."""
    radii = np.sqrt(np.clip(1 - np.linspace(-1.1, 1.1, slices) ** 2, 0, 1))
    return np.stack([chest(radius, size) for radius in radii])


def dicom(stored, modality="CT", **attributes):
    """One frame (rows, columns) or several (frames, rows, columns). An attribute of None is left out."""
    dataset = Dataset()
    dataset.file_meta = FileMetaDataset()
    dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRLittleEndian
    bits = 8 * stored.itemsize
    defaults = {
        "SOPClassUID": uid.CTImageStorage if modality == "CT" else uid.ComputedRadiographyImageStorage,
        "SOPInstanceUID": uid.generate_uid(),
        "StudyInstanceUID": STUDY,
        "SeriesInstanceUID": SERIES,
        "PatientID": "P7",
        "Modality": modality,
        "ImageType": ["ORIGINAL", "PRIMARY"],
        "SamplesPerPixel": 1,
        "PhotometricInterpretation": "MONOCHROME2",
        "NumberOfFrames": len(stored) if stored.ndim == 3 else None,
        "Rows": stored.shape[-2],
        "Columns": stored.shape[-1],
        "BitsAllocated": bits,
        "BitsStored": bits,
        "HighBit": attributes.get("BitsStored", bits) - 1,
        "PixelRepresentation": int(stored.dtype.kind == "i"),
        "PixelSpacing": [0.8, 0.6],
    }
    if modality == "CT":
        defaults |= {
            "ImageType": ["ORIGINAL", "PRIMARY", "AXIAL"],
            "RescaleSlope": 1,
            "RescaleIntercept": 0,
            "ImageOrientationPatient": AXIAL,
            "ImagePositionPatient": [0, 0, 0],
        }
    dataset.update({key: value for key, value in (defaults | attributes).items() if value is not None})
    dataset.add_new("PixelData", "OB" if bits == 8 else "OW", stored.tobytes())
    return dataset


def save(dataset, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    dataset.save_as(path, enforce_file_format=True)
    return path


def item(**attributes):
    dataset = Dataset()
    dataset.update(attributes)
    return dataset


def enhanced(frames, slopes, depths):
    """Hounsfield frames, each stored under its own slope and at its own depth."""
    stored = np.stack([(frame + 1024) / slope for frame, slope in zip(frames, slopes, strict=True)])
    own = [
        item(
            PixelValueTransformationSequence=[
                item(RescaleSlope=slope, RescaleIntercept=-1024, RescaleType="HU")
            ],
            PlanePositionSequence=[item(ImagePositionPatient=[0, 0, depth])],
        )
        for slope, depth in zip(slopes, depths, strict=True)
    ]
    shared = item(
        PlaneOrientationSequence=[item(ImageOrientationPatient=AXIAL)],
        PixelMeasuresSequence=[item(PixelSpacing=[0.8, 0.6], SliceThickness=2)],
        CTImageFrameTypeSequence=[item(FrameType=["ORIGINAL", "PRIMARY", "VOLUME", "NONE"])],
    )
    moved = (
        "RescaleSlope",
        "RescaleIntercept",
        "ImageOrientationPatient",
        "ImagePositionPatient",
        "PixelSpacing",
    )
    return dicom(
        stored.astype(np.uint16),
        SOPClassUID=uid.EnhancedCTImageStorage,
        ImageType=["ORIGINAL", "PRIMARY", "VOLUME", "NONE"],
        PerFrameFunctionalGroupsSequence=own,
        SharedFunctionalGroupsSequence=[shared],
        **dict.fromkeys(moved),
    )


def write_series(folder, volume, prefix="", apart=2, **attributes):
    """Slices from head to feet, this many millimetres apart."""
    for index, values in enumerate(volume):
        placed = {"ImagePositionPatient": [0, 0, -apart * index]} | attributes
        save(dicom(values, **placed), folder / f"{prefix}{index:03}.dcm")
    return folder


def wrap(dataset, syntax, codestream):
    dataset.file_meta.TransferSyntaxUID = syntax
    dataset.add_new("PixelData", "OB", encapsulate([codestream]))
    dataset["PixelData"].is_undefined_length = True
    return dataset


def save_compressed(dataset, syntax, path):
    if syntax == uid.JPEGBaseline8Bit:
        wrap(dataset, syntax, cv2.imencode(".jpg", dataset.pixel_array)[1].tobytes())
    elif syntax == uid.JPEGLosslessSV1:
        import gdcm

        reader, change, writer = gdcm.ImageReader(), gdcm.ImageChangeTransferSyntax(), gdcm.ImageWriter()
        reader.SetFileName(str(save(dataset, path)))
        assert reader.Read()
        change.SetTransferSyntax(gdcm.TransferSyntax(gdcm.TransferSyntax.JPEGLosslessProcess14_1))
        change.SetInput(reader.GetImage())
        assert change.Change()
        writer.SetFileName(str(path))
        writer.SetFile(reader.GetFile())
        writer.SetImage(change.GetOutput())
        assert writer.Write()
        return path
    elif syntax.is_compressed:
        dataset.compress(syntax)
    else:
        dataset.file_meta.TransferSyntaxUID = syntax
        if not syntax.is_little_endian:
            dataset.PixelData = np.frombuffer(dataset.PixelData, "<u2").byteswap().tobytes()
    return save(dataset, path)


def zipped(folder, archive, method=zipfile.ZIP_DEFLATED):
    """An archive of what the folder holds."""
    archive.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(archive, "w", method) as opened:
        for file in sorted(folder.rglob("*")):
            opened.write(file, file.relative_to(folder))
    return archive


def write_itk(volume, path, compressed=False):
    """On the grid of `write_series`, in the format of the path's suffix."""
    import SimpleITK as sitk

    image = sitk.GetImageFromArray(volume[::-1])
    image.SetSpacing((0.6, 0.8, 2))
    image.SetOrigin((0, 0, -2 * (len(volume) - 1)))
    path.parent.mkdir(parents=True, exist_ok=True)
    sitk.WriteImage(image, path, compressed)
    return path
