"""A roll of an expression, with every die shown."""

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
