"""The referee gives out XP."""

from typing import Annotated

from target20.campaign.action import Action, about
from target20.campaign.actions.session.ending import HeroPoints, Improvements, Xp
from target20.campaign.advancement import runic_hero
from target20.campaign.table import Table
from target20.dice.tape import Tape
from target20.errors import Illegal
from target20.rules.runic.advancement.awards import (
    STORY_ROLLS,
    award_hero_points,
    award_xp,
    catch_up,
)


class AwardXp(Action):
    """Give XP or hero points. With no amount, give a story's worth: three improvement rolls."""

    command = "xp award"
    example = "Ana --xp 21"
    arguments = ("who",)
    game = "runic"

    who: Annotated[list[str], about("The heroes, if not all who are present.", names="hero")] = []
    xp: Xp | None = None
    improvements: Improvements | None = None
    hero_points: HeroPoints | None = None

    def apply(self, table: Table, dice: Tape) -> dict[str, dict[str, int]]:
        named = [table.hero(typed) for typed in self.who] or table.party()
        heroes = [runic_hero(table, name) for name in dict.fromkeys(hero.name for hero in named)]
        if not heroes:
            raise Illegal("There is no living hero here to reward.")
        unsaid = (self.xp, self.improvements, self.hero_points) == (None, None, None)
        xp, rolls = self.xp or 0, STORY_ROLLS if unsaid else self.improvements or 0
        for hero in heroes:
            if xp or rolls:
                award_xp(hero, xp, rolls, table.settings.house, dice)
            if self.hero_points:
                award_hero_points(hero, self.hero_points, dice)
        return {
            "xp": {hero.name: hero.xp for hero in heroes},
            "hero_points": {hero.name: hero.hero_points for hero in heroes},
        }


class CatchUp(Action):
    """Give a latecomer the XP that the rest of the party has earned."""

    command = "xp catch-up"
    example = "Cade\nCade --like Ana"
    arguments = ("who",)
    game = "runic"

    who: Annotated[str, about("The latecomer.", names="hero")]
    like: Annotated[str, about("Match this hero, not the middle earner.", names="hero")] = ""

    def apply(self, table: Table, dice: Tape) -> dict[str, dict[str, int]]:
        hero = runic_hero(table, self.who)
        living = [each.name for each in table.heroes() if each.status != "dead"]
        names = [self.like] if self.like else [name for name in living if name != hero.name]
        catch_up(hero, [runic_hero(table, name) for name in names], dice)
        return {"xp": {hero.name: hero.xp}}
