import os
from pathlib import Path

import numpy as np
import torch
from torch import nn

import lunglens
from lunglens.inference.runtime.graph import Graph
from lunglens.training.export import export_graph


@torch.no_grad()
def test_a_network_is_translated_once_and_each_graph_has_its_own_weights(tmp_path, monkeypatch):
    def counted(*arguments, **options):
        translated.append(1)
        return export(*arguments, **options)

    export, translated, images = torch.onnx.export, [], torch.rand(1, 2, 9, 13)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(torch.onnx, "export", counted)
    for seed in range(2):
        torch.manual_seed(seed)
        network, path = nn.Sequential(nn.Conv2d(2, 3, 3), nn.BatchNorm2d(3)), tmp_path / f"{seed}.onnx"
        network(torch.rand(4, 2, 5, 5))
        export_graph(network, torch.zeros(1, 2, 16, 16), path, ["output"], (2, 3))
        np.testing.assert_allclose(Graph(path)(images.numpy())[0], network.eval()(images), atol=1e-5)
        for private in (Path(lunglens.__file__).parent, Path(torch.__file__).parent, ".py"):
            assert os.fsencode(private) not in path.read_bytes()
    assert len(translated) == 1
