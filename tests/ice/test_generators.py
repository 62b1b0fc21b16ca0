import pytest

from pyice.dice import SeededDice
from pyice.errors import RuleError
from pyice.ice.cast import Mook, new_character
from pyice.ice.generators import words
from pyice.ice.generators.recipes import KINDS, generator
from pyice.share.ice.situations import read_situation_file, situation_text
from pyice.text import repeated


def results(kind):
    recipe, dice = generator(kind), SeededDice(1)
    return [recipe.make(*recipe.roll(dice)) for _ in range(200)]


@pytest.mark.parametrize("kind", KINDS)
def test_every_result_can_be_kept_and_few_come_twice(kind):
    made = results(kind)
    assert len(set(made)) > 190
    for situation in made:
        assert read_situation_file(situation_text(situation)) == situation
        assert repeated([entry.name for entry in situation.notebook]) is None


def test_every_character_is_a_new_one_by_the_rules():
    for situation in results("character"):
        (who,) = situation.characters
        assert who == new_character(who.name, who.sack.characteristics, who.history)


def test_every_word_can_be_a_characteristic_and_is_in_one_list_of_its_sack():
    for lists in ((words.SKILLS, words.TEMPERS, words.BELONGINGS), (words.MEANS, words.MOODS)):
        every = [word for one in lists for word in one]
        assert repeated(every) is None
        assert all(Mook("Anyone", (word,)).characteristics == (word,) for word in every)


def test_a_situation_follows_the_recipe_and_tells_no_secret():
    recipe, dice = generator("situation"), SeededDice(2)
    for _ in range(100):
        texts = recipe.roll(dice)
        made = recipe.make(*texts)
        assert [entry.kind for entry in made.notebook] == ["scene", "thread", *["person"] * 3, "countdown"]
        (keeper,) = made.characters
        assert (keeper.name, keeper.sack.ice, keeper.sack.is_stone()) == (made.notebook[2].name, 1, False)
        for secret in (texts[1], *texts[3:]):
            assert any(secret in entry.secret for entry in made.notebook)
            assert not any(secret in entry.name + entry.text for entry in made.notebook)


@pytest.mark.parametrize("kind", KINDS)
def test_rolling_again_changes_every_part_that_is_not_kept(kind):
    recipe, dice = generator(kind), SeededDice(3)
    texts = recipe.roll(dice)
    for _ in range(100):
        before, texts = texts, recipe.roll(dice, texts, keep=[1])
        assert [at for at, text in enumerate(texts) if text == before[at]] == [1]


def test_an_unknown_kind_is_refused():
    with pytest.raises(RuleError, match="no generator called “dragon”"):
        generator("dragon")
