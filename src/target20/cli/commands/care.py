"""Tend the wounded."""

from target20.cli.commands.fight.show import say_turn
from target20.cli.registry import after

after("care")(say_turn)
