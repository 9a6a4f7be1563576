"""The Runic game."""

# For the heroes helper (delete this comment): this skeleton is yours, and so is base.py. Add the
# builder's steps to Game there. Leave pass_time empty: the fight helper takes it over after you.

from target20.campaign.games.base import Dial, Game
from target20.dice.base import Dice
from target20.model.runic.character import RunicCharacter
from target20.model.runic.content import RunicContent
from target20.model.sheet import Sheet
from target20.rules.runic.ruleset import RunicRules


class Runic(Game[RunicCharacter, RunicContent]):
    name = "runic"
    title = "Runic d20"
    character_type = RunicCharacter
    content_type = RunicContent

    def sheet(self, character: RunicCharacter, rules: RunicRules) -> Sheet:
        raise NotImplementedError

    def creature(self, typed: str, rules: RunicRules, dice: Dice) -> RunicCharacter:
        raise NotImplementedError

    def hits(self, character: RunicCharacter, rules: RunicRules) -> int:
        raise NotImplementedError

    def dials(self, character: RunicCharacter, rules: RunicRules) -> dict[str, Dial]:
        raise NotImplementedError

    def pass_time(
        self,
        character: RunicCharacter,
        start: int,
        end: int,
        resting: bool,
        rules: RunicRules,
        dice: Dice,
    ) -> None:
        pass

    def start_session(self, hero: RunicCharacter, rules: RunicRules, dice: Dice) -> None:
        """Nothing in this game is renewed by a session."""


GAME = Runic()
