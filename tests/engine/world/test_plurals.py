import pytest

from lanternfall.world import plurals

PAIRS = """Lamp/Lamps, Flour Crab/Flour Crabs, Tin of Sardines/Tins of Sardines, Box/Boxes, Torch/Torches,
Ruby/Rubies, Key/Keys, Knife/Knives, Wolf/Wolves, Loaf of Bread/Loaves of Bread, Thief/Thieves, Chief/Chiefs,
Goose/Geese, Watchman/Watchmen, Talisman/Talismans, Human/Humans, Man-at-Arms/Men-at-Arms, Compass/Compasses,
Sword +1/Swords +1, Potion (red)/Potions (red), Ship’s Biscuit/Ship’s Biscuits, Épée/Épées, DVD/DVDs,
Gold/Gold, Gold Coin/Gold Coins, Iron/Iron, Flat Iron/Flat Irons, Catfish/Catfish, Lamp Oil/Lamp Oil,
Felt Slippers/Felt Slippers, Loaded Dice/Loaded Dice, Lens/Lenses, Room 101/Room 101, 鍵/鍵, ключ/ключ"""


@pytest.mark.parametrize("pair", PAIRS.replace("\n", " ").split(", "))
def test_a_name_takes_its_ending_on_its_head_word(pair):
    one, many = pair.split("/")
    assert plurals.many(one) == many


@pytest.mark.parametrize(
    "pair", ["Credits/Credit", "Pence/Penny", "Pennies/Penny", "Rubies/Ruby", "Cowries/Cowrie", "Gold/Gold"]
)
def test_a_unit_that_is_named_in_the_plural_has_a_singular(pair):
    many, one = pair.split("/")
    assert plurals.one(many) == one
