import numpy as np
import pytest
import torch
from PIL import Image

from lunglens.datasets.cache import decode
from lunglens.errors import UsageError
from lunglens.scans.finding import find_scans
from lunglens.training.classifiers.feature_cache import FeatureCache
from lunglens.training.classifiers.recipe import load_classifier_recipe


def test_frozen_features_are_right_and_computed_once(phantom_table, tmp_path):
    recipe, _ = load_classifier_recipe("scratch", changes={"backbone": {"frozen": 2}})
    network = recipe.build(2).eval()
    images = decode(list(find_scans([phantom_table.parent / "images"]))[:4], recipe.size, tmp_path)
    places, flipped = np.array([3, 1]), np.array([0, 1])
    first = FeatureCache(network, recipe, images, tmp_path, 0).plain(places, flipped)
    pixels = torch.tensor(np.stack([images.pixels[3], images.pixels[1][:, ::-1]])[:, None] / 255).float()
    torch.testing.assert_close(first, network.fixed(pixels), atol=0.02 * first.max().item(), rtol=0)

    again, calls = FeatureCache(network, recipe, images, tmp_path, 0), []
    network.backbone[0].register_forward_hook(lambda *_: calls.append(1))
    assert torch.equal(again.plain(places, flipped), first)
    assert not calls


def test_the_image_cache_notices_a_changed_file(tmp_path):
    path = tmp_path / "scan.png"
    for level, side in ((10, 20), (200, 30)):
        Image.new("L", (side, side), level).save(path)
        assert (decode(list(find_scans([path])), 8, tmp_path / "cache").pixels == level).all()


def test_poor_views_lack_the_finest_detail_and_the_others_are_as_before(tmp_path):
    pixels = np.random.default_rng(0).integers(256, size=(160, 160), dtype=np.uint8)
    Image.fromarray(pixels).save(tmp_path / "grain.png")
    images = decode(list(find_scans([tmp_path / "grain.png"])), 160, tmp_path / "cache")

    def views(poor):
        changes = {"size": 160, "augmentation": {"views": 4, "poor": poor, "geometry": 0, "intensity": 0}}
        recipe, _ = load_classifier_recipe("scratch", changes=changes)
        return FeatureCache(recipe.build(2), recipe, images, tmp_path, 0).plain(
            np.zeros(4, int), np.arange(4)
        )

    plain, mixed = views(0), views(1)
    assert torch.equal(plain[:3], mixed[:3])
    assert mixed[3].diff().std() < 0.5 * plain[3].diff().std()
    with pytest.raises(UsageError, match="at least poor plus 2"):
        views(3)
