import numpy as np
import pytest

import lunglens
from lunglens.cli import main
from lunglens.errors import ModelError
from lunglens.inference.shipped import CLASSIFIERS, SHIPPED_NAMES
from lunglens.training.classifiers.recipe import Recipe, load_classifier_recipe


def test_both_fit_in_thirty_megabytes():
    assert {folder.name for folder in CLASSIFIERS.iterdir()} == set(SHIPPED_NAMES)
    assert sum(file.stat().st_size for file in CLASSIFIERS.rglob("*")) < 30e6


@pytest.mark.parametrize("name", SHIPPED_NAMES)
def test_each_comes_from_its_recipe_and_refuses_noise(name):
    classifier = lunglens.Classifier(name)
    saved, shipped = Recipe.model_validate(classifier.card.recipe), load_classifier_recipe(name)[0]
    # The X-ray recipe goes on from the shipped model's own backbone.
    differing = {"backbone"} if name == "chest-xray" else set()
    assert saved.model_dump(exclude=differing) == shipped.model_dump(exclude=differing)
    pictures = [np.random.default_rng(0).random((200, 200)), np.zeros((200, 200))]
    assert [row.status for row in lunglens.predict(classifier, pictures)] == ["refused", "refused"]


def test_models_shows_each_card(capsys):
    assert main(["models"]) == 0
    shown = capsys.readouterr().out
    assert shown.count("non-commercial research") >= 2
    assert all(text in shown for text in ("sao-paulo-ct  AUC", "Shortcuts", "Do not use it", "ChestX-ray14"))


def test_a_data_folder_of_the_same_name_hides_no_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "covid-ct").mkdir()
    assert (
        lunglens.Classifier("COVID_CT").folder
        == lunglens.Classifier("covid-ct").folder
        == CLASSIFIERS / "covid-ct"
    )
    with pytest.raises(ModelError, match="chest-xray, covid-ct"):
        lunglens.Classifier("covid")
