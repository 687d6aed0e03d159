import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lunglens.scans import values
from lunglens.scans.values import Levels, Plane


@given(
    st.sampled_from(["u1", "u2", "i2", "u4", "f4", "f8"]),
    st.sampled_from([Levels(0, 255), Levels(40, 200), Levels(200, 40), Levels(0, 100)]),
    st.integers(1, 400),
    st.booleans(),
)
def test_a_slice_is_shown_alike_in_strips_of_any_size(dtype, levels, strip, transposed):
    stored = np.random.default_rng(strip).integers(0, 256, (23, 17)).astype(dtype)
    stored = stored.T[::-1] if transposed else stored
    if stored.dtype.kind == "f":
        stored[3, 4:7] = np.nan, np.inf, -np.inf
    expected = np.nan_to_num(
        ((stored.astype(float) - levels.black) / (levels.white - levels.black)).clip(0, 1)
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(values, "STRIP_PIXELS", strip)
        shown = Plane(stored, levels).shown(None)
    assert shown.dtype == np.float32 and shown.flags.c_contiguous
    np.testing.assert_allclose(shown, expected, atol=1e-6)
