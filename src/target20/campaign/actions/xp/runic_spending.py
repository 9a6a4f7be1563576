"""A hero spends XP."""

from fractions import Fraction
from typing import Annotated

from target20.campaign.action import Action, about
from target20.campaign.advancement import runic_hero
from target20.campaign.fighting import in_fight
from target20.campaign.table import Table
from target20.dice.tape import Tape
from target20.errors import Illegal, Malformed
from target20.model.runic.advancement import Advance
from target20.model.runic.character import RunicCharacter
from target20.model.runic.content import Stat
from target20.rules.runic.advancement.spending import (
    MOST_RANKS,
    learn_skill,
    raise_odds,
    raise_skill,
    ranks_to,
)
from target20.rules.runic.advancement.stat_up import StatUp
from target20.rules.runic.skills import resolve


class RaiseSkill(Action):
    """Raise a skill and roll for a stat-up. More than one rank at once is a fast advance."""

    command = "xp raise"
    example = "Ana Athletics\nAna Athletics --stat STR --odds\nAna Stealth --to 12"
    arguments = ("who", "skill")
    game = "runic"
    rolls = True
    players = True

    who: Annotated[str, about("The hero.", names="hero")]
    skill: Annotated[str, about("The skill.", names="skill")]
    by: Annotated[int, about("How many ranks, if not one.", ge=1, le=MOST_RANKS)] | None = None
    to: Annotated[int | None, about("The bonus to reach, in place of --by.")] = None
    stat: Annotated[Stat | None, about("The stat to try; if left out, you are asked.")] = None
    forgo: Annotated[bool, about("Try two other skills instead, if the house rule allows.")] = False
    spill: Annotated[
        list[str], about("One of the two skills to try if the stat is not.", names="skill")
    ] = []

    def apply(self, table: Table, dice: Tape) -> Advance:
        return raise_skill(*self._plan(table), dice)

    def odds(self, table: Table) -> dict[str, Fraction]:
        return raise_odds(*self._plan(table))

    def _plan(self, table: Table) -> tuple[StatUp, int]:
        if self.by is not None and self.to is not None:
            raise Malformed("Give --by or --to, not both.")
        hero, rules = _at_leisure(table, self.who), table.rules
        skill = resolve(self.skill, hero.ranks, rules)
        ranks = (self.by or 1) if self.to is None else ranks_to(hero, skill, self.to, rules)
        return StatUp(hero, skill, self.stat or "", self.forgo, self.spill, rules), ranks


class LearnSkill(Action):
    """Learn an advanced skill, at its base."""

    command = "xp learn"
    example = 'Ana Healing\nAna "Craft (Mason)"'
    arguments = ("who", "skill")
    game = "runic"
    players = True

    who: Annotated[str, about("The hero.", names="hero")]
    skill: Annotated[str, about("The skill.", names="skill")]

    def apply(self, table: Table, dice: Tape) -> Advance:
        hero = _at_leisure(table, self.who)
        return learn_skill(hero, resolve(self.skill, hero.ranks, table.rules), table.rules, dice)


def _at_leisure(table: Table, typed: str) -> RunicCharacter:
    hero = runic_hero(table, typed)
    if in_fight(table, hero.name):
        raise Illegal(f"{hero.name} is in a fight, and can spend XP once it has ended.")
    return hero
