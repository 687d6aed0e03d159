"""From slices to scans. Predicting, training and adapting all pool here, so that they agree."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from lunglens.arrays import Bytes, Floats
from lunglens.console import progress
from lunglens.datasets.cache import Images
from lunglens.parallel import ahead

Result = TypeVar("Result")


def pool_slices(values: Floats) -> Floats:
    """A scan's scores or features, from those of its slices. Shape (slices, ...) to (...)."""
    return values.mean(axis=0)


def map_scans(function: Callable[[Bytes], Result], images: Images, title: str) -> Iterator[Result]:
    """`function` of each cached scan's slices, in order, on every core and with a progress bar."""
    with progress(title, len(images.entries)) as advance:
        for result in ahead(function, map(images.slices, range(len(images.entries)))):
            advance()
            yield result
