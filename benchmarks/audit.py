"""Measure the audit on a labelled set of pictures: copies found, false alarms, and time at scale."""

import argparse
import io
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from lunglens.arrays import Bytes
from lunglens.auditing import copies
from lunglens.auditing.probes import run_probes
from lunglens.auditing.screening import screen
from lunglens.datasets.cache import Entry, Images, decode
from lunglens.datasets.dataset import Dataset
from lunglens.datasets.loading import load_dataset
from lunglens.datasets.splits import linked_groups
from lunglens.scans.preprocessing import prepare, to_unit

SIZE = 128
PLANTED_PER_KIND = 100
KINDS = ("cropped", "resized", "recompressed", "all three")


def altered(file: Path, kind: str, rng: np.random.Generator) -> Bytes:
    picture = Image.open(file).convert("L")
    if kind in ("cropped", "all three"):
        left, top, right, bottom = (rng.uniform(0, 0.1, 4) * np.tile(picture.size, 2)).astype(int)
        picture = picture.crop((left, top, picture.width - right, picture.height - bottom))
    if kind in ("resized", "all three"):
        scale = rng.uniform(0.5, 0.9)
        picture = picture.resize((int(picture.width * scale), int(picture.height * scale)))
    if kind in ("recompressed", "all three"):
        picture.save(saved := io.BytesIO(), "jpeg", quality=int(rng.integers(40, 90)))
        picture = Image.open(saved)
    return prepare(to_unit(np.asarray(picture)), SIZE)


def as_images(pixels: Bytes) -> Images:
    return Images(pixels, tuple(Entry(at, at + 1, None, {}, None) for at in range(len(pixels))), "")


def planted_copies(dataset: Dataset, images: Images, rng: np.random.Generator) -> None:
    kinds = np.repeat(KINDS, PLANTED_PER_KIND)
    rows = rng.choice(len(dataset), len(kinds), replace=False)
    sources = dataset.sources
    planted = [altered(sources[row].files[0], kind, rng) for row, kind in zip(rows, kinds, strict=True)]
    both = as_images(np.concatenate([images.pixels, planted]))
    found = copies.find_copies(both, copies.middle_slices(both, copies.SIZE), np.arange(len(both.entries)))
    partners = {row: group.rows for group in found for row in group.rows}
    hits = np.array([row in partners.get(len(dataset) + at, ()) for at, row in enumerate(rows)])
    for kind in KINDS:
        print(f"{kind}: {hits[kinds == kind].sum()} of {PLANTED_PER_KIND} found")


def false_alarms(dataset: Dataset, images: Images, trials: int, rng: np.random.Generator) -> None:
    pictures, alarms = copies.middle_slices(images, copies.SIZE), 0
    groups = linked_groups(dataset, [g.rows for g in copies.find_copies(images, pictures, dataset.groups)])
    for trial in range(trials):
        labels = rng.choice(dataset.classes, len(dataset))[groups].tolist()
        samples = tuple(replace(s, label=label) for s, label in zip(dataset.samples, labels, strict=True))
        probes = run_probes(replace(dataset, samples=samples), images, pictures, groups, trial)
        alarms += any(probe.above_chance for probe in probes)
    print(f"a shortcut was reported in {alarms} of {trials} audits with labels dealt at random by patient")


def at_scale(dataset: Dataset, images: Images, scans: int, rng: np.random.Generator) -> None:
    """Time the audit without decoding, on blends of two pictures each."""
    small, pairs = copies.middle_slices(images, copies.SIZE) // 2, rng.integers(len(dataset), size=(2, scans))
    samples = tuple(replace(dataset.samples[row], patient=str(at)) for at, row in enumerate(pairs[0]))
    wall, cpu = time.perf_counter(), time.process_time()
    screen(replace(dataset, samples=samples), as_images(small[pairs[0]] + small[pairs[1]]), 0)
    print(f"{scans} scans: {time.perf_counter() - wall:.0f} s, {time.process_time() - cpu:.0f} s of CPU")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a table or class folders of at least 400 pictures")
    parser.add_argument("--trials", type=int, help="count false alarms in this many audits instead")
    parser.add_argument("--scans", type=int, help="time an audit of this many scans instead")
    options, rng = parser.parse_args(), np.random.default_rng(0)
    dataset = load_dataset(options.data)
    with TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        images = decode(dataset.sources, SIZE, Path(cache))
        if options.trials:
            false_alarms(dataset, images, options.trials, rng)
        elif options.scans:
            at_scale(dataset, images, options.scans, rng)
        else:
            planted_copies(dataset, images, rng)


if __name__ == "__main__":
    main()
