"""What the fame commands work on, in a campaign or outside one."""

from contextlib import suppress
from fractions import Fraction

import click

from target20.cli.call import Call
from target20.errors import Illegal, Malformed, Unusable
from target20.model.character import Character
from target20.model.content import Good
from target20.model.fame import Renown
from target20.rules.fame.titles import MOST_FAME

fame_option = click.option(
    "--fame",
    type=click.IntRange(0, MOST_FAME),
    metavar="N",
    help="Anyone with this much fame, in place of a hero. This needs no campaign.",
)


def without_campaign(call: Call) -> bool:
    """Among several campaigns this asks which, rather than quietly saving a deed in none."""
    if call.in_campaign:
        return False
    with suppress(Unusable, Illegal):
        return not call.campaign
    return True


def goods_for(call: Call) -> dict[str, Good]:
    if call.in_campaign:
        return dict(call.rules().content.goods)
    from target20.content.goods import common_goods

    return common_goods()


def subject(call: Call, name: str | None, fame: int | None) -> Character:
    if fame is not None:
        return Character(name=name or "Someone", renown=Renown(Fraction(fame)))
    if name is None:
        raise Malformed("Name a hero, or give --fame N.")
    call.need_campaign("--fame N in place of the name, as in `t20 fame --fame 170`")
    with call.campaign.look() as table:
        return table.hero(name)
