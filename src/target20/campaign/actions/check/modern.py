"""Checking a skill in Target 20 Modern."""

from fractions import Fraction
from typing import Annotated

from target20.campaign.action import Action, about
from target20.campaign.games.modern_team import character, team_of
from target20.campaign.table import Table
from target20.dice.tape import Tape
from target20.rules.modern import trial
from target20.rules.modern.check import EASIEST, HARDEST, USUAL, grade_name, total_of


class Rolling(Action):
    """One character's roll, on which action dice may be spent afterwards."""

    game = "modern"
    rolls = True
    players = True

    who: Annotated[str, about("The hero or foe.", names="character")]

    def apply(self, table: Table, dice: Tape) -> dict[str, object]:
        ready = self.trial(table)
        result = ready.roll(team_of(table, ready.character), dice)
        return {"grade": grade_name(result), "total": total_of(result)}

    def odds(self, table: Table) -> dict[str, Fraction]:
        return self.trial(table).odds()

    def trial(self, table: Table) -> trial.Trial:
        raise NotImplementedError


class Check(Rolling, kw_only=True):
    """Roll d20 + stat + skill + circumstance against 20."""

    command = "check"
    example = "Ana stealth --circumstance 2"
    arguments = ("who", "skill")

    skill: Annotated[str, about("The skill, or a stat alone.", names="skill")]
    circumstance: Annotated[
        int, about("From 0, the hardest, to 8, the easiest; else 4.", ge=HARDEST, le=EASIEST)
    ] = USUAL
    stat: Annotated[str, about("A stat to use in place of the skill's usual one.")] = ""
    take_ten: Annotated[bool, about("Use Cool Under Pressure.", flag="take-10")] = False
    secret: Annotated[bool, about("Hide the roll from the players.")] = False

    def trial(self, table: Table) -> trial.Trial:
        who = character(table, self.who)
        return trial.check(
            who, self.skill, table.rules, self.circumstance, self.stat, self.take_ten
        )
