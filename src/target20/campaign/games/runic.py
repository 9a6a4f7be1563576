"""The Runic game. Its rules are imported as they are needed, to keep each command quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from target20.campaign.games.base import Dial, Game
from target20.model import codec
from target20.model.runic.character import RunicCharacter
from target20.model.runic.content import RunicContent

if TYPE_CHECKING:
    from target20.campaign.action import Action
    from target20.dice.base import Dice
    from target20.model.sheet import Sheet
    from target20.model.steps import Preview
    from target20.rules.runic.ruleset import RunicRules


class Runic(Game[RunicCharacter, RunicContent]):
    name = "runic"
    title = "Runic d20"
    character_type = RunicCharacter
    content_type = RunicContent
    quantities = ("attack", "damage", "armour", "movement", "pierce")

    def sheet(self, character: RunicCharacter, rules: RunicRules) -> Sheet:
        from target20.rules.runic.sheet import sheet

        return sheet(character, rules)

    def preview(self, new_hero: Action, rules: RunicRules, dice: Dice) -> Preview:
        from target20.model.runic.build import Build
        from target20.rules.runic.creation.steps import preview

        return preview(codec.convert(new_hero, Build), rules, dice)

    def bare_check(self, bonus: int, rules: RunicRules, dice: Dice) -> str:
        from target20.rules.runic.check import bare_check, grade_name

        return grade_name(bare_check(bonus, "runic.bare", rules, dice))

    def bare_contest(self, first: int, second: int, rules: RunicRules, dice: Dice) -> str:
        from target20.rules.runic.check import bare_contest

        return bare_contest(first, second, rules, dice)

    def creature(self, typed: str, rules: RunicRules, dice: Dice) -> RunicCharacter:
        from target20.rules.runic.foes import creature_named, roll_foe

        creature = creature_named(typed, rules)
        return roll_foe(creature, creature.name, rules, dice)

    def hits(self, character: RunicCharacter, rules: RunicRules) -> int:
        from target20.rules.runic.attributes import hits_of

        return hits_of(character, rules)

    def group(self, character: RunicCharacter, rules: RunicRules) -> str:
        from target20.rules.runic.stats import species

        return species(character, rules).group

    def dials(self, character: RunicCharacter, rules: RunicRules) -> dict[str, Dial]:
        from target20.campaign.games.runic_dials import dials

        return dials(character, rules)

    def prices(self, rules: RunicRules) -> dict[str, int]:
        from target20.rules.runic.belongings import wares

        return {name.lower(): ware.price for name, ware in wares(rules).items() if ware.price}

    def is_dying(self, character: RunicCharacter) -> bool:
        bleeding = any(wound.bleeding for wound in character.wounds.values())
        return bleeding and character.status not in ("dead", "captive")

    def pass_time(
        self,
        character: RunicCharacter,
        start: int,
        end: int,
        resting: bool,
        rules: RunicRules,
        dice: Dice,
    ) -> None:
        if character.lore.spent:
            from target20.rules.runic.runes.points import regain

            regain(character, end - start, resting, dice)
        if character.wounds or character.fatigue:
            from target20.rules.runic.fight.resting import recover

            recover(character, start, end, resting, rules, dice)

    def start_session(self, hero: RunicCharacter, rules: RunicRules, dice: Dice) -> None:
        """Nothing in this game is renewed by a session."""


GAME = Runic()
