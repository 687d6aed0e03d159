"""Putting named weights into a network, with none left at its random start."""

from collections.abc import Iterable, Mapping

from torch import Tensor, nn

from lunglens.errors import LungLensError, ModelError

Weights = Mapping[str, Tensor]


class WeightsUnavailableError(LungLensError):
    """Pretrained weights that could not be downloaded."""


def unavailable(name: str, error: Exception, advice: str) -> WeightsUnavailableError:
    """The cause of a failed download, how to work offline, and the `advice`."""
    cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
    return WeightsUnavailableError(
        f"The pretrained weights of {name} could not be downloaded ({cause}). Check the connection, and "
        "behind a proxy HTTPS_PROXY. To work offline, copy ~/.cache/huggingface (for AlexNet, "
        f"~/.cache/torch) from a machine that has them, and set HF_HUB_OFFLINE=1. {advice}"
    )


class UnfitWeightsError(ModelError):
    """Weights that belong to another architecture."""


def refuse_missing(names: Iterable[str]) -> None:
    if missing := sorted(names):
        raise UnfitWeightsError(f"{len(missing)} are missing or of another shape, such as {missing[0]}")


def learnt(module: nn.Module) -> dict[str, Tensor]:
    """Its state, less counts and indices, which a graph or a checkpoint need not keep."""
    return {name: value for name, value in module.state_dict().items() if value.is_floating_point()}


def load_weights(module: nn.Module, weights: Weights, prefix: str = "") -> None:
    """Give the module all its weights, each named with `prefix`. Any others, such as a head's, go unused."""
    needed = learnt(module)
    given = {name: weights[prefix + name] for name in needed if prefix + name in weights}
    refuse_missing(name for name in needed if name not in given or given[name].shape != needed[name].shape)
    module.load_state_dict(given, strict=False)
