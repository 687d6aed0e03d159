"""Any enhancer network behind the one interface that is trained and exported."""

from torch import Tensor, nn

from lunglens.inference.enhancer import DETAIL_GAIN, DETAIL_KERNEL
from lunglens.networks.enhancers.compact import Compact
from lunglens.networks.enhancers.esrgan import Esrgan
from lunglens.networks.enhancers.srcnn import Efsrcnn, Fsrcnn, Srcnn, Transition
from lunglens.networks.enhancers.srgan import Srgan
from lunglens.training.enhancers.recipe import EnhancerRecipe

WIDEST_MARGIN = 48
"""A deeper network can see further in principle, but its residual scaling leaves nothing that far away."""


def build_network(recipe: EnhancerRecipe) -> nn.Module:
    settings, scale = recipe.network, recipe.scales[0]
    options = settings.model_dump(exclude={"name"})
    match settings.name:
        case "compact":
            return Compact(recipe.scales, **options)
        case "srgan":
            return Srgan(scale, **options)
        case "srcnn":
            return Srcnn(scale)
        case "fsrcnn" | "transition" | "efsrcnn":
            family = {"fsrcnn": Fsrcnn, "transition": Transition, "efsrcnn": Efsrcnn}
            return family[settings.name](scale, **options)
        case variant:
            return Esrgan(variant, scale, **options)


class Restorer(nn.Module):
    """`input_planes`, shape (n, 2, h, w), to (n, 1, h * scale, w * scale).

    The output is the enlarged image or, with a skip, what to add to the bicubic one.
    """

    def __init__(self, recipe: EnhancerRecipe) -> None:
        super().__init__()
        self.network = build_network(recipe)
        self.skip = recipe.skip
        self.channels = getattr(recipe.network, "channels", 1)
        self.scale: int = max(recipe.scales)
        """The scale in use. Only the compact network has a choice."""
        layers = [each for each in self.network.modules() if isinstance(each, nn.Conv2d | nn.ConvTranspose2d)]
        self.last_layer_weights = list(layers[-1].parameters())
        # The 2 is for bicubic enlargement, inside a network or beside it.
        reach = DETAIL_KERNEL // 2 + 2 + sum(layer.kernel_size[0] // 2 for layer in layers)
        self.margin = min(reach, WIDEST_MARGIN)
        if self.skip:
            # Training then starts from bicubic enlargement.
            for weight in self.last_layer_weights:
                nn.init.zeros_(weight)

    def forward(self, planes: Tensor) -> Tensor:
        if isinstance(self.network, Compact):
            return self.network(planes, self.scale) / DETAIL_GAIN
        if self.skip:
            return self._on_grey(planes[:, 1:]) / DETAIL_GAIN
        if isinstance(self.network, Srgan):
            return self._on_grey(2 * planes[:, :1]) / 2 + 0.5
        return self._on_grey(planes[:, :1] + 0.5)

    def _on_grey(self, images: Tensor) -> Tensor:
        if self.channels == 1:
            return self.network(images)
        return self.network(images.expand(-1, self.channels, -1, -1)).mean(1, keepdim=True)
