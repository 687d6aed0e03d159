"""Scans reduced for a model, slice by slice, so that no volume is ever held at full size."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from lunglens.arrays import Bytes, Floats
from lunglens.errors import ScanError
from lunglens.parallel import ahead
from lunglens.scans.failures import blaming
from lunglens.scans.lungs import find_cut, lung_positions, measure_areas
from lunglens.scans.reading import Readable, as_source, open_scan
from lunglens.scans.scan import Loaded, Source, Window
from lunglens.scans.values import Plane, Stack, check_window

Transform = Callable[[Floats], Bytes]


def _shown(name: str, stack: Stack, window: Window | None) -> Iterator[tuple[Plane, Floats]]:
    # In a generator, so that a fault in the caller's transform is not blamed on the file.
    with blaming(name):
        for plane in stack.planes:
            yield plane, plane.shown(window)


def load(
    source: Readable,
    transform: Transform,
    *,
    window: Window | None = None,
    evenly: int | None = None,
) -> Loaded:
    """Apply `transform` to each slice, and of a CT volume keep those that show lung.

    A scan that cannot be read gives a result with an `error`.

    Args:
        evenly: Keep slices whatever they show, and of a volume with a known spacing at most so many.
    """
    check_window(window)
    origin = as_source(source)
    slices, areas, hounsfield = np.empty((0, 0, 0), np.uint8), [], False
    try:
        with blaming(origin.name):
            stack = open_scan(source)
        total = len(stack.slice_names)
        step = math.ceil(total / evenly) if evenly and stack.geometry.spacing else 1
        taken = range(step // 2, total, step)
        planes = islice(_shown(origin.name, stack, window), taken.start, None, step)
        for place, (plane, pixels) in enumerate(planes):
            reduced, hounsfield = transform(pixels), plane.levels.hounsfield
            slices = slices if place else np.empty((len(taken), *reduced.shape), reduced.dtype)
            slices[place] = reduced
            if total > 1 and hounsfield and not evenly:
                areas.append(measure_areas(plane.values))
    except ScanError as error:
        return Loaded(
            origin, np.empty((0, 0, 0), np.uint8), error=str(error), cause=error.cause or str(error)
        )
    with_lung = lung_positions(areas) if len(areas) == total else taken
    cut = find_cut(areas) if with_lung and len(areas) == total else None
    positions = tuple(with_lung or taken)
    # In place, since a long series is most of this process's memory.
    for kept, position in enumerate(positions):
        slices[kept] = slices[taken.index(position)]
    return Loaded(
        origin,
        slices[: len(positions)],
        positions,
        tuple(stack.slice_names[at] for at in positions),
        total,
        stack.patient,
        stack.properties,
        replace(stack.geometry, hounsfield=hounsfield),
        shows_lung=bool(with_lung),
        incomplete=stack.incomplete or cut,
        notes=tuple(stack.notes),
        study=stack.study,
    )


def load_each(
    sources: Iterable[Source], transform: Transform, *, window: Window | None = None
) -> Iterator[Loaded]:
    """`load` each source, in order, with every core decoding a few scans ahead."""
    check_window(window)
    return ahead(partial(load, transform=transform, window=window), sources)
