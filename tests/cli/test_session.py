from target20.present.events import phrase
from target20.present.recap import MILESTONES


def test_a_session_has_those_present_and_a_recap_without_secrets(t20):
    t20("new saga")
    for name in ("Ana", "Bram"):
        t20(f"hero new {name}")
    t20("session start ana --title 'The ford'")
    assert t20.json("session")["present"] == ["Ana"]
    assert "has not ended" in t20.refused("session start")
    t20("note 'The chief lies'")
    t20("note 'Smoke on the hill' --public")
    t20("fame seize '3 oxen' --by Ana")
    recap = t20("session end").partition("Recap")[2]
    assert "Session 1 starts: The ford. Present: Ana" in recap
    assert "Smoke on the hill" in recap and "Ana is now a Rogue" in recap
    assert "chief" not in recap and "Bram" not in recap
    assert "no session 2" in t20.refused("session recap 2")


def test_every_milestone_is_an_event_that_is_told():
    assert [what for what in MILESTONES if phrase(what).startswith("{who}: ")] == []
