import httpx
import pytest
import timm

from lunglens.errors import UsageError
from lunglens.networks.backbones import WeightsUnavailableError, build_backbone
from lunglens.networks.enhancers.losses import PerceptualLoss
from lunglens.training.classifiers.recipe import load_classifier_recipe


def fail_downloads(monkeypatch, error):
    def create(name, pretrained, **options):
        if pretrained:
            raise error
        return real(name, **options)

    real = timm.create_model
    monkeypatch.setattr(timm, "create_model", create)


@pytest.mark.parametrize(
    "build", [lambda: build_backbone("resnet10t"), lambda: PerceptualLoss("vgg11", "relu1_1")]
)
@pytest.mark.parametrize("kind", [httpx.ProxyError, OSError, RuntimeError])
def test_a_failed_download_gives_its_cause_and_the_way_to_work_offline(monkeypatch, build, kind):
    fail_downloads(monkeypatch, kind("407 Proxy Authentication Required"))
    with pytest.raises(WeightsUnavailableError, match=r"407 Proxy Authentication.*HF_HUB_OFFLINE=1"):
        build()


def test_a_wrong_setting_is_not_blamed_on_the_download(monkeypatch):
    fail_downloads(monkeypatch, OSError("offline"))
    recipe, _ = load_classifier_recipe("scratch", changes={"backbone": {"pretrained": True, "wdith": 3}})
    with pytest.raises(UsageError, match="wdith"):
        recipe.build(2)
