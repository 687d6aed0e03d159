"""The training and validation slices with their masks, in files that are mapped into memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryFile

import numpy as np

from lunglens.arrays import Bytes, Flags, Floats, Integers
from lunglens.console import progress, say
from lunglens.datasets.dataset import Dataset, Sample
from lunglens.datasets.labels import class_key
from lunglens.inference.segmentation.card import LUNG, OPACITY
from lunglens.parallel import ahead
from lunglens.scans.failures import blaming
from lunglens.scans.masks import read_mask
from lunglens.scans.preprocessing import stretch, to_levels
from lunglens.scans.reading import open_scan
from lunglens.scans.values import window_levels
from lunglens.training.run import RunContext

MOST_SLICES = 128
"""Of one scan. Thin neighbours teach little more."""
VALUE_RANGE = (-0.5, 3)
RIM, MOST_OF_RIM = 1 / 56, 0.05


@dataclass(frozen=True)
class MaskedSlices:
    names: tuple[str, ...]
    values: Floats
    """Shape (slices, side, side): 0 and 1 at the ends of the usual window, and not clipped."""
    masks: Bytes
    """Shape (slices, names, side, side): how much of each pixel is inside, from 0 to 255."""
    known: Flags
    """Shape (slices, names)."""
    scans: Integers
    """Each slice's row in the data set."""

    def image(self, place: int) -> Bytes:
        return to_levels(self.values[place].astype(np.float32))


def _is_outside_air(lung: Bytes) -> bool:
    """Whether a lung mask runs along the picture's edge, as when a threshold has taken in the room's air."""
    rim = int(RIM * len(lung))
    return bool(np.mean(np.concatenate([lung[[rim, -1 - rim]], lung.T[[rim, -1 - rim]]]) > 127) > MOST_OF_RIM)


def _read(
    sample: Sample, names: tuple[str, ...], side: int, context: RunContext
) -> Iterator[tuple[Floats, Bytes]]:
    with blaming(sample.source.name):
        stack = open_scan(sample.source)
    count = len(stack.slice_names)
    kept = set(np.linspace(0, count - 1, min(count, MOST_SLICES)).round().astype(int).tolist())
    drawn = {name: read_mask(path, stack.geometry) != 0 for name, path in sample.masks.items()}
    for position, (values, levels) in enumerate(stack.planes):
        if position in kept:
            if context.window and levels.hounsfield:
                levels = window_levels(context.window)
            unit = np.nan_to_num(levels.to_unit(values)).clip(*VALUE_RANGE if levels.hounsfield else (0, 1))
            masks = np.zeros((len(names), side, side), np.uint8)
            for name, mask in drawn.items():
                masks[names.index(name)] = stretch(255 * mask[position].view(np.uint8), side)
            yield stretch(unit, side).astype(np.float16), masks


def read_slices(
    dataset: Dataset,
    rows: Integers,
    names: tuple[str, ...],
    side: int,
    controls: str | None,
    context: RunContext,
) -> MaskedSlices:
    """Scans labelled as `controls` count as free of opacities, unless some are drawn."""
    read, known, scans, leaky = partial(_read, names=names, side=side, context=context), [], [], set()
    with (
        TemporaryFile(dir=context.work) as values_file,
        TemporaryFile(dir=context.work) as masks_file,
        progress("Reading masks", len(rows)) as advance,
    ):
        for row, slices in zip(rows, ahead(lambda row: list(read(dataset.samples[row])), rows), strict=True):
            sample = dataset.samples[row]
            is_control = controls is not None and class_key(sample.label) == class_key(controls)
            for values, masks in slices:
                has = {name: name in sample.masks or (name == OPACITY and is_control) for name in names}
                if (
                    has.get(LUNG)
                    and (values < 0).any() | (values > 1).any()
                    and _is_outside_air(masks[names.index(LUNG)])
                ):
                    masks[names.index(LUNG)], has[LUNG] = 0, False
                    leaky.add(sample.masks[LUNG].name)
                values_file.write(values.tobytes())
                masks_file.write(masks.tobytes())
                known.append(list(has.values()))
                scans.append(row)
            advance()
        values_file.flush()
        masks_file.flush()
        all_values = np.memmap(values_file, np.float16, "r").reshape(-1, side, side)
        all_masks = np.memmap(masks_file, np.uint8, "r+").reshape(-1, len(names), side, side)
    if leaky:
        say(f"Lung masks that take in the air around the patient are left out: {', '.join(sorted(leaky))}.")
    return MaskedSlices(names, all_values, all_masks, np.array(known), np.array(scans))
