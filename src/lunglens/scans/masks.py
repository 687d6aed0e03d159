"""Label masks on a scan's own grid, in its format. DICOM gets NIfTI, and a picture PNG."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from lunglens.arrays import Bytes, Floats
from lunglens.errors import ScanError
from lunglens.scans.failures import blaming
from lunglens.scans.formats.archives import open_file
from lunglens.scans.formats.in_memory import check_array
from lunglens.scans.formats.npy import load_array, write_npy
from lunglens.scans.formats.signatures import VOLUMES, sniff
from lunglens.scans.geometry import LPS_TO_RAS, Geometry, Grid
from lunglens.scans.reading import read_volume

TOLERANCE = 0.25
"""In voxels, anywhere in the volume. Programs round an affine differently."""
REDRAW = "Resample the mask onto its scan, or draw it again"


def _grid(geometry: Geometry) -> Grid:
    """A stack of pictures lies as ITK would read it."""
    return geometry.grid or Grid(geometry.shape[::-1], LPS_TO_RAS)


def mask_suffix(geometry: Geometry) -> str:
    return geometry.suffix or (".png" if geometry.grid is None and geometry.shape[0] == 1 else ".nii.gz")


def _as_upright(stored: np.ndarray, to_grid: Floats) -> np.ndarray:
    """A view of `stored`, by a map from upright indices that only reorders and reverses axes."""
    axes = np.abs(to_grid[:3, :3]).argmax(axis=0)
    return stored.transpose(axes)[
        tuple(slice(None, None, int(np.sign(to_grid[a, k]))) for k, a in enumerate(axes))
    ]


def _in_file_order(plane: Callable[[int], Bytes], geometry: Geometry) -> Iterator[Bytes]:
    """The mask's planes along the grid's last axis. Only where those are not the slices is it held whole."""
    shape, count, onward = _grid(geometry).shape, geometry.shape[0], int(np.sign(geometry.to_grid[2, 0]))
    for positions in ([at] for at in range(count)[::onward]) if onward else [range(count)]:
        stored = np.zeros((*shape[:2], 1) if onward else shape, np.uint8, order="F")
        for target, position in zip(_as_upright(stored, geometry.to_grid), positions, strict=True):
            target[...] = plane(position)
        yield from np.moveaxis(stored, 2, 0)


def write_mask(plane: Callable[[int], Bytes], geometry: Geometry, path: Path) -> None:
    """From a function that gives each upright slice. `path` ends in `mask_suffix(geometry)`."""
    if mask_suffix(geometry) == ".png":
        Image.fromarray(plane(0)).save(path)
        return
    if geometry.suffix == ".npy":
        write_npy(map(plane, range(geometry.shape[0])), geometry.shape[0], path)
        return
    import nibabel as nib

    from lunglens.scans.formats.itk import write_itk
    from lunglens.scans.formats.nifti_writing import write_nifti

    grid, pieces = _grid(geometry), _in_file_order(plane, geometry)
    if geometry.suffix:
        (header := grid.header.copy()).set_data_dtype(np.uint8)
        write_itk(pieces, header, geometry.suffix, path, packed=True)
        return
    header = nib.Nifti2Header() if isinstance(grid.header, nib.Nifti2Header) else nib.Nifti1Header()
    header.set_data_dtype(np.uint8)
    header.set_data_shape(grid.shape if grid.header is None else grid.header.get_data_shape())
    if grid.header is None:
        header.set_xyzt_units("mm")
        header.set_qform(grid.affine, "scanner")
        header.set_sform(grid.affine, "scanner")
    else:
        # Programs differ on which of a header's two affines they believe, so both stay exactly as they are.
        for key in header:
            if key.startswith(("pixdim", "xyzt", "qform", "sform", "quatern", "qoffset", "srow")):
                header[key] = grid.header[key]
    write_nifti(pieces, header, path, zipped=True)


def _sides(shape: Iterable[int]) -> str:
    return " x ".join(map(str, shape))


def _to_mask_grid(own: Grid, geometry: Geometry) -> Floats:
    """From the scan's upright indices to those of a mask, which may store its voxels in another order."""
    scan = _grid(geometry)
    to_own = (
        geometry.to_grid
        if geometry.grid is None
        else np.linalg.inv(own.affine) @ scan.affine @ geometry.to_grid
    )
    whole = np.rint(to_own)
    # Across a single slice, the thickness is whatever the program that saved the mask assumed.
    for axis in np.flatnonzero(np.array(geometry.shape) == 1):
        whole[:3, axis] = np.eye(3)[np.abs(to_own[:3, axis]).argmax()]
    corners = np.array(
        [[*(np.array(corner) * (np.array(geometry.shape) - 1)), 1] for corner in np.ndindex(2, 2, 2)]
    ).T
    reached = (whole @ corners)[:3]
    if sorted(own.shape) != sorted(scan.shape) or (geometry.grid is None and own.shape != scan.shape):
        raise ScanError(f"it is {_sides(own.shape)} voxels, and its scan {_sides(scan.shape)}. {REDRAW}.")
    fills = not reached.min(axis=1).any() and tuple(reached.max(axis=1) + 1) == own.shape
    if not fills or np.abs((to_own @ corners)[:3] - reached).max() > TOLERANCE:
        raise ScanError(
            f"it lies on another grid than its scan: its spacing, origin or axes differ. {REDRAW}."
        )
    return whole


def _picture_labels(path: Path) -> np.ndarray:
    with open_file(path) as stream, Image.open(stream) as image:
        lossy, turned = image.format == "JPEG", ImageOps.exif_transpose(image)
        labels = np.asarray(turned if len(turned.getbands()) == 1 else turned.convert("RGB"))
    labels = labels.max(axis=2) if labels.ndim == 3 else labels
    return labels > labels.max() / 2 if lossy else labels


def _open_mask(path: Path, geometry: Geometry, decode: bool) -> np.ndarray:
    with blaming(path.name):
        if (kind := sniff(path)) not in VOLUMES:
            labels = check_array(load_array(path))[..., 0] if kind == "NumPy" else _picture_labels(path)[None]
            if labels.shape != geometry.shape:
                own, scan = (
                    _sides(s[:0:-1] if s[0] == 1 else s[::-1]) for s in (labels.shape, geometry.shape)
                )
                raise ScanError(f"it is {own} pixels, and its scan {scan}. {REDRAW}.")
            return labels
        volume = read_volume(path, str(kind))
        to_own = _to_mask_grid(volume.grid, geometry)
        if not decode:
            return np.empty(0)
        with volume.voxels() as voxels:
            return _as_upright(np.asarray(voxels), to_own)


def check_mask(path: Path, geometry: Geometry) -> None:
    """Raise a ScanError that names the mask if it is not on the scan's grid."""
    _open_mask(path, geometry, decode=False)


def read_mask(path: Path, geometry: Geometry) -> np.ndarray:
    """A mask's labels, as its scan's upright slices lie. Shape (slices, height, width)."""
    return _open_mask(path, geometry, decode=True)
