import csv
import io

import pytest


@pytest.fixture(params=["runic"])
def band(t20, request):
    t20(f"new raid.t20 --game {request.param}")
    for name in ("Ana", "Bram", "Cade"):
        t20(f"hero new {name} --seed 1")
        if request.param == "runic":
            t20(f"set {name} silver=0")
    return t20


both_games = pytest.mark.parametrize("band", ["runic", "modern"], indirect=True)


def held(t20, name):
    stands = t20.json(f"fame {name}")
    lots = {lot["name"]: lot["count"] for lot in stands["holdings"]}
    return lots | ({"sp": stands["silver"]} if stands["silver"] else {})


def captives(t20, name):
    return [captive["name"] for captive in t20.json(f"fame {name}")["captives"]]


@pytest.mark.parametrize(
    "line",
    [
        "'24 goats' --by Ana --by Bram",
        "'24 goats' --by Ana Bram",
        "'24 goats' --by Ana,Bram",
        "'24 goats' --by=Ana, Bram",
        "--by Ana Bram '24 goats'",
        "--by Ana Bram --why raid '24 goats'",
    ],
)
def test_ways_to_name_the_heroes_with_no_campaign(t20, line):
    assert t20.json(f"fame seize {line}")["gains"] == {"Ana": "18", "Bram": "18"}


def test_among_several_campaigns_a_deed_is_not_quietly_left_unsaved(t20):
    t20("new a.t20")
    t20("new b.t20")
    assert "several campaigns" in t20.refused("fame seize 'an ox' --by Ana")


def test_heroes_only_reckons_even_in_a_campaign(band):
    before = band.json("log --all")
    assert band.json("fame seize '24 goats' --heroes 3")["gains"]["Hero 3"] == "16"
    assert band.json("log --all") == before


@both_games
def test_loot_wins_fame_and_a_title_is_split_and_can_be_undone(band):
    said = band("fame seize '24 goats, 3 gold and 30 silver' --by ana bram cade")
    assert "Cade is now a Rogue" in said
    sheet = band.json("show Ana")
    assert (sheet["fame"], sheet["title"]) == ("192/5", "Rogue")
    assert "2 more to Neighbor" in sheet["sections"]["Fame"]
    assert held(band, "Bram") == {"weight of gold": 1, "goat": 8, "sp": 100}
    band("undo")
    assert (band.json("show Ana")["fame"], held(band, "Bram")) == ("0", {})
    assert band.json("fame ledger Ana") == {"ledgers": {"Ana": []}}


def test_a_gift_comes_out_of_holdings_and_coin_out_of_the_purse(band):
    band("fame acquire '300 sp and a warhorse worth 3 gold' --by Ana")
    gift = band.json("fame give '25 silver and the warhorse' --by Ana --to 'the widow'")
    assert (gift["gains"], held(band, "Ana")) == ({"Ana": "16"}, {"sp": 50})
    assert "having 50 silver pieces" in band.refused("fame give '6 silver' --by Ana")
    assert "cannot part" in band.refused("fame give 'a cup worth 99 gold' --by Ana")


def test_joint_givers_pay_as_evenly_as_they_can(band):
    band("fame acquire '2 goats' --by Ana")
    band("fame acquire '40 goats' --by Bram Cade")
    band("fame give '12 goats' --by Ana Bram Cade")
    assert [held(band, name) for name in ("Ana", "Bram", "Cade")] == [{}, *[{"goat": 15}] * 2]


def test_a_comrade_is_no_stranger(band):
    band("fame acquire '9 goats' --by Ana")
    assert "is a comrade" in band.refused("fame receive 'an ox' --by Ana --from bram")
    assert "named twice" in band.refused("fame give 'a goat' --by Ana --to Ana --wedding")
    assert "two gifts" in band.refused("fame give '2 goats' --by Ana --to Bram Edda")
    assert band.json("fame give '2 goats' --by Ana --to Bramble")["gains"] == {"Ana": "1"}


@pytest.mark.parametrize(
    ("there", "back"),
    [
        ("give 'an ox' --by Ana --to Bram --wedding", "give 'an ox' --by Bram --to Ana --wedding"),
        ("give 'an ox' --by Ana --to Bram", "give 'an ox' --by Bram --to Ana --wedding"),
        ("give 'an ox' --by Ana --to Hrolf", "receive 'an ox' --by Ana --from hrolf"),
        ("receive 'an ox' --by Ana --from Hrolf", "give 'an ox' --by Ana --to Hrolf"),
    ],
)
def test_a_returned_gift_warns_the_referee(band, there, back):
    band("fame acquire 'an ox' --by Ana")
    assert "back and forth" not in band(f"fame {there}")
    secrets = [event for event in band.json(f"fame {back}")["events"] if event.get("secret")]
    assert [event["what"] for event in secrets] == ["fame.back_and_forth"]


def test_herds_are_split_sold_and_lost_for_no_fame(band):
    band("fame seize '6 oxen' --by Ana Bram --keeper Ana")
    band("fame split '6 oxen' --by Ana")
    band("fame sell 'an ox' --by Cade")
    band("fame lose 'an ox' --by Cade")
    assert (held(band, "Ana"), held(band, "Cade")) == ({"ox": 2}, {"sp": 250})
    assert [hero["fame"] for hero in band.json("fame")["heroes"]] == ["36", "36", "0"]


@both_games
def test_a_captive_pays_once_and_can_be_given_ransomed_or_released(band):
    for name in ("Hrolf", "Edda", "Ulf"):
        band(f"fame capture {name} --hits 4 --by Ana")
    assert "pays once" in band.refused("fame capture hrolf --hits 4 --by Bram")
    band("fame give --captive Hrolf --by Ana --to Bram")
    assert captives(band, "Bram") == ["Hrolf"]
    band("fame ransom Hrolf '2 oxen' --among Bram Cade")
    assert (held(band, "Cade"), band.json("show Bram")["fame"]) == ({"ox": 1}, "0")
    assert band.json("fame give --captive Edda --by Ana --to chief")["gains"] == {"Ana": "6"}
    band("fame release Ulf")
    assert (captives(band, "Ana"), band.json("show Ana")["fame"]) == ([], "42")


def test_spoils_on_the_road_pay_once_for_what_arrives(band):
    assert band.json("fame seize '24 goats, 5 silver' --by Ana Bram Cade --away")["gains"] == {}
    band("fame capture Hrolf --hits 4 --by Ana --away")
    assert "On the road with Ana: Hrolf" in band("fame")
    assert "more than is on the road, by 1 goat" in band.refused("fame home --lost '25 goats'")
    home = band.json("fame home --lost '6 goats, 50 sp' --escaped Hrolf")
    assert home["gains"] == {"Ana": "12", "Bram": "12", "Cade": "12"}
    assert "on the road" in band.refused("fame home")


def test_abandoned_spoils_pay_nothing(band):
    band("fame seize '24 goats' --by Ana --away")
    assert band.json("fame home --abandon")["gains"] == {}
    assert held(band, "Ana") == {}


@both_games
def test_fame_set_by_hand_goes_through_the_ledger(band):
    band("fame seize '24 goats' --by Ana Bram Cade --why 'the ford'")
    band("set Ana fame=50")
    first, second = band.json("fame ledger Ana")["ledgers"]["Ana"]
    assert first["working"] == "24 goats × 1 = 24; among 3, 12 + 12 ÷ 3 = 16"
    assert (second["kind"], second["gain"], second["total"]) == ("set", "34", "50")
    assert band.json("fame ledger Ana --last 1")["ledgers"]["Ana"] == [second]
    assert "Seized 24 goats (the ford)" in band("fame ledger")


def test_the_ledger_as_csv_adds_up_and_holds_no_formula(band):
    band("hero new =Dag")
    band("fame seize '1 silver' --by =Dag")
    band("fame peace 2 --by =Dag")
    rows = list(csv.DictReader(io.StringIO(band("fame ledger --csv"))))
    assert [(row["hero"], row["gain"], row["total"]) for row in rows] == [
        ("'=Dag", "0.32", "0.32"),
        ("'=Dag", "10.0", "10.32"),
    ]


def test_a_muster_takes_entered_dice_and_has_odds(band):
    assert band.json("fame muster Ana")["followers"] == 0
    band("set Ana fame=80")
    assert band.json("fame muster Ana --dice 31")["followers"] == 35
    assert band.json("fame muster Ana --loyal --odds")["outcomes"]["7"] == "1/6"
    assert band.json("fame muster --fame 160 --dice 1")["followers"] == 30
    assert band.json("fame sway Ana 1")["accepted"] is False


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("seize 'an ox'", "--by NAME"),
        ("seize --by Ana", "wealth"),
        ("seize 'an ox' --by Ana --heroes 2", "either"),
        ("seize 'an ox' --by Ana Dag", "no hero called 'Dag'"),
        ("seize 'an ox' --by Ana An", "named twice"),
        ("duel 3 --by Ana Bram", "one hero"),
        ("melee 0 --by Ana", "from 1 to"),
        ("capture Hrolf --by Ana", "--hits"),
        ("capture Bram --by Ana", "is a hero"),
        ("rescue Ana --by Ana Bram", "own rescuers"),
        ("release Hrolf", "no captive"),
    ],
)
def test_refusals_name_their_cause(band, line, cause):
    assert cause in band.refused(f"fame {line}")


def test_the_dead_muster_nobody(t20):
    t20("new wake.t20")
    t20("hero new Ana --seed 1")
    t20("set Ana fame=80 --status dead")
    assert "Ana is dead" in t20.refused("fame muster Ana")


@pytest.mark.parametrize(
    ("typed", "receivers"),
    [
        ("the old chief", "the old chief"),
        ("King Olaf, the widow", "King Olaf and the widow"),
        ("'King Olaf' Edda", "King Olaf and Edda"),
        ("Bram Cade", "Bram and Cade"),
    ],
)
def test_a_receiver_needs_no_quotes(band, typed, receivers):
    band("fame seize '6 goats' --by Ana")
    band("hero new 'Old Tom' --seed 1")
    assert f"to {receivers}:" in band(f"fame give 2 goats --to {typed} --by Ana")
    assert f"to {receivers}:" in band(f"fame give --by Ana --to={typed} goat")
