"""Action dice: who has one to spend, and whether they do."""

from __future__ import annotations

from typing import Final

from target20.dice.base import Dice
from target20.model.modern.character import ModernCharacter
from target20.rules import tell
from target20.rules.modern.talents import HEALER, INSPIRE

ACTION_DIE: Final = "action die"


class Luck:
    """What one character can bring to a roll that has been seen, their own or a friend's."""

    def __init__(self, owner: str) -> None:
        self.owner = owner
        self.action_dice = 0
        self.plan_dice = 0
        self.inspires = False
        self.heals = False
        self.awake = True
        self.team: list[Luck] = []  # the owner too

    def has_die(self) -> bool:
        return self.action_dice > 0 or self._planner() is not None

    def uses(self, purpose: str, wise: bool, dice: Dice) -> bool:
        """Offer to spend a die on this. With nobody to ask, it is spent if that is `wise`."""
        if not (dice.asking or wise) or not self.has_die():
            return False
        if dice.asking and not dice.offer(purpose, self.owner):
            return False
        self.spend(purpose, dice)
        return True

    def spend(self, purpose: str, dice: Dice) -> None:
        """A plan's free dice go first."""
        planner = self._planner()
        if planner is None:
            self.action_dice -= 1
        else:
            planner.plan_dice -= 1
        if dice.telling:
            left = self.action_dice if planner is None else planner.plan_dice
            what = "modern.action_die" if planner is None else "modern.plan_die"
            on = "" if purpose.startswith(ACTION_DIE) else f" on {purpose}"
            tell.change(dice, what, self.owner, {"on": on}, left + 1, left)

    def _planner(self) -> Luck | None:
        for friend in self.team:
            if friend.plan_dice > 0:
                return friend
        return None


def luck_of(character: ModernCharacter) -> Luck:
    luck = Luck(character.name)
    luck.action_dice = character.action_dice
    luck.plan_dice = character.plan_dice
    luck.inspires = INSPIRE in character.talents
    luck.heals = HEALER in character.talents
    luck.awake = character.status == "up"
    return luck


class Team:
    """The luck of the heroes who are present, outside a fight. `keep` writes back what is left."""

    def __init__(self, heroes: list[ModernCharacter]) -> None:
        self._members = [(hero, luck_of(hero)) for hero in heroes]
        everyone = [luck for _, luck in self._members]
        for luck in everyone:
            luck.team = everyone

    def luck(self, character: ModernCharacter) -> Luck:
        """A foe or an absent hero has only their own."""
        for member, luck in self._members:
            if member is character:
                return luck
        alone = luck_of(character)
        alone.team = [alone]
        self._members.append((character, alone))
        return alone

    def keep(self) -> None:
        for member, luck in self._members:
            member.action_dice = luck.action_dice
            member.plan_dice = luck.plan_dice
