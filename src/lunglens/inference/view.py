"""What a scan shows, and which way up: the question that comes before any other model is asked."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

import numpy as np

from lunglens.arrays import Bytes
from lunglens.datasets.cache import Images
from lunglens.inference.card import Modality
from lunglens.inference.folder import Card, read_card
from lunglens.inference.runtime.graph import Graph
from lunglens.inference.runtime.precision import choose
from lunglens.inference.shipped import MODELS
from lunglens.labelling import CLASSES
from lunglens.scans.framing import framed
from lunglens.scans.geometry import Geometry
from lunglens.scans.preprocessing import stretch, to_unit

FOLDER, GRAPH_FILE = MODELS / "view", "view.onnx"

KINDS = {
    "ct": "axial CT",
    "xray": "a frontal X-ray",
    "reformat": "a coronal or sagittal view. Give the axial slices",
    "soft-tissue": "CT in a soft-tissue window, which hides the lungs. Export it in a lung window",
    "lateral": "a lateral X-ray. Give the frontal one",
    "other": "neither axial CT nor a frontal X-ray of a chest",
}
OUTPUTS = {"kind": len(KINDS), "turns": 4, "negative": 2}
HEADER_MODALITIES: dict[str, Modality] = {"CT": "ct", "CR": "xray", "DX": "xray", "DR": "xray"}
# Converters and scanners of film write these, whatever the picture shows.
UNTELLING_MODALITIES = {"", "OT", "SC", "XC", "RG"}
CHEST_WORDS = ("CHEST", "THORA", "LUNG", "RIB", "HEART", "TORAX", "TÓRAX", "PULM")
OTHER_PARTS = [
    "ABDOM",
    "ANKLE",
    "ARM",
    "BRAIN",
    "BREAST",
    "ELBOW",
    "EXTREM",
    "FEMUR",
    "FINGER",
    "FOOT",
    "HAND",
    "HEAD",
    "HIP",
    "HUMERUS",
    "KNEE",
    "LEG",
    "NECK",
    "PELVI",
    "SHOULDER",
    "SKULL",
    "SPINE",
    "WRIST",
]
LATERAL_POSITIONS = {"LL", "RL", "LAT", "LATERAL", "LLAT", "RLAT", "LLO", "RLO"}
SHARES_SEEN = (0.25, 0.375, 0.5, 0.625, 0.75)
"""How far through a volume the slices lie that are looked at."""
SCANS_SEEN = 100
SURE = 0.9
LEAST_CHANCE = 0.2
USUAL_SHARE = 0.9


class ViewCard(Card):
    kind: str = "view"
    size: int
    results: dict[str, float]
    """The share of altered validation pictures for which each output is right."""


@dataclass(frozen=True)
class View:
    modality: Modality | None = None
    objection: str = ""
    """Why no chest model should answer it."""
    turns: int = 0
    """Quarter turns anticlockwise that stand it upright."""
    negative: bool = False

    def refusal(self, wanted: Modality | None) -> str:
        """Why a model of this modality cannot answer it. A model with none takes any picture."""
        if wanted is None or self.modality == wanted:
            return ""
        return self.objection or f"it is {KINDS[str(self.modality)]}, and this model takes {KINDS[wanted]}"

    @property
    def note(self) -> str:
        done = ["turned upright"] * bool(self.turns) + ["inverted, since it is a negative"] * self.negative
        return " and ".join(done)

    def upright(self, images: Bytes) -> Bytes:
        """For one prepared slice, or many."""
        if not self.note:
            return images
        return np.ascontiguousarray(np.rot90(~images if self.negative else images, self.turns, (-2, -1)))


@cache
def view_network() -> tuple[Graph, int]:
    size = read_card(FOLDER, ViewCard).size
    return Graph(FOLDER / GRAPH_FILE, choose(["bfloat16"])), size


def _header_objection(geometry: Geometry) -> str:
    modality, part = geometry.modality, geometry.body_part.upper()
    if modality not in {*HEADER_MODALITIES, *UNTELLING_MODALITIES}:
        return f"its header says that it is {modality}, not CT or an X-ray"
    if geometry.intent == "FOR PROCESSING":
        return "it is a detector's raw image, FOR PROCESSING. Give the one for presentation"
    if geometry.same_position:
        return "all its slices lie at one position, so it is not a volume"
    if modality == "CT" or geometry.hounsfield:
        # CT of the chest is often filed under ABDOMEN with the rest of the study, so its lungs decide.
        across = geometry.orientation_known and geometry.plane != "axial"
        return f"it is a {geometry.plane} view. Give the axial slices" if across else ""
    if geometry.view_position.upper() in LATERAL_POSITIONS:
        return f"it is {KINDS['lateral']}"
    if any(word in part for word in OTHER_PARTS) and not any(word in part for word in CHEST_WORDS):
        return f"its header says that it shows the {part.lower()}, not the chest"
    return ""


def find_view(slices: Bytes, geometry: Geometry) -> View:
    """By the header as far as that goes, and then by a few of the prepared slices."""
    if objection := _header_objection(geometry):
        return View(objection=objection)
    if geometry.hounsfield and geometry.orientation_known:
        return View("ct")
    graph, size = view_network()
    places = sorted({int(share * len(slices)) for share in SHARES_SEEN})
    inputs = (to_unit(framed(stretch(slices[place], 2 * size), size))[None, None] for place in places)
    logits = np.mean([graph(each)[0][0] for each in inputs], axis=0)
    kinds, turns, signs = map(CLASSES.probabilities, np.split(logits, np.cumsum([*OUTPUTS.values()])[:-1]))
    chances = dict(zip(KINDS, kinds, strict=True))
    if geometry.hounsfield:
        chances = {"ct": 1 - chances["reformat"], "xray": 0, "reformat": chances["reformat"]}
    modality: Modality = "ct" if chances["ct"] > chances["xray"] else "xray"
    if chances[modality] < LEAST_CHANCE:
        return View(objection=f"it looks like {KINDS[max(chances, key=chances.__getitem__)]}")
    if modality == "xray" and geometry.modality == "CT":
        return View(objection="it is a CT scout. Give the axial slices")
    if modality == "xray" and len(slices) > 1:
        return View(objection="it is a stack of X-rays, not a volume. Give each film by itself")
    negative = bool(signs[1] > SURE) and not geometry.hounsfield
    return View(modality, turns=int(turns.argmax()) if turns.max() > SURE else 0, negative=negative)


def modality_of(images: Images) -> Modality | None:
    """What a model's training scans show, if nearly all of a sample of them show the same, and upright."""
    rows = range(0, len(images.entries), -(-len(images.entries) // SCANS_SEEN))
    views = [find_view(images.slices(row), images.entries[row].geometry) for row in rows]
    ((modality, count),) = Counter(None if view.note else view.modality for view in views).most_common(1)
    return modality if count >= USUAL_SHARE * len(views) else None
