"""The heroes at a glance, without working out every sheet for every screen."""

from itertools import islice

from target20.campaign.sheets import sheet_of
from target20.campaign.table import CLOCK, CONTENT, SETTINGS, Table
from target20.model.sheet import Sheet

MOST_SEATED = 8
MOST_REMEMBERED = 256

_sheets: dict[object, Sheet] = {}


def seated(table: Table) -> list[str]:
    """The first few of the party, a player's own heroes before the rest."""
    own = table.own_heroes() if table.player else []
    if table.session.open:
        return list(dict.fromkeys(own + table.session.present))[:MOST_SEATED]
    heroes = map(table.exactly, dict.fromkeys(own + table.hero_names()))
    living = (hero.name for hero in heroes if hero and hero.status != "dead")
    return list(islice(living, MOST_SEATED))


def glances(table: Table, names: list[str]) -> list[Sheet]:
    """These heroes' sheets. They are shared between requests, so do not change them."""
    if len(_sheets) > MOST_REMEMBERED:
        _sheets.clear()
    setting = (
        table.store.path or table.store,
        bool(table.player),
        table.store.changed_at(CONTENT.kind, ""),
        table.body((SETTINGS.kind, "")),
        table.body((CLOCK.kind, "")),
    )
    sheets = []
    for name in names:
        key = (setting, table.body((table.shelf(hero=True).kind, name)))
        sheet = _sheets.get(key) or sheet_of(table, table.hero(name))
        _sheets[key] = sheet
        sheets.append(sheet)
    return sheets
