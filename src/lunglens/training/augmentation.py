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


def augment(images: Tensor, geometry: float, intensity: float) -> Tensor:
    """Shape (n, 1, size, size), in [0, 1]."""
    # Sampling positions in 16 bits would be off by a pixel.
    with torch.autocast(images.device.type, enabled=False):
        if intensity:
            images = rewindow(images, intensity)
        return move(images, geometry) if geometry else images
