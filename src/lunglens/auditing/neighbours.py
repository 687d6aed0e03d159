"""Pairs of pictures that look alike at a glance, found without comparing every pair."""

from itertools import product

import numpy as np

from lunglens.arrays import Bytes, Floats, Integers

SIZE = 32
FREQUENCIES = 9
TRIMS = (0.0, 0.05, 0.10)
SPANS = np.array([(start, 1 - end) for start, end in product(TRIMS, TRIMS)])
"""The stretches of an axis that a light crop may keep. The first is all of it."""
CROPS = len(SPANS) ** 2
MIN_LIKENESS = 0.85
NEIGHBOURS = 3
EXHAUSTIVE_UP_TO = 1500
CELLS_PER_PICTURE = 3
PICTURES_AT_ONCE = 1000
QUERIES_AT_ONCE = 2048


def _cosines() -> Floats:
    """The lowest cosine waves over each span, faded out at its ends. Shape (spans * FREQUENCIES, SIZE)."""
    centres = (np.arange(SIZE) + 0.5) / SIZE
    along = np.clip((centres - SPANS[:, :1]) / (SPANS[:, 1:] - SPANS[:, :1]), 0, 1)[:, None]
    fade = np.sqrt(np.sin(np.pi * along).clip(0))
    waves = fade * np.cos(np.pi * np.arange(FREQUENCIES)[:, None] * along)
    # With the fade's own share removed, brightness shows in the first wave alone.
    waves[:, 1:] -= fade * waves[:, 1:].sum(axis=2, keepdims=True) / fade.sum(axis=2, keepdims=True)
    return waves.reshape(-1, SIZE).astype(np.float32)


def _signatures(pictures: Bytes, spans: int) -> Floats:
    """A unit vector for each crop of each picture. Shape (pictures, spans**2, FREQUENCIES**2)."""
    cosines = _cosines()[: spans * FREQUENCIES]
    spectra = (cosines @ pictures.astype(np.float32) @ cosines.T).reshape(-1, *(spans, FREQUENCIES) * 2)
    # Coarse waves are strong and much the same in every chest, so finer ones weigh more.
    weights = np.hypot(*np.indices((FREQUENCIES, FREQUENCIES), np.float32))
    vectors = (spectra.transpose(0, 1, 3, 2, 4) * weights).reshape(len(pictures), spans**2, -1)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=2, keepdims=True), 1)


def _cells(wholes: Floats) -> tuple[Floats, list[Integers]]:
    """Cluster centres and the pictures filed under each, so that a search opens one cell of many."""
    if len(wholes) <= EXHAUSTIVE_UP_TO:
        return wholes[:1], [np.arange(len(wholes))]
    from sklearn.cluster import MiniBatchKMeans

    clusters = MiniBatchKMeans(round(np.sqrt(len(wholes))), random_state=0, max_iter=5).fit(wholes)
    centres = clusters.cluster_centers_ / np.linalg.norm(clusters.cluster_centers_, axis=1)[:, None].clip(
        1e-6
    )
    blocks = np.array_split(wholes, len(wholes) // PICTURES_AT_ONCE)
    nearest = np.concatenate(
        [np.argsort(-block @ centres.T)[:, :CELLS_PER_PICTURE].copy() for block in blocks]
    )
    return centres, [np.flatnonzero((nearest == cell).any(axis=1)) for cell in range(len(centres))]


def _best_matches(
    queries: Floats, owners: Integers, wholes: Floats, centres: Floats, cells: list[Integers]
) -> tuple[Integers, Floats]:
    """For each query, the likest picture other than its owner, and their likeness."""
    blocks = np.array_split(queries, -(-len(queries) // QUERIES_AT_ONCE))
    homes = np.concatenate([(block @ centres.T).argmax(axis=1) for block in blocks])
    matches, likeness = np.zeros(len(queries), np.int64), np.zeros(len(queries), np.float32)
    for cell, members in enumerate(cells):
        asking, filed = np.flatnonzero(homes == cell), wholes[members].T
        for start in range(0, len(asking) if len(members) else 0, QUERIES_AT_ONCE):
            rows = asking[start : start + QUERIES_AT_ONCE]
            scores, each = queries[rows] @ filed, np.arange(len(rows))
            own = np.searchsorted(members, owners[rows]).clip(max=len(members) - 1)
            scores[each, own] *= members[own] != owners[rows]
            best = scores.argmax(axis=1)
            matches[rows], likeness[rows] = members[best], scores[each, best]
    return matches, likeness


def look_alikes(pictures: Bytes) -> list[tuple[int, int, Floats]]:
    """Candidates for copies among pictures of shape (n, SIZE, SIZE).

    Each is a picture, another that resembles a crop of it, and that crop as shares of the first's
    sides: ((top, bottom), (left, right)).
    """
    starts = range(0, len(pictures), PICTURES_AT_ONCE)
    wholes = np.concatenate([_signatures(pictures[at : at + PICTURES_AT_ONCE], 1)[:, 0] for at in starts])
    centres, cells = _cells(wholes)
    found = []
    for start in starts:
        queries = _signatures(pictures[start : start + PICTURES_AT_ONCE], len(SPANS))
        owners = np.arange(start, start + len(queries))
        flat = queries.reshape(-1, wholes.shape[1])
        best = _best_matches(flat, owners.repeat(CROPS), wholes, centres, cells)
        matches, likeness = (values.reshape(-1, CROPS) for values in best)
        each = np.arange(len(owners))
        for _ in range(NEIGHBOURS):
            crop = likeness.argmax(axis=1)
            other, score = matches[each, crop], likeness[each, crop]
            found.append(np.column_stack([score, owners, other, crop])[score >= MIN_LIKENESS])
            likeness[matches == other[:, None]] = 0
    ranked = np.concatenate(found)
    candidates = ranked[np.argsort(-ranked[:, 0], kind="stable"), 1:].astype(np.int64)
    # A pair found from both ends is kept the way round that fits better.
    once = np.unique(np.sort(candidates[:, :2]), axis=0, return_index=True)[1]
    return [(a, b, SPANS[list(divmod(crop, len(SPANS)))]) for a, b, crop in candidates[once].tolist()]
