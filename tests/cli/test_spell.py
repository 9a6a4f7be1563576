import pytest

MISTS = 'spell --rate 2 --name "mists:present,thing,mass"'


def test_a_quick_spell(t20):
    working = t20.json(f"{MISTS} --sources 2 --dice 1,6,2")
    assert (working["complexity"], working["total"], working["holds"]) == (5, 8, True)
    assert t20.json(f"{MISTS} --sources 2 --dice 2,3 --game modern")["holds"] is False


def test_its_odds(t20):
    assert t20.json(f"{MISTS} --odds")["chance"] == "1/6"
    odds = t20.json(f"{MISTS} --sources 2 --odds")
    assert (odds["complexity"], odds["chance"], odds["tapping"]) == (5, "13/18", "11/36")


def test_terms_repeat(t20):
    line = f"{MISTS} --rate 1 --name foes:present,person,excluding --odds"
    assert t20.json(line)["complexity"] == 12


def test_real_dice_are_asked_for(t20):
    assert "power: 8 against 5, success" in t20(f"{MISTS} --sources 2 --ask", "1\n6\n2\n")


def test_it_leaves_a_campaign_alone(t20):
    t20("new vale.t20")
    t20(f"{MISTS} --seed 1")
    assert t20.json("log") == []


def test_twenty_terms_and_twenty_sources(t20):
    terms = " ".join(f"--rate 5 --name n{number}:person,mass" for number in range(10))
    working = t20.json(f"spell {terms} --sources 20 --dice {','.join('3' * 20)}")
    assert (working["complexity"], working["total"]) == (100, 60)
    assert [each["complexity"] for each in working["lesser"]] == [59] * 8


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("--sources 0", "at least one source"),
        ("--sources 61 --odds", "60 sources at most"),
        ("--rate 6", "from 1 (the best) to 5"),
        ("--dice 6", "Too few dice"),
        ("--dice 1,1", "Too many dice"),
        ("--dice 7", "cannot show 7"),
    ],
)
def test_refusals(t20, rest, cause):
    assert cause in t20.refused(f"{MISTS} {rest}")


@pytest.mark.parametrize("label", ["Cast Frostbite", "Work Mists"])
def test_the_command_that_the_tracker_prints_casts_the_spell(t20, label):
    t20("new vale.t20")
    t20("hero new Ana --spell Frostbite --seed 3")
    t20("spell magician Ana")
    t20("spell write Ana Mists --adjure confound --name mists:thing")
    t20("fight start orc --range 20 --manual --seed 1")
    while t20.json("fight")["turn"] != "Ana":
        t20("fight pass")
    line = next(line for line in t20("fight").splitlines() if label in line)
    assert "'s turn" in t20(f"{line.partition('t20 ')[2]} --dice 2")
