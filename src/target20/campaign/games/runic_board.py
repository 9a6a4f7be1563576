"""Runic d20 on a screen."""

from target20.campaign.games.boards import Board, Caster, Vital
from target20.campaign.table import Table, as_kind
from target20.model.character import Character
from target20.model.runic.character import RunicCharacter
from target20.rules.runic.attributes import magic_points, most_magic_points
from target20.rules.runic.fight.conditions import CONDITIONS
from target20.rules.runic.fight.fighter import RunicFighter
from target20.rules.runic.runes.declaring import spell_lines

DEFENCES = ("ask", "best", "parry", "dodge", "acrobatics", "none")


class RunicBoard(Board):
    conditions = tuple(CONDITIONS)

    def vitals(self, fighter: RunicFighter) -> list[Vital]:
        body = fighter.kit.body
        return [
            Vital(name, fighter.left(spot), body.hp[spot]) for spot, name in enumerate(body.names)
        ]

    def defences(self, table: Table, character: Character) -> dict[str, bool]:
        standing = as_kind(character, RunicCharacter).defence or "best"
        tumbles = table.settings.house.acrobatic_dodge != "off"
        return {each: each == standing for each in DEFENCES if tumbles or each != "acrobatics"}

    def casters(self, table: Table) -> list[Character]:
        everyone = table.heroes() + table.foes()
        return [each for each in everyone if as_kind(each, RunicCharacter).lore.spells]

    def caster(self, table: Table, character: Character) -> Caster | None:
        caster = as_kind(character, RunicCharacter)
        if not caster.lore.spells:
            return None
        points = Vital("Magic points", magic_points(caster), most_magic_points(caster))
        return Caster(caster.name, "rune cast", points, spell_lines(caster, table.rules))


BOARD = RunicBoard()
