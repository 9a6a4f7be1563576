"""Material that is plainly for the other game, and would come in as nonsense."""

import re
from collections.abc import Iterable, Mapping

from target20.content.importers.sheets.rows import Sheet
from target20.content.importers.values import DICE, STAT_NAMES, key
from target20.errors import Illegal
from target20.names import either

RUNIC_STATS = ("SIZ", "POW")
RUNIC_WEAPON_COLUMNS = ("enc", "ap", "ap/hp", "str/dex", "hands", "impales")
MODERN_TITLES = ("life", "wis", "wisdom", "talents", "extra", "boss", "fearless")
MODERN_KINDS = ("close", "blast")

_RATING = re.compile(r"\+?[0-5](?:[.,]0{1,2})?")
_FIGURE = re.compile(rf"[0-9]|{DICE}", re.IGNORECASE)
_RUNIC_SKILL = re.compile(r"[12]H \w", re.IGNORECASE)
_MODERN_FIGURE = re.compile(r"\b(WIS|Wisdom|Life):? \+?[0-9]", re.IGNORECASE)


def refuse_other_sheet(sheet: Sheet, game: str) -> None:
    titles: dict[str, str] = {}
    cells: dict[str, list[str]] = {}
    for row in sheet.rows:
        for meaning, (column, text) in row.cells.items():
            titles[meaning] = column.title
            cells.setdefault(meaning, []).append(text)
    if game == "runic":
        cause = _modern_creatures(titles.values(), cells) or _modern_weapons(sheet, cells)
        _refuse(cause, "Modern", "Runic")
    else:
        _refuse(_runic(sheet, titles, cells), "Runic", "Modern")


def refuse_modern_block(text: str, stats: Mapping[str, int | str]) -> None:
    figures = {stat: [str(value)] for stat, value in stats.items()}
    _refuse(_modern_creatures(_MODERN_FIGURE.findall(text), figures), "Modern", "Runic")


def _refuse(cause: str, theirs: str, ours: str) -> None:
    if cause:
        raise Illegal(
            f"This is for the {theirs} game, not the {ours}: {cause}. It needs a {theirs} campaign."
        )


def _modern_creatures(titles: Iterable[str], cells: Mapping[str, list[str]]) -> str:
    marks = {key(title): title for title in titles if key(title) in MODERN_TITLES}
    if not marks or _runic_stats(cells):
        return ""
    # Other games have WIS too, beside stats of 3 to 18 that suit Runic well enough.
    stats = [text for stat in {*STAT_NAMES.values()} for text in cells.get(stat, ())]
    if 2 * sum(not _RATING.fullmatch(text) for text in stats) > len(stats):
        return ""
    return f"it has {either(list(marks.values()), 'and')}, and neither SIZ nor POW"


def _modern_weapons(sheet: Sheet, cells: Mapping[str, list[str]]) -> str:
    kinds = [kind for kind in cells.get("kind", ()) if key(kind) in MODERN_KINDS]
    if not (sheet.of_weapons and kinds) or cells.keys() & {"skills", *RUNIC_WEAPON_COLUMNS}:
        return ""
    return f"it has weapons of the kind '{kinds[0]}', and no Skill"


def _runic(sheet: Sheet, titles: Mapping[str, str], cells: Mapping[str, list[str]]) -> str:
    if stats := _runic_stats(cells):
        return f"it has {either(stats, 'and')}"
    if not sheet.of_weapons:
        return ""
    marks = [titles[meaning] for meaning in RUNIC_WEAPON_COLUMNS if meaning in titles]
    if len(marks) > 1 or "ap/hp" in titles:
        return f"its weapons have {either(marks, 'and')}"
    skills = list(filter(_RUNIC_SKILL.match, cells.get("skills", ())))
    return f"it has the skill {skills[0]}" if skills else ""


def _runic_stats(cells: Mapping[str, list[str]]) -> list[str]:
    """A Size of `Large` or a Power of `Flight` is only a note."""
    return [stat for stat in RUNIC_STATS if any(map(_FIGURE.match, cells.get(stat, ())))]
