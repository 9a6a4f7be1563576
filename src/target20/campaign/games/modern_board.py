"""Target 20 Modern on a screen."""

from target20.campaign.games.boards import Board, Vital
from target20.rules.modern.fight.fighter import ModernFighter


class ModernBoard(Board):
    def vitals(self, fighter: ModernFighter) -> list[Vital]:
        return [Vital("Life", fighter.life, fighter.profile.most_life)]


BOARD = ModernBoard()
