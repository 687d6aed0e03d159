"""A scan's masks, kept at the network's resolution and drawn on the scan's grid a slice at a time."""

from functools import cached_property

import cv2
import numpy as np

from lunglens.arrays import Bytes, Integers
from lunglens.inference.segmentation.anatomy import large_pieces, septum
from lunglens.inference.segmentation.card import LEFT, LUNG, OPACITY, RIGHT
from lunglens.scans.preprocessing import to_unit

INSIDE = 127


class Masks:
    """In the lung mask 1 is the right lung and 2 the left. In any other, 1 is inside.

    Args:
        chances: For each mask, from 0 to 255 over the whole of each slice. Shape (slices, side, side).
        nearest: For each of the scan's slices, the slice of the chances that stands for it.
        shape: The height and width of the scan's slices.
        turns: The quarter turns anticlockwise by which the scan was stood upright for the network.
    """

    def __init__(
        self, chances: dict[str, Bytes], nearest: Integers, shape: tuple[int, int], turns: int = 0
    ) -> None:
        self._chances, self._shape, self._turns, self._nearest = chances, shape, turns, nearest
        self.names, self.slices = tuple(chances), len(nearest)
        if LUNG in chances:
            lung = np.maximum(chances[LUNG], chances.get(OPACITY, 0), out=chances[LUNG])
            specks = lung > INSIDE
            specks &= ~large_pieces(specks)
            for name in {LUNG, OPACITY} & {*chances}:
                chances[name][specks] = 0

    def shares(self, name: str) -> np.ndarray:
        """How much of each slice a mask covers. Shape (slices,)."""
        return np.array([np.mean(plane > INSIDE) for plane in self._chances[name]])[self._nearest]

    @cached_property
    def _septum(self) -> Integers:
        """Shape (slices, side), in columns of the chances."""
        lung = self._chances[LUNG][:, ::2, ::2]
        columns = np.flatnonzero(lung.max(axis=(0, 1)) > INSIDE)
        width = lung.shape[2]
        # Where only one lung shows, its middle is no guide to the body's.
        both = len(columns) and columns[0] < 0.4 * width and columns[-1] > 0.6 * width
        middle = (columns[0] + columns[-1]) / 2 if both else width / 2
        return 2 * septum(to_unit(lung), middle).repeat(2, axis=1)

    def plane(self, name: str, position: int) -> Bytes:
        """One slice of a mask, as the scan's own slice lies. Shape (height, width)."""
        height, width = self._shape[:: -1 if self._turns % 2 else 1]
        chances = self._chances[name][kept := self._nearest[position]]
        if chances.max() <= INSIDE:
            return np.zeros(self._shape, np.uint8)
        labels = (cv2.resize(chances, (width, height)) > INSIDE).view(np.uint8)
        if name == LUNG:
            edges = self._septum[kept, np.arange(height) * len(chances) // height] * width / len(chances)
            labels *= np.where(np.arange(width) < edges[:, None], np.uint8(RIGHT), np.uint8(LEFT))
        return np.ascontiguousarray(np.rot90(labels, -self._turns))

    def __getitem__(self, name: str) -> Bytes:
        """Shape (slices, height, width), as `lunglens.read` gives the scan."""
        return np.stack([self.plane(name, position) for position in range(self.slices)])
