"""What people type before they have read the manual."""

from pathlib import Path

import pytest

STATS = "--stat STR=11,CON=13,DEX=12,SIZ=12,INT=12,POW=10,CHA=10"  # arms of 4, a head of 5


@pytest.fixture
def party(t20):
    t20("new raid.t20")
    for name in ("Ana", "Sam O'Neil"):
        t20(f'hero new "{name}" {STATS} --profession hunter --silver 900 --gear nothing --seed 1')
    return t20


def fighters(t20):
    return {line["name"]: line for line in t20.json("fight")["fighters"]}


def hp(t20, who, location):
    return t20.json(f'show "{who}"')["locations"][location]["hp"]


@pytest.mark.parametrize(
    ("typed", "foes"),
    [
        ("2 orcs", {"Orc 1", "Orc 2"}),
        ("2 giant spiders 1 troll", {"Giant spider 1", "Giant spider 2", "Troll"}),
        ("giant ant, 2 wolves and orc", {"Giant ant", "Wolf 1", "Wolf 2", "Orc"}),
    ],
)
def test_a_roster_needs_no_quotes(party, typed, foes):
    party(f"fight start {typed} --range 40m --manual --seed 1")
    assert set(fighters(party)) == {"Ana", "Sam O'Neil", *foes}
    assert "40 m off" in fighters(party)["Ana"]["conditions"]


def test_names_spans_and_values_need_no_quotes(party):
    party(["hurt", "sam", "o'neil", "3", "--location", "left", "arm"])
    assert hp(party, "Sam O'Neil", "left arm") == 1
    assert "Ana checks First Aid" in party("check ana first aid --difficulty very hard")
    assert party.json("time 1 day")["seconds"] == 86400
    party("hero buy Ana 2 javelins war sword")
    assert party.json("show ana")["sections"]["Gear"] == ["2 × Javelin", "War sword"]
    assert "no place for 'head'" in party.refused("hurt Ana 5 head")
    assert "No such option" in party.refused("hurt Ana 5 --where head")


def test_a_number_that_could_end_a_name_stays_an_amount(party):
    party("fight start orc --manual --seed 1")
    party("fight join orc --manual --seed 1")
    assert "Orc is hit" in party("hurt orc 2 --location head --ignore-armour")
    assert "Orc 2 is hit" in party("hurt orc 2 1 --location head --ignore-armour")


@pytest.fixture
def ambush(party):
    party("hero buy Ana long bow dagger")
    party("hero equip Ana long bow")
    party("fight start 2 orcs --hero Ana --surprised foes --manual --seed 1")
    return party


def test_an_archer_in_ambush_is_told_to_shoot_and_warned_of_nothing(ambush):
    moves = ambush.json("fight")["moves"]
    assert moves[0]["label"].startswith("Shoot Orc")
    assert not any("free attack" in move.get("warning", "") for move in moves)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("shoot orc 2", "Ana shoots"),
        ("shoot orc 2 --modifier 3", "+3 modifier"),
        ("attack orc 2", "Ana attacks Orc 2"),
        ("shoot orc", "Which of these?"),
        ("shoot troll", "No open move fits"),
        ("cast frostbite orc", "no move to cast"),
        ("attack --foo", "No such option"),
        ("hurt sam o'neil 1", "Sam O'Neil is hit"),
    ],
)
def test_the_prompt_takes_its_own_words(ambush, line, told):
    said = ambush("fight play --seed 1", input=f"{line}\n")
    assert told in said
    assert "Usage" not in said


def test_the_prompt_casts_a_spell(party):
    party("set Ana 'Runecasting (Cold)=5'")
    party("rune learn Ana frostbite")
    party("fight start orc --hero Ana --surprised foes --manual --seed 1")
    assert "Ana casts Frostbite" in party("fight play --seed 1", input="cast frostbite orc\n")


def test_the_settling_goes_back_and_keeps_its_answers(party):
    party("fight start 2 bandits --manual --seed 1")
    for number in (1, 2):
        party(f"set bandit {number} --status down")
    answers = ["kill", "release", "", "back", "8 goats", "Ana", "", "4 goats to the chief", "no"]
    said = party("fight settle --ask", input="\n".join(answers) + "\n" * 8)
    assert "Slain: Bandit 1.\nLet go: Bandit 2." in said
    assert [hero["fame"] for hero in party.json("fame")["heroes"]] == ["10", "0"]


def test_gear_is_loot_at_its_listed_price(party):
    party("fight start 2 bandits --hero Ana --manual --seed 1")
    settled = party.json("fight settle --now --loot 2 short bows")
    assert settled["gains"] == {"Ana": "24/5"}  # 150 sp, at 250 to an ox of 8


def test_beaten_heroes_let_nobody_go(party):
    party("fight start 2 bandits --hero Ana --manual --seed 1")
    party("set bandit 1 --status down")
    party("set Ana --status down")
    said = party("fight settle")
    assert "Left on the field: Bandit 1" in said
    assert "let go" not in said.lower()


def test_the_guide_goes_back_and_reads_spaces(t20):
    t20("new raid.t20")
    answers = ["", "POW=17 INT=16", "thief", "back", "?", "mummer", "", "wizard"]
    said = t20("hero guide Cai --seed 3", input="\n".join(answers) + "\n" * 20)
    assert "was not taken" in said
    assert "Has no wizard" in said
    cai = t20.json("show Cai")
    assert (cai["stats"]["POW"], cai["stats"]["INT"]) == (17, 16)
    assert cai["calling"].endswith("wizard")


def test_the_modern_guide_takes_rolled_stats_or_a_statline_and_never_both(t20):
    t20("new city.t20 --game modern")
    own = "STR=5\nSTR=1 DEX=2 CON=3 INT=4 WIS=5 CHA=0"
    said = t20("hero guide Ana --seed 1", input=own + "\n" * 9)
    assert "Give all 6" in said
    assert "statline" not in said
    assert list(t20.json("show Ana")["stats"].values()) == [1, 2, 3, 4, 5, 0]
    said = t20("hero guide Bo --seed 1", input="\n2 3" + "\n" * 9)
    assert said.index("6d6") < said.index("The statline is")
    stats = t20.json("show Bo")["stats"]
    assert [stats["DEX"], stats["CON"]] == sorted(stats.values(), reverse=True)[:2]


def test_the_dead_do_not_bleed(party):
    party("fight start orc --manual --seed 1")
    assert "Ana dies" in party("hurt Ana 16 --location head --dice 2,2")
    assert "bleed" not in party("fight end")


def test_a_foe_stops_bleeding_when_bound(party):
    party("fight start 'Hrolf: SIZ 10, CON 10' --surprised foes --manual --seed 1")
    party("hurt Hrolf 9 --location left leg --seed 1")
    party("set Hrolf --status down")
    assert "stops bleeding" in party("fight capture Hrolf")


def test_time_waits_for_a_dying_hero_unless_told(party):
    party("hurt Ana 9 --location left arm --seed 1")
    assert "Ana will die without first aid" in party.refused("time +3d")
    party("time +3d --anyway")
    assert party.json("show Ana")["status"] == "dead"


def test_better_armour_is_put_on_and_silver_is_explained(party):
    assert "puts on Leather hauberk" in party("hero buy Ana leather hauberk")
    assert party.json("show Ana")["locations"]["chest"]["armour"] == 1
    assert "does not wear" in party("hero buy Ana leather hauberk")
    assert "'500 sp'" in party.refused("hero give Ana 500 silver --to Sam")


def test_rolls_show_all_that_they_add(party):
    said = party("hero new Bo --background peasant --seed 1")
    assert "SIZ: 14  (3d6: 4 ~1~ 4, +6 base)" in said
    assert "silver, on 4d6 × 25" in said
    party("hurt Ana 6 --location left arm --seed 1")
    said = party("time +1w --dice 2,18,18")
    assert "Successes: 2  (3d20: 2 18 18)" in said
    assert "mends: −2 → 4" in said


def test_a_flat_damage_bonus_joins_the_weapons_own(party):
    party("rules set damage-bonus=flat")
    party("set Ana STR=16 SIZ=12")  # 4 + 3 − 5
    party("hero buy Ana dagger")
    assert party.json("show Ana")["weapons"][0]["damage"] == "1d4+3"


def test_a_charge_takes_a_handful(party):
    party("fight start orc --hero Ana --range 6 --surprised foes --manual --seed 1")
    said = party("fight charge --handful 18,3,4,20 --modifier 20")
    assert "Ana's damage: 7" in said
    assert "hit in the head" in said


def test_a_modern_attack_may_keep_its_move_for_afterwards(t20):
    t20("new city.t20 --game modern")
    t20("hero new Ana --occupation doctor --gear pistol --seed 1")
    t20("fight start 2 thugs --range 5 --surprised foes --manual --seed 1")
    assert "initiative" in t20("fight")
    assert "needs this turn's move" in t20.refused("fight attack --weapon fists --then-move -5")
    t20("fight attack thug 1 --then-move -10 --seed 1")
    assert "at −10 m" in fighters(t20)["Ana"]["conditions"]


def test_other_games_words_are_understood(party):
    assert party.json("hero new Bo --profession mage --seed 1")["calling"].endswith("wizard")
    assert "Ana checks Perception" in party("check ana spot")
    party("new city.t20 --game modern")
    assert "law enforcement" in party("-c city.t20 hero new Cy --occupation cop")
    assert "Cy checks Stealth" in party("-c city.t20 check cy sneak")


def test_a_failed_spell_with_no_lesser_form_asks_for_no_number(party):
    party("spell magician Ana")
    rate = next(iter(party.json("spell show Ana")["magicians"][0]["rates"]))
    said = party(f"spell cast Ana --adjure {rate} --name me:self --dice 1")
    assert "--fizzle" in said
    assert "NUMBER" not in said


def test_an_imported_body_reads_as_a_stat_block(party):
    party(["import", str(Path(__file__).parents[2] / "examples/import/fen.txt")])
    assert "3–5    right leg, 7 HP, armour 3" in party("bestiary fen lurker")
