"""A roll of an expression, with every die shown."""

import re

from target20.dice import render
from target20.dice.roll import Rolled
from target20.present.text import Line, Span, Style

STYLES: dict[str, Style] = {
    render.PLAIN: "",
    render.DROPPED: "dropped",
    render.NOTABLE: "good",
    render.TOTAL: "strong",
    render.COMMENT: "dim",
}


def roll_line(rolled: Rolled) -> Line:
    return [Span(words, STYLES[kind]) for words, kind in rolled.spans()]


def dice_in(rolls: list[str]) -> str:
    """The dice to pick up: `d20` and `2d6+1` are "d20, 2d6"."""
    pools = re.findall(r"(\d*)d(\d+)", " ".join(rolls).lower())
    return ", ".join(f"{'' if count == '1' else count}d{sides}" for count, sides in pools)
