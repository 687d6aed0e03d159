"""Exact and near copies: the same picture renamed, resized, recompressed or lightly cropped."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass

import cv2
import numpy as np

from lunglens.arrays import Bytes, Floats, Integers
from lunglens.auditing import neighbours
from lunglens.console import progress
from lunglens.datasets.cache import Images
from lunglens.datasets.splits import connected
from lunglens.parallel import ahead

SIZE = 64
"""Pictures are compared at this size whatever a model's own, so that every run finds the same copies."""
MIN_COARSE_AGREEMENT = 0.9
MIN_AGREEMENT = 0.9
MIN_AGREEMENT_IN_PATIENT = 0.96
"""One patient's neighbouring slices and repeated X-rays agree more than any two people's pictures."""
EDGE = 3
FLAT_CONTRAST = 1.0
"""In grey levels. Detail fainter than this is noise, which recompression changes."""


@dataclass(frozen=True)
class CopyGroup:
    rows: tuple[int, ...]
    exact: bool


def middle_slices(images: Images, size: int) -> Bytes:
    """One picture to stand for each scan. Shape (scans, size, size)."""
    pictures = np.empty((len(images.entries), size, size), np.uint8)
    for row, entry in enumerate(images.entries):
        middle = images.pixels[(entry.start + entry.stop) // 2]
        pictures[row] = cv2.resize(middle, (size, size), interpolation=cv2.INTER_AREA)
    return pictures


def _halve(picture: Bytes) -> Bytes:
    return np.asarray(cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)


def _detail(picture: Floats) -> Floats:
    """Fine structure at even contrast, so that vessels count as much as the outline that neighbours share."""
    fine = cv2.GaussianBlur(picture, (0, 0), 0.7) - cv2.GaussianBlur(picture, (0, 0), 1.4)
    return fine / np.sqrt(cv2.GaussianBlur(fine * fine, (0, 0), 2) + FLAT_CONTRAST**2)


def _align(whole: Bytes, part: Bytes, warp: Floats, steps: int) -> tuple[float, Floats]:
    """Refine the affine map from `part` into `whole`, and say how well they then correlate."""
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, steps, 3e-4)
    try:
        start, everywhere = warp.astype(np.float32), np.ones_like(whole)
        score, found = cv2.findTransformECC(part, whole, start, cv2.MOTION_AFFINE, stop, everywhere, 1)
    except cv2.error:
        # This is how OpenCV reports pictures too unlike to align.
        return 0, warp
    return score, np.asarray(found, np.float32)


def agreement(whole: Bytes, part: Bytes, crop: Floats) -> float:
    """The correlation of two pictures' fine detail, once `part` is laid over `whole` near `crop`."""
    scale, start = (crop[:, 1] - crop[:, 0])[::-1], crop[::-1, 0]
    warp: Floats = np.column_stack([np.diag(scale), start * SIZE / 2 + (scale - 1) / 2])
    coarse, warp = _align(_halve(whole), _halve(part), warp, 12)
    if coarse < MIN_COARSE_AGREEMENT:
        return 0
    # The same map between pixel centres at twice the size.
    warp[:, 2] = 2 * warp[:, 2] + (1 - warp[:, :2].sum(axis=1)) / 2
    _, warp = _align(whole, part, warp, 4)
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    laid = cv2.warpAffine(
        whole.astype(np.float32), warp, (SIZE, SIZE), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    first, second = (_detail(p.astype(np.float32))[EDGE:-EDGE, EDGE:-EDGE].ravel() for p in (laid, part))
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second) + 1e-6))


def find_copies(images: Images, pictures: Bytes, patients: Integers) -> list[CopyGroup]:
    """The groups of scans that show one picture. `pictures` are their `middle_slices` at SIZE."""
    firsts: dict[bytes, int] = {}
    digests = (hashlib.sha256(images.slices(row).tobytes()).digest() for row in range(len(pictures)))
    originals = [firsts.setdefault(digest, row) for row, digest in enumerate(digests)]
    distinct = list(firsts.values())
    alike = neighbours.look_alikes(np.stack([_halve(pictures[row]) for row in distinct]))
    candidates = [(distinct[a], distinct[b], crop) for a, b, crop in alike]
    scores = ahead(lambda pair: agreement(pictures[pair[0]], pictures[pair[1]], pair[2]), candidates)
    pairs = []
    with progress("Comparing similar scans", len(candidates)) as advance:
        for (a, b, _), score in zip(candidates, scores, strict=True):
            if score >= (MIN_AGREEMENT_IN_PATIENT if patients[a] == patients[b] else MIN_AGREEMENT):
                pairs.append((a, b))
            advance()
    members = defaultdict(list)
    for row, number in enumerate(connected(len(pictures), np.array([*enumerate(originals), *pairs]))):
        members[number].append(row)
    groups = [rows for rows in members.values() if len(rows) > 1]
    return [CopyGroup(tuple(rows), len({originals[row] for row in rows}) == 1) for rows in groups]
