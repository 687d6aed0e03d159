"""Random changes to a batch of grey images, which leave the diagnosis as it was."""

import torch
from torch import Tensor
from torch.nn import functional


def _uniform(images: Tensor, reach: float) -> Tensor:
    """One value in (-reach, reach) per image."""
    return (2 * torch.rand(len(images), device=images.device) - 1) * reach


def move(images: Tensor, strength: float) -> Tensor:
    """Zoom, stretch, turn and shift. What comes into view is black, as in a padded export."""
    zoom, stretch = _uniform(images, 0.2 * strength) - 0.05 * strength, _uniform(images, 0.08 * strength)
    across, down, angle = (zoom + stretch).exp(), (zoom - stretch).exp(), _uniform(images, 0.15 * strength)
    rows = [
        [across * angle.cos(), -across * angle.sin(), _uniform(images, 0.1 * strength)],
        [down * angle.sin(), down * angle.cos(), _uniform(images, 0.1 * strength)],
    ]
    matrices = torch.stack([torch.stack(row, dim=1) for row in rows], dim=1)
    grid = functional.affine_grid(matrices, list(images.shape), align_corners=False)
    return functional.grid_sample(images, grid, align_corners=False)


def rewindow(images: Tensor, strength: float) -> Tensor:
    """Change gamma, contrast, brightness, sharpness and noise."""
    gamma, contrast, brightness, sharpness, noise = (
        _uniform(images, reach * strength).view(-1, 1, 1, 1) for reach in (0.3, 0.3, 0.1, 0.7, 0.02)
    )
    blurred = functional.avg_pool2d(images, 3, stride=1, padding=1, count_include_pad=False)
    images = (images + sharpness * (images - blurred)).clamp(0, 1) ** gamma.exp()
    images = (images - 0.5) * contrast.exp() + 0.5 + brightness
    return (images + noise.relu() * torch.randn_like(images)).clamp(0, 1)


def _through_jpeg(images: Tensor, steps: Tensor) -> Tensor:
    """Round each 8x8 block's cosine coefficients, the finer ones more coarsely, as JPEG does."""
    side, order = images.shape[-1], torch.arange(8, device=images.device)
    cosines = (torch.pi / 8 * order[:, None] * (order + 0.5)).cos() / 2
    cosines[0] /= 2**0.5
    basis = torch.einsum("ay,bx->abyx", cosines, cosines).reshape(64, 1, 8, 8)
    quanta = steps.view(-1, 1, 1, 1) * (1 + (order[:, None] + order) ** 2 / 14).clamp(max=9).view(64, 1, 1)
    coefficients = functional.conv2d(functional.pad(images, (0, -side % 8) * 2, "replicate"), basis, stride=8)
    rounded = (coefficients / quanta).round() * quanta
    return functional.conv_transpose2d(rounded, basis, stride=8)[..., :side, :side]


def compress(images: Tensor, share: float) -> Tensor:
    """Reduce a share of the images by up to half, and give a share a JPEG quality of about 35 to 95."""
    side = images.shape[-1]
    smaller = int(side * (0.5 + 0.5 * torch.rand(())))
    reduced, saved = torch.rand(2, len(images), 1, 1, 1, device=images.device) < share
    if reduced.any():
        small = functional.interpolate(images, smaller, mode="bilinear", antialias=True)
        images = torch.where(reduced, functional.interpolate(small, side, mode="bicubic"), images)
    if saved.any():
        images = torch.where(saved, _through_jpeg(images, (9 + _uniform(images, 8)) / 255), images)
    return images.clamp(0, 1)


def augment(images: Tensor, geometry: float, intensity: float, compression: float = 0) -> Tensor:
    """Shape (n, 1, size, size), in [0, 1]."""
    # Sampling positions in 16 bits would be off by a pixel.
    with torch.autocast(images.device.type, enabled=False):
        if intensity:
            images = rewindow(images, intensity)
        if geometry:
            images = move(images, geometry)
        return compress(images, compression) if compression else images
