"""Telling what a file is from its first bytes, because names lie."""

import re
from pathlib import Path

from lunglens.scans.formats.archives import open_stream

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".tif", ".tiff", ".bmp", ".webp")
NIFTI_SUFFIXES = (".nii", ".nii.gz")
HEADERLESS_SUFFIXES = (*PICTURE_SUFFIXES, *NIFTI_SUFFIXES, ".nrrd", ".nhdr", ".mha", ".mhd", ".npy")
"""Of the formats that name no patient."""
DICOM_SUFFIXES = (".dcm", ".dicom", ".ima")

VOLUMES = ("NIfTI", "NRRD", "MetaImage")
GZIP = b"\x1f\x8b"
SIGNATURES = {
    # DICOM comes first, since its free preamble may hold a TIFF header.
    "DICOM": rb".{128}DICM",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "BMP": rb"BM.{4}\0{4}",
    "WEBP": rb"RIFF.{4}WEBP",
    "NIfTI": rb".{344}n\+1\0|.{4}n\+2\0",
    "NRRD": rb"NRRD000\d",
    "MetaImage": rb"([\w ]+=[^\n]*\n\s*){0,8}(ObjectType *= *Image|NDims *= *\d)",
    "NumPy": rb"\x93NUMPY",
}
# Old archives leave out the preamble, and begin at an early element of group 2 or 8.
BARE_DICOM = rb"[\x02\x08]\0[\0-\x20]\0([A-Z]{2}|.\0\0\0)|\0\x08\0[\0-\x20][A-Z]{2}"


def sniff(path: Path) -> str | None:
    """The format's name in `SIGNATURES`, or None for a file that is not a scan."""
    with open_stream(path) as stream:
        head = stream.read(348)
    for name, signature in SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return name
    if head.startswith(GZIP) and path.name.lower().endswith(NIFTI_SUFFIXES):
        return "NIfTI"
    return "DICOM" if re.match(BARE_DICOM, head, re.DOTALL) else None


def name_pattern(name: str) -> str:
    """What the files of one export share: their name without its serial number, UID or digest."""
    return re.sub(r"[\d.a-f]*\d[\d.a-f]*", "#", name.lower())
