"""What some deeds come to, arranged for a page."""

import re
from typing import NamedTuple

from target20.model.fame import Reckoning
from target20.present.fame import DEEDS
from target20.rules.fame.lots import listed

GLYPHS = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}
ABOVE = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
BELOW = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class DeedDone(NamedTuple):
    words: str
    working: str
    heroes: str


def deeds_done(reckoning: Reckoning) -> list[DeedDone]:
    """Each deed once, with who did it."""
    doers: dict[tuple[str, str], list[str]] = {}
    for line in reckoning.lines:
        words = DEEDS[line.kind].format(what=line.what, other=line.other)
        doers.setdefault((words, line.working), []).append(line.hero)
    return [DeedDone(*deed, listed(heroes)) for deed, heroes in doers.items()]


def fractions(text: str) -> str:
    """`4 1/2 + 8/25` as a printer would set it: `4½ + ⁸⁄₂₅`."""
    return re.sub(r"(?:(?<=\d) )?(\d+)/(\d+)", _fraction, text)


def _fraction(found: re.Match[str]) -> str:
    built = f"{found[1].translate(ABOVE)}⁄{found[2].translate(BELOW)}"
    return GLYPHS.get(found[0].strip(), built)
