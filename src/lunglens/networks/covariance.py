"""Second-order pooling. Lung disease is texture, which second moments describe and an average does not."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn


class Moments(nn.Module):
    """How much each pair of whitened channels occurs together, over the cells of a map.

    From (n, channels, side, side) to (n, dim * (dim + 1) / 2), centred and of about unit length.
    """

    upper: Tensor
    centre: Tensor
    scale: Tensor

    def __init__(self, channels: int, dim: int) -> None:
        super().__init__()
        self.whiten = nn.Conv2d(channels, dim, 1).requires_grad_(False)
        rows, columns = torch.triu_indices(dim, dim)
        self.register_buffer("upper", rows * dim + columns, persistent=False)
        self.register_buffer("centre", torch.zeros(len(rows)))
        self.register_buffer("scale", torch.ones(()))

    def _pooled(self, features: Tensor) -> Tensor:
        cells = self.whiten(features).flatten(2)
        # At unit length, no single cell, such as a letter or an arrow, can outweigh the lung.
        cells = cells * (cells.square().mean(dim=1, keepdim=True) + 1e-5).rsqrt()
        moments = (cells @ cells.transpose(1, 2)).flatten(1).index_select(1, self.upper) / cells.shape[2]
        # A signed root, with a finite slope at zero.
        return moments * (moments.abs() + 0.003).rsqrt()

    @torch.no_grad()
    def start_from(self, features: Tensor) -> None:
        cells = features.permute(0, 2, 3, 1).flatten(0, 2).double()
        variances, axes = torch.linalg.eigh(cells.T.cov())
        dim = self.whiten.out_channels
        matrix = axes[:, -dim:] * (variances[-dim:] + 1e-3 * variances.mean() + 1e-12).rsqrt()
        self.whiten.weight.copy_(matrix.T[:, :, None, None])
        self.whiten.get_parameter("bias").copy_(-cells.mean(dim=0) @ matrix)
        pooled = self._pooled(features)
        self.centre.copy_(pooled.mean(dim=0))
        self.scale.copy_((pooled.var(dim=0, correction=0).sum() + 1e-6).rsqrt())

    def forward(self, features: Tensor) -> Tensor:
        return (self._pooled(features) - self.centre) * self.scale


class CovarianceHead(nn.Module):
    """One logit per class from the second moments of a feature map.

    Args:
        parts: The channels of each map that a `joined` backbone gives. Each is pooled on its own.
        dim: Whitening keeps at most this many channels of each.
    """

    def __init__(
        self,
        channels: int,
        side: int,
        classes: int,
        parts: Sequence[int] = (),
        dim: int = 128,
        dropout: float = 0,
    ) -> None:
        super().__init__()
        self.parts = list(parts or [channels])
        if sum(self.parts) != channels:
            raise ValueError(f"head.parts must add up to the backbone's {channels} channels")
        self.pools = [Moments(part, min(part, dim)) for part in self.parts]
        self.moments = nn.ModuleList(self.pools)
        self.dropout = nn.Dropout(dropout)
        self.dense = nn.Linear(sum(len(pool.centre) for pool in self.pools), classes)
        nn.init.zeros_(self.dense.weight)
        nn.init.zeros_(self.dense.bias)

    def start_from(self, features: Tensor) -> None:
        """Fit the whitening, centre and scale to a sample of training feature maps."""
        for pool, part in zip(self.pools, features.split(self.parts, dim=1), strict=True):
            pool.start_from(part)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        # Whitening magnifies faint directions, and 16-bit rounding with them.
        with torch.autocast(features.device.type, enabled=False):
            parts = features.float().split(self.parts, dim=1)
            embedding = torch.cat([pool(part) for pool, part in zip(self.pools, parts, strict=True)], dim=1)
            return self.dense(self.dropout(embedding)), embedding
