"""Telling what happened. Each event picks up the dice thrown since the last one.

Hot code asks `dice.telling` first, so that the simulator never builds the arguments.
"""

from target20.dice.base import Dice
from target20.model.events import Change, Die, Facts, Note, Part, Roll


def roll(
    dice: Dice,
    what: str,
    who: str,
    facts: Facts,
    total: int,
    parts: list[Part] | None = None,
    target: int | None = None,
    grade: str = "",
) -> None:
    if dice.telling:
        dice.events.append(
            Roll(what, who, facts, _pick_up(dice), parts or [], False, total, target, grade)
        )


def change(
    dice: Dice,
    what: str,
    who: str,
    facts: Facts,
    before: int | str,
    after: int | str,
    parts: list[Part] | None = None,
) -> None:
    if dice.telling:
        dice.events.append(
            Change(what, who, facts, _pick_up(dice), parts or [], False, before, after)
        )


def note(
    dice: Dice, what: str, who: str = "", facts: Facts | None = None, secret: bool = False
) -> None:
    if dice.telling:
        dice.events.append(Note(what, who, facts or {}, _pick_up(dice), [], secret))


def against(dice: Dice, since: int, foe: str, theirs: list[str]) -> None:
    """Say that the rolls told from event `since` on have a foe's numbers in these parts."""
    for event in dice.events[since:]:
        if isinstance(event, Roll):
            event.foe, event.theirs = foe, theirs


def _pick_up(dice: Dice) -> list[Die]:
    thrown = [Die(die.sides, die.face, die.purpose, die.kept) for die in dice.thrown]
    dice.thrown.clear()
    return thrown
