from random import randrange
from typing import Any

import click

from target20.cli.asking import read_line
from target20.cli.call import Call
from target20.cli.output import say
from target20.cli.registry import command
from target20.dice.tape import Tape
from target20.errors import Faults, Malformed, Refusal
from target20.model.steps import Preview, Step


@command("hero guide", "\nAna --seed 7")
@click.argument("name", required=False, help="The hero's name.")
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", help="Roll repeatably.")
def guide(call: Call, name: str | None, seed: int | None) -> None:
    """Make a hero by answering questions. Enter takes the suggestion in brackets."""
    # One seed serves every preview and then the action, so what was shown is what is made.
    call.seed = randrange(2**32) if seed is None else seed
    try:
        with call.campaign.look() as table:
            fields = {"name": table.free_name(name or read_line("Name> "))}
        asked = 0
        while asked < len(steps := _preview(call, fields).steps):
            fields = _settle(call, fields, steps[asked])
            asked += 1
    except EOFError:
        raise Malformed("The input ended before the last question. No hero was made.") from None
    call.submit(call.campaign.action("hero new", **fields))


def _preview(call: Call, fields: dict[str, Any]) -> Preview:
    action = call.campaign.action("hero new", **fields)
    with call.campaign.look() as table:
        dice = Tape(seed=call.seed)
        dice.unattended = True
        return table.game.preview(action, table.rules, dice)


def _settle(call: Call, fields: dict[str, Any], step: Step) -> dict[str, Any]:
    """Ask until the answer is legal, and give the fields with it added."""
    from target20.cli import guiding

    guiding.show(step)
    while True:
        try:
            changed = _with(fields, step, guiding.ask(step))
            if faults := _preview(call, changed).faults:
                raise Faults("That will not do.", faults)
            return changed
        except Refusal as refusal:
            say([str(refusal)], err=True)


def _with(fields: dict[str, Any], step: Step, answer: Any) -> dict[str, Any]:
    """A suggested choice is fixed once taken. Suggested numbers may still adapt to later steps."""
    if step.kind == "one":
        return fields | {step.field: answer or step.keys[0]}
    if step.kind == "many":
        return fields | {step.field: [*fields.get(step.field, []), *(answer or step.keys)]}
    if answer is None:
        return fields
    # With no budget to share out, the numbers that were shown and not retyped stay.
    kept = step.numbers if step.left is None else {}
    return fields | {step.field: kept | answer}
