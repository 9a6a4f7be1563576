import click

from target20.cli.call import Call
from target20.cli.registry import command
from target20.dice.faces import faces
from target20.errors import Malformed
from target20.present.log import difference_lines


@command("amend", "12 difficulty=hard --preview\n12 --dice 17\n12 --strike")
@click.argument("number", type=click.IntRange(1), help="The action's number in the log.")
@click.argument("changes", nargs=-1, metavar="[FIELD=VALUE]...", help="What it should have been.")
@click.option("--dice", metavar="19,4", help="The dice that it should have had.")
@click.option("--strike", is_flag=True, help="Take it out altogether.")
@click.option("--preview", is_flag=True, help="Show what would differ, and change nothing.")
def amend(
    call: Call, number: int, changes: tuple[str, ...], dice: str | None, strike: bool, preview: bool
) -> None:
    """Change or strike an older action. The later ones run again with the dice that they had."""
    differences = call.campaign.amend(
        number,
        dict(_change(typed) for typed in changes),
        dice=None if dice is None else faces([dice]),
        strike=strike,
        preview=preview,
    )
    closing = "Nothing was changed." if preview else "Amended. `t20 undo` takes it all back."
    call.show(
        {"differences": differences, "preview": preview},
        [*(line for difference in differences for line in difference_lines(difference)), closing],
    )


def _change(typed: str) -> tuple[str, str]:
    # The value may hold more of them, as in values=STR=12.
    field, equals, value = typed.partition("=")
    if not equals:
        raise Malformed(f"Write '{typed}' as FIELD=VALUE.")
    return field, value
