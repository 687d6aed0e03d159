from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage
from skimage.restoration import denoise_tv_chambolle

from lunglens.datasets.phantoms import phantom
from lunglens.errors import ModelError, UsageError
from lunglens.inference.enhancer import SHIPPED, Enhancer, bicubic
from lunglens.inference.tiles import in_tiles
from lunglens.scans.preprocessing import to_levels, to_unit
from lunglens.statistics.image_quality import psnr
from lunglens.training.enhancers.degrading import CLEAN, LOW_DOSE, POOR
from lunglens.training.enhancers.recipe import load_enhancer_recipe


@pytest.fixture(scope="module", params=[2, 4])
def enhancer(request):
    return Enhancer(scale=request.param)


def chest(size, kind="ct"):
    return phantom(np.random.default_rng(0), size=size, lesion=True, kind=kind).pixels


@given(st.integers(1, 90), st.integers(1, 90), st.sampled_from([8, 16, 40]), st.integers(0, 9))
def test_tiles_equal_the_whole_for_a_filter_within_the_margin(height, width, tile, margin):
    seen = []

    def enlarge(pixels):
        seen.append(max(pixels.shape))
        return np.kron(ndimage.maximum_filter(pixels, 2 * margin + 1), np.ones((2, 2), np.float32))

    pixels = np.random.default_rng(0).random((height, width), np.float32)
    tiled = in_tiles(enlarge, pixels, 2, tile, margin)
    assert max(seen) <= tile + 2 * (margin + 7)
    np.testing.assert_array_equal(tiled, enlarge(pixels))


def test_the_shipped_model_has_no_seams(enhancer):
    pixels = chest(160)[:157, :131] + np.random.default_rng(0).normal(0, 0.02, (157, 131))
    tiled = Enhancer(scale=enhancer.scale)
    tiled.card = tiled.card.model_copy(update={"tile": 48})
    assert np.abs(tiled(pixels) - enhancer(pixels)).max() <= 1 / 255
    values = 1500 * pixels - 1350
    assert np.abs(tiled.hounsfield(values) - enhancer.hounsfield(values)).max() <= 1500 / 255


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (7, 2), (33, 8)])
def test_any_shape(enhancer, shape):
    output = enhancer(np.full(shape, 0.5))
    assert output.shape == (shape[0] * enhancer.scale, shape[1] * enhancer.scale)
    assert output.dtype == np.float32
    # Images this small are all border, where the network is least exact.
    np.testing.assert_allclose(output, 0.5, atol=0.03)


@pytest.mark.parametrize("kind", ["ct", "xray"])
@pytest.mark.parametrize("degrade", [CLEAN, POOR])
def test_the_shipped_model_beats_bicubic_on_phantoms_it_never_saw(enhancer, kind, degrade):
    sharp = to_levels(chest(256, kind))
    small = to_unit(degrade(sharp, enhancer.scale, np.random.default_rng(0)))
    assert psnr(to_unit(sharp), enhancer(small)) > psnr(to_unit(sharp), bicubic(small, enhancer.scale))


@pytest.mark.parametrize("level", [-3024, -1024, -850, -100, 0, 40, 400, 1500, 3071, 12000])
@pytest.mark.parametrize("noise", [0, 30])
def test_hounsfield_values_are_kept_over_the_whole_range(enhancer, level, noise):
    values = np.full((64, 64), -1000.0)
    values[8:56, 8:56] = level
    values += np.random.default_rng(0).normal(0, noise, values.shape)
    inside = slice(16 * enhancer.scale, 48 * enhancer.scale)
    assert enhancer.hounsfield(values)[inside, inside].mean() == pytest.approx(
        values[16:48, 16:48].mean(), abs=1
    )


def test_a_slope_finer_than_eight_bits_is_not_banded(enhancer):
    ramp = np.tile(np.linspace(0.9, 0.92, 96, dtype=np.float32), (48, 1))
    inside = slice(16 * enhancer.scale, -16 * enhancer.scale)
    added = (enhancer(ramp) - bicubic(ramp, enhancer.scale))[inside, inside]
    assert added.std() < 0.2 / 255


def test_threads_share_one_enhancer(enhancer):
    images = [np.random.default_rng(size).random((size, 20), np.float32) for size in range(10, 22)]
    with ThreadPoolExecutor(4) as pool:
        for image, output in zip(images, list(pool.map(enhancer, images)), strict=True):
            np.testing.assert_array_equal(output, enhancer(image))


def test_the_shipped_model_is_small_and_comes_from_the_compact_recipe():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 5_000_000
    recipe, _ = load_enhancer_recipe("compact", "paper")
    card = Enhancer().card
    assert card.recipe == recipe.model_dump(mode="json")
    assert card.history[-1]["step"] == recipe.pixel.steps + recipe.lesions.steps


def test_wrong_calls(tmp_path):
    with pytest.raises(UsageError, match=r"no scale 3.*1, 2, 4"):
        Enhancer(scale=3)
    with pytest.raises(UsageError, match="one grey image"):
        Enhancer()(np.zeros((4, 4, 3)))
    with pytest.raises(ModelError, match="not a model folder"):
        Enhancer(tmp_path)


def test_scale_one_beats_total_variation_on_noise_and_leaves_clean_ct_alone():
    clean = phantom(np.random.default_rng(11), size=256, lesion=True).pixels
    clean = cv2.GaussianBlur(clean, (0, 0), 0.7)
    noisy = to_unit(LOW_DOSE(to_levels(clean), 1, np.random.default_rng(0)))
    denoiser = Enhancer(scale=1)
    rival = max(psnr(clean, denoise_tv_chambolle(noisy, weight)) for weight in (0.01, 0.02, 0.04, 0.08))
    assert psnr(clean, denoiser(noisy)) > rival
    assert psnr(clean, denoiser(clean)) > 45
