import numpy as np
import pytest

from lunglens.datasets.phantoms import phantom


@pytest.fixture(scope="session")
def chests():
    """Sixty different people: thirty CT slices, then thirty X-rays. Shape (60, 128, 128)."""
    rng = np.random.default_rng(0)
    drawn = [phantom(rng, lesion=False, kind=kind).pixels for kind in ("ct", "xray") for _ in range(30)]
    return np.rint(np.stack(drawn) * 255).astype(np.uint8)
