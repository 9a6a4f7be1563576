"""What some deeds come to, arranged for a page."""

from typing import NamedTuple

from target20.model.fame import Reckoning
from target20.present.fame import DEEDS
from target20.rules.fame.lots import listed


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
