"""SRCNN, and FSRCNN with its descendants. Each maps (n, 1, h, w) in [0, 1] to `scale` times the size."""

from itertools import pairwise

from torch import nn


def _convolution(inputs: int, outputs: int, kernel: int) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2)


def _bicubic(scale: int) -> nn.Upsample:
    return nn.Upsample(scale_factor=scale, mode="bicubic")


class Srcnn(nn.Sequential):
    def __init__(self, scale: int = 2) -> None:
        super().__init__(
            _bicubic(scale),
            *(_convolution(1, 64, 9), nn.ReLU()),
            *(_convolution(64, 32, 5), nn.ReLU()),
            _convolution(32, 1, 5),
        )


class Fsrcnn(nn.Sequential):
    """Extract features, shrink them, map them, expand them, and enlarge by transposed convolution.

    Args:
        pre_enlarged: Enlarge the input by bicubic interpolation instead, and end with stride 1.
    """

    def __init__(
        self,
        scale: int = 2,
        *,
        first_kernel: int = 5,
        width: int = 56,
        mappings: int = 4,
        pre_enlarged: bool = False,
    ) -> None:
        layers: list[nn.Module] = [_bicubic(scale)] if pre_enlarged else []
        widths = [1, width, *[12] * (mappings + 1), width]
        kernels = [first_kernel, 1, *[3] * mappings, 1]
        for (inputs, outputs), kernel in zip(pairwise(widths), kernels, strict=True):
            convolution = _convolution(inputs, outputs, kernel)
            nn.init.kaiming_normal_(convolution.weight)
            layers += [convolution, nn.PReLU(outputs)]
        stride = 1 if pre_enlarged else scale
        last = nn.ConvTranspose2d(width, 1, 9, stride, padding=4, output_padding=stride - 1)
        nn.init.normal_(last.weight, std=0.001)
        super().__init__(*layers, last)
        for name, weight in self.named_parameters():
            if name.endswith("bias"):
                nn.init.zeros_(weight)


class Transition(Fsrcnn):
    """The step between FSRCNN and EFSRCNN."""

    def __init__(self, scale: int = 2, *, pre_enlarged: bool = False) -> None:
        super().__init__(scale, first_kernel=3, mappings=5, pre_enlarged=pre_enlarged)


class Efsrcnn(Fsrcnn):
    def __init__(self, scale: int = 2, *, pre_enlarged: bool = False) -> None:
        super().__init__(scale, first_kernel=3, width=48, mappings=6, pre_enlarged=pre_enlarged)
