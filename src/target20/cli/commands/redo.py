import click

from target20.cli.call import Call
from target20.cli.history import step
from target20.cli.registry import command


@command("redo", "\n3")
@click.argument("count", type=click.IntRange(1), default=1, help="How many actions.")
def redo(call: Call, count: int) -> None:
    """Put back what was undone, with the same dice."""
    step(call, call.campaign.redo, count, "redone")
