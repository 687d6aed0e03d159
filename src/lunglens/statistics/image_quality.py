"""How closely a restored image matches the sharp one. Both are (height, width), in [0, 1]."""

import cv2
import numpy as np

from lunglens.arrays import Floats

ROUNDING_ERROR = 1 / 255**2 / 12
SSIM_WINDOW = {"gaussian_weights": True, "sigma": 1.5, "use_sample_covariance": False}
GMSD_STABILISER = 170 / 255**2


def psnr(sharp: Floats, restored: Floats) -> float:
    """Peak signal-to-noise ratio in dB. It stops at 58.9, the error of rounding to 8 bits."""
    error = np.mean(np.square(sharp - restored), dtype=np.float64)
    return float(-10 * np.log10(max(error, ROUNDING_ERROR)))


def ssim(sharp: Floats, restored: Floats) -> float:
    """Structural similarity, with the Gaussian window of Wang et al. (2004). Sides are 11 px or more."""
    from skimage.metrics import structural_similarity

    pair = sharp.astype(float), restored.astype(float)
    return float(structural_similarity(*pair, data_range=1, **SSIM_WINDOW))


def gmsd(sharp: Floats, restored: Floats) -> float:
    """Gradient magnitude similarity deviation (Xue et al., 2014), a perceptual measure. Lower is better."""
    prewitt = np.array([[1, 0, -1]] * 3) / 3

    def gradient(image: Floats) -> Floats:
        height, width = (length // 2 for length in image.shape)
        half = image[: 2 * height, : 2 * width].reshape(height, 2, width, 2).mean((1, 3), dtype=np.float64)
        return np.hypot(*(cv2.filter2D(half, -1, kernel) for kernel in (prewitt, prewitt.T)))[1:-1, 1:-1]

    first, second = gradient(sharp), gradient(restored)
    return float(np.std((2 * first * second + GMSD_STABILISER) / (first**2 + second**2 + GMSD_STABILISER)))


MEASURES = {"psnr": psnr, "ssim": ssim, "gmsd": gmsd}
