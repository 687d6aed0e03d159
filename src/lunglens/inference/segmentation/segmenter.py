"""A saved segmenter, ready to draw masks."""

import threading
from pathlib import Path

import cv2
import numpy as np

from lunglens.arrays import Bytes
from lunglens.files import fingerprint
from lunglens.inference.card import Modality
from lunglens.inference.folder import read_card
from lunglens.inference.runtime.graph import Graph
from lunglens.inference.runtime.precision import Precision, choose
from lunglens.inference.segmentation.card import GRAPH_FILE, LUNG, OPACITY, SegmenterCard
from lunglens.inference.shipped import SEGMENTER_NAMES, find_model
from lunglens.scans.framing import Frame, find_frame, levelled
from lunglens.scans.preprocessing import stretch, to_levels, to_unit

SHIPPED: dict[Modality, str] = {"ct": SEGMENTER_NAMES[0], "xray": SEGMENTER_NAMES[1]}


class Segmenter:
    """A folder from `train_segmenter`, or `ct-lungs` or `xray-lungs`, compiled once. Thread-safe.

    Args:
        precision: The lowest arithmetic to use. By default, the fastest that the model has passed in.
    """

    def __init__(self, model: Path | str, precision: Precision | None = None) -> None:
        self.folder = find_model(model, "segmenter")
        self.card = read_card(self.folder, SegmenterCard)
        self.precision = choose(
            [name for name, check in self.card.precisions.items() if check.passed], precision
        )
        self.names, self.window = self.card.masks, self.card.window
        self.input_size = self.card.size * 3 // 2
        """A frame is cut from a larger picture, so that it need not be enlarged."""
        self.digest = fingerprint(self.card.files, self.card.masks, self.card.modality, self.window)
        self.arguments = (model if str(model) in SHIPPED.values() else self.folder.absolute(), precision)
        self._graph = Graph(self.folder / GRAPH_FILE, self.precision)

    def fitting(self, modality: Modality | None) -> "Segmenter":
        return self

    def chances(self, image: Bytes, frame: Frame | None = None) -> Bytes:
        """Each mask's chance over a prepared, square slice, from 0 to 255. Shape (masks, size, size).

        Args:
            frame: The slice's `find_frame`, if the caller has it.
        """
        size, frame = self.card.size, frame or find_frame(image)
        (framed,) = self._graph(to_unit(stretch(levelled(image[frame]), size))[None, None])[0]
        # One resampling, from the centres of the frame's cells to those of the whole slice's.
        (top, bottom), (left, right) = (
            np.array([span.start, span.stop]) * size / len(image) for span in frame
        )
        across, down = (right - left) / len(framed[0]), (bottom - top) / len(framed[0])
        matrix = np.array([[across, 0, left + (across - 1) / 2], [0, down, top + (down - 1) / 2]])
        whole = np.zeros((len(framed), size, size), np.uint8)
        inside = slice(round(top), round(bottom)), slice(round(left), round(right))
        for plane, levels in zip(whole, to_levels(framed), strict=True):
            plane[inside] = cv2.warpAffine(levels, matrix, (size, size), borderMode=cv2.BORDER_REPLICATE)[
                inside
            ]
        return whole


class ShippedSegmenters:
    """The shipped segmenter for each modality, compiled when a scan first needs it."""

    names, window, input_size, arguments = (LUNG, OPACITY), None, 336, ()

    def __init__(self) -> None:
        cards = [read_card(find_model(name, "segmenter"), SegmenterCard) for name in SHIPPED.values()]
        self.digest = fingerprint([card.files for card in cards])
        self.precision = choose([name for name, check in cards[0].precisions.items() if check.passed])
        self._opened: dict[str, Segmenter] = {}
        self._opening = threading.Lock()

    def fitting(self, modality: Modality | None) -> Segmenter | None:
        if modality is None:
            return None
        with self._opening:
            if modality not in self._opened:
                self._opened[modality] = Segmenter(SHIPPED[modality])
            return self._opened[modality]
