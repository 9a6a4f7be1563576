"""What can be done from a character's sheet, in one shape for both games."""

from importlib import import_module

from target20.campaign.menus.base import Menu
from target20.campaign.table import Table
from target20.model.character import Character


def menu_of(table: Table, character: Character) -> Menu:
    menu: Menu = import_module(f"{__name__}.{table.game.name}").MENU(table, character)
    return menu
