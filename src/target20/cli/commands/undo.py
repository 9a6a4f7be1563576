import click

from target20.cli.call import Call
from target20.cli.history import step
from target20.cli.registry import command


@command("undo", "\n3")
@click.argument("count", type=click.IntRange(1), default=1, help="How many actions.")
def undo(call: Call, count: int) -> None:
    """Take back the newest action, or several."""
    step(call, call.campaign.undo, count, "undone")
