from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from lunglens.datasets.lesions import add_opacities
from lunglens.training.enhancers.degrading import CLEAN, KERNELS, Degradation, draw_degradation
from lunglens.training.enhancers.patches import Patches

NOISE = np.random.default_rng(0).integers(0, 256, (64, 96), np.uint8)


def test_clean_is_pillows_reduction_and_compression_is_a_real_jpeg():
    rng, file = np.random.default_rng(0), BytesIO()
    small = Image.fromarray(NOISE).resize((24, 16), Image.Resampling.BICUBIC)
    np.testing.assert_array_equal(CLEAN(NOISE, 4, rng), small)
    small.save(file, "JPEG", quality=60)
    np.testing.assert_allclose(Degradation(quality=60)(NOISE, 4, rng), Image.open(file), atol=1)


@pytest.mark.parametrize("grain", [0, 0.6])
def test_noise_is_in_grey_levels_of_the_small_image(grain):
    small = Degradation(noise=5, grain=grain)(np.full((256, 256), 100, np.uint8), 2, np.random.default_rng(0))
    assert (small.mean(), small.std()) == pytest.approx((100, 5), abs=0.15)


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("scale", [2, 4])
def test_no_kernel_shifts_the_picture(kernel, scale):
    ramp = np.tile(2 * np.arange(96, dtype=np.uint8), (32, 1))
    degrade, rng = Degradation(kernel, blur=0.3, quality=100, offset=(3, 5)), np.random.default_rng(0)
    assert np.mean([degrade(ramp, scale, rng)[:, 4:-4] for _ in range(100)]) == pytest.approx(
        ramp.mean(), abs=0.3
    )


def test_the_mix_has_clean_inputs_and_every_kernel():
    rng = np.random.default_rng(0)
    drawn = [draw_degradation(rng, 4) for _ in range(1000)]
    assert 250 < drawn.count(CLEAN) < 360
    assert {each.kernel for each in drawn} == set(KERNELS)
    assert all(each(NOISE, 4, rng).shape == (16, 24) for each in drawn[:50])


@given(st.integers(1, 64), st.integers(1, 96), st.sampled_from([32, 80]))
def test_patches_come_from_images_of_any_size(height, width, size):
    patches, rng = Patches([NOISE[:height, :width]], np.ones(1)), np.random.default_rng(0)
    assert all(patches.draw(size, rng).shape == (size, size) for _ in range(8))


def test_patches_follow_the_weights_and_favour_detail():
    flat = np.full((320, 320), 128, np.uint8)
    busy = flat.copy()
    busy[288:, :32] = NOISE[:32, :32]
    rng = np.random.default_rng(0)

    def share_with_detail(weights):
        patches = Patches([flat, busy], np.array(weights))
        return np.mean([patches.draw(32, rng).std() > 5 for _ in range(300)])

    assert share_with_detail([1, 0]) == 0
    assert 0.5 < share_with_detail([0, 1]) < 0.7


@given(st.integers(0, 1000))
def test_an_opacity_brightens_faintly_and_leaves_the_original_alone(seed):
    patch = np.full((32, 32), 90, np.uint8)
    painted = add_opacities(patch, 1, np.random.default_rng(seed))
    assert (patch == 90).all()
    assert 90 <= painted.min() < painted.max() <= 90 + 0.2 * 255
