"""Titles, and the followers and esteem that come with them."""

from fractions import Fraction
from typing import Final

from target20.dice.base import Dice
from target20.model.fame import Following, Title

MOST_FAME: Final = 1_000_000_000  # that can be typed

FEW: Final = Following("a few", 2, 7)
BAND: Final = Following("a band", 5, 35)
COMPANY: Final = Following("a company", 30, 175)

TITLES: Final = [
    Title("Nobody", 0, "all"),
    Title("Rogue", 20, "half"),
    Title("Neighbor", 40, "half", FEW),
    Title("Fellow", 80, "half", BAND, FEW),
    Title("Senior", 160, "half", COMPANY, BAND, 20),
    Title("Worthy", 320, "half", COMPANY, COMPANY, 55),
    Title("Grandee", 640, "half", COMPANY, COMPANY, 400),
    Title("Legend", 1000, "half", COMPANY, COMPANY, 3000),
]


def title_at(fame: Fraction) -> Title:
    return [title for title in TITLES if title.fame <= fame][-1]


def title_after(fame: Fraction) -> Title | None:
    return next((title for title in TITLES if title.fame > fame), None)


def title_for(families: int) -> Title | None:
    """The lowest title whose decisions a community of this size accepts."""
    return next((title for title in TITLES if title.families >= families), None)


def is_heeded(fame: Fraction, families: int) -> bool:
    return title_at(fame).families >= families


def following(fame: Fraction, loyal: bool) -> Following | None:
    title = title_at(fame)
    return title.for_loyalty if loyal else title.for_share


def muster(fame: Fraction, loyal: bool, who: str, dice: Dice) -> int:
    """How many come when called: one die, drawn evenly from the range."""
    called = following(fame, loyal)
    if called is None:
        return 0
    return called.fewest - 1 + dice.die(called.most - called.fewest + 1, "muster", who)
