from functools import partial

import click

from target20.cli.call import Call
from target20.cli.registry import command
from target20.dice.faces import faces
from target20.errors import Illegal, Malformed
from target20.present.log import consequences, difference_lines


@command("amend", "12 difficulty=hard --preview\n12 --dice 17\n12 --strike")
@click.argument("number", type=click.IntRange(1), help="The action's number in the log.")
@click.argument("changes", nargs=-1, metavar="[FIELD=VALUE]...", help="What it should have been.")
@click.option("--dice", metavar="19,4", help="Its first dice, as they should have been.")
@click.option("--strike", is_flag=True, help="Take it out altogether.")
@click.option("--preview", is_flag=True, help="Show what would differ, and change nothing.")
@click.option("--yes", is_flag=True, help="Go ahead even if later actions must be struck.")
def amend(
    call: Call,
    number: int,
    changes: tuple[str, ...],
    dice: str | None,
    strike: bool,
    preview: bool,
    yes: bool,
) -> None:
    """Change or strike an older action. The later ones run again with the dice that they had."""
    fields = dict(_change(typed) for typed in changes)
    entered = None if dice is None else faces([dice])
    amendment = partial(call.campaign.amend, number, fields, dice=entered, strike=strike)
    differences = amendment(preview=True)
    summary = consequences(differences)
    if not preview:
        if any(difference.refusal for difference in differences) and not yes:
            _confirm(call, summary)
        differences = amendment()
    closing = "Nothing was changed." if preview else "Amended. `t20 undo` takes it all back."
    lines = [line for difference in differences for line in difference_lines(difference)]
    call.show({"differences": differences, "preview": preview}, [*lines, summary, closing])


def _confirm(call: Call, summary: str) -> None:
    if not call.interactive:
        raise Illegal(f"{summary} See them with --preview, and go ahead with --yes.")
    if not click.confirm(f"{summary} Go on?", err=True):
        raise Illegal("Nothing was changed.")


def _change(typed: str) -> tuple[str, str]:
    # The value may hold more of them, as in values=STR=12.
    field, equals, value = typed.partition("=")
    if not equals:
        raise Malformed(f"Write '{typed}' as FIELD=VALUE.")
    return field, value
