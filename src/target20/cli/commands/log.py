import click

from target20.cli.call import Call
from target20.cli.registry import command
from target20.present.log import entry_lines
from target20.present.outcome import entry_json


@command("log", "\n--all\n--session 2")
@click.option("--all", "whole", is_flag=True, help="Show every action.")
@click.option("--last", type=click.IntRange(1), default=20, metavar="N", help="How many to show.")
@click.option("--session", type=click.IntRange(0), metavar="N", help="Show one whole session.")
@click.option("--undone", is_flag=True, help="Show what was undone or replaced too.")
def log(call: Call, whole: bool, last: int, session: int | None, undone: bool) -> None:
    """Show the newest actions, with the numbers that `t20 amend` takes."""
    limit = None if whole or session is not None else last
    entries = call.campaign.log(limit, session=session, undone=undone)
    if call.json:
        call.show(list(map(entry_json, entries)), [])
    elif entries:
        call.show(None, [line for entry in entries for line in entry_lines(entry)])
    else:
        call.show(None, ["Nothing has happened yet."])
