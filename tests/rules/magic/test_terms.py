from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from target20.errors import Malformed, Refusal, TooBig
from target20.model.magic import Adjuration, Name
from target20.rules.magic.complexity import hints, quick_spell
from target20.rules.magic.terms import read_name, read_rate, written

MISTS = Name("mists", "thing", "present", "mass")
PIECES = ["a", " ", ":", ",", "=", "2", "9", "true", "present", "self", "thing", "mass", "İ", "\n"]


@pytest.mark.parametrize(
    "typed",
    [
        "mists:present,thing,mass",
        " mists : MASS, Thing ",
        "mists:thing many",
        "mists:place,,mass,",
        "mists:\tthing,mass,mass",
    ],
)
def test_a_name_as_people_type_it(typed):
    assert read_name(typed) == MISTS


def test_a_known_true_name_needs_no_tags():
    known = {"Grom": "person"}
    assert read_name("grom", known) == Name("Grom", "person", "true")
    assert read_name("grom:present", known) == Name("Grom", "person", "present")
    assert read_name("grom:thing", known).way == "present"


def test_self_needs_no_tags_and_a_name_may_hold_a_colon():
    assert read_name("Self").kind == "self"
    assert read_name("the sign: Beware:thing").text == "the sign: Beware"


@pytest.mark.parametrize(
    ("read", "typed", "cause", "column"),
    [
        (read_name, "mists:present,thign", "'thign' is not a tag", 15),
        (read_name, "mists:true,present,thing", "contradicts", 12),
        (read_name, "mists:thing,person", "contradicts", 13),
        (read_name, "mists", "Say what it is", 6),
        (read_name, ":thing", "Expected a name", 1),
        (read_rate, "bind=6", "from 1 (the best) to 5", 6),
        (read_rate, "0", "from 1 (the best) to 5", 1),
        (read_rate, "=2", "Expected an adjuration", 1),
    ],
)
def test_a_fault_is_pointed_at(read, typed, cause, column):
    with pytest.raises(Malformed) as raised:
        read(typed)
    message, shown, pointer = str(raised.value).split("\n")
    assert cause in message
    assert (shown, pointer) == (f"  {typed}", " " * (column + 1) + "^")


def test_rates():
    assert read_rate(" call down = 4 ") == Adjuration("call down", 4)
    assert read_rate("1").rate == 1


@pytest.mark.parametrize(
    ("rates", "names"),
    [([1], ["a" * 81 + ":thing"]), ([1], ["a:" + "mass," * 40]), ([1] * 31, ["self"] * 30)],
)
def test_limits(rates, names):
    with pytest.raises(TooBig):
        quick_spell(rates, names)


@pytest.mark.usefixtures("capped")
@settings(max_examples=500)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_text_is_read_or_refused(typed):
    with suppress(Refusal):
        assert 1 <= read_rate(typed).rate <= 5
    try:
        name = read_name(typed)
    except Refusal:
        return
    assert read_name(written(name)) == name


def test_a_hint_where_the_other_way_is_cheaper():
    names = ["Grom:present,person", "guard:person", "Tor:true,thing", "mists:thing", "ox:living"]
    found = [(h.name, h.way, h.saves, h.known) for h in hints(quick_spell([1], names), ["grom"])]
    assert found == [
        ("Grom", "true", 2, True),
        ("guard", "true", 2, False),
        ("Tor", "present", 2, False),
    ]
