"""Checking a skill in Runic d20."""

from fractions import Fraction
from typing import Annotated, Literal

from target20.campaign.action import Action, about
from target20.campaign.table import Table, as_kind
from target20.dice.tape import Tape
from target20.model.runic.character import RunicCharacter
from target20.rules.runic.check import grade_name, total_of
from target20.rules.runic.skills import resolve
from target20.rules.runic.trial import Trial

Difficulty = Literal[
    "very easy", "easy", "simple", "normal", "difficult", "hard", "very hard", "nearly impossible"
]


def trial(table: Table, who: str, skill: str, difficulty: str, modifier: int) -> Trial:
    character = as_kind(table.character(who), RunicCharacter)
    name = resolve(skill, character.ranks, table.rules)
    return Trial(character, name, table.rules, difficulty, modifier)


class Check(Action):
    """Roll d20 + a skill against the target."""

    command = "check"
    example = "Ana stealth --difficulty hard"
    arguments = ("who", "skill")
    game = "runic"
    rolls = True
    players = True

    who: Annotated[str, about("The hero or foe.", names="character")]
    skill: Annotated[str, about("The skill.", names="skill")]
    difficulty: Annotated[Difficulty, about("From +12 to −16, in steps of 4.")] = "normal"
    modifier: Annotated[int, about("Any other bonus or penalty.", ge=-1000, le=1000)] = 0
    secret: Annotated[bool, about("Hide the roll from the players.")] = False

    def apply(self, table: Table, dice: Tape) -> dict[str, object]:
        result = self._trial(table).roll(dice)
        return {"grade": grade_name(result), "total": total_of(result)}

    def odds(self, table: Table) -> dict[str, Fraction]:
        return self._trial(table).odds()

    def _trial(self, table: Table) -> Trial:
        return trial(table, self.who, self.skill, self.difficulty, self.modifier)
