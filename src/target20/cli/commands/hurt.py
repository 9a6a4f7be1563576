"""Deal damage as the referee."""

from target20.cli.commands.fight.show import say_turn
from target20.cli.registry import after

after("hurt")(say_turn)
