"""How large an expression may be."""

from typing import Final

LENGTH: Final = 500  # characters, with the comment
NESTING: Final = 20
DIGITS: Final = 9
MODIFIERS: Final = 10  # on one pool
SIDES: Final = 1_000_000
DICE: Final = 10_000  # in one expression, with the average number of explosions and re-rolls
THROWN: Final = 200_000  # in one roll, however the dice explode
TOTAL: Final = 10**15  # so that a total is exact in JSON and in a spreadsheet
