"""What the shared machinery needs to know of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from target20.model.character import Character
from target20.model.content import Content

if TYPE_CHECKING:
    from target20.campaign.action import Action
    from target20.dice.base import Dice
    from target20.model.sheet import Sheet
    from target20.model.steps import Preview
    from target20.rules.ruleset import Ruleset

C = TypeVar("C", bound=Character)
K = TypeVar("K", bound=Content)


class Dial(NamedTuple):
    """A number that the referee may set by hand."""

    value: int
    turn: Callable[[int], None]
    low: int = 0
    high: int = 1_000_000
    made_of: str = ""  # where its name could mean a part of it


class Game(ABC, Generic[C, K]):
    name: str
    title: str
    character_type: type[C]
    content_type: type[K]
    quantities: tuple[str, ...] = ()  # what a timed effect may be on, besides skills and stats

    @abstractmethod
    def sheet(self, character: C, rules: Ruleset[K]) -> Sheet: ...

    @abstractmethod
    def preview(self, new_hero: Action, rules: Ruleset[K], dice: Dice) -> Preview:
        """The steps, faults and sheet of this game's `hero new`, however little it says.

        Dice with the seed that the action is later given must show the hero that it then makes.
        """

    @abstractmethod
    def bare_check(self, bonus: int, rules: Ruleset[K], dice: Dice) -> str:
        """Roll and tell a check that is nobody's, and give its grade. It needs no content."""

    @abstractmethod
    def bare_contest(self, first: int, second: int, rules: Ruleset[K], dice: Dice) -> str:
        """The same for a contest of two bonuses: "first", "second" or "tie"."""

    @abstractmethod
    def creature(self, typed: str, rules: Ruleset[K], dice: Dice) -> C:
        """Roll one foe from the bestiary entry that `typed` names."""

    @abstractmethod
    def hits(self, character: C, rules: Ruleset[K]) -> int:
        """How many hits this character can take, as fame counts them."""

    @abstractmethod
    def group(self, character: C, rules: Ruleset[K]) -> str:
        """The group of this character's stat block, such as "person" or "animal"."""

    @abstractmethod
    def dials(self, character: C, rules: Ruleset[K]) -> dict[str, Dial]:
        """Every number on the sheet that can be set by hand, by name."""

    def prices(self, rules: Ruleset[K]) -> dict[str, int]:
        """The gear that has a listed price in silver pieces."""
        return {}

    @abstractmethod
    def is_dying(self, character: C) -> bool:
        """Whether time alone would kill them."""

    @abstractmethod
    def pass_time(
        self, character: C, start: int, end: int, resting: bool, rules: Ruleset[K], dice: Dice
    ) -> None:
        """Heal and restore a living character as the clock moves between two times."""

    @abstractmethod
    def start_session(self, hero: C, rules: Ruleset[K], dice: Dice) -> None: ...
