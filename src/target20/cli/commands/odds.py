"""The exact odds of dice expressions."""

import click

from target20.cli.call import Call
from target20.cli.output import say
from target20.cli.registry import command
from target20.dice.odds import odds
from target20.errors import Illegal, TooBig
from target20.present.distribution import chart, odds_csv, odds_json

MOST_COMPARED = 6


@command("odds", "4d6kh3 --at-least 15\n2d6 d12 3d4", signed=True)
@click.argument("words", nargs=-1, required=True, metavar="EXPR...")
@click.option("--at-least", type=int, metavar="N", help="Add the chance of N or more.")
@click.option("--at-most", type=int, metavar="N", help="Add the chance of N or less.")
@click.option("--csv", is_flag=True, help="Print every total, for a spreadsheet.")
def dice_odds(
    call: Call, words: tuple[str, ...], at_least: int | None, at_most: int | None, csv: bool
) -> None:
    """Chart the exact odds of dice, or of several expressions side by side.

    The notation is that of `t20 roll`.
    """
    if csv and (call.json or at_least is not None or at_most is not None):
        raise Illegal("--csv lists every total. It cannot go with --json, --at-least or --at-most.")
    show_odds(call, _expressions(words), at_least, at_most, csv)


def show_odds(
    call: Call,
    texts: list[str],
    at_least: int | None = None,
    at_most: int | None = None,
    csv: bool = False,
) -> None:
    if len(texts) > MOST_COMPARED:
        raise TooBig(f"Compare {MOST_COMPARED} expressions at most.")
    named = {text: odds(text) for text in texts}
    if csv:
        say([odds_csv(named).rstrip("\n")])
    elif call.json:
        values = [odds_json(text, named[text], at_least, at_most) for text in texts]
        call.show(values if len(values) > 1 else values[0], [])
    else:
        say(chart(named, at_least, at_most))


def _expressions(words: tuple[str, ...]) -> list[str]:
    """Each word is an expression, unless an operator joins it to the last, as in `d20 + 5`."""
    texts = [words[0]]
    for word in words[1:]:
        joins = word in ("-", "−") or word.startswith(tuple("+*×/<>="))
        if joins or texts[-1].endswith(tuple("+-−*×/<>=,")):
            texts[-1] += f" {word}"
        else:
            texts.append(word)
    return texts
