import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage, signal
from skimage.metrics import peak_signal_noise_ratio, structural_similarity

from lunglens.statistics.image_quality import gmsd, psnr, ssim


@st.composite
def pairs(draw):
    rng = np.random.default_rng(draw(st.integers(0, 1000)))
    sharp = ndimage.gaussian_filter(rng.random((draw(st.integers(12, 40)), draw(st.integers(12, 40)))), 1)
    return sharp, sharp + rng.normal(0, draw(st.floats(0.005, 0.2)), sharp.shape)


@given(pairs())
def test_psnr_and_ssim_match_scikit_image(pair):
    assert psnr(*pair) == pytest.approx(peak_signal_noise_ratio(*pair, data_range=1))
    wang = {"gaussian_weights": True, "sigma": 1.5, "use_sample_covariance": False}
    assert ssim(*pair) == pytest.approx(structural_similarity(*pair, data_range=1, **wang))


@given(pairs())
def test_gmsd_matches_its_definition_on_grey_levels(pair):
    def magnitude(image):
        half = signal.convolve2d(255 * image, np.ones((2, 2)) / 4, "valid")[::2, ::2]
        return np.hypot(ndimage.prewitt(half, 0), ndimage.prewitt(half, 1))[1:-1, 1:-1] / 3

    first, second = map(magnitude, pair)
    assert gmsd(*pair) == pytest.approx(np.std((2 * first * second + 170) / (first**2 + second**2 + 170)))


def test_a_perfect_copy_scores_best_and_stays_finite():
    image = np.random.default_rng(0).random((16, 16), np.float32)
    assert (psnr(image, image), ssim(image, image), gmsd(image, image)) == pytest.approx(
        (58.92, 1, 0), abs=0.01
    )
