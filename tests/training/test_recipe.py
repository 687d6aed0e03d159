import pytest
from tiny_recipes import CHANGES

from lunglens.errors import UsageError
from lunglens.training.classifiers.recipe import RECIPES, load_classifier_recipe


def test_every_shipped_recipe_has_a_tiny_twin_for_the_end_to_end_test():
    assert {path.stem for path in RECIPES.glob("*.toml")} == set(CHANGES)


@pytest.mark.parametrize("name", CHANGES)
def test_the_paper_budget_reduces_nothing_and_smoke_says_what_it_does(name):
    assert load_classifier_recipe(name, "paper")[1] == []
    assert any(line.startswith("schedule.") for line in load_classifier_recipe(name, "smoke")[1])


def test_reductions_give_both_values():
    assert "backbone.width: 32 instead of 64" in load_classifier_recipe("nw-capsnet", "quick")[1]


def test_a_users_recipe_swaps_parts_without_inheriting_their_options(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        'extends = "srwcnn"\nhead = { name = "capsule", types = 4 }\nbackbone.pooling = "wavelet"'
    )
    recipe, _ = load_classifier_recipe(path)
    assert (recipe.name, recipe.head.options, recipe.enhancer.name) == ("mine", {"types": 4}, "efsrcnn")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('extends = "scratch"\nschedule.epoch = 3', "schedule.epoch"),
        ('extends = "scratch"\nsize = 8', "size"),
        ('extends = "scratch"\nobjective = { contrastive = 1 }', "diagnose by prototypes"),
        ('extends = "scratch"\nhead.hiden = [4]', "hiden"),
        ('extends = "mine.toml"', "extends itself"),
        ('extends = "defualt"', "no recipe"),
        ("size = ", "not valid TOML"),
    ],
)
def test_a_faulty_recipe_names_its_fault(tmp_path, text, message):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(UsageError, match=message):
        load_classifier_recipe(tmp_path / "mine.toml")[0].build(2)
