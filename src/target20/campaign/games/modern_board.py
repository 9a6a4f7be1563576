"""Target 20 Modern on a screen."""

from msgspec.structs import replace

from target20.campaign.games.boards import Board, Vital
from target20.model.fight import Move
from target20.rules.modern.fight.fighter import ModernFighter


class ModernBoard(Board):
    def vitals(self, fighter: ModernFighter) -> list[Vital]:
        return [Vital("Life", fighter.life, fighter.profile.most_life)]

    def veiled(self, moves: list[Move]) -> list[Move]:
        """The chance of an attack depends on the foe's Defence."""
        return [replace(move, chance=None) for move in moves]


BOARD = ModernBoard()
