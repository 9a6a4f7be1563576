"""What a screen needs of a game besides the tracker: the `BOARD` in its `GAME_board.py`."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, NamedTuple

from target20.campaign.table import Table
from target20.model.character import Character


class Vital(NamedTuple):
    """The points left in one part of a body, or in the whole of it."""

    name: str
    left: int
    most: int


class Caster(NamedTuple):
    """Someone who knows spells of the game's own, each of which is cast with `command`."""

    name: str
    command: str
    points: Vital
    spells: list[Any]


class Board(ABC):
    conditions: tuple[str, ...] = ()  # those that `fight set` takes

    @abstractmethod
    def vitals(self, fighter: Any) -> list[Vital]: ...

    def defences(self, table: Table, character: Character) -> dict[str, bool]:
        """Each choice for `hero defence`, and whether it is the one that stands."""
        return {}

    def casters(self, table: Table) -> list[Character]:
        """Everyone who knows a spell of the game's own."""
        return []

    def caster(self, table: Table, character: Character) -> Caster | None:
        return None


def board_of(game: str) -> Board:
    board: Board = import_module(f"{__package__}.{game}_board").BOARD
    return board
