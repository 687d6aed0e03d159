import cv2
import numpy as np
import pytest

from lunglens.auditing import copies, neighbours
from lunglens.datasets.cache import Entry, Images
from lunglens.scans.preprocessing import prepare, to_unit


def recompress(picture):
    return cv2.imdecode(cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 60))[1], 0)


CHANGES = {
    "resized": lambda picture: cv2.resize(picture, (90, 75), interpolation=cv2.INTER_AREA),
    "recompressed": recompress,
    "cropped all round": lambda picture: picture[5:-5, 5:-5],
    "cropped unevenly": lambda picture: picture[9:, 2:-12],
    "paler": lambda picture: (40 + 0.7 * picture).astype(np.uint8),
    "all at once": lambda picture: recompress(cv2.resize(picture[4:-2, 6:], (200, 180))),
}


def groups_in(pictures, size=128, patients=None):
    pixels = np.stack([prepare(to_unit(picture), size) for picture in pictures])
    images = Images(pixels, tuple(Entry(at, at + 1, None, {}, None) for at in range(len(pixels))), "")
    patients = np.arange(len(pixels)) if patients is None else patients
    found = copies.find_copies(images, copies.middle_slices(images, copies.SIZE), patients)
    return [(group.rows, group.exact) for group in found]


@pytest.mark.parametrize("size", [64, 224])
def test_every_kind_of_copy_is_found_and_nothing_else(chests, size):
    originals = [*range(len(CHANGES)), *range(30, 30 + len(CHANGES))]
    changed = [change(chests[row]) for row, change in zip(originals, 2 * [*CHANGES.values()], strict=True)]
    expected = [((row, 60 + at), False) for at, row in enumerate(originals)] + [((59, 72), True)]
    assert groups_in([*chests, *changed, chests[59]], size) == expected


def test_many_versions_of_a_picture_are_one_group(chests):
    versions = [change(chests[0]) for change in CHANGES.values()]
    assert groups_in([chests[0], *versions, *chests[1:10]]) == [(tuple(range(7)), False)]


def test_the_index_for_large_data_finds_the_same_copies(chests, monkeypatch):
    monkeypatch.setattr(neighbours, "EXHAUSTIVE_UP_TO", 10)
    monkeypatch.setattr(neighbours, "PICTURES_AT_ONCE", 16)
    changed = [picture[6:, :-7] for picture in chests[::6]]
    assert groups_in([*chests, *changed]) == [((6 * at, 60 + at), False) for at in range(10)]


def test_noise_flat_shades_and_a_lone_picture_have_no_copies(chests):
    noise = np.random.default_rng(0).integers(0, 256, (10, 64, 64), np.uint8)
    assert groups_in([*noise, *(np.full((64, 64), shade, np.uint8) for shade in (0, 90, 255))]) == []
    assert groups_in(chests[:1]) == []
