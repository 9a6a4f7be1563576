"""Making and outfitting Runic heroes, and rolling their checks, from the command line."""

import pytest

from target20.errors import Forbidden

TWELVES = "--stat STR=12,CON=12,DEX=12,SIZ=12,INT=12,POW=12,CHA=12"


@pytest.fixture
def party(t20):
    """Two farmers with every stat 12, Stealth +2, Perception +6, no gear and 20,000 sp."""
    t20("new raid.t20")
    for name in ("Ana", "Bran"):
        t20(
            f"hero new {name} {TWELVES} --background peasant --profession farmer --gear nothing "
            "--silver 20000 --skill Stealth=0 --skill Perception=0 --pick Dance --pick Survival"
        )
    return t20


def gear_of(t20, name="Ana"):
    return t20.json(f"show {name}")["sections"]["Gear"]


def test_a_new_hero_is_reported_as_show_does(t20):
    t20("new raid.t20 --rule hit-points=core")
    made = t20.json("hero new Ana --stat siz=16 --stat CON=15 --seed 1")
    shown = t20.json("show ana")
    assert {key: made[key] for key in shown} == shown
    assert (shown["locations"]["core"]["max"], shown["locations"]["left arm"]["hp"]) == (34, 11)
    assert "already" in t20.refused("hero new ANA")


def test_an_illegal_build_makes_nobody(t20):
    t20("new raid.t20")
    refusal = t20.refused("hero new Ana --stat STR=40 --profession solder --skill Dodge=7")
    assert all(words in refusal for words in ("STR runs", "Did you mean Soldier", "0 to 6"))
    assert "twice" in t20.refused("hero new Ana --stat STR=9 --stat str=10")
    assert t20.json("show") == []


def test_a_check_shows_each_part_of_its_bonus(party):
    party("hero buy Ana 'chainmail shirt'")
    party("hero equip Ana chainmail")
    line = party("check ana stealth --difficulty simple --modifier -1 --dice 18")
    assert "20 against 20, success" in line
    assert "+2 base, +3 DEX, −3 SIZ, −3 armour, +4 simple, −1 modifier" in line
    assert party.json("check ana perception --odds")["outcomes"]["critical"] == "7/200"
    assert party.json("check ana 'craft (glassblower)' --dice 18")["total"] == 18 + 3 - 4 - 3


def test_a_speciality_is_found_by_its_start(party):
    assert "Lore (Regional)" in party("check ana 'lore (reg)'")
    assert "Lore (Animal)" in party("check ana lore-animal")


def test_checks_that_are_refused(party):
    assert "speciality" in party.refused("check ana craft")
    assert "Did you mean Stealth" in party.refused("check ana stelth")
    assert "untrained" in party.refused("check ana 'runecasting (fire)'")
    assert "NAME SKILL" in party.refused("check")
    assert "no names" in party.refused("check ana stealth --bonus 3")
    assert "both sides" in party.refused("contest ana stealth ana perception")
    assert "twice" in party.refused("contest --bonus 3")


def test_hero_points_are_spent_after_the_die_is_seen(party):
    for left in ("1", "0"):
        assert party.json("check ana perception --dice 2")["grade"] == "failure"
        assert party.json("spend ana --dice 14")["grade"] == "success"
        assert party.json("show ana")["attributes"]["Hero points"] == left
    party("check ana perception --dice 2")
    party.refused("spend ana")


def test_a_contest(party):
    contest = "contest ana stealth bran perception"
    assert party.json(f"{contest} --dice 18,13")["winner"] == "first"
    assert party.json(f"{contest} --dice 10,6")["winner"] == "tie"
    assert party.json(f"{contest} --dice 10,6 --their-modifier 1")["winner"] == "second"
    assert party.json(f"{contest} --modifier 10 --their-modifier 2 --odds")["outcomes"] == {
        "first": "6509/10000",
        "second": "6237/20000",
        "tie": "149/4000",
    }


def test_the_calculators_need_no_campaign(t20):
    assert t20.json("check --bonus 4 --rule target=15 --odds")["outcomes"] == {
        "critical": "1/20",
        "success": "9/20",
        "failure": "49/100",
        "botch": "1/100",
    }
    assert t20.json("check --bonus 0 --dice 19,20")["grade"] == "critical"
    assert t20.json("check --bonus -2 --rule botch=fail --dice 1,19")["grade"] == "botch"
    assert t20.json("contest --bonus 12 --bonus 8 --dice 5,9")["winner"] == "tie"
    assert t20.json("contest --bonus 12 --bonus 8 --odds")["outcomes"]["first"] == "6509/10000"


def test_buying_selling_giving_and_dropping(party):
    assert party.json("hero buy ana '3 javelins' helmet")["silver"] == 20000 - 60 - 300
    assert party.json("hero sell ana helmet")["silver"] == 19640 + 150
    assert party.json("hero buy ana rope --price 5")["silver"] == 19785
    assert "name one" in party.refused("hero sell ana rope")
    assert party.json("hero give ana '2 javelin' '85 sp' --to bran")["silver"] == 19700
    party("hero drop ana rope")
    assert (gear_of(party), gear_of(party, "Bran")) == (["Javelin"], ["2 × Javelin"])
    assert "costs 27000" in party.refused("hero buy ana dagger '3 plate suit'")
    assert "so many" in party.refused("hero drop ana '2 javelin'")
    assert "200" in party.refused("hero buy ana '200 rock'")
    assert gear_of(party) == ["Javelin"]


def test_two_hands(party):
    party("hero buy ana club buckler 'great axe' hatchet")
    party("hero equip ana club buckler")
    party("hero equip ana hatchet")
    assert gear_of(party) == ["Club", "Buckler (in hand)", "Great axe", "Hatchet (in hand)"]
    party("hero equip ana great")
    assert gear_of(party) == ["Club", "Buckler", "Great axe (in hand)", "Hatchet"]
    assert "two hands" in party.refused("hero equip ana great buckler")
    party("hero stow ana great")
    assert "Great axe" in gear_of(party)


def test_a_weapon_that_is_too_heavy_costs_a_point_for_each_short(party):
    party("hero buy ana 'great sword'")
    party("set ana STR=10 '2H Sword=9'")
    assert party.json("show ana")["weapons"][0]["bonus"] == 9 - 3


def test_encumbrance_counts_once_the_referee_says_so(party):
    party("hero buy ana '7 halberd'")
    assert party.json("check ana stealth --dice 10")["total"] == 12
    party("hero encumbrance ana on")
    assert party.json("check ana stealth --dice 10")["total"] == 12 - 4
    assert party.json("check ana perception --dice 10")["total"] == 16
    assert party.json("show ana")["attributes"]["Movement"] == "2 m"
    assert "48 at most" in party.refused("hero buy ana '6 halberd'")


def test_setting_numbers_by_hand(party):
    party("set ana Stealth=9 Tracking=7 'left arm=-1' xp=30 'magic points=2' fatigue=1")
    shown = party.json("show ana")
    assert (shown["skills"]["Stealth"], shown["skills"]["Tracking"], shown["xp"]) == (9, 7, 30)
    assert (shown["attributes"]["Magic points"], shown["conditions"]) == ("2/12", ["winded"])
    party("set ana CON=17")
    arm = party.json("show ana")["locations"]["left arm"]
    assert (arm["hp"], arm["max"], arm["wound"]) == (0, 5, "minor wound")


def test_the_guide_asks_again_until_an_answer_is_legal(t20):
    t20("new raid.t20")
    answers = [
        "Cai", "", "str=40", "str=15", "mummer", "soldier", "barbarian", "riding", "9,10,11,12",
        "bow, spear", "craft (glassblower)", "", "plate suit", "2 javelin", "dodge=7", "dodge=6",
    ]  # fmt: skip
    told = t20("hero guide --seed 3", input="\n".join(answers) + "\n")
    assert all(words in told for words in ("STR runs", "Choose 3", "costs 9000", "0 to 6"))
    shown = t20.json("show cai")
    assert (shown["calling"], shown["stats"]["STR"]) == ("Barbarian soldier", 15)
    assert "Craft (Glassblower)" in shown["skills"]
    assert shown["sections"]["Gear"] == ["Javelin (in hand)", "Javelin"]


@pytest.mark.parametrize("rule", ["stats=rolled", "stats=point-buy"])
@pytest.mark.parametrize("rank", ["", "master"])
def test_the_guide_makes_what_it_suggests(t20, rule, rank):
    t20(f"new raid.t20 --rule {rule}")
    told = t20("hero guide Cai --seed 5", input=rank + "\n" * 30)
    background, _, profession = t20.json("show cai")["calling"].partition(" ")
    assert f"[{background}" in told
    assert f"{profession.split()[-1]}]>" in told.lower()


def test_the_guide_makes_nobody_if_it_is_cut_short(t20):
    t20("new raid.t20")
    assert "No hero was made" in t20.refused("hero guide Cai", input="\n\n")
    assert t20.json("show") == []


def test_lists_of_content(t20):
    for kind, count in t20.json("list").items():
        entries = t20.json(f"list {kind}")
        assert len(entries) == count
        assert all(entry["name"] in t20(f"list {kind}") for entry in entries[:1])
        assert all(t20(["list", kind, entry["name"]]) for entry in entries[-1:])
    assert t20.json("list weapons 'war sword'")["price"] == 175
    assert "Wolf" in t20("bestiary")
    assert "regeneration  1d6" in t20("bestiary troll")


def test_a_player_names_no_prices(runic):
    runic.do(runic.action("hero new", name="Ana"), seed=1)
    player = runic.for_player("Pat")
    for command, fields in [
        ("hero new", {"name": "Rich", "silver": 9000}),
        ("hero buy", {"who": "Ana", "things": ["plate suit"], "price": 0}),
        ("hero drop", {"who": "Ana", "things": ["anything"]}),
        ("check", {"who": "Ana", "skill": "Dodge"}),
    ]:
        with pytest.raises(Forbidden):
            player.do(player.action(command, **fields))


@pytest.mark.parametrize(
    ("game", "foe", "weapon", "move"),
    [("runic", "orc", "dagger", "fight ready"), ("modern", "thug", "knife", "fight attack")],
)
def test_a_fighter_cannot_change_gear_for_free(t20, game, foe, weapon, move):
    t20(f"new raid.t20 --game {game}")
    for name in ("Ana", "Bo"):
        t20(f"hero new {name} --seed 1")
        t20(f"hero buy {name} {weapon} --price 0")
        t20(f"hero equip {name} {weapon}")
    t20(f"fight start {foe} --hero Ana --manual --seed 1")
    assert move in t20.refused(f"hero equip Ana {weapon}")
    assert move in t20.refused(f"hero stow Ana {weapon}")
    assert "puts away" in t20(f"hero stow Bo {weapon}")


@pytest.mark.parametrize("coin", ["1,000 sp", "1000SP", "1000 silver pieces"])
def test_silver_is_given_however_it_is_written_and_is_never_gear(t20, coin):
    t20("new raid.t20")
    for name in ("Ana", "Bo"):
        t20(f"hero new {name} --seed 1 --silver 1200 --gear nothing")
    assert t20.json(f"hero give Ana '{coin}' --to Bo")["silver"] == 200
    assert "not bought" in t20.refused(f"hero buy Ana '{coin}' --price 0")


def test_several_of_a_thing_are_stowed_at_once(t20):
    t20("new raid.t20")
    t20("hero new Ana --seed 1 --gear '2 daggers'")
    t20("hero equip Ana '2 daggers'")
    assert t20.json("hero stow Ana '2 daggers'")["gear"] == [{"name": "Dagger"}] * 2
