"""A backbone and a head put together, and the two parts in which they are exported."""

from typing import Literal

import torch
from torch import Tensor, nn

from lunglens.networks.published.maps import Tap
from lunglens.networks.siamese import Gallery, PairHead

Diagnosis = Literal["scores", "prototypes", "references"]
WIDE_TAPS = 3


class Decision(nn.Module):
    """From a feature map to the class scores by which one image is diagnosed, and its embedding."""

    def __init__(self, head: nn.Module, diagnosis: Diagnosis, pair_head: PairHead, gallery: Gallery) -> None:
        super().__init__()
        self.head, self.diagnosis, self.pair_head, self.gallery = head, diagnosis, pair_head, gallery

    def diagnose(self, scores: Tensor, embeddings: Tensor, diagnosis: Diagnosis) -> Tensor:
        if diagnosis == "prototypes":
            return self.gallery.nearness(embeddings)
        if diagnosis == "references":
            # A row at a time, since each is compared with every reference in every dimension.
            return torch.cat([self.gallery.votes(row, self.pair_head) for row in embeddings.split(1)])
        return scores

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        scores, embeddings = self.head(features)
        return self.diagnose(scores, embeddings, self.diagnosis), embeddings


class ClassifierNetwork(nn.Module):
    """Grey images (n, 1, size, size) in [0, 1] to class scores. The first `frozen` stages never learn."""

    def __init__(self, backbone: nn.Sequential, decision: Decision, frozen: int = 0) -> None:
        super().__init__()
        self.backbone, self.decision, self.frozen = backbone, decision, frozen
        self.fixed.requires_grad_(False)

    @property
    def fixed(self) -> nn.Sequential:
        return nn.Sequential(*list(self.backbone)[: self.frozen])

    @property
    def tuned(self) -> nn.Sequential:
        return nn.Sequential(*list(self.backbone)[self.frozen :])

    def train(self, mode: bool = True) -> "ClassifierNetwork":
        super().train(mode)
        self.fixed.eval()
        return self

    def forward(self, images: Tensor) -> Tensor:
        return self.decision(self.backbone(images))[0]


class Summarised(nn.Module):
    """A backbone that also gives the mean of each channel in its middle, for the refusal gate.

    The middle describes what kind of picture this is. The end has learnt to keep only the class.
    """

    def __init__(self, backbone: nn.Sequential) -> None:
        super().__init__()
        self.backbone = backbone

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        taps: list[nn.Module] = list(self.backbone)[1:-1]
        if marked := [layer for layer in self.backbone.modules() if isinstance(layer, Tap)]:
            taps = [*marked]
        elif len(taps) < 3:
            # The stages of an EfficientNet end in narrow layers, which say less than the wide ones inside.
            layers = list(self.backbone.modules())
            inverted = [layer for layer in layers if hasattr(layer, "conv_dw") and hasattr(layer, "conv_pwl")]
            taps = [layer for layer in layers if isinstance(layer, nn.ReLU)]
            taps = taps or [block.get_submodule("bn2") for block in inverted[-WIDE_TAPS:]]
        means: list[Tensor] = []
        hooks = [
            tap.register_forward_hook(lambda _tap, _inputs, output: means.append(output.mean(dim=(2, 3))))
            for tap in taps or self.backbone
        ]
        features = self.backbone(images)
        for hook in hooks:
            hook.remove()
        return features, torch.cat(means, dim=1)
