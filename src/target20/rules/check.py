"""The roll that both games share: d20 + bonus against a target, and the grades of a result."""

from typing import Final

from target20.errors import Illegal
from target20.model.character import Character, Effect
from target20.model.events import Part

BOTCH: Final = 0
FAILURE: Final = 1
SUCCESS: Final = 2
CRITICAL: Final = 3
GRADES: Final = ("botch", "failure", "success", "critical")

ALL_CHECKS: Final = "checks"


def reaches(face: int, bonus: int, target: int) -> bool:
    """A natural 1 fails and a natural 20 succeeds."""
    return face == 20 or (face != 1 and face + bonus >= target)


def effect_parts(effects: list[Effect], *on: str) -> list[Part]:
    """The timed modifiers that bear on any of these."""
    return [Part(effect.origin, effect.amount) for effect in effects if effect.on in on]


def must_be_two(first: Character, second: Character) -> None:
    if first is second:
        raise Illegal(f"{first.name} cannot be on both sides of a contest.")
