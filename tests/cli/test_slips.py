"""What a newcomer types is either understood or answered with what to write."""

import pytest

from target20.errors import Unknown
from target20.names import either, match

MODERN = "--game modern --fights 20 --seed 1"


@pytest.mark.parametrize("sides", ["'3 heroes' vs '3 thugs'", "'3 heroes against 3 thugs'"])
def test_versus_is_no_side(t20, sides):
    usual = t20.json(f"simulate '3 heroes' '3 thugs' {MODERN}")
    assert t20.json(f"simulate {sides} {MODERN}") == usual


def test_a_letter_or_two_is_not_a_later_word():
    with pytest.raises(Unknown):
        match("v", ["Special-forces veteran"], "creature")
    assert match("2", ["Orc 1", "Orc 2", "Orc 21"], "fighter") == "Orc 2"


def test_a_list_of_the_occupations_is_whole():
    assert "more" not in either([str(number) for number in range(19)])


def test_the_surprised_side_by_name(t20):
    fight = f"simulate '3 thugs' '3 heroes' {MODERN} --surprised"
    assert t20.json(f"{fight} foes") == t20.json(f"{fight} 1") != t20.json(f"{fight} heroes")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("check 9", "--bonus N"),
        ("contest 5 3", "--bonus A --bonus B"),
        ("fame 170", "--fame N"),
        ("check --game modern --bonus 5 --circumstance 4", "write --bonus 9"),
        ("attack thug thug", "--game modern"),
        ("simulate thug thug", "--game modern"),
        ("balance thug", "--game modern"),
        ("attack orc orc --game modern", "--game runic"),
        ("pack check city.toml", "--game modern"),
        ("fame worth 'a car worth 5000 dollars' --game modern", "a car worth 5 gold"),
        ("fame worth $5000", "fame's own units"),
    ],
)
def test_a_refusal_says_what_to_write(t20, tmp_path, line, advice):
    (tmp_path / "city.toml").write_text("[creatures.Clown]\nlife = 3")
    assert advice in t20.refused(line)


def test_a_gift_to_nearly_a_hero_is_refused(t20):
    t20("new saga")
    for name in ("Tank", "Wiz"):
        t20(f"hero new {name}")
    t20("fame acquire '2 gold' --by Tank")
    for slip in ("give '2 gold' --to Wizz", "give '2 gold' --to wi", "receive '1 ox' --from Wizz"):
        assert "Did you mean Wiz?" in t20.refused(f"fame {slip} --by Tank")
    assert t20.json("fame give '2 gold' --by Tank --to Wizz --outsider")["gains"] == {"Tank": "8"}


def test_a_hat_at_a_price_is_no_hatchet(t20):
    t20("new saga")
    t20("hero new Ana")
    assert "buys hat for" in t20("hero buy Ana hat --price 0")
    assert "Hatchet" in t20("hero buy Ana '2 hatchets' --price 0")


def test_a_modern_campaign_by_its_short_name(t20):
    t20("new city --game modern")
    t20("new other")
    sheet = t20("hero new Ana --occupation doctor --stat DEX=3 --skill Drive=1 -c city")
    assert "Drive 1" in sheet.partition("Ranks")[2]
    assert "Drive (DEX 3 + ranks) must be from 3 to 8" in t20.refused("set Ana Drive=1 -c city")
    assert t20("show zombie -c other").startswith("Zombie\n")
