from fractions import Fraction

import pytest

from target20.errors import Ambiguous, Refusal


@pytest.mark.parametrize("who", ["party", "ana, BRAM", "Ana,Bram,Ana"])
def test_several_roll_in_one_action(party, who):
    outcome = party.do("check", who=who, skill="Sing", dice=[11, 10])
    assert outcome.result == {"grades": {"Ana": "success", "Bram": "failure"}}
    half = Fraction(1, 2)
    assert party.odds("check", who=who, skill="Sing") == {"Ana passes": half, "Bram passes": half}


def test_the_whole_party_saves(modern):
    for name in ("Deke", "Mara"):
        modern.do("hero new", name=name)
    outcome = modern.do("save", who="party", stat="DEX", dice=[20, 1])
    assert outcome.result == {"grades": {"Deke": "success", "Mara": "failure"}}


def test_a_player_rolls_for_nobody_else(party):
    for who in ("party", "Ana,Bram", "goblin"):
        with pytest.raises(Refusal):
            party.for_player("Sam").do("check", who=who, skill="Sing")


def test_a_contest_with_a_creature_that_is_not_in_play(party):
    # A goblin's printed Perception is 35%, or +7.
    fields = {"who": "Ana", "skill": "Sing", "against": "goblin", "their_skill": "Perception"}
    outcome = party.do("contest", **fields, dice=[12, 15])
    assert (outcome.events[1].total, outcome.result["winner"]) == (22, "second")


def test_a_stat_is_not_taken_for_the_start_of_a_skill(party):
    with pytest.raises(Ambiguous, match="STR is a stat"):
        party.do("check", who="Ana", skill="str")


def test_first_aid_has_odds(party):
    party.do("set", who="Ana", values={"First Aid": 9})
    odds = party.odds("care aid", who="Ana", target="Bram", makeshift=True)
    assert odds["failure"] + odds["botch"] == Fraction(14, 20)
