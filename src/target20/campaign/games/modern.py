"""The Modern game. Its rules are imported as they are needed, to keep each command quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from target20.campaign.games.base import Dial, Game
from target20.model import codec
from target20.model.modern.character import ModernCharacter
from target20.model.modern.content import ModernContent

if TYPE_CHECKING:
    from target20.campaign.action import Action
    from target20.dice.base import Dice
    from target20.model.sheet import Sheet
    from target20.model.steps import Preview
    from target20.rules.modern.ruleset import ModernRules


class Modern(Game[ModernCharacter, ModernContent]):
    name = "modern"
    title = "Target 20 Modern"
    character_type = ModernCharacter
    content_type = ModernContent
    quantities = ("attack", "damage", "Defence")

    def sheet(self, character: ModernCharacter, rules: ModernRules) -> Sheet:
        from target20.rules.modern.sheet import sheet

        return sheet(character, rules)

    def preview(self, new_hero: Action, rules: ModernRules, dice: Dice) -> Preview:
        from target20.model.modern.build import Build
        from target20.rules.modern.creation.steps import preview

        return preview(codec.convert(new_hero, Build), rules, dice)

    def bare_check(self, bonus: int, rules: ModernRules, dice: Dice) -> str:
        from target20.rules.modern.check import bare_check, grade_name

        return grade_name(bare_check(bonus, "modern.bare", rules.target, dice))

    def bare_contest(self, first: int, second: int, rules: ModernRules, dice: Dice) -> str:
        from target20.rules.modern.check import bare_contest

        return bare_contest(first, second, rules.target, dice)

    def creature(self, typed: str, rules: ModernRules, dice: Dice) -> ModernCharacter:
        from target20.rules.modern.foes import creature_named, make_foe

        creature = creature_named(typed, rules)
        return make_foe(creature, creature.name, rules)

    def hits(self, character: ModernCharacter, rules: ModernRules) -> int:
        from target20.rules.modern.attributes import hits_of

        return hits_of(character, rules)

    def group(self, character: ModernCharacter, rules: ModernRules) -> str:
        from target20.rules.modern.attributes import stat_block

        creature = stat_block(character, rules)
        return creature.group if creature else "person"

    def dials(self, character: ModernCharacter, rules: ModernRules) -> dict[str, Dial]:
        from target20.campaign.games.modern_dials import dials

        return dials(character, rules)

    def is_dying(self, character: ModernCharacter) -> bool:
        return character.dying > 0 and character.status not in ("dead", "up")

    def pass_time(
        self,
        character: ModernCharacter,
        start: int,
        end: int,
        resting: bool,
        rules: ModernRules,
        dice: Dice,
    ) -> None:
        from target20.rules.modern.recovery import pass_time

        pass_time(character, end - start, resting, rules, dice)

    def start_session(self, hero: ModernCharacter, rules: ModernRules, dice: Dice) -> None:
        from target20.rules.modern.recovery import start_session

        start_session(hero, dice)


GAME = Modern()
