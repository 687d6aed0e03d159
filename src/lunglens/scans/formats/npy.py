"""NumPy's .npy files, which are read as the arrays in them are."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.lib import format as npy

from lunglens.scans.formats.archives import open_stream
from lunglens.scans.formats.in_memory import check_array, open_array
from lunglens.scans.values import Stack


def load_array(path: Path) -> np.ndarray:
    """Its type and size are checked on the header, so a pickle is never reached."""
    with open_stream(path) as stream:
        first = npy.read_magic(stream) == (1, 0)
        shape, _, dtype = (npy.read_array_header_1_0 if first else npy.read_array_header_2_0)(stream)
        check_array(np.broadcast_to(np.zeros((), dtype), shape))
        stream.seek(0)
        return npy.read_array(stream, allow_pickle=False)


def open_npy(path: Path) -> Stack:
    stack = open_array(load_array(path), path.name)
    geometry = replace(stack.geometry, suffix=".npy")
    return replace(stack, geometry=geometry, properties=stack.properties | {"format": "NumPy"})


def write_npy(planes: Iterable[np.ndarray], count: int, target: Path) -> None:
    """Shaped (height, width) for one slice, else (slices, height, width)."""
    first = next(rest := iter(planes))
    shape = first.shape if count == 1 else (count, *first.shape)
    with target.open("wb") as stream:
        npy.write_array_header_1_0(stream, {"descr": first.dtype.str, "fortran_order": False, "shape": shape})
        stream.writelines(plane.tobytes() for plane in chain([first], rest))
