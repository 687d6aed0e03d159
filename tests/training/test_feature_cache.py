import numpy as np
import torch
from PIL import Image

from lunglens.datasets.cache import decode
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
