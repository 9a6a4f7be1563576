"""The numbers of a character that the referee may set by hand."""

from target20.campaign.games.base import Dial
from target20.campaign.table import Table
from target20.model.character import Character


def dials(table: Table, character: Character) -> dict[str, Dial]:
    return table.game.dials(character, table.rules)
