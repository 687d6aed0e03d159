"""Sending an object from the first process to all the others, however large the arrays in it."""

import pickle
from collections.abc import Iterator
from io import BytesIO
from tempfile import TemporaryFile
from typing import Any

import cloudpickle
import numpy as np
import torch
from torch import Tensor, distributed

from lunglens.arrays import Bytes

SMALLEST_MAPPED_BYTES = 2**12
CHUNK_BYTES = 2**24
ALIGNMENT = 64


class _Packer(cloudpickle.Pickler):
    """Keeps tensors apart, to land on the receiver's device, and arrays, to go piece by piece."""

    def __init__(self, stream: BytesIO) -> None:
        super().__init__(stream)
        self.tensors: list[Tensor] = []
        self.arrays: list[np.ndarray] = []
        self._places: dict[int, tuple[str, int]] = {}

    def persistent_id(self, value: Any) -> tuple[str, int] | None:
        held: list[Any]
        if isinstance(value, Tensor):
            kind, held = "tensors", self.tensors
        elif (
            type(value) in (np.ndarray, np.memmap)
            and value.nbytes >= SMALLEST_MAPPED_BYTES
            and not value.dtype.hasobject
        ):
            kind, held = "arrays", self.arrays
        else:
            return None
        if id(value) not in self._places:
            self._places[id(value)] = kind, len(held)
            held.append(value)
        return self._places[id(value)]


class _Unpacker(pickle.Unpickler):
    def __init__(self, pickled: bytes, **held: list[Any]) -> None:
        super().__init__(BytesIO(pickled))
        self._held = held

    def persistent_load(self, place: tuple[str, int]) -> Any:
        return self._held[place[0]][place[1]]


def _chunks(array: np.ndarray) -> Iterator[Bytes]:
    flat = np.ascontiguousarray(array).reshape(-1).view(np.uint8)
    return (flat[start : start + CHUNK_BYTES] for start in range(0, len(flat), CHUNK_BYTES))


def send(value: object) -> None:
    """Called by the first process, while every other one calls `receive`."""
    packer = _Packer(pickled := BytesIO())
    packer.dump(value)
    torch.save(packer.tensors, tensors := BytesIO())
    layouts = [(array.shape, array.dtype, array.nbytes) for array in packer.arrays]
    distributed.broadcast_object_list([pickled.getvalue(), tensors.getvalue(), layouts], 0)
    for array in packer.arrays:
        for chunk in _chunks(array):
            distributed.broadcast(torch.from_numpy(chunk.copy()), 0)


def _receive_arrays(layouts: list[tuple[tuple[int, ...], np.dtype, int]]) -> list[np.ndarray]:
    """Into a file with no name, so that a data set may exceed memory, and nothing outlasts the process."""
    starts = np.cumsum([0, *(size + -size % ALIGNMENT for _, _, size in layouts)])
    with TemporaryFile() as stream:
        space = np.memmap(stream, np.uint8, "w+", shape=int(starts[-1]) + 1)
    arrays = [
        np.ndarray(shape, dtype, space, start)
        for (shape, dtype, _), start in zip(layouts, starts, strict=False)
    ]
    for array in arrays:
        for chunk in _chunks(array):
            distributed.broadcast(arrived := torch.empty(len(chunk), dtype=torch.uint8), 0)
            # The empty part of a cache then takes no disk here either.
            if arrived.any():
                chunk[:] = arrived.numpy()
    return arrays


def receive(device: torch.device) -> Any:
    """A copy of what the first process sends. Tensors from its graphics card arrive on `device`."""
    parcel: list[Any] = [None] * 3
    distributed.broadcast_object_list(parcel, 0)
    pickled, saved, layouts = parcel
    tensors = torch.load(BytesIO(saved), map_location={"cuda:0": str(device)}, weights_only=True)
    return _Unpacker(pickled, tensors=tensors, arrays=_receive_arrays(layouts)).load()
