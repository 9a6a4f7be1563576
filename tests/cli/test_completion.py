"""What bash is given when someone presses Tab."""

import pytest


@pytest.mark.parametrize(
    ("typed", "offered"), [(r"Lore\ \(An", "'Lore (Animal)'"), ('"Lore (An', "Lore (Animal)")]
)
def test_a_completed_name_is_one_word(t20, monkeypatch, typed, offered):
    t20("new saga")
    monkeypatch.setenv("_T20_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"t20\ncheck\nAna\n{typed}")
    monkeypatch.setenv("COMP_CWORD", "3")
    assert t20("").split("\n")[0] == f"plain,{offered}"
