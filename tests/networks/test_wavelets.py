import numpy as np
import pywt
import torch
from hypothesis import given
from hypothesis import strategies as st

from lunglens.networks.wavelets import WaveletPool, WaveletPyramid, haar


@given(st.integers(2, 17), st.integers(2, 17), st.integers(0, 1000))
def test_haar_matches_pywavelets_at_any_size(height, width, seed):
    images = np.random.default_rng(seed).normal(size=(2, 3, height, width))
    approximation, details = pywt.dwt2(images, "haar")
    np.testing.assert_allclose(
        haar(torch.from_numpy(images)), np.stack([approximation, *details], 1), atol=1e-12
    )


def test_pyramid_recurses_on_the_approximation():
    image = np.random.default_rng(0).random((1, 3, 48, 48)).astype(np.float32)
    approximation, *details = pywt.wavedec2(image, "haar", level=4)
    levels = WaveletPyramid()(torch.from_numpy(image))
    for level, bands in zip(levels, reversed(details), strict=True):
        np.testing.assert_allclose(level[:, 3:], np.concatenate(bands, 1), atol=1e-5)
    np.testing.assert_allclose(levels[-1][:, :3], approximation, atol=1e-5)
    assert WaveletPyramid(details_only=True)(torch.from_numpy(image))[0].shape == (1, 9, 24, 24)


def test_wavelet_pooling_is_half_the_approximation_band():
    features = np.random.default_rng(0).normal(size=(2, 5, 8, 8))
    np.testing.assert_allclose(WaveletPool()(torch.from_numpy(features)), pywt.dwt2(features, "haar")[0] / 2)
